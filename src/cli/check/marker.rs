//! Checks one student after another, and remembers what the whole class shares.

use std::cmp::Reverse;
use std::collections::HashMap;

use indicatif::{ProgressBar, ProgressStyle};

use super::outcome::{CheckResult, Outcome};
use super::submissions::HandIn;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::check::runner::{BuildError, Language, SourceFile, StudentFile, Submission};
use crate::check::{
    self, Candidate, Evidence, Findings, Judge, NoCandidate, Reply, Settings, errors,
};
use crate::cli::output::tell;
use crate::exercise;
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

/// What a file or a command turned out to be.
enum Found {
    Exercise(SourceFile),
    ForAJudge(Box<Candidate>),
    Nothing(NoCandidate),
}

impl Found {
    /// Of a student's files, the one with the highest rank is checked. Of those that fit no judge,
    /// one that went wrong says more than a helper that does nothing.
    fn rank(&self) -> (u8, Option<Evidence>) {
        match self {
            Self::Exercise(_) => (3, None),
            Self::ForAJudge(candidate) => (2, Some(candidate.evidence)),
            Self::Nothing(NoCandidate::Build(BuildError::NotChecked(_))) => (0, None),
            Self::Nothing(_) => (1, None),
        }
    }
}

impl From<Result<Candidate, NoCandidate>> for Found {
    fn from(found: Result<Candidate, NoCandidate>) -> Self {
        found.map_or_else(Self::Nothing, |candidate| Self::ForAJudge(candidate.into()))
    }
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

    pub fn check(&mut self, hand_in: &HandIn) -> Outcome {
        let programs = hand_in.programs.as_deref().unwrap_or_default();
        let mut tried: Vec<_> = programs.iter().map(|it| (it, self.find(it))).collect();
        tried.sort_by_key(|(_, found)| Reverse(found.rank()));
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
            Found::Exercise(source) => {
                match exercise::check(&source, self.exercise_options(), &Cancel::never()) {
                    Ok(results) => CheckResult::Exercise(results),
                    Err(error) => CheckResult::NotJudged(error.into()),
                }
            }
            Found::ForAJudge(candidate) => {
                let findings = self.give_boards(&candidate, &name.path);
                CheckResult::Judged(candidate, findings.into())
            }
            Found::Nothing(why) => CheckResult::NotJudged(why),
        };
        let rivals = tried.filter(|(_, found)| !matches!(found, Found::Nothing(_)));
        let rivals = rivals.map(|(rival, _)| hand_in.name_of(rival));
        Outcome {
            name,
            submission: Some(submission.clone()),
            rivals: rivals.chain(hand_in.replaced.clone()).collect(),
            result: self.unless_the_machine_is_at_fault(submission, result),
        }
    }

    /// The student's exercise, if that is what [`Self::check`] would check.
    pub fn exercise_in<'a>(&self, hand_in: &'a HandIn) -> Option<&'a StudentFile> {
        let mut programs = hand_in.programs.iter().flatten();
        programs.find_map(|program| match program {
            Submission::File(file) => {
                let source = SourceFile::read(file, self.is_confined).ok()?;
                self.is_exercise(&source).then_some(file)
            }
            Submission::Command(_) => None,
        })
    }

    pub fn exercise_options(&self) -> exercise::Options {
        exercise::Options {
            seed: self.seed,
            timeout: self.settings.timeout,
        }
    }

    fn find(&self, submission: &Submission) -> Found {
        match submission {
            Submission::Command(words) => Candidate::of_command(words, self.settings).into(),
            Submission::File(file) => match SourceFile::read(file, self.is_confined) {
                Ok(source) if self.is_exercise(&source) => Found::Exercise(source),
                Ok(source) => Candidate::of_file(&source, self.settings).into(),
                Err(error) => Found::Nothing(error.into()),
            },
        }
    }

    /// A student may go on to use the exercise's search in a program for a judge.
    fn is_exercise(&self, source: &SourceFile) -> bool {
        let could_fit = || source.reads_input() || Judge::has_a_function_named_in(&source.text);
        let fits = || {
            let found = Candidate::of_file(source, self.settings);
            found.is_ok_and(|candidate| candidate.evidence > Evidence::MissingName)
        };
        self.settings.judge.is_none() && exercise::is_exercise(source) && !(could_fit() && fits())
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
        CheckResult::Exercise(_) | CheckResult::NotJudged(_) => None,
    }
}
