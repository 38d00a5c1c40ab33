//! What a throw costs, for the lesson on Dijkstra. A board's own answer always counts throws.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Route, dijkstra};
use crate::board::{Board, Jump, Throw};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum CostRule {
    #[default]
    Throws,
    FreeLadders,
    Pips,
}

impl CostRule {
    pub const ALL: [Self; 3] = [Self::Throws, Self::FreeLadders, Self::Pips];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Throws => "Every throw costs 1",
            Self::FreeLadders => "A throw that climbs a ladder costs 0, any other 1",
            Self::Pips => "A throw costs its roll",
        }
    }

    pub fn cost_of(self, throw: Throw) -> u32 {
        match self {
            Self::Throws => 1,
            Self::FreeLadders if throw.jump().is_some_and(Jump::is_ladder) => 0,
            Self::FreeLadders => 1,
            Self::Pips => throw.roll,
        }
    }

    pub fn total(self, route: &Route) -> u32 {
        route
            .throws()
            .iter()
            .map(|&throw| self.cost_of(throw))
            .sum()
    }

    pub fn cheapest_route(self, board: &Board) -> Option<Route> {
        dijkstra(board, |throw| self.cost_of(throw), |_| {})
    }
}
