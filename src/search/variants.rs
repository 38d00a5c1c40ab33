//! The list of searches. `playback/searches` has a description of each.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::broken::{marking_late, with_a_stack};
use super::{Arrivals, CostRule, Goal, Outcome, Route, Step, Until, bfs, brute_force, dijkstra};
use crate::board::{Board, BySquare};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Variant {
    #[default]
    Bfs,
    /// BFS, but it takes the newest square instead of the oldest.
    Stack,
    /// BFS, but it marks a square as seen when the square leaves the queue, not when it enters.
    MarkLate,
    Dijkstra,
    /// Iterative deepening: a depth-first search of every sequence of rolls, shortest first.
    #[strum(to_string = "brute-force", serialize = "dfs")]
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

    /// The searches that are not broken, which `compare` sets side by side.
    pub const COMPARED: [Self; 3] = [Self::Bfs, Self::Dijkstra, Self::BruteForce];

    pub fn name(self) -> &'static str {
        self.into()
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
        Search::from(self).run(board, |_| {}).route().cloned()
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
    pub fn run(self, board: &Board, report: impl FnMut(Step)) -> Outcome {
        match self.variant {
            Variant::Bfs => {
                let goal = Goal::on(board, Until::FinishDequeued);
                let tree = bfs(goal, |square| board.every_roll_from(square), report);
                tree.route_to(board, board.squares()).into()
            }
            Variant::Stack => outcome_of(board, report, |report| with_a_stack(board, report)),
            Variant::MarkLate => outcome_of(board, report, |report| marking_late(board, report)),
            Variant::Dijkstra => dijkstra(board, |throw| self.costs.cost_of(throw), report).into(),
            Variant::BruteForce => brute_force(board, report),
        }
    }
}

/// Finds the outcome of a search that only reports. Its route is the first way to each square.
fn outcome_of(
    board: &Board,
    mut report: impl FnMut(Step),
    search: impl FnOnce(&mut dyn FnMut(Step)),
) -> Outcome {
    let (start, last) = (board.start(), board.squares());
    let mut arrivals = Arrivals::new(last);
    let mut is_reached = BySquare::filled(false, last);
    let mut outcome = Outcome::NoRoute;
    search(&mut |step| {
        match step {
            Step::Added(throw) if !is_reached[throw.to] => {
                is_reached[throw.to] = true;
                arrivals.record(throw);
            }
            Step::Finished => outcome = Outcome::Found(arrivals.route(start, last)),
            Step::GaveUp => outcome = Outcome::GaveUp,
            _ => {}
        }
        report(step);
    });
    outcome
}
