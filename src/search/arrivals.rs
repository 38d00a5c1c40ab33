//! Remembers the throw that led to each square.
//!
//! Under a board's own rules a square's parent is enough to tell the roll. Under other
//! rules, or other costs, it is not, so those searches keep the roll as well.

use super::Route;
use crate::board::{BySquare, Square, Throw};

#[derive(Debug, Clone, Copy, Default)]
struct LastThrow {
    from: Square,
    roll: u32,
}

pub(super) struct Arrivals(BySquare<Vec<LastThrow>>);

impl Arrivals {
    pub fn new(last: Square) -> Self {
        Self(BySquare::filled(LastThrow::default(), last))
    }

    pub fn record(&mut self, throw: Throw) {
        self.0[throw.to] = LastThrow {
            from: throw.from,
            roll: throw.roll,
        };
    }

    /// Walks back from `end`, which must have been reached from `start`.
    pub fn route(&self, start: Square, end: Square) -> Route {
        let mut throws = Vec::new();
        let mut to = end;
        while to != start {
            let LastThrow { from, roll } = self.0[to];
            throws.push(Throw {
                from,
                roll,
                landed: from + roll,
                to,
            });
            to = from;
        }
        throws.reverse();
        Route::new(throws)
    }
}
