//! The exercise on Dijkstra's algorithm.

use std::collections::{BTreeMap, BTreeSet};

use super::exercise::{Exercise, Solution};
use super::table::{self, Cells, Column, listed};
use crate::analysis::play::greedy_cost;
use crate::board::{Board, Square, Throw};
use crate::picture::AnswerKey;
use crate::search::{Answer, CostRule, Step, dijkstra, solve};

pub fn exercise(board: &Board, costs: CostRule) -> Exercise {
    Exercise {
        board_question: format!(
            "{}. Use Dijkstra's algorithm. In each square where you can stop, write its least cost.",
            costs.meaning()
        ),
        answer_question: "What does a cheapest route cost?",
        route_question: "List its throws: each roll, and where it stops.",
        table_question: format!(
            "Show how the search begins, until the table is full or {} is taken out. Try the \
             smallest roll first. Take out the cheapest square that is waiting, and no square \
             twice. Of equal ones, take the first that was written at that cost.",
            board.squares()
        ),
        columns: [
            ("Taken out", 1.0),
            ("Cost", 94.0),
            ("New squares, as square:cost", 150.0),
            ("Squares made cheaper, as square:cost", 428.0),
        ]
        .map(|(heading, left)| Column { heading, left }),
        solution: solution(board, costs),
    }
}

fn solution(board: &Board, costs: CostRule) -> Solution {
    let route = match costs.cheapest_route(board) {
        Some(route) => Answer::new(Ok(route), 0),
        None => Answer::find(board),
    };
    let AnswerKey { headline, lines } = AnswerKey::new(board, &route);
    let distances = least_costs(board, costs);
    let least = distances.get(&board.squares());
    Solution {
        headline: least.map_or(headline, |cost| format!("Cheapest: cost {cost}")),
        answer: least.map_or("no route".into(), u32::to_string),
        throws: lines,
        rows: rows(board, costs),
        remarks: remarks(board, costs),
        distances,
        route,
    }
}

/// The least cost of every square that play can reach.
fn least_costs(board: &Board, costs: CostRule) -> BTreeMap<Square, u32> {
    // The search stops at the finish, so a toll there makes it settle every other square first.
    const TOLL: u32 = 1_000_000;
    let toll_at = |square| if square == board.squares() { TOLL } else { 0 };
    let cost_of = |throw: Throw| costs.cost_of(throw) + toll_at(throw.to);
    let mut least = BTreeMap::new();
    dijkstra(board, cost_of, |step| {
        if let Step::Took { square, dist } = step {
            least.insert(square, dist - toll_at(square));
        }
    });
    least
}

/// A square that the search took out, and the entries that its throws added to the heap.
struct Expansion {
    square: Square,
    cost: u32,
    new: Vec<String>,
    cheaper: Vec<String>,
}

fn rows(board: &Board, costs: CostRule) -> Vec<Cells> {
    let mut expansions = Vec::new();
    let mut seen = BTreeSet::new();
    let record = |step| match (step, expansions.last_mut()) {
        (Step::Took { square, dist }, _) => expansions.push(Expansion {
            square,
            cost: dist,
            new: Vec::new(),
            cheaper: Vec::new(),
        }),
        (Step::Added(throw), Some(current)) => {
            let entry = format!("{}:{}", throw.to, current.cost + costs.cost_of(throw));
            if seen.insert(throw.to) {
                current.new.push(entry);
            } else {
                current.cheaper.push(entry);
            }
        }
        _ => {}
    };
    dijkstra(board, |throw| costs.cost_of(throw), record);

    let cells = |expansion: &Expansion| {
        [
            expansion.square.to_string(),
            expansion.cost.to_string(),
            listed(&expansion.new, expansion.new.len()),
            listed(&expansion.cheaper, expansion.cheaper.len()),
        ]
    };
    expansions.iter().take(table::ROWS).map(cells).collect()
}

fn remarks(board: &Board, costs: CostRule) -> Vec<String> {
    let Some(shortest) = solve(board) else {
        return Vec::new();
    };
    let mut remarks = vec![
        "Any route of this cost is right.".into(),
        format!("BFS's route costs {}.", costs.total(&shortest)),
    ];
    if let Some(cost) = greedy_cost(board, costs) {
        remarks.push(format!("Always going furthest costs {cost}."));
    }
    remarks
}
