//! What a search is asked to do, and what it reports as it goes.

use super::tree::UNSEEN;
use crate::board::{Board, Square, Throw};

/// Where a search starts, and when it stops.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Goal {
    pub start: Square,
    pub last: Square,
    pub until: Until,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// The last square has left the queue, as in the textbook.
    FinishDequeued,
    /// The last square has a distance. That can no longer change, so this is a safe short cut.
    FinishSeen,
    /// Every square that play can reach has its distance.
    QueueEmpty,
}

impl Goal {
    pub fn on(board: &Board, until: Until) -> Self {
        Self {
            start: board.start(),
            last: board.squares(),
            until,
        }
    }

    /// Whether the search can stop, now that it has taken `square` out of the queue.
    #[inline]
    pub(super) fn is_met(self, square: Square, dist_of_last: u32) -> bool {
        match self.until {
            Until::FinishDequeued => square == self.last,
            Until::FinishSeen => dist_of_last != UNSEEN,
            Until::QueueEmpty => false,
        }
    }
}

/// One thing that a search did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    /// It took out the square that had waited longest.
    Dequeued(Square),
    /// It took out the square that was added last.
    Popped(Square),
    /// It passed over a roll that goes beyond the last square.
    PastTheEnd(Throw),
    /// It passed over a throw that ends on a square that it has seen.
    AlreadySeen(Throw),
    /// It added the square where this throw ends to those that are waiting.
    Added(Throw),
    /// It met its goal and stopped.
    Finished,
    /// It used up the work that it was allowed.
    GaveUp,
}
