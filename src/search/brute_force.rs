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
    let mut length = 1;
    loop {
        if let Some(outcome) = try_sequences(board, length, &mut work) {
            return Attempt { outcome, work };
        }
        length += 1;
    }
}

/// Tries every sequence of up to `length` rolls. `None` means that longer ones might finish.
fn try_sequences(board: &Board, length: usize, work: &mut Work) -> Option<Outcome> {
    let mut path: Vec<Throw> = Vec::new();
    // A shortest route never returns to a square, and refusing to do so ends cycles.
    let mut on_path = HashSet::from([board.start()]);
    let mut square = board.start();
    let mut roll = 1;
    let mut was_cut_short = false;
    work.squares_expanded += 1;

    loop {
        let Some(throw) = board.throw(square, roll) else {
            // Every roll from this square has been tried, so take back the throw that led here.
            let Some(undone) = path.pop() else {
                return if was_cut_short {
                    None
                } else {
                    Some(Outcome::NoRoute)
                };
            };
            work.container_operations += 1;
            on_path.remove(&undone.to);
            square = undone.from;
            roll = undone.roll + 1;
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
            square = throw.to;
            roll = 1;
        }
    }
}
