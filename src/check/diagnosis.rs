//! Says why a program fails, but only where the evidence leaves little doubt.

use super::{Judge, Reply, Trial};
use crate::analysis::mistakes::{Mistake, free_jumps_with_rolls};
use crate::board::Board;
use crate::search::least_throws;

/// A feature is reported if failures at random would all share it less often than this.
const COINCIDENCE: f64 = 0.01;

/// The mistakes that predict every number that the program gave, and explain a failure.
pub(super) fn mistakes(judge: Judge, trials: &[Trial]) -> Vec<Mistake> {
    let fits = |&mistake: &Mistake| {
        let is_evidence = |trial: &&Trial| {
            mistake.applies(&trial.board, judge == Judge::Leetcode)
                && mistake.has_one_result(&trial.board)
        };
        let evidence: Vec<&Trial> = trials.iter().filter(is_evidence).collect();
        let as_described = |board: &Board, number| mistake.make(board).could_give(number);
        match mistake {
            // Programs with this mistake differ in whether they also roll from a jump's start.
            Mistake::FreeJumps => {
                accounts_for(&evidence, mistake, as_described)
                    || accounts_for(&evidence, mistake, |board, number| {
                        free_jumps_with_rolls(board) == number
                    })
            }
            _ => accounts_for(&evidence, mistake, as_described),
        }
    };
    Mistake::ALL.into_iter().filter(fits).collect()
}

fn accounts_for(
    trials: &[&Trial],
    mistake: Mistake,
    predicts: impl Fn(&Board, i64) -> bool,
) -> bool {
    let mut explains_a_failure = false;
    for trial in trials {
        match trial.reply {
            Reply::Number(number) if !predicts(&trial.board, number) => return false,
            Reply::Number(_) => explains_a_failure |= trial.has_failed(),
            // Printing `inf` or `None` for no route is the one mistake that gives no number.
            Reply::NotANumber(_) if mistake == Mistake::NoMinusOne => {
                if trial.expected != -1 {
                    return false;
                }
                explains_a_failure = true;
            }
            Reply::NotANumber(_) | Reply::Crashed(_) | Reply::TimedOut => {}
        }
    }
    explains_a_failure
}

struct Feature {
    /// These words follow "It fails only".
    words: &'static str,
    is_on: fn(&Board) -> bool,
}

const SIDES: [Feature; 2] = [
    Feature {
        words: "on odd sides",
        is_on: |board| board.columns() % 2 == 1,
    },
    Feature {
        words: "on even sides",
        is_on: |board| board.columns() % 2 == 0,
    },
];

const FEATURES: [Feature; 4] = [
    Feature {
        words: "with no route",
        is_on: |board| least_throws(board).is_none(),
    },
    Feature {
        words: "when jumps chain",
        is_on: |board| board.jumps().any(|jump| board.jump_from(jump.to).is_some()),
    },
    Feature {
        words: "when a ladder ends on the last square",
        is_on: |board| board.jumps().any(|jump| jump.to == board.squares()),
    },
    Feature {
        words: "when there is a snake",
        is_on: |board| board.snakes() > 0,
    },
];

pub(super) fn shared_features(judge: Judge, trials: &[Trial]) -> Vec<&'static str> {
    let failures: Vec<&Trial> = trials.iter().filter(|trial| trial.has_failed()).collect();
    let is_telling = |feature: &&Feature| {
        let with_feature = trials
            .iter()
            .filter(|trial| (feature.is_on)(&trial.board))
            .count();
        let share = with_feature as f64 / trials.len() as f64;
        failures.iter().all(|trial| (feature.is_on)(&trial.board))
            && share.powi(failures.len() as i32) < COINCIDENCE
    };
    // Only a matrix has a side.
    let sides = if judge == Judge::Leetcode {
        &SIDES[..]
    } else {
        &[]
    };
    sides
        .iter()
        .chain(&FEATURES)
        .filter(is_telling)
        .map(|feature| feature.words)
        .collect()
}
