//! What any search can get wrong: which vertex it takes next, and when it stops.

use super::{Diagnosis, Evidence, bugs};
use crate::exercise::Part;
use crate::exercise::calls::Calls;
use crate::exercise::graph::Vertex;
use crate::exercise::trial::{MOST_CALLS_KEPT, Trial};
use crate::words::grouped;

/// Cases that need no search or have no route, and functions that do not search the graph.
pub(super) fn special_case(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let case = &trial.case;
    if case.start == case.goal {
        let seen = "The start is the goal, so the route needs no edge.";
        return Some(Diagnosis::new(&bugs::START_IS_GOAL, 0, seen));
    }
    if calls.end() == 0 {
        let seen = format!("It never called {}.", trial.part.last_parameter());
        let instead = format!("{} expands the start first.", trial.part.algorithm());
        let diagnosis = evidence.at_the_end(&bugs::NO_CALLS, seen);
        return Some(diagnosis.instead(instead, Some(case.start)));
    }
    let is_a_stranger = |&step: &usize| {
        let vertex = calls.vertices[step];
        vertex != case.start && calls.given(vertex).is_none_or(|it| it.step >= step)
    };
    if let Some(step) = (0..calls.end()).find(is_a_stranger)
        && !calls.cover_the_graph()
    {
        let vertex = calls.vertices[step];
        let seen = format!("It asked about {vertex}, which no call had given it.");
        let bug = if evidence.has_costs() {
            &bugs::SWAPS_A_PAIR
        } else {
            &bugs::STRANGER
        };
        return Some(Diagnosis::new(bug, step, seen));
    }
    if case.answer().is_none() && calls.have_run_out() {
        let word = calls.graph.vertex_word();
        let seen = format!("It expanded every {word} that can be reached, and none is the goal.");
        return Some(evidence.at_the_end(&bugs::NO_ROUTE, seen));
    }
    None
}

/// Searches that never saw the goal, or saw it and gave no answer.
pub(super) fn unfinished(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    if let Some(skips) = skips_by_number(evidence) {
        return Some(skips);
    }
    let goal = trial.case.goal;
    let says_no_route = evidence.number() == Some(-1);
    let waiting = calls.left_to_expand(calls.end()).count();
    let Some(given) = calls.given(goal) else {
        return wrong_order(evidence).or_else(|| Some(stops_early(evidence, waiting)));
    };
    if says_no_route && waiting > 0 && (calls.end() == 1 || evidence.has_costs()) {
        return Some(stops_early(evidence, waiting));
    }
    if says_no_route {
        let (function, from) = (trial.part.last_parameter(), calls.vertices[given.step]);
        let seen = format!("{function}({from}) gave it the goal, but it said there is no route.");
        return Some(Diagnosis::new(&bugs::MISSES_THE_GOAL, given.step, seen));
    }
    let wanted = match trial.part {
        Part::ShortestRoute => "a list of whole numbers",
        _ => "a whole number",
    };
    let seen = format!("Its search reached the goal, but what it returned is not {wanted}.");
    (evidence.number().is_none()).then(|| evidence.at_the_end(&bugs::WRONG_TYPE, seen))
}

fn stops_early(evidence: &Evidence<'_>, waiting: usize) -> Diagnosis {
    let Evidence { trial, calls, .. } = evidence;
    let after = match calls.vertices.last() {
        Some(&last) if last != trial.case.start => format!("{} {last}", calls.graph.vertex_word()),
        _ => "the start".to_owned(),
    };
    let waiting = calls.graph.count_of_vertices(waiting);
    let seen = format!("It stopped after {after}, with {waiting} still waiting.");
    let bug = if evidence.has_costs() {
        &bugs::GIVES_UP
    } else {
        &bugs::STOPS_EARLY
    };
    with_the_next_vertex(evidence.at_the_end(bug, seen), trial.part, calls)
}

/// Adds the vertex that a right search would take at the diagnosis's step.
pub(super) fn with_the_next_vertex(it: Diagnosis, part: Part, calls: &Calls<'_>) -> Diagnosis {
    let nearest = calls.left_to_expand(it.step);
    match nearest.min_by_key(|&vertex| calls.distance(vertex)) {
        Some(next) => it.instead(
            format!("{} goes on to {next}.", part.algorithm()),
            Some(next),
        ),
        None => it,
    }
}

/// It never follows an edge that leads down a snake, or one to a vertex higher than the goal.
fn skips_by_number(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let left_behind: Vec<Vertex> = match calls.first_out_of_order() {
        Some(step) => {
            let taken = calls.distance(calls.vertices[step]);
            let waiting = calls.left_to_expand(step);
            waiting.filter(|&it| calls.distance(it) < taken).collect()
        }
        None if calls.given(trial.case.goal).is_none() => {
            calls.left_to_expand(calls.end()).collect()
        }
        None => return None,
    };
    let goal = trial.case.goal;
    let kinds_of_edge: [&dyn Fn(Vertex, Vertex) -> bool; 2] =
        [&|from, to| to < from, &|_, to| to > goal];
    let is_never_followed = |is_of_kind: &&dyn Fn(Vertex, Vertex) -> bool| {
        let has_another_way_in = |to: Vertex, step: usize| {
            let mut earlier = calls.vertices[..step].iter();
            earlier.any(|&from| calls.graph.has_edge(from, to) && !is_of_kind(from, to))
        };
        let was_given_by_one = |&vertex: &Vertex| {
            let given = calls.given(vertex);
            given.is_some_and(|it| is_of_kind(calls.vertices[it.step], vertex))
        };
        left_behind.iter().all(was_given_by_one)
            && (1..calls.end()).all(|step| has_another_way_in(calls.vertices[step], step))
    };
    if calls.cover_the_graph() || !kinds_of_edge.iter().any(is_never_followed) {
        return None;
    }
    let missed = *(left_behind.iter()).find(|&&vertex| calls.is_on_a_best_route(vertex))?;
    let step = calls.given(missed)?.step;
    let (function, from) = (trial.part.last_parameter(), calls.vertices[step]);
    let seen = format!(
        "{function}({from}) gave it {missed}, which is on the best route, but it passed over \
         {missed}."
    );
    let instead = format!(
        "{} gives every new neighbour its turn.",
        trial.part.algorithm()
    );
    Some(Diagnosis::new(&bugs::SKIPS_BY_NUMBER, step, seen).instead(instead, Some(missed)))
}

/// It took a far vertex while a near one waited.
pub(super) fn wrong_order(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let first_cost = calls.given(trial.case.goal).map(|it| it.first_cost);
    if calls.cover_the_graph() && evidence.number() != first_cost {
        return None;
    }
    let step = calls.first_out_of_order()?;
    let (graph, taken) = (calls.graph, calls.vertices[step]);
    let missed = calls.nearest(calls.left_to_expand(step))?;
    let nearer = graph.distance_label(calls.distance(missed)?);
    let seen = format!(
        "It took {taken}, which {}, while {missed} was waiting at {nearer}.",
        graph.how_far(calls.distance(taken)?),
    );
    let was_just_given = graph.has_edge(calls.vertices[step - 1], taken);
    let (bug, instead) = if evidence.has_costs() {
        let instead = format!("Dijkstra's algorithm takes the cheaper {missed} before {taken}.");
        (&bugs::NOT_THE_CHEAPEST, instead)
    } else {
        let instead = format!("BFS takes the nearer {missed} before {taken}.");
        let bug = if was_just_given {
            &bugs::STACK
        } else {
            &bugs::OUT_OF_ORDER
        };
        (bug, instead)
    };
    Some(Diagnosis::new(bug, step, seen).instead(instead, Some(missed)))
}

/// It expanded a vertex that it had expanded before.
pub(super) fn repeats(evidence: &Evidence<'_>) -> Option<Diagnosis> {
    let Evidence { trial, calls, .. } = evidence;
    let step = calls.first_repeat()?;
    let (word, vertex) = (calls.graph.vertex_word(), calls.vertices[step]);
    let in_words = |times: usize| match times {
        _ if calls.end() == MOST_CALLS_KEPT => format!("at least {} times", grouped(times as u64)),
        2 => "twice".to_owned(),
        _ => format!("a total of {} times", grouped(times as u64)),
    };
    let times = calls.times_expanded(vertex, calls.end());
    let seen = match most_expanded(calls)? {
        (most, most_times) if most_times > 2 * times => format!(
            "It expanded {word} {vertex} again, and later {word} {most} {}.",
            in_words(most_times)
        ),
        _ => format!("It expanded {word} {vertex} {}.", in_words(times)),
    };
    let bug = if evidence.has_costs() {
        &bugs::ALWAYS_ADDS
    } else if evidence.others.iter().chain([*trial]).all(may_mark_late) {
        &bugs::MARKS_LATE
    } else {
        &bugs::NEVER_MARKS
    };
    let diagnosis = with_the_next_vertex(Diagnosis::new(bug, step, seen), trial.part, calls);
    let instead = match (trial.part.algorithm(), diagnosis.missed) {
        (name, Some(next)) => format!("{name} expands a {word} only once, and goes on to {next}."),
        (name, None) => format!("{name} expands a {word} only once."),
    };
    Some(Diagnosis {
        instead: Some(instead),
        ..diagnosis
    })
}

fn most_expanded(calls: &Calls<'_>) -> Option<(Vertex, usize)> {
    let with_times = |&vertex: &Vertex| (vertex, calls.times_expanded(vertex, calls.end()));
    let vertices = calls.graph.edges.keys();
    vertices.map(with_times).max_by_key(|&(_, times)| times)
}

/// A search that marks late expands a vertex once for each time that it was given before its first
/// turn. One that never marks goes on adding it afterwards, which a short search may not show.
fn may_mark_late(trial: &Trial) -> bool {
    let calls = Calls::of(trial);
    calls.graph.edges.keys().all(|&vertex| {
        let before = &calls.vertices[..calls.first_expanded(vertex).unwrap_or(0)];
        let edges = before.iter().flat_map(|&from| calls.graph.edges_from(from));
        let times_given = edges.filter(|edge| edge.to == vertex).count();
        calls.times_expanded(vertex, calls.end()) <= times_given.max(1)
    })
}
