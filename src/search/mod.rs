//! Finding the fewest throws. Start reading at `bfs.rs`.

mod algorithm;
mod all_routes;
mod bfs;
mod brute_force;
mod dijkstra;
mod marks;
mod route;
#[cfg(test)]
mod tests;
mod to_finish;
mod tree;

pub(crate) use algorithm::{Algorithm, Attempt, Outcome, Work};
pub(crate) use all_routes::AllRoutes;
pub(crate) use bfs::{Bfs, Until};
pub(crate) use brute_force::ROLL_BUDGET;
pub(crate) use dijkstra::cheapest_route;
pub(crate) use marks::{RouteMarks, Visited};
pub use route::Route;
pub(crate) use to_finish::ToFinish;
pub(crate) use tree::SearchTree;

use crate::board::Board;

/// The shortest route whose rolls sort first, or `None` if the last square cannot be reached.
pub fn solve(board: &Board) -> Option<Route> {
    Bfs::run(board, Until::FinishSeen).route(board)
}

pub(crate) fn least_throws(board: &Board) -> Option<usize> {
    solve(board).map(|route| route.len())
}

/// An answer as judges write it: -1 for no route.
pub(crate) fn or_minus_one(throws: Option<usize>) -> i64 {
    throws.map_or(-1, |throws| throws as i64)
}
