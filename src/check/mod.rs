//! Tests a student's program on boards that expose bugs, and finds the smallest one it gets wrong.
//!
//! This module runs nothing itself. It is handed a function that runs the program on inputs.

mod diagnosis;
mod judge;
mod random_board;
mod reply;
pub(crate) mod report;
pub(crate) mod runner;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;

pub use judge::Judge;
pub use reply::Reply;
pub use suite::suite;

use crate::analysis::mistakes::Mistake;
use crate::board::Board;
use crate::search::{least_throws, or_minus_one};

/// Runs a program on each input. The reply is `None` for an input that it did not get round to.
pub type Run<'a> = dyn FnMut(&[String]) -> Vec<Option<Reply>> + 'a;

/// One board, and what the program made of it.
#[derive(Debug, Clone)]
pub struct Trial {
    pub board: Board,
    pub expected: i64,
    pub reply: Reply,
}

/// The ways to fail come in the order of how much they tell the student, the most first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Wrong,
    Crashed,
    TimedOut,
    BadOutput,
    Passed,
}

#[derive(Debug)]
pub struct Findings {
    pub boards: usize,
    pub failed: usize,
    /// The boards that were passed over because the program had timed out too often.
    pub not_run: usize,
    pub mistakes: Vec<Mistake>,
    /// What all the failing boards have in common, such as `with no route`.
    pub shared: Vec<&'static str>,
    /// There is none if the program passed.
    pub smallest: Option<Trial>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        match self.reply {
            Reply::Number(number) if number == self.expected => Verdict::Passed,
            Reply::Number(_) => Verdict::Wrong,
            Reply::Crashed(_) => Verdict::Crashed,
            Reply::TimedOut => Verdict::TimedOut,
            Reply::NotANumber(_) => Verdict::BadOutput,
        }
    }

    fn has_failed(&self) -> bool {
        self.verdict() != Verdict::Passed
    }
}

impl Findings {
    pub fn verdict(&self) -> Verdict {
        self.smallest
            .as_ref()
            .map_or(Verdict::Passed, Trial::verdict)
    }
}

pub fn right_answer(board: &Board) -> i64 {
    or_minus_one(least_throws(board))
}

pub fn check(judge: Judge, boards: &[Board], run: &mut Run<'_>) -> Findings {
    let mut trials = try_boards(judge, boards, run);
    let failed = trials.iter().filter(|trial| trial.has_failed()).count();
    let not_run = boards.len() - trials.len();
    let shared = diagnosis::shared_features(judge, &trials);

    // The boards that shrinking tries are more evidence, so the mistakes are named after it.
    let smallest = shrink::smallest_failure(judge, &mut trials, run);
    let mistakes = diagnosis::mistakes(judge, &trials);
    Findings {
        boards: boards.len(),
        failed,
        not_run,
        mistakes,
        shared,
        smallest,
    }
}

fn try_boards(judge: Judge, boards: &[Board], run: &mut Run<'_>) -> Vec<Trial> {
    let inputs: Vec<String> = boards.iter().map(|board| judge.input(board)).collect();
    let mut trials = Vec::new();
    for (board, reply) in boards.iter().zip(run(&inputs)) {
        if let Some(reply) = reply {
            trials.push(Trial {
                board: board.clone(),
                expected: right_answer(board),
                reply,
            });
        }
    }
    trials
}
