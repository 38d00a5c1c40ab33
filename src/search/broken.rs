//! BFS with one thing changed, to show a class why the original is as it is.

use std::collections::VecDeque;

use super::Step;
use crate::board::{Board, BySquare};

/// How many squares `mark-late` may take out of the queue before it gives up.
pub(crate) const DEQUEUE_BUDGET: u32 = 100_000;

pub(super) fn with_a_stack(board: &Board, mut report: impl FnMut(Step)) {
    let last = board.squares();
    let mut is_seen = BySquare::filled(false, last);
    is_seen[board.start()] = true;
    let mut stack = vec![(board.start(), 0)];
    // The change: `pop` takes the newest square.
    while let Some((square, dist)) = stack.pop() {
        report(Step::Took { square, dist });
        if square == last {
            return report(Step::Finished);
        }
        for throw in board.every_roll_from(square) {
            if throw.to > last {
                report(Step::PastTheEnd(throw));
            } else if is_seen[throw.to] {
                report(Step::Skipped(throw));
            } else {
                is_seen[throw.to] = true;
                stack.push((throw.to, dist + 1));
                report(Step::Added(throw));
            }
        }
    }
}

pub(super) fn marking_late(board: &Board, mut report: impl FnMut(Step)) {
    let last = board.squares();
    let mut is_seen = BySquare::filled(false, last);
    let mut queue = VecDeque::from([(board.start(), 0)]);
    let mut dequeued = 0;
    while let Some((square, dist)) = queue.pop_front() {
        if dequeued == DEQUEUE_BUDGET {
            return report(Step::GaveUp);
        }
        dequeued += 1;
        report(Step::Took { square, dist });
        // The change: until now, nothing has stopped this square from being queued again.
        is_seen[square] = true;
        if square == last {
            return report(Step::Finished);
        }
        for throw in board.every_roll_from(square) {
            if throw.to > last {
                report(Step::PastTheEnd(throw));
            } else if is_seen[throw.to] {
                report(Step::Skipped(throw));
            } else {
                queue.push_back((throw.to, dist + 1));
                report(Step::Added(throw));
            }
        }
    }
}
