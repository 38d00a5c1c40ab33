//! Explains a wrong trial from what was seen of it: its calls, and what it returned.
//!
//! Each rule is a function that may recognise its bug, and the first that does is the diagnosis.
//! Nothing here runs a program, and nothing here decides a verdict.

mod bugs;
mod cost;
mod count;
mod failure;
mod order;
mod route;
mod throw;

pub use bugs::Bug;

use super::Part;
use super::calls::Calls;
use super::graph::Vertex;
use super::trial::{Reply, Trial};

#[derive(Debug, Clone)]
pub struct Diagnosis {
    pub bug: &'static Bug,
    /// What happened, in one or two sentences that say only what we saw.
    pub seen: String,
    /// The call where it first goes wrong, from 0. One past the last call is its return.
    pub step: usize,
    /// What a right search does at that step.
    pub instead: Option<String>,
    /// The vertex that it should have turned to at that step.
    pub missed: Option<Vertex>,
}

/// What the rules have to go on.
struct Evidence<'a> {
    trial: &'a Trial,
    calls: Calls<'a>,
    /// The same function's trials on other graphs, which tell a habit from a coincidence.
    others: &'a [Trial],
}

type Rule = fn(&Evidence<'_>) -> Option<Diagnosis>;

/// There is no diagnosis of a trial that is right.
pub fn diagnose(trial: &Trial, others: &[Trial]) -> Option<Diagnosis> {
    if trial.is_right() {
        return None;
    }
    let evidence = Evidence {
        trial,
        calls: Calls::of(trial),
        others,
    };
    let rules: &[Rule] = match trial.part {
        Part::OneThrow => &[failure::crash, failure::stop, throw::explain],
        Part::FewestEdges => &[
            failure::crash,
            failure::stop,
            order::special_case,
            order::unfinished,
            count::habit,
            order::wrong_order,
            order::repeats,
            count::explain,
        ],
        Part::ShortestRoute => &[
            failure::crash,
            failure::stop,
            order::special_case,
            order::unfinished,
            route::not_a_route,
            order::wrong_order,
            order::repeats,
            route::too_long,
        ],
        Part::LeastCost => &[
            failure::crash,
            failure::stop,
            order::special_case,
            order::unfinished,
            cost::counts_edges,
            cost::stops_on_sight,
            cost::keeps_the_first_way,
            order::wrong_order,
            cost::explain,
        ],
    };
    rules.iter().find_map(|rule| rule(&evidence))
}

/// For a trial that went wrong after others in one process, and is right when it is run alone.
pub fn stale_state(trial: &Trial) -> Diagnosis {
    let seen = "It is right on this one alone, but not when it has been called before.";
    Diagnosis::new(&bugs::STALE_STATE, trial.calls.len(), seen)
}

impl Diagnosis {
    fn new(bug: &'static Bug, step: usize, seen: impl Into<String>) -> Self {
        Self {
            bug,
            seen: seen.into(),
            step,
            instead: None,
            missed: None,
        }
    }

    fn instead(self, words: String, missed: Option<Vertex>) -> Self {
        Self {
            instead: Some(words),
            missed,
            ..self
        }
    }
}

impl Evidence<'_> {
    /// A diagnosis of what the function did after its last call.
    fn at_the_end(&self, bug: &'static Bug, seen: impl Into<String>) -> Diagnosis {
        Diagnosis::new(bug, self.calls.end(), seen)
    }

    /// The number that it returned or, for a route, the number of its edges. It is -1 for no route.
    fn number(&self) -> Option<i64> {
        number_of(self.trial)
    }

    fn has_costs(&self) -> bool {
        self.trial.part == Part::LeastCost
    }

    /// Whether this holds here, and on every other graph where it found a route of some length.
    fn always(&self, holds: impl Fn(&Trial, i64) -> bool) -> bool {
        let fits = |trial: &Trial| match (number_of(trial), trial.case.answer()) {
            (Some(number @ 0..), Some(1..)) => holds(trial, number),
            _ => true,
        };
        self.number().is_some_and(|it| holds(self.trial, it)) && self.others.iter().all(fits)
    }
}

fn number_of(trial: &Trial) -> Option<i64> {
    match (trial.part, &trial.reply) {
        (Part::ShortestRoute, Reply::List(route)) => Some(route.len() as i64 - 1),
        (Part::FewestEdges | Part::LeastCost, &Reply::Number(number)) => Some(number),
        _ => None,
    }
}
