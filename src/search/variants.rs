//! BFS with one thing changed, to show a class why the original is as it is.

use std::collections::VecDeque;

use super::{Arrivals, Goal, Route, Step, Until, bfs};
use crate::board::{Board, BySquare};

/// How many squares `mark-late` may take out of the queue before it gives up.
pub(crate) const DEQUEUE_BUDGET: u32 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Variant {
    #[default]
    Bfs,
    /// It takes the newest square instead of the oldest.
    Stack,
    /// It marks a square as seen when the square leaves the queue, and not when it enters.
    MarkLate,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Bfs, Self::Stack, Self::MarkLate];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Stack => "stack",
            Self::MarkLate => "mark-late",
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Bfs => Self::Stack,
            Self::Stack => Self::MarkLate,
            Self::MarkLate => Self::Bfs,
        }
    }

    /// The route that this search ends up with, which for a stack may not be the shortest.
    pub fn route(self, board: &Board) -> Option<Route> {
        let mut arrivals = Arrivals::new(board.squares());
        let mut has_finished = false;
        self.run(board, |step| match step {
            Step::Added(throw) => arrivals.record(throw),
            Step::Finished => has_finished = true,
            _ => {}
        });
        has_finished.then(|| arrivals.route(board.start(), board.squares()))
    }

    /// Searches until the last square is taken out, trying every face of the die.
    pub fn run(self, board: &Board, report: impl FnMut(Step)) {
        match self {
            Self::Bfs => {
                let goal = Goal::on(board, Until::FinishDequeued);
                bfs(goal, |square| board.every_roll_from(square), report);
            }
            Self::Stack => with_a_stack(board, report),
            Self::MarkLate => marking_late(board, report),
        }
    }
}

fn with_a_stack(board: &Board, mut report: impl FnMut(Step)) {
    let last = board.squares();
    let mut is_seen = BySquare::filled(false, last);
    is_seen[board.start()] = true;
    let mut stack = vec![board.start()];
    // The change: `pop` takes the newest square.
    while let Some(square) = stack.pop() {
        report(Step::Popped(square));
        if square == last {
            return report(Step::Finished);
        }
        for throw in board.every_roll_from(square) {
            if throw.to > last {
                report(Step::PastTheEnd(throw));
            } else if is_seen[throw.to] {
                report(Step::AlreadySeen(throw));
            } else {
                is_seen[throw.to] = true;
                stack.push(throw.to);
                report(Step::Added(throw));
            }
        }
    }
}

fn marking_late(board: &Board, mut report: impl FnMut(Step)) {
    let last = board.squares();
    let mut is_seen = BySquare::filled(false, last);
    let mut queue = VecDeque::from([board.start()]);
    let mut dequeued = 0;
    while let Some(square) = queue.pop_front() {
        if dequeued == DEQUEUE_BUDGET {
            return report(Step::GaveUp);
        }
        dequeued += 1;
        report(Step::Dequeued(square));
        // The change: until now, nothing has stopped this square from being queued again.
        is_seen[square] = true;
        if square == last {
            return report(Step::Finished);
        }
        for throw in board.every_roll_from(square) {
            if throw.to > last {
                report(Step::PastTheEnd(throw));
            } else if is_seen[throw.to] {
                report(Step::AlreadySeen(throw));
            } else {
                queue.push_back(throw.to);
                report(Step::Added(throw));
            }
        }
    }
}
