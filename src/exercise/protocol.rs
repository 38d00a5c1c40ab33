//! What we tell a driver, and what it tells us.
//!
//! Its standard input has the function's name, and the most calls and items to write down. Then each
//! case has the function's first two arguments, a budget of calls, and a count of edges, followed
//! by each edge's start, end and cost. For `one_throw`, the edges are the board's jumps.
//!
//! It writes a line for each case: the vertex of each call as it is made, then `=` and a reply.
//!
//! | Reply | Means |
//! |---|---|
//! | `number 2`, `list 1 14 16`, `other None` | The function returned this |
//! | `error 12 KeyError: 7` | It failed on line 12. Line 0 is not known |
//! | `runaway`, `memory` | It used up its budget of calls, or its memory |
//! | `placeholder`, `missing` | It reached the starter's line, or there is no such function |
//!
//! A driver stops at the first function that does not return. Its last line may have no reply.

use super::Part;
use super::graph::{Case, Vertex};
use super::trial::{Crash, Limit, MOST_CALLS_KEPT, Reply, SourceLine};
use crate::words::joined;

pub fn input(part: Part, function: &str, cases: &[Case]) -> String {
    let mut text = format!("{function} {MOST_CALLS_KEPT}\n");
    for case in cases {
        let edges = match (part, &case.graph.board) {
            (Part::OneThrow, Some(board)) => {
                let jumps = board.jumps();
                jumps.map(|it| format!("{} {} 0", it.from, it.to)).collect()
            }
            _ => edges_of(case),
        };
        let Case { start, goal, .. } = case;
        let (budget, count) = (case.budget_of_calls(), edges.len());
        text += &format!("{start} {goal} {budget} {count}\n{}\n", joined(edges, " "));
    }
    text
}

fn edges_of(case: &Case) -> Vec<String> {
    let mut all = Vec::new();
    for (from, edges) in &case.graph.edges {
        all.extend(
            edges
                .iter()
                .map(|it| format!("{from} {} {}", it.to, it.cost)),
        );
    }
    all
}

/// One line of a driver's output. `source` is the student's file, from which an error quotes.
pub fn read_line(line: &str, source: &str) -> (Vec<Vertex>, Option<Reply>) {
    let (calls, reply) = match line.split_once("= ") {
        Some((calls, reply)) => (calls, Some(read_reply(reply, source))),
        None => (line, None),
    };
    let calls = calls.split_whitespace().filter_map(|it| it.parse().ok());
    (calls.take(MOST_CALLS_KEPT).collect(), reply)
}

fn read_reply(reply: &str, source: &str) -> Reply {
    let (kind, rest) = reply.split_once(' ').unwrap_or((reply, ""));
    let as_text = || Reply::Other(rest.to_owned());
    match kind {
        "number" => rest.parse().map_or_else(|_| as_text(), Reply::Number),
        "list" => {
            let items = rest.split_whitespace().map(str::parse);
            let items: Result<_, _> = items.take(MOST_CALLS_KEPT).collect();
            items.map_or_else(|_| as_text(), Reply::List)
        }
        "error" => {
            let (line, error) = rest.split_once(' ').unwrap_or(("", rest));
            Reply::Crashed(Crash {
                error: error.trim_end_matches([':', ' ']).to_owned(),
                line: line.parse().ok().and_then(|it| SourceLine::of(source, it)),
            })
        }
        "runaway" => Reply::Stopped(Limit::Calls),
        "memory" => Reply::Stopped(Limit::Memory),
        "placeholder" => Reply::Placeholder,
        "missing" => Reply::Missing,
        _ => as_text(),
    }
}
