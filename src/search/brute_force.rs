//! Iterative deepening: a depth-first search of all sequences of 1 roll, then of 2, and so on.
//!
//! It remembers only the sequence it is on, which is why it is small and slow.
//! That sequence lives in a `Vec`, so no depth can overflow the call stack.

use std::collections::HashSet;

use super::{Outcome, Route, Step};
use crate::board::{Board, Throw};

/// The rolls that brute force may try before it gives up.
pub(crate) const ROLL_BUDGET: u64 = 5_000_000;

pub(super) fn brute_force(board: &Board, mut report: impl FnMut(Step)) -> Outcome {
    let mut rolls_left = ROLL_BUDGET;
    let mut length = 1;
    loop {
        if let Some(outcome) = try_sequences(board, length, &mut rolls_left, &mut report) {
            return outcome;
        }
        length += 1;
        report(Step::StartedAgain);
    }
}

/// Tries every sequence of up to `length` rolls. `None` means that longer ones might finish.
fn try_sequences(
    board: &Board,
    length: usize,
    rolls_left: &mut u64,
    report: &mut impl FnMut(Step),
) -> Option<Outcome> {
    let mut path: Vec<Throw> = Vec::new();
    // A shortest route never returns to a square, and refusing to do so ends cycles.
    let mut on_path = HashSet::from([board.start()]);
    let mut square = board.start();
    let mut roll = 1;
    let mut was_cut_short = false;
    report(Step::Took { square, dist: 0 });

    loop {
        let Some(throw) = board.throw(square, roll) else {
            // Every roll from this square has been tried, so take back the throw that led here.
            let Some(undone) = path.pop() else {
                return (!was_cut_short).then_some(Outcome::NoRoute);
            };
            on_path.remove(&undone.to);
            square = undone.from;
            roll = undone.roll + 1;
            report(Step::Returned(square));
            continue;
        };
        if *rolls_left == 0 {
            report(Step::GaveUp);
            return Some(Outcome::GaveUp);
        }
        *rolls_left -= 1;
        roll += 1;

        let is_last = throw.to == board.squares();
        if !is_last && path.len() + 1 == length {
            was_cut_short = was_cut_short || !on_path.contains(&throw.to);
            report(Step::Skipped(throw));
            continue;
        }
        if !on_path.insert(throw.to) {
            report(Step::Skipped(throw));
            continue;
        }
        path.push(throw);
        report(Step::Added(throw));
        square = throw.to;
        roll = 1;
        let dist = path.len() as u32;
        report(Step::Took { square, dist });
        if is_last {
            report(Step::Finished);
            return Some(Outcome::Found(Route::new(path)));
        }
    }
}
