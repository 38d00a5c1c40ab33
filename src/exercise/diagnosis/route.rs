//! `shortest_route`: searches that reached the goal, and gave a wrong list.

use super::{Diagnosis, Evidence, bugs, count};
use crate::exercise::graph::Case;
use crate::exercise::trial::Reply;

pub(super) fn not_a_route(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let trial = evidence.trial;
    let Case { graph, start, goal } = &trial.case;
    let Reply::List(route) = &trial.reply else {
        return None;
    };
    if trial.is_a_route(route) {
        return None;
    }
    let word = graph.vertex_word();
    let backwards: Vec<_> = route.iter().rev().copied().collect();
    let gap = route.windows(2).find(|it| !graph.has_edge(it[0], it[1]));
    let lists_its_calls = trial.calls.len() > 2 && route.starts_with(&trial.calls);

    let (bug, seen) = if trial.is_a_route(&backwards) {
        let seen = "That is a route, but from the goal back to the start.".to_owned();
        (&bugs::BACKWARDS, seen)
    } else if lists_its_calls && gap.is_some() {
        let seen = format!("That is every {word} that it took out, which is not a route.");
        (&bugs::LISTS_THE_SEARCH, seen)
    } else if !route.contains(start) {
        (
            &bugs::LACKS_AN_END,
            format!("Its list lacks the start, {start}."),
        )
    } else if !route.contains(goal) {
        (
            &bugs::LACKS_AN_END,
            format!("Its list lacks the goal, {goal}."),
        )
    } else {
        match gap {
            Some(&[from, to]) if from == to => {
                (&bugs::LACKS_AN_END, format!("Its list has {from} twice."))
            }
            Some(&[from, to]) => {
                let seen = format!("No {} leads from {from} to {to}.", graph.edge_word());
                (&bugs::WRONG_PARENT, seen)
            }
            _ => {
                let seen = format!("Its list should begin with {start} and end with {goal}.");
                (&bugs::LACKS_AN_END, seen)
            }
        }
    };
    Some(evidence.at_the_end(bug, seen))
}

/// The list is a route, so some vertex on it was reached by a longer way than it need be.
pub(super) fn too_long(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let Reply::List(route) = &trial.reply else {
        return None;
    };
    let (edges, &late) = (0..)
        .zip(route)
        .find(|&(edges, &vertex)| calls.distance(vertex) < Some(edges))?;
    let seen = format!(
        "Its route takes {edges} {}s to reach {late}, which {}. {}",
        calls.graph.edge_word(),
        calls.graph.how_far(calls.distance(late)?),
        count::about_the_order(evidence, "its parents"),
    );
    Some(evidence.at_the_end(&bugs::WRONG_PARENT, seen))
}
