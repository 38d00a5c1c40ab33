//! One program's result as JSON.

use serde::Serialize;

use super::{Checked, Outcome, verdict_of};
use crate::board::Board;
use crate::check::{Basis, Contract, Reply, Trial};

#[derive(Serialize, Default)]
pub struct CheckJson<'a> {
    program: &'a str,
    verdict: &'static str,
    judge: Option<&'static str>,
    judge_from: Option<&'static str>,
    called: Option<&'a str>,
    boards: usize,
    failed: usize,
    mistakes: Vec<&'static str>,
    smallest: Option<TrialJson<'a>>,
    not_run: usize,
    only: &'a [&'static str],
    /// Those of the mistakes that the smallest board does not show.
    mistakes_on_other_boards: Vec<&'static str>,
    build_error: Option<String>,
    other_programs: &'a [String],
}

#[derive(Serialize)]
struct TrialJson<'a> {
    input: String,
    expected: i64,
    got: Option<i64>,
    /// What the program printed in place of a number, or the end of its error output.
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
    /// The input of each board that the same process was given first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

impl<'a> CheckJson<'a> {
    pub fn new(outcome: &'a Outcome) -> Self {
        let (program, result) = (&outcome.name, &outcome.result);
        let verdict = verdict_of(result);
        let Checked {
            candidate,
            findings,
        } = match result {
            Ok(checked) => checked,
            Err(error) => {
                return Self {
                    program,
                    verdict,
                    build_error: Some(error.to_string()),
                    ..Self::default()
                };
            }
        };
        let (_, other_causes) = findings.causes_shown_and_not();
        let contract = candidate.contract;
        let smallest = findings.smallest.as_ref();
        Self {
            program,
            verdict,
            judge: Some(contract.judge.name()),
            judge_from: Some(match candidate.basis {
                Basis::Flag => "flag",
                Basis::Function => "function",
                Basis::Answers => "answers",
                Basis::Default => "default",
            }),
            called: candidate.called.as_deref(),
            boards: findings.boards,
            failed: findings.failed,
            mistakes: findings.causes.iter().map(|cause| cause.name()).collect(),
            smallest: smallest.map(|trial| TrialJson::new(contract, trial)),
            not_run: findings.not_run,
            only: &findings.shared,
            mistakes_on_other_boards: other_causes.iter().map(|cause| cause.name()).collect(),
            build_error: None,
            other_programs: &outcome.rivals,
        }
    }
}

impl<'a> TrialJson<'a> {
    fn new(contract: Contract, trial: &'a Trial) -> Self {
        let input = |board: &Board| {
            let text = contract.input(std::slice::from_ref(board));
            text.trim_end().to_owned()
        };
        Self {
            input: input(&trial.board),
            expected: trial.expected,
            got: trial.reply.number(),
            output: match &trial.reply {
                Reply::NotANumber(text) | Reply::Flooded(text) | Reply::Crashed(text) => Some(text),
                Reply::OutOfMemory => Some("it ran out of memory"),
                Reply::Number(_) | Reply::TimedOut => None,
            },
            earlier: trial.earlier.iter().map(input).collect(),
        }
    }
}
