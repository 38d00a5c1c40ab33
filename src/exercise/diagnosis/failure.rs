//! Functions that never returned: they crashed, or had to be stopped.

use regex::regex;

use super::{Diagnosis, Evidence, bugs, order};
use crate::exercise::Part;
use crate::exercise::trial::{Limit, Reply};
use crate::words::printable;

/// A search that makes this many calls in a row for one vertex is not moving on.
const CALLS_WHEN_STUCK: usize = 100;

pub(super) fn crash(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let error = match &trial.reply {
        Reply::Crashed(crash) => printable(&crash.error),
        Reply::Placeholder | Reply::Missing => {
            let seen = "The function ran on to the line that says it is not started.";
            return Some(evidence.at_the_end(&bugs::PLACEHOLDER, seen));
        }
        _ => return None,
    };
    if trial.part == Part::OneThrow {
        return Some(evidence.at_the_end(&bugs::ERROR, error));
    }
    let is_too_deep = regex!("RecursionError|StackOverflow|stack-overflow").is_match(&error);
    if is_too_deep && let Some(repeats) = order::repeats(evidence) {
        let seen = format!("Its recursion went too deep. {}", repeats.seen);
        return Some(Diagnosis { seen, ..repeats });
    }
    let is_about_an_index = regex!("(?i)index|range").is_match(&error);
    let is_about_a_name = regex!("^(Name|UnboundLocal|Attribute)Error").is_match(&error);
    let (goal, mut given) = (trial.case.goal, calls.all_given().iter());
    let has_met_a_higher_vertex = trial.case.start > goal || given.any(|it| it.vertex > goal);

    let bug = if is_about_an_index && has_met_a_higher_vertex && !calls.have_run_out() {
        &bugs::TABLE_TOO_SMALL
    } else if is_about_a_name {
        &bugs::ERROR
    } else if trial.case.answer().is_none() && calls.have_run_out() {
        &bugs::NO_ROUTE
    } else if may_be_walking_back(evidence) {
        &bugs::WALK_GOES_WRONG
    } else {
        &bugs::ERROR
    };
    Some(evidence.at_the_end(bug, error))
}

pub(super) fn stop(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let Reply::Stopped(limit) = trial.reply else {
        return None;
    };
    if let Some(stuck) = stuck(evidence) {
        return Some(stuck);
    }
    // A slow search that repeats itself may run out of time before it runs out of calls.
    let has_run_away = limit == Limit::Calls || calls.end() > 10 * calls.graph.edges.len();
    if has_run_away && let Some(repeats) = order::repeats(evidence) {
        return Some(repeats);
    }
    let function = trial.part.last_parameter();
    Some(match calls.vertices.last() {
        None => evidence.at_the_end(&bugs::ENDLESS_LOOP, "It never returned."),
        Some(_) if trial.case.answer().is_none() && calls.have_run_out() => evidence.at_the_end(
            &bugs::NO_ROUTE,
            "It expanded all that can be reached, and then it never returned.",
        ),
        Some(_) if may_be_walking_back(evidence) => evidence.at_the_end(
            &bugs::WALK_GOES_WRONG,
            "Its search reached the goal, and then it never returned.",
        ),
        Some(last) => evidence.at_the_end(
            &bugs::ENDLESS_LOOP,
            format!("It called {function}({last}), and then it never returned."),
        ),
    })
}

fn may_be_walking_back(Evidence { trial, calls, .. }: &Evidence<'_>) -> bool {
    trial.part == Part::ShortestRoute && calls.given(trial.case.goal).is_some()
}

fn stuck(Evidence { trial, calls, .. }: &Evidence<'_>) -> Option<Diagnosis> {
    let &vertex = calls.vertices.last()?;
    let in_a_row = calls.vertices.iter().rev().take_while(|&&it| it == vertex);
    let in_a_row = in_a_row.count();
    let step = calls.end() - in_a_row + 1;
    let has_repeated_before = calls.first_repeat().is_some_and(|first| first < step);
    let goes_in_circles = has_repeated_before || calls.graph.has_edge(vertex, vertex);
    if in_a_row < CALLS_WHEN_STUCK || goes_in_circles {
        return None;
    }
    let word = calls.graph.vertex_word();
    let seen = format!("It expanded {word} {vertex} over and over, and never moved on.");
    let diagnosis = Diagnosis::new(&bugs::STUCK, step, seen);
    Some(order::with_the_next_vertex(diagnosis, trial.part, calls))
}
