//! What a student's function did with one case, and whether that was right.

use std::collections::BTreeSet;

use super::Part;
use super::graph::{Case, Vertex};
use crate::words::{grouped, joined, printable, shortened};

/// A driver writes down only this many of a search's calls.
pub const MOST_CALLS_KEPT: usize = 2_000;
/// A longer list is shown with a gap in its middle.
const MOST_ITEMS_SHOWN: usize = 14;

#[derive(Debug, Clone)]
pub struct Trial {
    pub part: Part,
    pub case: Case,
    /// The vertices that it asked us about, in order.
    pub calls: Vec<Vertex>,
    pub reply: Reply,
}

/// Any text in a reply is the program's own, and has to be made safe before it is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    List(Vec<Vertex>),
    /// Anything else that it returned, such as `None`.
    Other(String),
    /// It reached the line that the starter has in place of the student's code.
    Placeholder,
    /// The file has no such function.
    Missing,
    Crashed(Crash),
    Stopped(Limit),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crash {
    /// Such as `KeyError: 7`.
    pub error: String,
    pub line: Option<SourceLine>,
}

/// A line of the student's file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SourceLine {
    pub number: usize,
    pub code: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Calls,
    Time,
    Memory,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    TimedOut,
    NotStarted,
}

impl Reply {
    pub fn has_returned(&self) -> bool {
        matches!(self, Self::Number(_) | Self::List(_) | Self::Other(_))
    }
}

impl SourceLine {
    /// Lines are numbered from 1.
    pub fn of(source: &str, number: usize) -> Option<Self> {
        let code = source.lines().nth(number.checked_sub(1)?)?;
        Some(Self {
            number,
            code: printable(code.trim()),
        })
    }
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A part that has not been started is no pass, and no failure either.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Passed | Self::NotStarted)
    }
}

impl Trial {
    /// Only the answer decides this, never the order of the calls.
    pub fn verdict(&self) -> Verdict {
        match self.reply {
            Reply::Missing => Verdict::NotStarted,
            Reply::Crashed(_) | Reply::Placeholder => Verdict::Crashed,
            Reply::Stopped(_) => Verdict::TimedOut,
            _ if self.is_right() => Verdict::Passed,
            _ => Verdict::Wrong,
        }
    }

    pub fn is_right(&self) -> bool {
        match (self.part, &self.reply) {
            (Part::OneThrow, Reply::List(ends)) => {
                ends.iter().copied().collect::<BTreeSet<_>>() == self.right_ends()
            }
            (Part::ShortestRoute, Reply::List(route)) => match self.case.answer() {
                Some(edges) => self.is_a_route(route) && route.len() as i64 == edges + 1,
                None => route.is_empty(),
            },
            (Part::FewestEdges | Part::LeastCost, &Reply::Number(number)) => {
                number == self.case.answer().unwrap_or(-1)
            }
            _ => false,
        }
    }

    /// Whether the function is missing, or did nothing before it reached the starter's line.
    pub fn is_not_started(&self) -> bool {
        matches!(self.reply, Reply::Missing | Reply::Placeholder) && self.calls.is_empty()
    }

    /// Where one throw from the case's start can end.
    pub fn right_ends(&self) -> BTreeSet<Vertex> {
        let edges = self.case.graph.edges_from(self.case.start);
        edges.iter().map(|edge| edge.to).collect()
    }

    /// Whether these vertices lead from the start to the goal, along edges.
    pub fn is_a_route(&self, route: &[Vertex]) -> bool {
        let Case { graph, start, goal } = &self.case;
        route.first() == Some(start)
            && route.last() == Some(goal)
            && route.windows(2).all(|it| graph.has_edge(it[0], it[1]))
    }

    /// `returned 3`, `crashed on line 12` and so on.
    pub fn what_it_did(&self) -> String {
        match &self.reply {
            Reply::Number(number) => format!("returned {number}"),
            Reply::List(items) => format!("returned [{}]", abridged(items, ", ")),
            Reply::Other(text) => format!("returned {}", shortened(text)),
            Reply::Placeholder => "reached the starter's line".to_owned(),
            Reply::Missing => "is not in the file".to_owned(),
            Reply::Crashed(crash) => match &crash.line {
                Some(line) => format!("crashed on line {}", line.number),
                None => "crashed".to_owned(),
            },
            Reply::Stopped(Limit::Calls) => {
                let calls = grouped(self.case.budget_of_calls() as u64);
                format!("was stopped after {calls} calls")
            }
            Reply::Stopped(Limit::Time) => "ran out of time".to_owned(),
            Reply::Stopped(Limit::Memory) => "ran out of memory".to_owned(),
        }
    }

    /// What it did and what it should have done, on one line if they fit. The answer is of no use
    /// to a function that never returned, unless it is that there is no route.
    pub fn outcome(&self, subject: &str, width: usize) -> Vec<String> {
        let (outcome, judgement) = (
            format!("{subject} {}.", self.what_it_did()),
            self.judgement(),
        );
        let sentences = match self.case.answer() {
            _ if self.reply.has_returned() => vec![outcome, judgement],
            None if self.part != Part::OneThrow => vec![outcome, "There is no route.".to_owned()],
            _ => vec![outcome],
        };
        match sentences.join(" ") {
            line if line.chars().count() <= width => vec![line],
            _ => sentences,
        }
    }

    /// `That is right.` or `The answer is 2.`
    fn judgement(&self) -> String {
        if self.is_right() {
            return "That is right.".to_owned();
        }
        let edge = self.case.graph.edge_word();
        match (self.part, self.case.answer()) {
            (Part::OneThrow, _) => {
                let edges = self.case.graph.edge_labels(self.case.start);
                format!("The answer is [{}].", joined(edges, ", "))
            }
            (Part::ShortestRoute, Some(1)) => format!("A shortest route has 1 {edge}."),
            (Part::ShortestRoute, Some(edges)) => format!("A shortest route has {edges} {edge}s."),
            (Part::ShortestRoute, None) => "There is no route, so the answer is [].".to_owned(),
            (_, Some(answer)) => format!("The answer is {answer}."),
            (_, None) => "There is no route, so the answer is -1.".to_owned(),
        }
    }
}

/// All of a short list, or the start and the end of a long one.
pub fn abridged(items: &[Vertex], separator: &str) -> String {
    if items.len() <= MOST_ITEMS_SHOWN {
        return joined(items, separator);
    }
    let start = joined(&items[..MOST_ITEMS_SHOWN - 3], separator);
    let end = joined(&items[items.len() - 2..], separator);
    [start, "…".to_owned(), end].join(separator)
}
