//! The exercise on breadth-first search.

use super::exercise::{Exercise, Solution};
use super::table::{self, Cells, Column, listed};
use crate::analysis::play::greedy_cost;
use crate::board::Board;
use crate::picture::AnswerKey;
use crate::playback::{self, Recording};
use crate::search::{Answer, CostRule, SearchTree, Until, Variant};
use crate::words::{answer, counted};

pub fn exercise(board: &Board) -> Exercise {
    Exercise {
        board_question: "Use breadth-first search. In each square where you can stop, write the \
                         fewest throws to get there."
            .into(),
        answer_question: "How many throws does a shortest route take?",
        route_question: "List those throws: each roll, and where it stops.",
        table_question: format!(
            "Show how the search begins, until the table is full or {} leaves the queue. \
             Try the smallest roll first. Add the square where a throw stops, but no square twice.",
            board.squares()
        ),
        columns: [
            ("Dequeued", 1.0),
            ("Throws", 94.0),
            ("Added", 164.0),
            ("Queue afterwards, front first", 344.0),
        ]
        .map(|(heading, left)| Column { heading, left }),
        solution: solution(board),
    }
}

fn solution(board: &Board) -> Solution {
    let route = Answer::find(board);
    let AnswerKey { headline, lines } = AnswerKey::new(board, &route);
    let tree = SearchTree::grow(board, Until::QueueEmpty);
    let distance = |square| Some((square, tree.throws_to(square)? as u32));
    let greedy = greedy_cost(board, CostRule::Throws)
        .map(|throws| format!("Always going furthest takes {}.", counted(throws, "throw")));
    Solution {
        headline,
        distances: (1..=board.squares()).filter_map(distance).collect(),
        answer: answer(route.throws()),
        throws: lines,
        route,
        rows: rows(board),
        remarks: greedy.into_iter().collect(),
    }
}

fn rows(board: &Board) -> Vec<Cells> {
    let recording = Recording::of(board, Variant::Bfs);
    let rows = playback::table::rows(&recording, table::MOST_LISTED).take(table::ROWS);
    rows.map(|row| {
        let queue = row.held.iter().map(|entry| entry.square);
        [
            row.taken.square.to_string(),
            row.taken.throws.to_string(),
            listed(&row.added, row.added.len()),
            listed(queue, row.held.len() + row.unlisted),
        ]
    })
    .collect()
}
