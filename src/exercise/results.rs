//! Trying each part of a built file, and what came of it.

use std::sync::Arc;

use super::diagnosis::{self, Diagnosis};
use super::graph::Case;
use super::part::parts_in;
use super::program::Program;
use super::trial::{Reply, SourceLine, Trial, Verdict};
use super::{Options, Part, cases};
use crate::board::Board;
use crate::check::runner::BuildError;
use crate::search::CostRule;

/// A function that has run out of time is given this much less when it is run for its prints.
const TIMEOUT_DIVISOR: u32 = 8;
/// Later failures are on larger boards.
const MOST_FAILURES_COMPARED: usize = 4;

#[derive(Debug)]
pub struct Results {
    pub parts: Vec<PartResult>,
}

#[derive(Debug)]
pub struct PartResult {
    pub part: Part,
    /// As the student's language spells it.
    pub name: &'static str,
    pub verdict: Verdict,
    /// A function that does not return is not tried on the cases after that one.
    pub trials: Vec<Trial>,
    /// The failure that is explained or, if none failed, the first of all.
    pub example: Example,
    /// Where the student's code is to go, if the starter's line is still there.
    pub placeholder: Option<SourceLine>,
}

/// One trial, with all that is shown of it.
#[derive(Debug, Clone)]
pub struct Example {
    pub trial: Trial,
    pub diagnosis: Option<Diagnosis>,
    /// What the student's own code printed.
    pub printed: Arc<str>,
}

impl Results {
    pub fn of(program: &dyn Program, options: Options) -> Result<Self, BuildError> {
        let parts = parts_in(program.source()).into_iter();
        let parts = parts.map(|part| PartResult::of(program, part, options));
        Ok(Self {
            parts: parts.collect::<Result<_, _>>()?,
        })
    }

    /// The part to work on next: the first that fails, or else the first that is not started.
    pub fn next_part(&self) -> Option<&PartResult> {
        let first =
            |is_wanted: fn(Verdict) -> bool| self.parts.iter().find(|part| is_wanted(part.verdict));
        first(Verdict::is_failure).or_else(|| first(|it| it == Verdict::NotStarted))
    }

    pub fn has_passed(&self) -> bool {
        self.next_part().is_none()
    }

    pub fn verdict(&self) -> &'static str {
        let verdict = self.next_part().map(|part| part.verdict);
        verdict.unwrap_or(Verdict::Passed).name()
    }

    /// Each part's name, as it is in every language, and its verdict.
    pub fn verdicts(&self) -> Vec<(&'static str, &'static str)> {
        let parts = self.parts.iter();
        parts
            .map(|it| (it.part.name(), it.verdict.name()))
            .collect()
    }

    /// The names of the bugs that were recognised, each once.
    pub fn mistakes(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        let diagnoses = self.parts.iter().flat_map(|it| &it.example.diagnosis);
        for name in diagnoses.map(|it| it.bug.name) {
            if !name.is_empty() && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// How many cases the started parts were tried on.
    pub fn boards(&self) -> usize {
        self.trials().count()
    }

    pub fn failed(&self) -> usize {
        self.trials().filter(|trial| !trial.is_right()).count()
    }

    /// The board that the report explains. A failing graph may be no board.
    pub fn failing_board(&self) -> Option<&Board> {
        let part = self.next_part().filter(|it| it.verdict.is_failure())?;
        part.example.trial.case.graph.board.as_ref()
    }

    fn trials(&self) -> impl Iterator<Item = &Trial> {
        let parts = self.parts.iter();
        let started = parts.filter(|it| it.verdict != Verdict::NotStarted);
        started.flat_map(|it| &it.trials)
    }
}

impl PartResult {
    fn of(program: &dyn Program, part: Part, options: Options) -> Result<Self, BuildError> {
        let cases = cases::for_part(part, options.seed);
        let trials = program.run(part, &cases, options.timeout)?.trials;
        let Some(trial) = clearest_failure(&trials).or(trials.first()).cloned() else {
            return Err(BuildError::Failed("there was nothing to try".into()));
        };
        let is_untouched = trials.len() == 1 && trial.is_not_started();
        let verdict = if is_untouched {
            Verdict::NotStarted
        } else {
            trial.verdict()
        };
        let example = if verdict.is_failure() {
            Example::of_a_failure(program, trial, &trials, options)?
        } else {
            Example::new(trial, &trials)
        };
        Ok(Self {
            part,
            name: program.language().name_of(part),
            verdict,
            trials,
            example,
            placeholder: program.language().placeholder_in(program.source(), part),
        })
    }

    /// The trials on the graph of its example. `one_throw` has one for each square.
    pub fn examples(&self) -> Vec<Example> {
        if self.part != Part::OneThrow {
            return vec![self.example.clone()];
        }
        let case = &self.example.trial.case;
        let on_its_board = self.trials.iter().filter(|it| it.case.graph == case.graph);
        let example = |trial: &Trial| {
            if trial.case == *case {
                self.example.clone()
            } else {
                Example::new(trial.clone(), &self.trials)
            }
        };
        on_its_board.map(example).collect()
    }

    /// Runs the part again, on a board of the student's choosing. A search gives one example, and
    /// `one_throw` gives one for each square.
    pub fn try_on(
        &self,
        program: &dyn Program,
        board: &Board,
        costs: CostRule,
        options: Options,
    ) -> Result<Vec<Example>, BuildError> {
        let cases = match self.part {
            Part::OneThrow => cases::throws_on(board),
            Part::FewestEdges | Part::ShortestRoute => vec![Case::across(board.clone(), None)],
            Part::LeastCost => vec![Case::across(board.clone(), Some(costs))],
        };
        let run = program.run(self.part, &cases, options.timeout)?;
        let printed: Arc<str> = run.printed.into();
        let example = |trial| Example {
            printed: printed.clone(),
            ..Example::new(trial, &self.trials)
        };
        Ok(run.trials.into_iter().map(example).collect())
    }
}

/// The first failure, unless one of the next few shows its bug more plainly.
fn clearest_failure(trials: &[Trial]) -> Option<&Trial> {
    let failures = || trials.iter().filter(|trial| !trial.is_right());
    let shows_its_bug = |trial: &&Trial| {
        diagnosis::diagnose(trial, trials).is_some_and(|it| !it.bug.name.is_empty())
    };
    let clear = failures().take(MOST_FAILURES_COMPARED).find(shows_its_bug);
    clear.or_else(|| failures().next())
}

impl Example {
    pub(super) fn new(trial: Trial, others: &[Trial]) -> Self {
        Self {
            diagnosis: diagnosis::diagnose(&trial, others),
            trial,
            printed: "".into(),
        }
    }

    /// Runs the failing case alone. That gives its own prints, and shows whether the calls before
    /// it were to blame.
    fn of_a_failure(
        program: &dyn Program,
        trial: Trial,
        others: &[Trial],
        options: Options,
    ) -> Result<Self, BuildError> {
        let timeout = match trial.reply {
            Reply::Stopped(_) => options.timeout / TIMEOUT_DIVISOR,
            _ => options.timeout,
        };
        let alone = program.run(trial.part, std::slice::from_ref(&trial.case), timeout)?;
        let is_right_alone = alone.trials.iter().all(Trial::is_right);
        let has_been_called_before = others.first().is_some_and(|it| it.case != trial.case);
        let (diagnosis, printed) = if is_right_alone && has_been_called_before {
            (Some(diagnosis::stale_state(&trial)), String::new())
        } else {
            (diagnosis::diagnose(&trial, others), alone.printed)
        };
        Ok(Self {
            trial,
            diagnosis,
            printed: printed.into(),
        })
    }
}
