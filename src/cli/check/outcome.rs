//! What was found for one student, and the few words that sum it up.

use crate::board::Board;
use crate::check::errors::key_line;
use crate::check::report::{self, verdict_name};
use crate::check::runner::{BuildError, Submission};
use crate::check::{Candidate, Findings, NoCandidate, Verdict};
use crate::exercise::Results;
use crate::words::{joined, printable};

/// The two names of a file.
#[derive(Debug, Clone)]
pub struct Name {
    /// As the marker knows it.
    pub path: String,
    /// As the student knows it.
    pub own: String,
}

/// One student's row.
pub struct Outcome {
    /// The file that was checked or, if there was none, what was handed in.
    pub name: Name,
    pub submission: Option<Submission>,
    /// The student's other files that could have been checked.
    pub rivals: Vec<Name>,
    pub result: CheckResult,
}

pub enum CheckResult {
    Judged(Box<Candidate>, Box<Findings>),
    Exercise(Results),
    NotJudged(NoCandidate),
}

/// The cells that a program has only if it was given boards.
pub struct Tally {
    pub judge: &'static str,
    pub boards: usize,
    pub failed: usize,
    pub mistakes: Vec<&'static str>,
}

impl CheckResult {
    pub fn not_checked(why: String) -> Self {
        Self::NotJudged(BuildError::NotChecked(why).into())
    }

    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Judged(_, findings) => verdict_name(findings.verdict()),
            Self::Exercise(results) => results.verdict(),
            Self::NotJudged(NoCandidate::Stopped {
                verdict: Some(verdict),
                ..
            }) => verdict_name(*verdict),
            Self::NotJudged(_) => "did-not-build",
        }
    }

    pub fn has_passed(&self) -> bool {
        match self {
            Self::Judged(_, findings) => findings.verdict() == Verdict::Passed,
            Self::Exercise(results) => results.has_passed(),
            Self::NotJudged(_) => false,
        }
    }

    pub fn tally(&self) -> Option<Tally> {
        match self {
            Self::Judged(candidate, findings) => Some(Tally {
                judge: candidate.contract.judge.name(),
                boards: findings.boards,
                failed: findings.failed,
                mistakes: findings.causes.iter().map(|cause| cause.name()).collect(),
            }),
            Self::Exercise(results) => Some(Tally {
                judge: "exercise",
                boards: results.boards(),
                failed: results.failed(),
                mistakes: results.mistakes(),
            }),
            Self::NotJudged(_) => None,
        }
    }

    /// Each part's name and verdict. Only an exercise has parts.
    pub fn parts(&self) -> Vec<(&'static str, &'static str)> {
        match self {
            Self::Exercise(results) => results.verdicts(),
            Self::Judged(..) | Self::NotJudged(_) => Vec::new(),
        }
    }

    /// The smallest board that it failed on, and whether it was given that as a matrix.
    pub fn failing_board(&self) -> Option<(&Board, bool)> {
        match self {
            Self::Judged(candidate, findings) => {
                let is_matrix = candidate.contract.judge.gives_a_matrix();
                Some((&findings.smallest.as_ref()?.board, is_matrix))
            }
            Self::Exercise(results) => Some((results.failing_board()?, false)),
            Self::NotJudged(_) => None,
        }
    }
}

impl Outcome {
    /// Why it has its verdict, on one line.
    pub fn why(&self) -> String {
        let why = printable(&match &self.result {
            CheckResult::Judged(_, findings) => report::brief(findings),
            CheckResult::Exercise(results) => results.brief(),
            CheckResult::NotJudged(NoCandidate::Build(BuildError::Failed(message))) => {
                key_line(message).to_owned()
            }
            CheckResult::NotJudged(why) => why.to_string().lines().take(1).collect(),
        });
        let rivals = self.about_rivals(|name| &name.path);
        joined([why].into_iter().chain(rivals), "; ")
    }

    pub fn about_rivals(&self, choose: fn(&Name) -> &String) -> Option<String> {
        let rivals = printable(&joined(self.rivals.iter().map(choose), ", "));
        (!rivals.is_empty()).then(|| format!("also handed in, and not checked: {rivals}"))
    }
}
