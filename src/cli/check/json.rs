//! One program's result as JSON.

use serde::Serialize;

use super::{DID_NOT_BUILD, Outcome};
use crate::check::report::verdict_name;
use crate::check::{Judge, Reply};

#[derive(Serialize, Default)]
pub struct Json<'a> {
    program: &'a str,
    verdict: &'static str,
    boards: usize,
    failed: usize,
    mistakes: Vec<&'static str>,
    smallest: Option<JsonTrial<'a>>,
    not_run: usize,
    only: &'a [&'static str],
    build_error: Option<String>,
}

#[derive(Serialize)]
struct JsonTrial<'a> {
    input: String,
    expected: i64,
    got: Option<i64>,
    /// What the program printed in place of a number, or the end of its error output.
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
}

impl<'a> Json<'a> {
    pub fn new(program: &'a str, judge: Judge, outcome: &'a Outcome) -> Self {
        let findings = match outcome {
            Ok(findings) => findings,
            Err(error) => {
                return Self {
                    program,
                    verdict: DID_NOT_BUILD,
                    build_error: Some(error.to_string()),
                    ..Self::default()
                };
            }
        };
        let smallest = findings.smallest.as_ref().map(|trial| {
            let (got, output) = match &trial.reply {
                Reply::Number(number) => (Some(*number), None),
                Reply::NotANumber(text) | Reply::Crashed(text) => (None, Some(text.as_str())),
                Reply::TimedOut => (None, None),
            };
            JsonTrial {
                input: judge.input(&trial.board).trim_end().into(),
                expected: trial.expected,
                got,
                output,
            }
        });
        Self {
            program,
            verdict: verdict_name(findings.verdict()),
            boards: findings.boards,
            failed: findings.failed,
            mistakes: findings
                .mistakes
                .iter()
                .map(|mistake| mistake.name())
                .collect(),
            smallest,
            not_run: findings.not_run,
            only: &findings.shared,
            build_error: None,
        }
    }
}
