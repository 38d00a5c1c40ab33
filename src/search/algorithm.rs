//! The three ways to solve a board, behind one interface that also reports their work.

use super::{Bfs, Route, Until, brute_force, dijkstra};
use crate::board::Board;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Algorithm {
    /// Breadth-first search
    Bfs,
    /// Dijkstra's algorithm with a binary heap
    Dijkstra,
    /// Brute force over roll sequences, which gives up on long games
    Dfs,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Route),
    NoRoute,
    GaveUp,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Work {
    /// Rolls past the last square are not counted.
    pub rolls_tried: u64,
    pub squares_expanded: u64,
    /// Pushes and pops on the queue, heap or stack.
    pub container_operations: u64,
}

#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    pub outcome: Outcome,
    pub work: Work,
}

impl Algorithm {
    pub const ALL: [Self; 3] = [Self::Bfs, Self::Dijkstra, Self::Dfs];

    pub fn run(self, board: &Board) -> Attempt {
        match self {
            Self::Bfs => textbook_bfs(board),
            Self::Dijkstra => dijkstra::search(board),
            Self::Dfs => brute_force::search(board),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::Dfs => "dfs",
        }
    }

    /// Time and space, for N squares and an answer of d throws.
    pub fn costs(self, die: u32) -> (String, &'static str) {
        match self {
            Self::Bfs => ("O(N)".into(), "O(N)"),
            Self::Dijkstra => ("O(N log N)".into(), "O(N)"),
            Self::Dfs => (format!("O({die}^d)"), "O(d)"),
        }
    }
}

impl Outcome {
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Found(route) => Some(route),
            Self::NoRoute | Self::GaveUp => None,
        }
    }

    /// The number that a judge wants, if it is known.
    pub fn answer(&self) -> Option<i64> {
        (*self != Self::GaveUp).then(|| super::or_minus_one(self.route().map(Route::len)))
    }
}

impl From<Option<Route>> for Outcome {
    fn from(route: Option<Route>) -> Self {
        route.map_or(Self::NoRoute, Self::Found)
    }
}

/// The work is read off the queue afterwards. It is the textbook's, which tries
/// every roll, even those that the search can pass over as already tried.
fn textbook_bfs(board: &Board) -> Attempt {
    let bfs = Bfs::run(board, Until::FinishDequeued);
    let expanded = &bfs.queue[..bfs.finish.unwrap_or(bfs.dequeued)];
    let work = Work {
        rolls_tried: expanded
            .iter()
            .map(|visit| u64::from(board.highest_roll(visit.square)))
            .sum(),
        squares_expanded: expanded.len() as u64,
        container_operations: (bfs.queue.len() + bfs.dequeued) as u64,
    };
    Attempt {
        outcome: bfs.route(board).into(),
        work,
    }
}
