//! `fewest_edges`: searches that reached the goal, and counted wrongly.

use super::{Diagnosis, Evidence, bugs};
use crate::exercise::calls::Calls;
use crate::exercise::trial::Trial;

/// A wrong order can make one answer one too many, but not this many answers.
const TRIALS_FOR_A_HABIT: usize = 4;

/// Mistakes that show in every answer that the function gave.
pub(super) fn habit(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let calls = &evidence.calls;
    let is_in_order = calls.first_out_of_order().is_none();
    let opening = if is_in_order {
        "It went in the right order, but"
    } else {
        "It reached the goal, but"
    };
    if is_in_order || evidence.others.len() >= TRIALS_FOR_A_HABIT {
        for (error, bug, words) in [
            (1, &bugs::ONE_TOO_MANY, "many"),
            (-1, &bugs::ONE_TOO_FEW, "few"),
        ] {
            if evidence.always(|trial, it| trial.case.answer() == it.checked_sub(error)) {
                let seen = format!("{opening} counted one too {words}.");
                return Some(miscount(evidence, bug, seen));
            }
        }
    }
    if !is_in_order {
        return None;
    }
    // A program may or may not count the start, and the goal.
    let counts = |count: fn(&Trial) -> usize| {
        evidence.always(|trial, number| number.abs_diff(count(trial) as i64) <= 1)
    };
    let what = if counts(|trial| trial.calls.len()) {
        "took out"
    } else if counts(|trial| Calls::of(trial).all_given().len()) {
        "saw"
    } else {
        return None;
    };
    let vertices = match calls.graph.board {
        Some(_) => "squares",
        None => "vertices",
    };
    let seen = format!("{opening} returned the number of {vertices} that it {what}.");
    Some(miscount(evidence, &bugs::COUNTS_SQUARES, seen))
}

pub(super) fn explain(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let seen = about_the_order(evidence, "how it counts");
    Some(miscount(evidence, &bugs::MISCOUNTS, seen))
}

fn miscount(evidence: &Evidence<'_>, bug: &'static bugs::Bug, seen: String) -> Diagnosis {
    let goal = evidence.trial.case.goal;
    let instead = format!("BFS returns the distance of {goal}.");
    evidence.at_the_end(bug, seen).instead(instead, Some(goal))
}

/// What is left to say when the calls show no bug. `suspect` is where the bug must then be.
pub(super) fn about_the_order(evidence: &Evidence<'_>, suspect: &str) -> String {
    match evidence.calls.first_out_of_order() {
        None => format!("It went in the right order, so look at {suspect}."),
        Some(_) => "It asked about the whole graph, so its calls may not show its search.".into(),
    }
}
