//! Students' searches written in Rust, each with one flaw, so that the tests need no compiler.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use crate::check::runner::BuildError;
use crate::exercise::graph::{Case, Edge, Vertex};
use crate::exercise::program::Batch;
use crate::exercise::trial::{Limit, MOST_CALLS_KEPT, Reply, Trial};
use crate::exercise::{Exercise, Language, Part, Program};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    None,
    NotStarted,
    ReadsTheWholeGraphFirst,
    AsksTwice,
    Stack,
    CountsSquares,
    ReturnsInTheLoop,
    NeverMarks,
    MarksLate,
    NeverPops,
    CountsTheStart,
    IgnoresSnakes,
    SkipsAboveTheGoal,
    ForgetsNoRoute,
    KeepsItsMarks,
    Backwards,
    LacksTheStart,
    IgnoresJumps,
    FiveSides,
    Queue,
    KeepsTheFirstWay,
    StopsOnSight,
}

/// A file in which one part has a flaw, and the others are right.
pub struct Fake {
    part: Part,
    flaw: Flaw,
    source: String,
}

impl Fake {
    pub fn new(part: Part, flaw: Flaw) -> Self {
        let exercise = match part {
            Part::LeastCost => Exercise::Dijkstra,
            _ => Exercise::Bfs,
        };
        let source = Language::Python.starter(exercise, "search.py");
        Self { part, flaw, source }
    }
}

impl Program for Fake {
    fn language(&self) -> Language {
        Language::Python
    }

    fn source(&self) -> &str {
        &self.source
    }

    fn run(&self, part: Part, cases: &[Case], _: Duration) -> Result<Batch, BuildError> {
        let flaw = if part == self.part {
            self.flaw
        } else {
            Flaw::None
        };
        let (mut trials, mut seen) = (Vec::new(), HashSet::new());
        for case in cases {
            if flaw != Flaw::KeepsItsMarks {
                seen.clear();
            }
            let mut search = Search {
                case,
                flaw,
                calls: Vec::new(),
            };
            let reply = search.reply(part, &mut seen);
            let has_returned = reply.has_returned();
            search.calls.truncate(MOST_CALLS_KEPT);
            trials.push(Trial {
                part,
                case: case.clone(),
                calls: search.calls,
                reply,
            });
            if !has_returned {
                break;
            }
        }
        let printed = format!("{} cases\n", cases.len());
        Ok(Batch { trials, printed })
    }
}

struct Search<'a> {
    case: &'a Case,
    flaw: Flaw,
    calls: Vec<Vertex>,
}

impl Search<'_> {
    fn reply(&mut self, part: Part, seen: &mut HashSet<Vertex>) -> Reply {
        let reply = match part {
            _ if self.flaw == Flaw::NotStarted => Some(Reply::Placeholder),
            Part::OneThrow => Some(self.one_throw()),
            Part::FewestEdges => self.bfs(seen).map(|route| self.count(&route)),
            Part::ShortestRoute => self.bfs(seen).map(|route| self.list(route)),
            Part::LeastCost => self.dijkstra().map(Reply::Number),
        };
        reply.unwrap_or(Reply::Stopped(Limit::Calls))
    }

    /// There are none once the budget is used up.
    fn edges(&mut self, vertex: Vertex) -> Option<Vec<Edge>> {
        let times = if self.flaw == Flaw::AsksTwice { 2 } else { 1 };
        if self.flaw != Flaw::ReadsTheWholeGraphFirst {
            self.calls.extend(vec![vertex; times]);
        }
        let edges = self.case.graph.edges_from(vertex).to_vec();
        (self.calls.len() <= self.case.budget_of_calls()).then_some(edges)
    }

    fn one_throw(&self) -> Reply {
        let board = self.case.graph.board.as_ref().unwrap();
        let throws = board.throws_from(self.case.start as u32);
        let throws = throws.filter(|throw| self.flaw != Flaw::FiveSides || throw.roll < 6);
        let ends = throws.map(|throw| match self.flaw {
            Flaw::IgnoresJumps => throw.landed,
            _ => throw.to,
        });
        Reply::List(ends.map(Vertex::from).collect())
    }

    /// The queue holds whole routes. An empty route means that there is none.
    fn bfs(&mut self, seen: &mut HashSet<Vertex>) -> Option<Vec<Vertex>> {
        let flaw = self.flaw;
        if flaw == Flaw::ReadsTheWholeGraphFirst {
            self.calls.extend(self.case.graph.edges.keys().rev());
        }
        let mut queue = VecDeque::from([vec![self.case.start]]);
        seen.insert(self.case.start);
        while let Some(route) = match flaw {
            Flaw::Stack => queue.pop_back(),
            Flaw::NeverPops => queue.front().cloned(),
            _ => queue.pop_front(),
        } {
            let vertex = *route.last().unwrap();
            if vertex == self.case.goal {
                return Some(route);
            }
            seen.insert(vertex);
            for Edge { to, .. } in self.edges(vertex)? {
                let is_wanted = match flaw {
                    Flaw::NeverMarks => true,
                    Flaw::MarksLate => !seen.contains(&to),
                    Flaw::IgnoresSnakes => to > vertex && seen.insert(to),
                    Flaw::SkipsAboveTheGoal => to <= self.case.goal && seen.insert(to),
                    _ => seen.insert(to),
                };
                if is_wanted {
                    queue.push_back([&route[..], &[to]].concat());
                }
            }
            if flaw == Flaw::ReturnsInTheLoop {
                break;
            }
        }
        Some(Vec::new())
    }

    fn count(&self, route: &[Vertex]) -> Reply {
        match self.flaw {
            Flaw::ForgetsNoRoute if route.is_empty() => Reply::Other("None".into()),
            _ if route.is_empty() => Reply::Number(-1),
            Flaw::CountsSquares => Reply::Number(self.calls.len() as i64),
            Flaw::CountsTheStart => Reply::Number(route.len() as i64),
            _ => Reply::Number(route.len() as i64 - 1),
        }
    }

    fn list(&self, mut route: Vec<Vertex>) -> Reply {
        match self.flaw {
            Flaw::Backwards => route.reverse(),
            Flaw::LacksTheStart => route.retain(|&vertex| vertex != self.case.start),
            _ => {}
        }
        Reply::List(route)
    }

    fn dijkstra(&mut self) -> Option<i64> {
        let (flaw, goal) = (self.flaw, self.case.goal);
        let mut best = HashMap::from([(self.case.start, 0)]);
        let mut waiting = vec![(0, self.case.start)];
        while !waiting.is_empty() {
            if flaw != Flaw::Queue {
                waiting.sort_unstable();
            }
            let (cost, vertex) = waiting.remove(0);
            if vertex == goal {
                return Some(cost);
            }
            for edge in self.edges(vertex)? {
                let cost = cost + edge.cost;
                if flaw == Flaw::StopsOnSight && edge.to == goal {
                    return Some(cost);
                }
                let is_cheaper = |&old: &i64| cost < old && flaw != Flaw::KeepsTheFirstWay;
                if flaw == Flaw::NeverMarks || best.get(&edge.to).is_none_or(is_cheaper) {
                    best.insert(edge.to, cost);
                    waiting.push((cost, edge.to));
                }
            }
            waiting.truncate(100);
        }
        Some(-1)
    }
}
