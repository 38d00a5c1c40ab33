//! One program's result as JSON.

use serde::Serialize;

use super::outcome::{CheckResult, Outcome};
use crate::board::Board;
use crate::check::{Basis, Candidate, Contract, Findings, Reply, Trial};

#[derive(Serialize, Default)]
pub struct CheckJson<'a> {
    program: &'a str,
    verdict: &'static str,
    judge: Option<&'static str>,
    judge_from: Option<&'static str>,
    called: Option<String>,
    boards: usize,
    failed: usize,
    mistakes: Vec<&'static str>,
    smallest: Option<TrialJson>,
    not_run: usize,
    only: &'a [&'static str],
    /// Those of the mistakes that the smallest board does not show.
    mistakes_on_other_boards: Vec<&'static str>,
    build_error: Option<String>,
    other_programs: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<PartJson>,
}

#[derive(Serialize)]
struct PartJson {
    name: &'static str,
    verdict: &'static str,
}

#[derive(Serialize)]
struct TrialJson {
    input: String,
    expected: i64,
    got: Option<i64>,
    /// What the program printed in place of a number, or the end of its error output.
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<String>,
    /// The input of each board that the same process was given first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

impl<'a> CheckJson<'a> {
    pub fn new(outcome: &'a Outcome) -> Self {
        let mut json = Self {
            program: &outcome.name.path,
            verdict: outcome.result.verdict(),
            other_programs: outcome.rivals.iter().map(|name| &*name.path).collect(),
            ..Self::default()
        };
        if let Some(tally) = outcome.result.tally() {
            json.judge = Some(tally.judge);
            json.boards = tally.boards;
            json.failed = tally.failed;
            json.mistakes = tally.mistakes;
        }
        match &outcome.result {
            CheckResult::Judged(candidate, findings) => json.add_findings(candidate, findings),
            CheckResult::Exercise(results) => {
                json.judge_from = Some("function");
                let parts = results.verdicts().into_iter();
                json.parts = parts
                    .map(|(name, verdict)| PartJson { name, verdict })
                    .collect();
            }
            CheckResult::NotJudged(why) => json.build_error = Some(why.to_string()),
        }
        json
    }

    fn add_findings(&mut self, candidate: &Candidate, findings: &'a Findings) {
        self.judge_from = Some(match candidate.basis {
            Basis::Flag => "flag",
            Basis::Function => "function",
            Basis::Answers => "answers",
        });
        self.called = candidate.called();
        let smallest = findings.smallest.as_ref();
        self.smallest = smallest.map(|trial| TrialJson::new(candidate.contract, trial));
        self.not_run = findings.not_run;
        self.only = &findings.shared;
        let (_, other_causes) = findings.causes_shown_and_not();
        self.mistakes_on_other_boards = other_causes.iter().map(|cause| cause.name()).collect();
    }
}

impl TrialJson {
    fn new(contract: Contract, trial: &Trial) -> Self {
        let input = |board: &Board| {
            let text = contract.input(std::slice::from_ref(board));
            text.trim_end().to_owned()
        };
        Self {
            input: input(&trial.board),
            expected: trial.expected,
            got: trial.reply.number(),
            output: match &trial.reply {
                Reply::NotANumber(text) | Reply::Flooded(text) | Reply::Crashed(text) => {
                    Some(text.clone())
                }
                Reply::Exceeded(resource) => Some(format!("it {}", resource.what_it_did())),
                Reply::Number(_) | Reply::TimedOut => None,
            },
            earlier: trial.earlier.iter().map(input).collect(),
        }
    }
}
