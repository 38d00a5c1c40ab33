//! The three ways to solve a board, behind one interface that also reports their work.

use super::{Goal, Route, Step, Until, bfs, brute_force, dijkstra, or_minus_one};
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
pub(crate) struct Effort {
    /// Rolls past the last square are not counted.
    pub rolls_tried: u64,
    pub squares_expanded: u64,
    /// Pushes and pops on the queue, heap or stack.
    pub container_operations: u64,
}

#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    pub outcome: Outcome,
    pub effort: Effort,
}

impl Algorithm {
    pub const ALL: [Self; 3] = [Self::Bfs, Self::Dijkstra, Self::Dfs];

    pub fn run(self, board: &Board) -> Attempt {
        match self {
            Self::Bfs => counted_bfs(board),
            Self::Dijkstra => counted_dijkstra(board),
            Self::Dfs => counted_brute_force(board),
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
    pub fn complexity(self, die: u32) -> (String, &'static str) {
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
        match self {
            Self::GaveUp => None,
            Self::Found(_) | Self::NoRoute => Some(or_minus_one(self.route().map(Route::len))),
        }
    }
}

impl From<Option<Route>> for Outcome {
    fn from(route: Option<Route>) -> Self {
        route.map_or(Self::NoRoute, Self::Found)
    }
}

impl Effort {
    /// The first push is the one that puts the start in the queue or the heap.
    const AT_THE_START: Self = Self {
        rolls_tried: 0,
        squares_expanded: 0,
        container_operations: 1,
    };

    fn count(&mut self, step: Step) {
        match step {
            Step::Took { .. } => {
                self.container_operations += 1;
                self.squares_expanded += 1;
            }
            Step::Stale { .. } | Step::Returned(_) => self.container_operations += 1,
            Step::Added(_) => {
                self.container_operations += 1;
                self.rolls_tried += 1;
            }
            Step::Skipped(_) => self.rolls_tried += 1,
            Step::StartedAgain | Step::PastTheEnd(_) | Step::GaveUp => {}
            // The last square has just been taken out, but its rolls are never tried.
            Step::Finished => self.squares_expanded -= 1,
        }
    }
}

fn counted_bfs(board: &Board) -> Attempt {
    let mut effort = Effort::AT_THE_START;
    let goal = Goal::on(board, Until::FinishDequeued);
    let tree = bfs(
        goal,
        |square| board.throws_from(square),
        |step| effort.count(step),
    );
    Attempt {
        outcome: tree.route_to(board, board.squares()).into(),
        effort,
    }
}

fn counted_dijkstra(board: &Board) -> Attempt {
    let mut effort = Effort::AT_THE_START;
    let outcome = dijkstra(board, |_| 1, |step| effort.count(step)).into();
    Attempt { outcome, effort }
}

fn counted_brute_force(board: &Board) -> Attempt {
    let mut effort = Effort::default();
    let outcome = brute_force(board, |step| match step {
        // A square stays on the path while it is expanded, so there is no pop to count yet.
        Step::Took { .. } => effort.squares_expanded += 1,
        // The search stops as soon as it sees the last square, and does not push it.
        Step::Added(throw) if throw.to == board.squares() => effort.rolls_tried += 1,
        _ => effort.count(step),
    });
    Attempt { outcome, effort }
}
