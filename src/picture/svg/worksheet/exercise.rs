//! What a worksheet asks and what its key answers, whichever search it is about.

use std::collections::BTreeMap;

use super::table::{Cells, Column};
use crate::board::Square;
use crate::search::Answer;

pub struct Exercise {
    /// What to write in the board's squares.
    pub board_question: String,
    pub answer_question: &'static str,
    pub route_question: &'static str,
    pub table_question: String,
    pub columns: [Column; 4],
    pub solution: Solution,
}

pub struct Solution {
    pub headline: String,
    /// What belongs in each square where a throw can stop.
    pub distances: BTreeMap<Square, u32>,
    pub answer: String,
    pub route: Answer,
    /// A line for each throw of the route.
    pub throws: Vec<String>,
    pub rows: Vec<Cells>,
    /// What helps in marking, such as the answer that a short cut gives.
    pub remarks: Vec<String>,
}
