//! Depth-first search over roll sequences: all of length 1, then all of length 2, and so on.
//!
//! It remembers only the sequence it is on, which is why it is small and slow.
//! That sequence lives in a `Vec`, so no depth can overflow the call stack.

use std::collections::HashSet;

use super::{Attempt, Outcome, Route, Work};
use crate::board::{Board, Throw};

/// The rolls that brute force may try before it gives up.
pub(crate) const ROLL_BUDGET: u64 = 5_000_000;

pub(super) fn search(board: &Board) -> Attempt {
    let mut work = Work::default();
    let outcome = (1..).find_map(|length| try_sequences(board, length, &mut work));
    Attempt {
        outcome: outcome.unwrap_or(Outcome::GaveUp),
        work,
    }
}

/// Tries every sequence of up to `length` rolls. `None` means that longer ones might finish.
fn try_sequences(board: &Board, length: usize, work: &mut Work) -> Option<Outcome> {
    let mut path: Vec<Throw> = Vec::new();
    // A shortest route never returns to a square, and refusing to do so ends cycles.
    let mut on_path = HashSet::from([board.start()]);
    let (mut square, mut roll) = (board.start(), 1);
    let mut was_cut_short = false;
    work.squares_expanded += 1;

    loop {
        let Some(throw) = board.throw(square, roll) else {
            let Some(undone) = path.pop() else {
                return (!was_cut_short).then_some(Outcome::NoRoute);
            };
            work.container_operations += 1;
            on_path.remove(&undone.to);
            (square, roll) = (undone.from, undone.roll + 1);
            continue;
        };
        if work.rolls_tried == ROLL_BUDGET {
            return Some(Outcome::GaveUp);
        }
        work.rolls_tried += 1;
        roll += 1;
        if throw.to == board.squares() {
            path.push(throw);
            return Some(Outcome::Found(Route::new(path)));
        }
        if path.len() + 1 == length {
            was_cut_short = was_cut_short || !on_path.contains(&throw.to);
        } else if on_path.insert(throw.to) {
            path.push(throw);
            work.container_operations += 1;
            work.squares_expanded += 1;
            (square, roll) = (throw.to, 1);
        }
    }
}
