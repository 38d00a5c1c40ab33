//! What went wrong with a broken variant, beside BFS's figures.

use super::Recording;
use crate::board::Board;
use crate::search::{DEQUEUE_BUDGET, Goal, Outcome, Step, Until, Variant, bfs};
use crate::words::{answer, grouped};

/// What a search found, and the work that it took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    /// This is `None` if it found no route.
    pub throws: Option<usize>,
    /// How many times it took a square out, the last square included.
    pub taken: usize,
    pub gave_up: bool,
}

impl Tally {
    pub fn of(recording: &Recording) -> Self {
        Self {
            throws: recording.route().map(|route| route.len()),
            taken: recording.visit_count(),
            gave_up: *recording.outcome() == Outcome::GaveUp,
        }
    }

    pub fn of_bfs(board: &Board) -> Self {
        let mut taken = 0;
        let count = |step| taken += usize::from(matches!(step, Step::Dequeued(_)));
        let tree = bfs(
            Goal::on(board, Until::FinishDequeued),
            |square| board.throws_from(square),
            count,
        );
        Self {
            throws: tree.throws_to(board.squares()),
            taken,
            gave_up: false,
        }
    }

    /// `3 throws, 4 taken out`
    fn figures(self) -> String {
        format!(
            "{}, {} taken out",
            answer(self.throws),
            grouped(self.taken as u64)
        )
    }
}

/// Two sentences or three, which fit two lines of 80 columns on a small board.
pub fn verdict(variant: Variant, own: Tally, bfs: Tally) -> String {
    let (name, bfs_figures) = (variant.name(), bfs.figures());
    if own.gave_up {
        let budget = grouped(DEQUEUE_BUDGET.into());
        return format!(
            "{name} gave up after taking out {budget} squares. BFS: {bfs_figures}. Squares were queued again and again."
        );
    }
    let lesson = match variant {
        Variant::Stack if own.throws != bfs.throws => {
            "Wrong: a stack dives deep, so the first way to a square may be a long one."
        }
        Variant::Stack if own.throws.is_none() => {
            "Both are right: any order finds out that there is no route."
        }
        Variant::Stack => {
            "Right, but only by luck: a stack does not try the nearest squares first."
        }
        Variant::MarkLate if own.taken > bfs.taken => {
            "Right, but slow: a square was queued again and again before it was marked."
        }
        Variant::MarkLate | Variant::Bfs => "They agree here, since no square was taken out twice.",
    };
    format!("{name}: {}. BFS: {bfs_figures}. {lesson}", own.figures())
}
