//! `least_cost`: the habits of BFS that go wrong when edges have costs.

use std::collections::HashMap;

use super::{Diagnosis, Evidence, bugs, count};
use crate::exercise::calls::Calls;
use crate::exercise::graph::Vertex;
use crate::exercise::trial::Trial;
use crate::search::least_throws;

pub(super) fn counts_edges(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let is_the_fewest_throws = |trial: &Trial, number| match &trial.case.graph.board {
        Some(board) => least_throws(board).is_some_and(|throws| throws as i64 == number),
        None => true,
    };
    let is_on_a_board = evidence.calls.graph.board.is_some();
    let seen = "That is the fewest throws, and not the least cost.";
    (is_on_a_board && evidence.always(is_the_fewest_throws))
        .then(|| evidence.at_the_end(&bugs::COUNTS_EDGES, seen))
}

/// It went in the right order, and its last call was the first to give it the goal.
pub(super) fn stops_on_sight(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let (graph, goal, number) = (calls.graph, trial.case.goal, evidence.number()?);
    let step = calls.given(goal)?.step;
    let last = calls.vertices[step];
    let rest_of_the_way = number.checked_sub(calls.distance(last)?)?;
    let mut edges = graph.edges_from(last).iter();
    let is_by_this_edge = edges.any(|edge| edge.to == goal && edge.cost == rest_of_the_way);
    if step + 1 < calls.end() || !is_by_this_edge || calls.first_out_of_order().is_some() {
        return None;
    }
    let cost = graph.distance_label(number);
    let seen = format!("It stopped as soon as it saw the goal, from {last}, at a cost of {cost}.");
    let diagnosis = Diagnosis::new(&bugs::STOPS_ON_SIGHT, step, seen);
    Some(match calls.nearest(calls.left_to_expand(step + 1)) {
        Some(next) if calls.distance(next) < Some(number) => {
            let cost = graph.distance_label(calls.distance(next)?);
            let instead =
                format!("Dijkstra's algorithm goes on, because {next} costs only {cost}.");
            diagnosis.instead(instead, Some(next))
        }
        _ => diagnosis,
    })
}

/// On every graph, its order and its answer are those that the first way to each vertex gives.
pub(super) fn keeps_the_first_way(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let goes_by_first_costs = |trial: &Trial, number| {
        let first_costs = first_costs(&Calls::of(trial));
        trial.calls.is_sorted_by_key(|it| first_costs.get(it))
            && first_costs.get(&trial.case.goal) == Some(&number)
    };
    if !evidence.always(goes_by_first_costs) {
        return None;
    }
    let calls = &evidence.calls;
    let first_costs = first_costs(calls);
    let (step, vertex, cost) = first_cheaper_way(calls, &first_costs)?;
    let [first, cheaper] = [first_costs[&vertex], cost].map(|it| calls.graph.distance_label(it));
    let seen = format!(
        "It kept the first way to {vertex}, at {first}, when a way from {} turned up at {cheaper}.",
        calls.vertices[step]
    );
    let instead = format!("Dijkstra's algorithm lowers the cost of {vertex} to {cheaper}.");
    Some(Diagnosis::new(&bugs::KEEPS_THE_FIRST_WAY, step, seen).instead(instead, Some(vertex)))
}

fn first_costs(calls: &Calls<'_>) -> HashMap<Vertex, i64> {
    let given = calls.all_given().iter();
    let costs = given.map(|it| (it.vertex, it.first_cost));
    costs.chain([(calls.case.start, 0)]).collect()
}

/// The first step that gives a cheaper way to a vertex of a best route, that vertex, and its cost.
fn first_cheaper_way(
    calls: &Calls<'_>,
    first_costs: &HashMap<Vertex, i64>,
) -> Option<(usize, Vertex, i64)> {
    for (step, from) in calls.vertices.iter().enumerate() {
        for edge in calls.graph.edges_from(*from) {
            let cost = first_costs.get(from)? + edge.cost;
            if cost < *first_costs.get(&edge.to)? && calls.is_on_a_best_route(edge.to) {
                return Some((step, edge.to, cost));
            }
        }
    }
    None
}

pub(super) fn explain(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let mut seen = count::about_the_order(evidence, "how it adds up the costs");
    if evidence.number() < evidence.trial.case.answer() {
        seen = format!("No route is so cheap. {seen}");
    }
    Some(evidence.at_the_end(&bugs::WRONG_SUM, seen))
}
