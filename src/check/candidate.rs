//! Finds the judge that a program was written for, and the way to give it boards.
//!
//! Each way that the file allows is built and tried on a few plain boards, and the best is kept.
//! A file that fits none is not checked at all, because it may well be right.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::rc::Rc;
use std::time::Duration;

use super::judge::{Function, InputForm};
use super::plain_boards::PlainTrials;
use super::runner::{BuildError, Call, Definition, Program, RunInput, SourceFile, Submission};
use super::{Contract, Judge, Reply};
use crate::board::Board;
use crate::words::joined;

/// A program that is built, and ready to be given boards.
pub struct Candidate {
    pub contract: Contract,
    /// The function as the file has it, such as `Solution.snakesAndLadders(board)`.
    pub called: Option<String>,
    pub basis: Basis,
    program: Rc<Program>,
    timeout: Duration,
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
enum Confidence {
    None,
    JudgeWasNamed,
    HasTheFunction,
    Understands { right_answers: usize },
}

/// One way in which a program might be given its boards.
struct Invocation<'a> {
    contract: Contract,
    /// Where the file defines the contract's function.
    definition: Option<&'a Definition>,
}

impl Candidate {
    /// `named` is the judge that the user asked for.
    pub fn find(
        submission: &Submission,
        named: Option<Judge>,
        timeout: Duration,
    ) -> Result<Self, BuildError> {
        let search = JudgeSearch {
            named,
            timeout,
            best: None,
            mismatches: Vec::new(),
        };
        match submission {
            Submission::Command(words) => search.of_command(words),
            Submission::File(path) => search.of_file(&SourceFile::read(path)?),
        }
    }

    /// This is a [`RunBatches`](super::RunBatches) that calls `on_done` as each process ends.
    pub fn run(&self, batches: &[&[Board]], on_done: &(dyn Fn() + Sync)) -> Vec<Vec<Reply>> {
        let input = |boards: &&[Board]| match self.contract.function {
            Some(function) => RunInput::calls(boards.iter().map(|board| function.arguments(board))),
            None => RunInput {
                text: self.contract.input(boards),
                answers: boards.len(),
            },
        };
        let inputs: Vec<RunInput> = batches.iter().map(input).collect();
        self.program.run_all(&inputs, self.timeout, on_done)
    }
}

/// The search for the best way.
struct JudgeSearch {
    named: Option<Judge>,
    timeout: Duration,
    best: Option<(Confidence, Candidate)>,
    mismatches: Vec<Mismatch>,
}

/// A way that did not fit.
struct Mismatch {
    judge: Judge,
    /// A few words that can follow "It".
    what_happened: String,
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
        Ok(self.best.map_or(default, |(_, candidate)| candidate))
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
                Err(BuildError::NotChecked(why)) => self.note_mismatch(&way, &why),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        match (self.best.take(), first_error) {
            (Some((_, candidate)), _) => Ok(candidate),
            (None, Some(error)) => Err(error),
            (None, None) => Err(BuildError::NotChecked(self.why_nothing_fits())),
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
        let candidate = self.candidate(way, program);
        let mut run = |batches: &[&[Board]]| candidate.run(batches, &|| {});
        let plain = PlainTrials::run(way.contract.judge, &mut run);
        let fit = self.fit(way, &plain);
        if fit == Confidence::None {
            self.note_mismatch(way, &plain.summary());
        } else if self.best.as_ref().is_none_or(|(best, _)| fit > *best) {
            self.best = Some((fit, candidate));
        }
        plain.are_all_right()
    }

    fn fit(&self, way: &Invocation<'_>, plain: &PlainTrials) -> Confidence {
        let is_named = self.named.is_some();
        if plain.show_understanding() {
            Confidence::Understands {
                right_answers: plain.right_answers(),
            }
        } else if way.definition.is_some()
            && (is_named || way.is_surely_the_judges_function() || plain.has_different_numbers())
        {
            Confidence::HasTheFunction
        } else if is_named {
            Confidence::JudgeWasNamed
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
            program,
            timeout: self.timeout,
        }
    }

    fn note_mismatch(&mut self, way: &Invocation<'_>, what_happened: &str) {
        self.mismatches.push(Mismatch {
            judge: way.contract.judge,
            what_happened: match way.called() {
                Some(called) => format!("has {called}, which {what_happened}"),
                None => what_happened.to_owned(),
            },
        });
    }

    /// The first line stands alone in a class's table.
    fn what_it_did(&self) -> Vec<String> {
        let judge = self.named.map_or("any judge", Judge::name);
        let verdict = format!("It is not in a shape that {judge} takes");
        let Some(first) = self.mismatches.first() else {
            return vec![format!("{verdict}.")];
        };
        let is_like_the_first = |mismatch: &Mismatch| mismatch.what_happened == first.what_happened;
        if self.mismatches.iter().all(is_like_the_first) {
            return vec![format!("{verdict}: it {}", first.what_happened)];
        }
        let mut lines = vec![
            format!("{verdict}."),
            "\nOn plain boards in each judge's form, it:".to_owned(),
        ];
        for mismatch in &self.mismatches {
            lines.push(format!(
                "  {:<15}{}",
                mismatch.judge.name(),
                mismatch.what_happened
            ));
        }
        lines
    }

    fn why_nothing_fits(&self) -> String {
        let mut lines = self.what_it_did();
        lines.push("\nThese shapes work:".to_owned());
        lines.extend(Judge::ALL.map(shapes_of));
        lines.push(
            "\nA whole program has a `main` if its language needs one, reads the judge's input,\n\
             and prints only the answer. If this is one, --judge names its judge."
                .to_owned(),
        );
        lines.join("\n")
    }
}

fn shapes_of(judge: Judge) -> String {
    let functions = judge.description().functions;
    let mut shapes: Vec<String> = functions.iter().map(Function::to_string).collect();
    if judge.takes_whole_programs() {
        shapes.push("a whole program".to_owned());
    }
    format!("  {:<15}{}", judge.name(), joined(shapes, " or "))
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
