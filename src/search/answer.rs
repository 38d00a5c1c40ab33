//! A board's answer: its shortest route, or else how far play gets.

use super::{Route, RouteMarks, SearchTree, Until};
use crate::board::{Board, Jump, Square, Throw};

/// Why a board has no route.
#[derive(Debug, Clone)]
pub(crate) struct DeadEnd {
    /// The highest square that a player can stop on.
    pub furthest: Square,
    /// The shortest route to that square.
    pub route: Route,
    /// Every roll from there lands on one of these, or a higher square could be reached.
    pub snakes: Vec<Jump>,
}

/// The shortest route, or else how far play gets.
pub(crate) fn route_or_dead_end(board: &Board) -> Result<Route, DeadEnd> {
    let tree = SearchTree::grow(board, Until::FinishSeen);
    if let Some(route) = tree.route_to(board, board.squares()) {
        return Ok(route);
    }
    let is_seen = |square: &Square| tree.throws_to(*square).is_some();
    let furthest = (0..board.squares()).rfind(is_seen).unwrap_or(board.start());
    Err(DeadEnd {
        furthest,
        route: tree.route_to(board, furthest).unwrap_or_default(),
        snakes: board
            .throws_from(furthest)
            .filter_map(Throw::jump)
            .collect(),
    })
}

/// A route or a dead end, made ready for drawing.
#[derive(Debug)]
pub(crate) struct Answer {
    pub result: Result<Route, DeadEnd>,
    pub marks: RouteMarks,
    /// Which of the shortest routes this is: 0 is the first, and -1 the last.
    pub index: i64,
}

impl Answer {
    pub fn find(board: &Board) -> Self {
        Self::new(route_or_dead_end(board), 0)
    }

    pub fn new(result: Result<Route, DeadEnd>, index: i64) -> Self {
        let marks = match &result {
            Ok(route) => RouteMarks::new(route),
            Err(dead_end) => RouteMarks::new(&dead_end.route),
        };
        Self {
            result,
            marks,
            index,
        }
    }

    /// The route to the finish or, if there is none, to the furthest square.
    pub fn route(&self) -> &Route {
        match &self.result {
            Ok(route) => route,
            Err(dead_end) => &dead_end.route,
        }
    }

    /// The fewest throws, or `None` if there is no route.
    pub fn throws(&self) -> Option<usize> {
        self.result.as_ref().ok().map(Route::len)
    }

    pub fn dead_end(&self) -> Option<&DeadEnd> {
        self.result.as_ref().err()
    }
}
