//! Tests a student's program on boards that expose bugs, and finds the smallest one it gets wrong.
//!
//! `candidate` finds the program's judge, and `runner` builds and runs it. The rest runs nothing
//! itself: [`check`] is handed a function that runs the program on boards.

mod candidate;
mod coursework;
mod diagnosis;
pub(crate) mod errors;
mod form;
mod judge;
mod late_marking;
mod mismatch;
mod plain_boards;
mod random_board;
mod rare_failures;
mod reply;
pub(crate) mod report;
pub(crate) mod runner;
mod shrink;
mod stale_state;
mod suite;
#[cfg(test)]
mod tests;

pub use candidate::{Basis, Candidate, NoCandidate, Settings};
pub use diagnosis::Cause;
pub use form::Evidence;
pub use judge::{Contract, Judge};
pub use reply::Reply;
pub use suite::suite;

use crate::board::Board;
use crate::search::{least_throws, or_minus_one};

/// Starts one process of the program for each batch of boards.
///
/// A process gives a reply for each board or, if it failed as a whole, a single reply. A batch
/// that was passed over, because the program had hit a limit on others, has no replies.
pub type RunBatches<'a> = dyn FnMut(&[&[Board]]) -> Vec<Vec<Reply>> + 'a;

/// One board, and what the program made of it.
#[derive(Debug, Clone)]
pub struct Trial {
    pub board: Board,
    /// The boards that the same process was given before this one.
    pub earlier: Vec<Board>,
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

#[derive(Debug, Default)]
pub struct Findings {
    pub boards: usize,
    pub failed: usize,
    /// The boards that were passed over because the program had hit a limit on others.
    pub not_run: usize,
    pub causes: Vec<Cause>,
    /// What all the failing boards have in common, such as `with no route`.
    pub shared: Vec<&'static str>,
    /// It failed in just the same way on every board, so no board explains that.
    pub is_always_the_same: bool,
    /// There is none if the program passed.
    pub smallest: Option<Trial>,
}

impl Trial {
    fn new(board: &Board, earlier: &[Board], reply: Reply) -> Self {
        Self {
            board: board.clone(),
            earlier: earlier.to_vec(),
            expected: right_answer(board),
            reply,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.reply {
            Reply::Number(number) if number == self.expected => Verdict::Passed,
            Reply::Number(_) => Verdict::Wrong,
            Reply::Crashed(_) | Reply::Exceeded(_) => Verdict::Crashed,
            Reply::TimedOut => Verdict::TimedOut,
            Reply::NotANumber(_) | Reply::Flooded(_) => Verdict::BadOutput,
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

    /// The causes that the smallest board shows, and then those that only other boards do.
    pub fn causes_shown_and_not(&self) -> (Vec<Cause>, Vec<Cause>) {
        let is_shown = |cause: &Cause| self.smallest.as_ref().is_some_and(|it| cause.shows_in(it));
        self.causes.iter().copied().partition(is_shown)
    }
}

pub fn right_answer(board: &Board) -> i64 {
    or_minus_one(least_throws(board))
}

/// `boards` is the judge's [`suite`] for `seed`.
pub fn check(
    contract: Contract,
    boards: &[Board],
    seed: u64,
    run: &mut RunBatches<'_>,
) -> Findings {
    let judge = contract.judge;
    let mut trials = try_each_alone(boards, run);
    let not_run = boards.len() - trials.len();
    if !trials.iter().any(Trial::has_failed) && contract.can_take_many_boards() {
        trials.extend(rare_failures::find(judge, seed, run));
    }
    let board_count = trials.len() + not_run;
    let failed = trials.iter().filter(|trial| trial.has_failed()).count();
    if failed == 0 && contract.shares_a_process() {
        return stale_state::check(boards, run);
    }
    let is_always_the_same = trials
        .iter()
        .all(|trial| matches!(trial.reply, Reply::Crashed(_)) && trial.reply == trials[0].reply);
    let shared = diagnosis::shared_patterns(judge, &trials);

    // The boards that shrinking tries are more evidence, so the causes are named after it.
    let smallest = shrink::smallest_failure(judge, &mut trials, run);
    let mistakes = diagnosis::mistakes(judge, &trials);
    let mut causes: Vec<Cause> = mistakes.into_iter().map(Cause::Answers).collect();
    if late_marking::is_shown(judge, &trials, run) {
        causes.push(Cause::MarkLate);
    }
    Findings {
        boards: board_count,
        failed,
        not_run,
        causes,
        shared,
        is_always_the_same,
        smallest,
    }
}

/// Gives each board a process of its own.
fn try_each_alone(boards: &[Board], run: &mut RunBatches<'_>) -> Vec<Trial> {
    let batches: Vec<&[Board]> = boards.chunks(1).collect();
    let mut trials = Vec::new();
    for (board, mut replies) in boards.iter().zip(run(&batches)) {
        if let Some(reply) = replies.pop() {
            trials.push(Trial::new(board, &[], reply));
        }
    }
    trials
}
