//! How far a board is from the requirements, as a number that the climb can lower.

use super::Requirements;
use super::placement::Placement;
use crate::analysis::odds;
use crate::analysis::play::greedy_cost;
use crate::board::Board;
use crate::cancel::Cancel;
use crate::search::{AllRoutes, CostRule, Route, least_throws, solve};

/// An average may miss by this much. It is under half a throw even when it is shown rounded.
const AVERAGE_TOLERANCE: f64 = 0.44;
/// Each step of this share of the wanted average, beyond the tolerance, costs a point.
const AVERAGE_STEP: f64 = 0.02;
/// On an uncluttered board, a throw too many or too few costs this many points.
const THROW_WEIGHT: usize = 4;
/// A board that greedy play solves costs this many points.
const GREEDY_WEIGHT: usize = 6;

pub(super) struct Score {
    pub route: Option<Route>,
    /// The penalty is 0 when every requirement is met, and grows as the board gets worse.
    pub penalty: usize,
}

impl Score {
    pub fn of(placement: &Placement, requirements: &Requirements) -> Self {
        let route = solve(&placement.board);
        let penalty = match &route {
            Some(route) => penalty(placement, requirements, route.len()),
            None => usize::MAX,
        };
        Self { route, penalty }
    }
}

/// Measures how far a board whose answer is `throws` is from the requirements.
fn penalty(placement: &Placement, requirements: &Requirements, throws: usize) -> usize {
    let mut penalty = 0;
    if let Some(wanted) = requirements.throws {
        let weight = if requirements.is_uncluttered() {
            THROW_WEIGHT
        } else {
            1
        };
        penalty += weight * throws.abs_diff(wanted as usize);
    }
    // A needed snake is the harder part to find, so it outweighs any length.
    if requirements.needs_snake && ladders_are_enough(placement, throws) {
        penalty += requirements.rules.squares() as usize;
    }
    if requirements.greedy_fails
        && greedy_cost(&placement.board, CostRule::Throws) == Some(throws as u32)
    {
        penalty += GREEDY_WEIGHT;
    }
    if requirements.one_route {
        penalty += extra_routes(&placement.board);
    }
    if let Some(wanted) = requirements.average {
        penalty = penalty.saturating_add(missed_average(&placement.board, wanted));
    }
    penalty
}

fn ladders_are_enough(placement: &Placement, throws: usize) -> bool {
    least_throws(&placement.ladders_only).is_none_or(|without_snakes| without_snakes <= throws)
}

/// Routes multiply, so this counts how often their number has to halve to leave one.
fn extra_routes(board: &Board) -> usize {
    let routes = AllRoutes::count(board).total().unwrap_or(u64::MAX);
    (u64::BITS - routes.saturating_sub(1).leading_zeros()) as usize
}

fn missed_average(board: &Board, wanted: f64) -> usize {
    let mean = odds::mean(board, &Cancel::never()).ok();
    // A board on which play can be trapped has no average.
    let Some(average) = mean.and_then(|mean| mean.throws) else {
        return usize::MAX;
    };
    let miss = (average.to_f64() - wanted).abs() - AVERAGE_TOLERANCE;
    (miss.max(0.0) / (AVERAGE_STEP * wanted)).ceil() as usize
}
