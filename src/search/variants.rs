//! The searches that can be watched. `playback/searches` has a description of each.

use super::broken::{marking_late, with_a_stack};
use super::{Arrivals, CostRule, Goal, Route, Step, Until, bfs, brute_force, dijkstra};
use crate::board::Board;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Variant {
    #[default]
    Bfs,
    /// BFS, but it takes the newest square instead of the oldest.
    Stack,
    /// BFS, but it marks a square as seen when the square leaves the queue, not when it enters.
    MarkLate,
    Dijkstra,
    BruteForce,
}

/// A way to search, and what a throw costs. Only Dijkstra looks at the costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Search {
    pub variant: Variant,
    pub costs: CostRule,
}

impl Variant {
    pub const ALL: [Self; 5] = [
        Self::Bfs,
        Self::Stack,
        Self::MarkLate,
        Self::Dijkstra,
        Self::BruteForce,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Stack => "stack",
            Self::MarkLate => "mark-late",
            Self::Dijkstra => "dijkstra",
            Self::BruteForce => "brute-force",
        }
    }

    /// Goes round BFS and the two ways to break it.
    pub fn next(self) -> Self {
        match self {
            Self::Bfs => Self::Stack,
            Self::Stack => Self::MarkLate,
            Self::MarkLate | Self::Dijkstra | Self::BruteForce => Self::Bfs,
        }
    }

    /// The route that this search ends up with, which for a stack may not be the shortest.
    pub fn route(self, board: &Board) -> Option<Route> {
        let mut arrivals = Arrivals::new(board.squares());
        let mut has_finished = false;
        Search::from(self).run(board, |step| match step {
            Step::Added(throw) => arrivals.record(throw),
            Step::Finished => has_finished = true,
            _ => {}
        });
        has_finished.then(|| arrivals.route(board.start(), board.squares()))
    }
}

impl From<Variant> for Search {
    fn from(variant: Variant) -> Self {
        Self {
            variant,
            costs: CostRule::Throws,
        }
    }
}

impl Search {
    /// Searches until the last square is taken out, and tells `report` of each [`Step`].
    pub fn run(self, board: &Board, report: impl FnMut(Step)) {
        match self.variant {
            Variant::Bfs => {
                let goal = Goal::on(board, Until::FinishDequeued);
                bfs(goal, |square| board.every_roll_from(square), report);
            }
            Variant::Stack => with_a_stack(board, report),
            Variant::MarkLate => marking_late(board, report),
            Variant::Dijkstra => {
                dijkstra(board, |throw| self.costs.cost_of(throw), report);
            }
            Variant::BruteForce => {
                brute_force(board, report);
            }
        }
    }
}
