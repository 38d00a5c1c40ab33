//! Finds the judge that a program was written for, and the way to give it boards.
//!
//! Each way that the file allows is built and tried on a few plain boards, and the best is kept.
//! A file that fits none is not checked at all, because it may well be right.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::rc::Rc;
use std::time::Duration;

use super::judge::{Function, InputForm};
use super::mismatch::{self, Mismatch};
use super::plain_boards::PlainTrials;
use super::runner::{BuildError, Call, Definition, Program, RunInput, SourceFile, Submission};
use super::{Contract, Judge, Reply, coursework, errors};
use crate::board::Board;

/// A program that is built, and ready to be given boards.
pub struct Candidate {
    pub contract: Contract,
    /// The function as the file has it, such as `Solution.snakesAndLadders(board)`.
    pub called: Option<String>,
    pub basis: Basis,
    pub confidence: Confidence,
    /// It is given no larger board than this.
    pub most_squares: u32,
    program: Rc<Program>,
    timeout: Duration,
}

/// What the user has asked for.
#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub judge: Option<Judge>,
    /// The time for one board.
    pub timeout: Duration,
    pub is_confined: bool,
}

/// What decided the judge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    Flag,
    Function,
    Answers,
    /// No judge fits this command, so it has the first.
    Default,
}

/// How good a reason there is to check a program in one way, the worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    None,
    /// It got as far as a name that does not exist, which no other input would mend.
    HasItsOwnError,
    JudgeWasNamed,
    HasTheFunction,
    /// Its answers follow the boards, but it prints more than the judge allows.
    PrintsTooMuch,
    Understands {
        right_answers: usize,
    },
}

/// One way in which a program might be given its boards.
struct Invocation<'a> {
    contract: Contract,
    /// Where the file defines the contract's function.
    definition: Option<&'a Definition>,
}

impl Candidate {
    pub fn find(submission: &Submission, settings: Settings) -> Result<Self, BuildError> {
        let search = JudgeSearch {
            named: settings.judge,
            timeout: settings.timeout,
            best: None,
            mismatches: Vec::new(),
        };
        let candidate = match submission {
            Submission::Command(words) => search.of_command(words),
            Submission::File { path, folder } => search.of_file(&SourceFile::read(
                path,
                folder.as_deref(),
                settings.is_confined,
            )?),
        }?;
        let is_coursework = candidate.contract.judge.description().allows_words;
        if is_coursework && candidate.basis == Basis::Answers {
            return coursework::settle(candidate);
        }
        Ok(candidate)
    }

    /// This is a [`RunBatches`](super::RunBatches) that calls `on_done` as each process ends.
    pub fn run(&self, batches: &[&[Board]], on_done: &(dyn Fn() + Sync)) -> Vec<Vec<Reply>> {
        let inputs: Vec<RunInput> = batches.iter().map(|boards| self.input(boards)).collect();
        self.program.run_all(&inputs, self.timeout, on_done)
    }

    pub(super) fn run_once(&self, input: &RunInput) -> Vec<Reply> {
        self.program.run(input, self.timeout)
    }

    fn input(&self, boards: &[Board]) -> RunInput {
        match self.contract.function {
            Some(function) => RunInput::calls(boards.iter().map(|board| function.arguments(board))),
            None => RunInput {
                text: self.contract.input(boards),
                answers: boards.len(),
                may_label_its_answer: self.contract.judge.description().allows_words,
            },
        }
    }
}

/// The search for the best way.
struct JudgeSearch {
    named: Option<Judge>,
    timeout: Duration,
    best: Option<Candidate>,
    mismatches: Vec<Mismatch>,
}

impl JudgeSearch {
    fn of_command(mut self, words: &[OsString]) -> Result<Candidate, BuildError> {
        let program = Rc::new(Program::command(words)?);
        if let Some(judge) = self.named {
            return Ok(self.candidate(&Invocation::whole_program(judge), program));
        }
        for way in self.whole_program_ways() {
            if self.try_out(&way, Rc::clone(&program)) {
                break;
            }
        }
        let default = Candidate {
            basis: Basis::Default,
            ..self.candidate(&Invocation::whole_program(Judge::Leetcode), program)
        };
        Ok(self.best.unwrap_or(default))
    }

    fn of_file(mut self, source: &SourceFile) -> Result<Candidate, BuildError> {
        let definitions = source.definitions()?;
        let whole_program = OnceCell::new();
        let mut first_error = None;
        for way in self.ways(source, &definitions) {
            let built = match way.call() {
                Some(call) => Program::build(source, Some(&call)).map(Rc::new),
                None => whole_program
                    .get_or_init(|| Program::build(source, None).map(Rc::new))
                    .clone(),
            };
            match built {
                Ok(program) => {
                    if self.try_out(&way, program) {
                        break;
                    }
                }
                Err(BuildError::NotChecked(why)) => self.note_mismatch(&way, &why, false),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        match (self.best.take(), first_error) {
            (Some(candidate), _) => Ok(candidate),
            (None, Some(error)) => Err(error),
            (None, None) => Err(mismatch::explain(&self.mismatches, self.named)),
        }
    }

    fn judges(&self) -> Vec<Judge> {
        self.named.map_or(Judge::ALL.to_vec(), |judge| vec![judge])
    }

    fn whole_program_ways(&self) -> Vec<Invocation<'static>> {
        let mut judges = self.judges();
        judges.retain(|judge| judge.takes_whole_programs());
        judges.into_iter().map(Invocation::whole_program).collect()
    }

    /// The ways that the file allows. Of two that do equally well, the earlier is chosen.
    fn ways<'a>(&self, source: &SourceFile, definitions: &'a [Definition]) -> Vec<Invocation<'a>> {
        let mut calls = Vec::new();
        for judge in self.judges() {
            for function in judge.description().functions {
                calls.extend(Invocation::calling(judge, function, source, definitions));
            }
        }
        if !source.can_run_alone(definitions) {
            return calls;
        }
        // In a judge's template it is the `main` that the judge runs, and that may clear the
        // globals or convert the arguments. So it is tried before the function that it calls.
        let is_a_template = |way: &Invocation<'_>| {
            let judge = way.contract.judge;
            matches!(judge.description().input, InputForm::ManyBoards(_))
                && calls.iter().any(|call| call.contract.judge == judge)
        };
        let (mut ways, others): (Vec<_>, Vec<_>) = self
            .whole_program_ways()
            .into_iter()
            .partition(is_a_template);
        ways.extend(calls);
        ways.extend(others);
        ways
    }

    /// Tries one way on the plain boards, and returns whether no other could do better.
    fn try_out(&mut self, way: &Invocation<'_>, program: Rc<Program>) -> bool {
        let mut candidate = self.candidate(way, program);
        // A program that has hung once may hang on every form of input, so it gets less time.
        let has_hung = self.mismatches.iter().any(|it| it.has_hit_a_limit);
        let timeout = if has_hung {
            self.timeout / 2
        } else {
            self.timeout
        };
        let run_one = |boards: &&[Board]| candidate.program.run(&candidate.input(boards), timeout);
        let plain = PlainTrials::run(way.contract.judge, &mut |batches| {
            // The plain boards are alike, so one that is stopped is enough.
            let mut replies: Vec<Vec<Reply>> = Vec::new();
            for boards in batches {
                if !replies.concat().iter().any(Reply::has_hit_a_limit) {
                    replies.push(run_one(boards));
                }
            }
            replies
        });

        let has_hit_a_limit = plain.first_reply().is_some_and(Reply::has_hit_a_limit);
        let confidence = self.confidence_in(way, &plain);
        candidate.confidence = confidence;
        if confidence == Confidence::None {
            self.note_mismatch(way, &plain.summary(), has_hit_a_limit);
        } else if self
            .best
            .as_ref()
            .is_none_or(|best| confidence > best.confidence)
        {
            self.best = Some(candidate);
        }
        plain.are_all_right() || confidence == Confidence::HasTheFunction && has_hit_a_limit
    }

    fn confidence_in(&self, way: &Invocation<'_>, plain: &PlainTrials) -> Confidence {
        let is_named = self.named.is_some();
        if plain.show_understanding() {
            Confidence::Understands {
                right_answers: plain.right_answers(),
            }
        } else if way.definition.is_none() && plain.without_labels().right_answers() > 2 {
            Confidence::PrintsTooMuch
        } else if way.definition.is_some()
            && (is_named || way.is_surely_the_judges_function() || plain.has_different_numbers())
        {
            Confidence::HasTheFunction
        } else if is_named {
            Confidence::JudgeWasNamed
        } else if way.definition.is_none()
            && let Some(Reply::Crashed(message)) = plain.first_reply()
            && errors::is_about_a_name(message)
        {
            Confidence::HasItsOwnError
        } else {
            Confidence::None
        }
    }

    fn candidate(&self, way: &Invocation<'_>, program: Rc<Program>) -> Candidate {
        let basis = match (self.named, way.definition) {
            (Some(_), _) => Basis::Flag,
            (None, Some(_)) => Basis::Function,
            (None, None) => Basis::Answers,
        };
        Candidate {
            contract: way.contract,
            called: way.called(),
            basis,
            confidence: Confidence::None,
            most_squares: way.contract.judge.sizes().most_squares(),
            program,
            timeout: self.timeout,
        }
    }

    fn note_mismatch(&mut self, way: &Invocation<'_>, what_happened: &str, has_hit_a_limit: bool) {
        self.mismatches.push(Mismatch {
            judge: way.contract.judge,
            has_hit_a_limit,
            what_happened: match way.called() {
                Some(called) => format!("has {called}, which {what_happened}"),
                None => what_happened.to_owned(),
            },
        });
    }
}

impl<'a> Invocation<'a> {
    fn whole_program(judge: Judge) -> Self {
        Self {
            contract: Contract::whole_program(judge),
            definition: None,
        }
    }

    /// Returns `None` if the file does not define the function.
    fn calling(
        judge: Judge,
        function: &'static Function,
        source: &SourceFile,
        definitions: &'a [Definition],
    ) -> Option<Self> {
        let count = source.language.parameters_for(&function.kinds())?;
        let matching = definitions.iter().filter(|definition| {
            function.is_called(&definition.name) && definition.accepts.contains(&count)
        });
        // A file may hold several attempts, and the judge would run the one in `Solution`.
        let definition = matching.min_by_key(|definition| !is_in_solution(definition))?;
        Some(Self {
            contract: Contract {
                judge,
                function: Some(function),
            },
            definition: Some(definition),
        })
    }

    fn call(&self) -> Option<Call<'a>> {
        Some(Call {
            definition: self.definition?,
            kinds: self.contract.function?.kinds(),
            wants_sanitizer: self.contract.judge.description().uses_sanitizer,
        })
    }

    fn called(&self) -> Option<String> {
        let parameters = self.contract.function?.parameter_names();
        Some(format!("{}({parameters})", self.definition?.path(".")))
    }

    /// Anyone might call a function `snakes_and_ladders`, and give it parameters of their own.
    fn is_surely_the_judges_function(&self) -> bool {
        let (Some(function), Some(definition)) = (self.contract.function, self.definition) else {
            return false;
        };
        self.contract.judge.description().fixes_parameters
            && (definition.name == function.name || is_in_solution(definition))
    }
}

fn is_in_solution(definition: &Definition) -> bool {
    definition.class() == Some("Solution")
}
