//! What a search comes to, and the work that it takes.

use super::{Route, Search, Step, Variant, or_minus_one};
use crate::board::Board;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Route),
    NoRoute,
    GaveUp,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Work {
    /// The last square counts, and a stale entry does not.
    pub squares_taken: u64,
    /// Rolls past the last square are not counted.
    pub rolls_tried: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub outcome: Outcome,
    pub work: Work,
    /// Pushes and pops on the queue, the stack, the heap or the path.
    pub container_operations: u64,
}

impl Outcome {
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Found(route) => Some(route),
            Self::NoRoute | Self::GaveUp => None,
        }
    }

    /// The number that a judge wants, if it is known.
    pub fn answer(&self) -> Option<i64> {
        match self {
            Self::GaveUp => None,
            Self::Found(_) | Self::NoRoute => Some(or_minus_one(self.route().map(Route::len))),
        }
    }
}

impl From<Option<Route>> for Outcome {
    fn from(route: Option<Route>) -> Self {
        route.map_or(Self::NoRoute, Self::Found)
    }
}

impl Attempt {
    /// The last square is taken out, but its rolls are never tried.
    pub fn squares_expanded(&self) -> u64 {
        self.work.squares_taken - u64::from(self.outcome.route().is_some())
    }
}

impl Variant {
    /// Runs the search, with every throw costing 1, and counts its work.
    pub fn attempt(self, board: &Board) -> Attempt {
        let mut work = Work::default();
        let (mut added, mut stale, mut returns) = (0, 0, 0);
        let outcome = Search::from(self).run(board, |step| match step {
            Step::Took { .. } => work.squares_taken += 1,
            Step::Stale { .. } => stale += 1,
            Step::Returned(_) => returns += 1,
            Step::Skipped(_) => work.rolls_tried += 1,
            Step::Added(_) => {
                work.rolls_tried += 1;
                added += 1;
            }
            Step::StartedAgain | Step::PastTheEnd(_) | Step::Finished | Step::GaveUp => {}
        });
        let (pushes, pops) = match self {
            // It stops as soon as it sees the last square, and does not push that.
            Self::BruteForce => (added - u64::from(outcome.route().is_some()), returns),
            // The first push is the start's.
            _ => (1 + added, work.squares_taken + stale),
        };
        Attempt {
            outcome,
            work,
            container_operations: pushes + pops,
        }
    }
}
