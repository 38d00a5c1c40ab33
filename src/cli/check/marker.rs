//! Checks one student after another, and remembers what the whole class shares.

use std::cmp::Reverse;
use std::collections::HashMap;

use indicatif::{ProgressBar, ProgressStyle};

use super::outcome::{CheckResult, Outcome};
use super::submissions::HandIn;
use crate::board::Board;
use crate::check::runner::{BuildError, Language, SourceFile, Submission};
use crate::check::{self, Candidate, Findings, Judge, NoCandidate, Reply, Settings, errors};
use crate::cli::output::tell;
use crate::words::printable;

pub struct Marker {
    settings: Settings,
    seed: u64,
    is_confined: bool,
    /// Each judge's boards.
    suites: HashMap<Judge, Vec<Board>>,
    /// For each language in which a program has failed, whether any can run on this machine.
    can_run: HashMap<Language, bool>,
}

impl Marker {
    pub fn new(settings: Settings, seed: u64, is_confined: bool) -> Self {
        Self {
            settings,
            seed,
            is_confined,
            suites: HashMap::new(),
            can_run: HashMap::new(),
        }
    }

    /// Of a student's files, the one that fits a judge best is checked.
    pub fn check(&mut self, hand_in: &HandIn) -> Outcome {
        let programs = hand_in.programs.as_deref().unwrap_or_default();
        let mut tried: Vec<_> = programs.iter().map(|it| (it, self.find(it))).collect();
        // Of files that fit no judge, one that went wrong says more than a helper that does nothing.
        tried.sort_by_key(|(_, found)| match found {
            Ok(candidate) => (0, Some(Reverse(candidate.evidence))),
            Err(NoCandidate::Stopped { .. } | NoCandidate::Build(BuildError::Failed(_))) => {
                (1, None)
            }
            Err(NoCandidate::Build(BuildError::NotChecked(_))) => (2, None),
        });
        let mut tried = tried.into_iter();
        let Some((submission, found)) = tried.next() else {
            let why = hand_in.programs.clone().err().unwrap_or_default();
            return Outcome {
                name: hand_in.name.clone(),
                submission: None,
                rivals: Vec::new(),
                result: CheckResult::not_checked(why),
            };
        };
        let name = hand_in.name_of(submission);
        let result = match found {
            Ok(candidate) => {
                let findings = self.give_boards(&candidate, &name.path);
                CheckResult::Judged(candidate.into(), findings.into())
            }
            Err(why) => CheckResult::NotJudged(why),
        };
        let rivals = tried.filter(|(_, found)| found.is_ok());
        let rivals = rivals.map(|(rival, _)| hand_in.name_of(rival));
        Outcome {
            name,
            submission: Some(submission.clone()),
            rivals: rivals.chain(hand_in.replaced.clone()).collect(),
            result: self.unless_the_machine_is_at_fault(submission, result),
        }
    }

    fn find(&self, submission: &Submission) -> Result<Candidate, NoCandidate> {
        match submission {
            Submission::Command(words) => Candidate::of_command(words, self.settings),
            Submission::File(file) => {
                Candidate::of_file(&SourceFile::read(file, self.is_confined)?, self.settings)
            }
        }
    }

    fn give_boards(&mut self, candidate: &Candidate, name: &str) -> Findings {
        let judge = candidate.contract.judge;
        let suite = self.suites.entry(judge);
        let mut boards = suite
            .or_insert_with(|| check::suite(judge, self.seed))
            .clone();
        boards.retain(|board| board.squares() <= candidate.most_squares);

        // The bar draws itself only if standard error is a terminal.
        let bar = ProgressBar::new(0).with_prefix(printable(name));
        if let Ok(style) = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} runs") {
            bar.set_style(style);
        }
        let findings = check::check(candidate.contract, &boards, self.seed, &mut |batches| {
            bar.inc_length(batches.len() as u64);
            candidate.run(batches, &|| bar.inc(1))
        });
        bar.finish_and_clear();
        findings
    }

    /// A program that needs what this machine lacks may well be right.
    fn unless_the_machine_is_at_fault(
        &mut self,
        submission: &Submission,
        result: CheckResult,
    ) -> CheckResult {
        if let Submission::File(file) = submission
            && let Some(language) = Language::of(&file.name)
            && !result.has_passed()
            && !self.can_run(language)
        {
            return CheckResult::not_checked(format!(
                "It was not checked: no {} program can run on this machine.",
                language.name()
            ));
        }
        let message = error_of(&result).unwrap_or_default();
        match errors::missing_library(message) {
            Some(library) => CheckResult::not_checked(format!(
                "It was not checked: it needs `{library}`, which is not here.\n{message}"
            )),
            None => result,
        }
    }

    /// If not, this says why, once for the whole class.
    fn can_run(&mut self, language: Language) -> bool {
        *self.can_run.entry(language).or_insert_with(|| {
            let fault = language.fault_of_the_machine(self.is_confined);
            if let Some(fault) = &fault {
                let (name, fault) = (language.name(), printable(fault));
                tell(&format!(
                    "note: no {name} program can be checked here, and no student is at fault: {fault}"
                ));
            }
            fault.is_none()
        })
    }
}

/// What the compiler said, or the crash on the smallest board.
fn error_of(result: &CheckResult) -> Option<&str> {
    match result {
        CheckResult::NotJudged(NoCandidate::Build(BuildError::Failed(message))) => Some(message),
        CheckResult::Judged(_, findings) => match &findings.smallest.as_ref()?.reply {
            Reply::Crashed(message) => Some(message),
            _ => None,
        },
        CheckResult::NotJudged(_) => None,
    }
}
