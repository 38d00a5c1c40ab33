//! Finding the fewest throws. Start reading at `bfs.rs`.

mod all_routes;
mod answer;
mod arrivals;
mod attempt;
mod bfs;
mod broken;
mod brute_force;
mod costs;
mod dijkstra;
mod distances;
mod marks;
mod route;
mod step;
#[cfg(test)]
mod tests;
mod to_finish;
mod tree;
mod variants;

pub(crate) use all_routes::AllRoutes;
pub(crate) use answer::{Answer, DeadEnd, route_or_dead_end};
use arrivals::Arrivals;
pub(crate) use attempt::{Attempt, Outcome, Work};
pub(crate) use bfs::bfs;
pub(crate) use broken::DEQUEUE_BUDGET;
pub(crate) use brute_force::ROLL_BUDGET;
use brute_force::brute_force;
pub(crate) use costs::CostRule;
pub(crate) use dijkstra::dijkstra;
pub(crate) use distances::{Direction, Distances};
pub(crate) use marks::{RouteMarks, Visited};
pub use route::Route;
pub(crate) use step::{Goal, Step, Until};
pub(crate) use to_finish::{Detour, ToFinish};
pub(crate) use tree::SearchTree;
pub(crate) use variants::{Search, Variant};

use crate::board::{Board, Square, Throw};

/// The shortest route whose rolls sort first, or `None` if the last square cannot be reached.
pub fn solve(board: &Board) -> Option<Route> {
    SearchTree::grow(board, Until::FinishSeen).route_to(board, board.squares())
}

/// The shortest route under other rules than a board's own: those that `moves_from` gives.
pub(crate) fn solve_with_moves<Moves: IntoIterator<Item = Throw>>(
    start: Square,
    last: Square,
    moves_from: impl FnMut(Square) -> Moves,
) -> Option<Route> {
    let mut arrivals = Arrivals::new(last);
    let goal = Goal {
        start,
        last,
        until: Until::FinishSeen,
    };
    let tree = bfs(goal, moves_from, |step| {
        if let Step::Added(throw) = step {
            arrivals.record(throw);
        }
    });
    tree.throws_to(last).map(|_| arrivals.route(start, last))
}

pub(crate) fn least_throws(board: &Board) -> Option<usize> {
    SearchTree::grow(board, Until::FinishSeen).throws_to(board.squares())
}

/// An answer as judges write it, with -1 for no route.
pub(crate) fn or_minus_one(throws: Option<usize>) -> i64 {
    throws.map_or(-1, |throws| throws as i64)
}
