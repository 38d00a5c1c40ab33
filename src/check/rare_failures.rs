//! Looks for a mistake that shows on only a few boards in a thousand.
//!
//! Starting a process takes far longer than solving a board, so one process gets many boards. No
//! judge does quite that, so a board counts against the program only if it then fails alone.

use super::random_board::{Feature, random_board, random_size};
use super::{Judge, Reply, RunBatches, Trial, right_answer, try_each_alone};
use crate::analysis::generate::Random;
use crate::board::Board;

const BOARDS: usize = 1_000;
const BOARDS_IN_A_PROCESS: usize = 100;
const MOST_SUSPECTS: usize = 10;

pub(super) fn find(judge: Judge, seed: u64, run: &mut RunBatches<'_>) -> Vec<Trial> {
    let boards = random_boards(judge, seed);
    let batches: Vec<&[Board]> = boards.chunks(BOARDS_IN_A_PROCESS).collect();
    let mut suspects = Vec::new();
    for (batch, replies) in batches.iter().zip(run(&batches)) {
        // A process that failed as a whole does not say which board was to blame.
        if replies.len() < batch.len() {
            continue;
        }
        for (board, reply) in batch.iter().zip(replies) {
            if reply != Reply::Number(right_answer(board)) {
                suspects.push(board.clone());
            }
        }
    }
    suspects.truncate(MOST_SUSPECTS);
    let mut trials = try_each_alone(&suspects, run);
    trials.retain(Trial::has_failed);
    trials
}

fn random_boards(judge: Judge, seed: u64) -> Vec<Board> {
    let random = &mut Random::new(seed);
    let features = Feature::ALL.into_iter().cycle();
    let board = |feature| random_board(judge, random_size(judge, random), feature, random);
    features.filter_map(board).take(BOARDS).collect()
}
