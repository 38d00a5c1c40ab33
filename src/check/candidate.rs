//! Finds the judge that a program was written for, and the way to give it boards.
//!
//! Each form that the file allows is built and tried on a few plain boards, and the one with the
//! best [`Evidence`] is kept. A file with none is not checked at all, because it may well be right.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::rc::Rc;
use std::time::Duration;

use super::form::{Evidence, Form};
use super::mismatch::{self, Mismatch};
use super::plain_boards::PlainTrials;
use super::runner::{BuildError, Program, RunInput, SourceFile};
use super::{Contract, Judge, Reply, Verdict, coursework};
use crate::board::Board;

/// A program that is built, and ready to be given boards.
pub struct Candidate {
    pub contract: Contract,
    /// The function's name as the file has it, such as `Solution.snakesAndLadders`.
    pub function_name: Option<String>,
    pub basis: Basis,
    pub evidence: Evidence,
    /// It is given no larger board than this.
    pub most_squares: u32,
    program: Rc<Program>,
    timeout: Duration,
}

/// Why a program cannot be given the judge's boards.
#[derive(Debug, Clone, thiserror::Error)]
pub enum NoCandidate {
    #[error(transparent)]
    Build(#[from] BuildError),
    /// It had to be stopped in some of the forms that were tried, and fits none of the others.
    #[error("It {what_it_did}")]
    Stopped {
        /// The first line follows the program's name.
        what_it_did: String,
        /// There is one only if it had to be stopped in every form.
        verdict: Option<Verdict>,
    },
}

/// What the user has asked for.
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub judge: Option<Judge>,
    /// The CPU time for one board.
    pub timeout: Duration,
}

/// What decided the judge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    Flag,
    Function,
    Answers,
}

impl Candidate {
    pub fn of_command(words: &[OsString], settings: Settings) -> Result<Self, NoCandidate> {
        let program = Rc::new(Program::command(words)?);
        if let Some(judge) = settings.judge {
            let form = Form::whole_program(judge);
            return Ok(Self::new(form, Evidence::JudgeWasNamed, program, settings));
        }
        let forms = Form::whole_programs(&Judge::ALL);
        Self::best_of(&forms, None, settings, |_| Ok(Rc::clone(&program)))
    }

    pub fn of_file(source: &SourceFile, settings: Settings) -> Result<Self, NoCandidate> {
        let definitions = source.definitions()?;
        let judges = settings.judge.map_or(Judge::ALL.to_vec(), |it| vec![it]);
        let forms = Form::all_in(source, &definitions, &judges);
        let whole_program = OnceCell::new();
        let build = |form: &Form<'_>| match form.call() {
            Some(call) => Program::build(source, Some(&call)).map(Rc::new),
            None => whole_program
                .get_or_init(|| Program::build(source, None).map(Rc::new))
                .clone(),
        };
        let file = mismatch::File {
            name: &source.name,
            definitions: &definitions,
            judges: &judges,
        };
        let best = Self::best_of(&forms, Some(file), settings, build)?;
        // A misspelt function is run as a whole program, and then lacks its judge's imports.
        let is_a_weak_guess = best.evidence == Evidence::MissingName && best.called().is_none();
        match file.near_miss().filter(|_| is_a_weak_guess) {
            Some(advice) => Err(BuildError::NotChecked(advice).into()),
            None => Ok(best),
        }
    }

    /// Takes the form with the best evidence. If none has any, a compiler's error says the most.
    fn best_of(
        forms: &[Form<'_>],
        file: Option<mismatch::File<'_>>,
        settings: Settings,
        build: impl Fn(&Form<'_>) -> Result<Rc<Program>, BuildError>,
    ) -> Result<Self, NoCandidate> {
        let mut best: Option<Self> = None;
        let mut mismatches = Vec::new();
        let mut first_error = None;
        for &form in forms {
            let program = match build(&form) {
                Ok(program) => program,
                Err(BuildError::NotChecked(why)) if form.definition.is_some() => {
                    mismatches.push(Mismatch::NotCalled { form, why });
                    continue;
                }
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            };
            let run = |board: &Board| {
                let input = form.contract.run_input(std::slice::from_ref(board));
                program.run(&input, settings.timeout).pop()
            };
            let plain = PlainTrials::run(form.contract.judge, run);
            match form.evidence(&plain, settings.judge.is_some()) {
                None => mismatches.push(Mismatch::Tried { form, plain }),
                Some(evidence) if best.as_ref().is_some_and(|it| it.evidence >= evidence) => {}
                Some(evidence) => best = Some(Self::new(form, evidence, program, settings)),
            }
            // No other form could do better.
            if best.as_ref().map(|it| it.evidence) == Some(Evidence::RightAnswers) {
                break;
            }
        }
        match (best, first_error) {
            (Some(candidate), _) => Ok(coursework::settle(candidate)),
            (None, Some(error)) => Err(error.into()),
            (None, None) => Err(mismatch::explain(&mismatches, file)),
        }
    }

    fn new(form: Form<'_>, evidence: Evidence, program: Rc<Program>, settings: Settings) -> Self {
        Self {
            contract: form.contract,
            function_name: form.function_name(),
            basis: match (settings.judge, form.definition) {
                (Some(_), _) => Basis::Flag,
                (None, Some(_)) => Basis::Function,
                (None, None) => Basis::Answers,
            },
            evidence,
            most_squares: form.contract.judge.sizes().most_squares(),
            program,
            timeout: settings.timeout,
        }
    }

    /// The function with the judge's names for its parameters, such as `Solution.minThrow(N, arr)`.
    pub fn called(&self) -> Option<String> {
        let parameters = self.contract.function?.parameter_names();
        Some(format!("{}({parameters})", self.function_name.as_ref()?))
    }

    /// This is a [`RunBatches`](super::RunBatches) that calls `on_done` as each process ends.
    pub fn run(&self, batches: &[&[Board]], on_done: &(dyn Fn() + Sync)) -> Vec<Vec<Reply>> {
        let input = |boards: &&[Board]| self.contract.run_input(boards);
        let inputs: Vec<RunInput> = batches.iter().map(input).collect();
        self.program.run_all(&inputs, self.timeout, on_done)
    }

    pub(super) fn run_once(&self, input: &RunInput) -> Vec<Reply> {
        self.program.run(input, self.timeout)
    }
}
