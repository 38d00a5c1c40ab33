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
///
/// # The order of the reports
///
/// A search begins with the start square waiting, which it does not report. Then it repeats:
///
/// 1. One of `Took`, `Stale` and `Returned` names the square that it turns to.
/// 2. Each roll that it tries from that square has one of `PastTheEnd`, `Skipped` and `Added`.
///    The rolls go up one at a time. A stale square has none, and a recursion may break off
///    after an `Added` and go on with the next roll when it has `Returned`.
///
/// `StartedAgain` may come just before a `Took` of the start. `Finished` comes just after the
/// `Took` that meets the goal, and `GaveUp` may come at any time. Nothing follows either of
/// them. If the reports end with neither, the search has run out of squares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    /// It took out a waiting square, whose distance by its own measure is `dist`. Of several
    /// that have the same square and distance, this is the one that was added first.
    Took { square: Square, dist: u32 },
    /// It took out a square and threw it away, because it has since found a cheaper way there.
    Stale { square: Square, dist: u32 },
    /// It took back its last throw, and stands on this square again.
    Returned(Square),
    /// It forgot everything, and has only the start waiting.
    StartedAgain,
    /// It passed over a roll that goes beyond the last square.
    PastTheEnd(Throw),
    /// It had no use for this throw. For BFS, that is because it has seen where the throw ends.
    Skipped(Throw),
    /// It added the square where this throw ends to those that are waiting.
    Added(Throw),
    /// It met its goal and stopped.
    Finished,
    /// It used up the work that it was allowed.
    GaveUp,
}
