//! Gives several boards to one process of a program that was right on each of them alone.
//!
//! A global, a static or a class attribute that is never cleared shows only in this way.

use super::judge::MOST_BOARDS_IN_A_PROCESS;
use super::{Cause, Findings, RunBatches, Trial, Verdict};
use crate::board::Board;

pub(super) fn check(boards: &[Board], run: &mut RunBatches<'_>) -> Findings {
    let failures = failures_in_batches(boards, run);
    let has_failed = |board: &&Board| failures.iter().any(|trial| trial.board == **board);
    let smallest = failures
        .first()
        .map(|failure| with_fewest_earlier_boards(failure.clone(), run));
    // A program that prints too few numbers has kept nothing: it has not read all the boards.
    let is_stale = smallest
        .as_ref()
        .is_some_and(|trial| trial.verdict() != Verdict::BadOutput);
    Findings {
        boards: boards.len(),
        failed: boards.iter().filter(has_failed).count(),
        causes: Vec::from_iter(is_stale.then_some(Cause::StaleState)),
        smallest,
        ..Findings::default()
    }
}

fn failures_in_batches(boards: &[Board], run: &mut RunBatches<'_>) -> Vec<Trial> {
    // Some leftovers harm only a smaller board, so the boards also go largest first.
    let reversed: Vec<Board> = boards.iter().rev().cloned().collect();
    let batches: Vec<&[Board]> = boards
        .chunks(MOST_BOARDS_IN_A_PROCESS)
        .chain(reversed.rchunks(MOST_BOARDS_IN_A_PROCESS))
        .collect();
    let mut failures = Vec::new();
    for (batch, replies) in batches.iter().zip(run(&batches)) {
        // A process that failed as a whole has one reply, which is put down to its last board.
        let first_index = batch.len() - replies.len();
        for (index, reply) in (first_index..).zip(replies) {
            let trial = Trial::new(&batch[index], &batch[..index], reply);
            if trial.has_failed() {
                failures.push(trial);
            }
        }
    }
    failures
}

/// Finds the first board that fails, and drops each earlier one that it fails without.
fn with_fewest_earlier_boards(failure: Trial, run: &mut RunBatches<'_>) -> Trial {
    let boards = &failure.earlier;
    let sooner = (1..boards.len()).find_map(|index| fails(&boards[index], &boards[..index], run));
    let mut failure = sooner.unwrap_or(failure);
    for index in (0..failure.earlier.len()).rev() {
        if failure.earlier.len() == 1 {
            break;
        }
        let mut fewer = failure.earlier.clone();
        fewer.remove(index);
        if let Some(shorter) = fails(&failure.board, &fewer, run) {
            failure = shorter;
        }
    }
    failure
}

fn fails(board: &Board, earlier: &[Board], run: &mut RunBatches<'_>) -> Option<Trial> {
    let mut batch = earlier.to_vec();
    batch.push(board.clone());
    let last_reply = run(&[&batch]).pop()?.pop()?;
    Some(Trial::new(board, earlier, last_reply)).filter(Trial::has_failed)
}
