//! What can be told from a search's calls.
//!
//! We never see the program's queue or its distances. A vertex is *expanded* when the program asks
//! for its neighbours. It is *waiting* if a call has given it to the program, and it has not been
//! expanded since. Every distance here is the graph's own. Steps count the calls from 0.

use std::collections::HashMap;

use super::graph::{Case, Graph, Vertex};
use super::trial::Trial;

pub struct Calls<'a> {
    pub case: &'a Case,
    pub graph: &'a Graph,
    pub vertices: &'a [Vertex],
    distances: HashMap<Vertex, i64>,
    first_expanded: HashMap<Vertex, usize>,
    /// Each vertex but the start, in the order in which the calls first gave them.
    given: Vec<Given>,
}

/// How a vertex first came to the program's notice.
#[derive(Debug, Clone, Copy)]
pub struct Given {
    pub vertex: Vertex,
    pub step: usize,
    /// The cost of the first way to it: the first edge that was given, after the first way to that
    /// edge's own start.
    pub first_cost: i64,
}

impl<'a> Calls<'a> {
    pub fn of(trial: &'a Trial) -> Self {
        let (case, graph) = (&trial.case, &*trial.case.graph);
        let mut first_expanded = HashMap::new();
        let mut first_costs = HashMap::from([(case.start, 0)]);
        let mut given = Vec::new();
        for (step, &vertex) in trial.calls.iter().enumerate() {
            first_expanded.entry(vertex).or_insert(step);
            let cost_so_far = first_costs.get(&vertex).copied().unwrap_or(0);
            for edge in graph.edges_from(vertex) {
                let first_cost = cost_so_far + edge.cost;
                first_costs.entry(edge.to).or_insert_with(|| {
                    given.push(Given {
                        vertex: edge.to,
                        step,
                        first_cost,
                    });
                    first_cost
                });
            }
        }
        Self {
            case,
            graph,
            vertices: &trial.calls,
            distances: graph.distances_from(case.start),
            first_expanded,
            given,
        }
    }

    /// The step after the last call, when the function returns or is stopped.
    pub fn end(&self) -> usize {
        self.vertices.len()
    }

    /// There is none for a vertex that cannot be reached.
    pub fn distance(&self, vertex: Vertex) -> Option<i64> {
        self.distances.get(&vertex).copied()
    }

    /// The layer whose colour a vertex has. A graph with costs has no layers.
    pub fn layer(&self, vertex: Vertex) -> Option<u32> {
        let distance = self.distance(vertex).filter(|_| self.graph.costs.is_none());
        distance?.try_into().ok()
    }

    pub fn first_expanded(&self, vertex: Vertex) -> Option<usize> {
        self.first_expanded.get(&vertex).copied()
    }

    pub fn all_given(&self) -> &[Given] {
        &self.given
    }

    pub fn given(&self, vertex: Vertex) -> Option<Given> {
        self.given.iter().find(|it| it.vertex == vertex).copied()
    }

    /// How many of the calls before `step` expanded this vertex.
    pub fn times_expanded(&self, vertex: Vertex, step: usize) -> usize {
        let earlier = self.vertices.iter().take(step);
        earlier.filter(|&&it| it == vertex).count()
    }

    /// The vertices that wait just before `step`, the oldest first.
    pub fn waiting_before(&self, step: usize) -> impl Iterator<Item = Vertex> {
        let given = self.given.iter().take_while(move |it| it.step < step);
        let is_waiting = move |vertex: &Vertex| {
            self.first_expanded(*vertex)
                .is_none_or(|first| first >= step)
        };
        given.map(|it| it.vertex).filter(is_waiting)
    }

    /// The same without the goal, which a search need not expand.
    pub fn left_to_expand(&self, step: usize) -> impl Iterator<Item = Vertex> {
        let waiting = self.waiting_before(step);
        waiting.filter(|&vertex| vertex != self.case.goal)
    }

    /// The first step that takes a vertex while a nearer one waits.
    pub fn first_out_of_order(&self) -> Option<usize> {
        (0..self.end()).find(|&step| {
            let vertex = self.vertices[step];
            let distance = self.distance(vertex);
            self.first_expanded(vertex) == Some(step)
                && (self.left_to_expand(step)).any(|waiting| self.distance(waiting) < distance)
        })
    }

    /// The first step that comes back to a vertex. A program that asks twice about the start is
    /// taken to ask twice about every vertex.
    pub fn first_repeat(&self) -> Option<usize> {
        let first = self.vertices.first();
        let calls_for_one = self.vertices.iter().take_while(|&it| Some(it) == first);
        let calls_for_one = calls_for_one.count();
        let mut counts = HashMap::new();
        self.vertices.iter().position(|vertex| {
            let count = counts.entry(vertex).or_insert(0);
            *count += 1;
            *count > calls_for_one
        })
    }

    /// Whether it searched until nothing was left waiting.
    pub fn have_run_out(&self) -> bool {
        self.end() > 0 && self.waiting_before(self.end()).next().is_none()
    }

    /// A program that does this may have copied the graph, and then searched its copy unseen.
    pub fn cover_the_graph(&self) -> bool {
        let mut reachable = self.distances.keys();
        reachable.all(|&vertex| self.first_expanded(vertex).is_some())
    }

    /// The nearest of these vertices. Of several, it is the first that is on a best route.
    pub fn nearest(&self, vertices: impl Iterator<Item = Vertex>) -> Option<Vertex> {
        let mut nearest: Vec<Vertex> = vertices.collect();
        let least = nearest.iter().map(|&it| self.distance(it)).min()?;
        nearest.retain(|&vertex| self.distance(vertex) == least);
        let on_route = nearest.iter().find(|&&it| self.is_on_a_best_route(it));
        on_route.or(nearest.first()).copied()
    }

    pub fn is_on_a_best_route(&self, vertex: Vertex) -> bool {
        let onwards = self.graph.distances_from(vertex);
        let halves = self.distance(vertex).zip(onwards.get(&self.case.goal));
        halves.is_some_and(|(to, on)| Some(to + on) == self.distance(self.case.goal))
    }
}
