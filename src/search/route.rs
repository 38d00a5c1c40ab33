//! A sequence of throws.

use crate::board::Throw;

/// The throws that lead from the start to a square, in order.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Route {
    throws: Vec<Throw>,
}

impl Route {
    pub(crate) fn new(throws: Vec<Throw>) -> Self {
        Self { throws }
    }

    /// Each throw, first to last.
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// What the die shows on each throw.
    pub fn rolls(&self) -> impl Iterator<Item = u32> + '_ {
        self.throws.iter().map(|throw| throw.roll)
    }

    /// The number of throws, which is the answer to the puzzle.
    pub fn len(&self) -> usize {
        self.throws.len()
    }

    /// Whether there are no throws. A route from [`solve`](crate::solve) always has some.
    pub fn is_empty(&self) -> bool {
        self.throws.is_empty()
    }
}
