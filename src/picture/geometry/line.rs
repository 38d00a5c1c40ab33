//! The route as a line on a metro map.
//!
//! A roll runs along the squares that it passes over, and turns outside the end of a row. It goes
//! from station to station, or up into a snake's head. The jumps do too, so the line has no gaps.

use std::collections::HashMap;

use super::{Grid, Point};
use crate::board::{Square, Throw};
use crate::picture::scene::Scene;

/// One throw of the line.
pub struct Leg {
    pub throw: Throw,
    /// The corners of the roll's track. Every stretch between two is level or upright.
    pub track: Vec<Point>,
}

/// The legs that touch the window, first to last.
pub fn legs(grid: &Grid, scene: &Scene<'_>) -> Vec<Leg> {
    let mut in_view = scene.line_onto(grid.window.within_a_roll());
    in_view.retain(|&(_, throw)| grid.window.shows_part_of(throw));
    let stops: HashMap<Square, usize> = in_view
        .iter()
        .map(|&(number, throw)| (throw.to, number))
        .collect();

    let mut legs = Vec::new();
    for (number, throw) in in_view {
        // If the route comes back to a square that this roll passes over, the roll needs a
        // track of its own, or two stretches of the line would lie on top of each other.
        let is_later_stop = |square| stops.get(&square).is_some_and(|&stop| stop >= number);
        let takes_side_track = (throw.from + 1..throw.landed).any(is_later_stop);
        legs.push(Leg {
            throw,
            track: track(grid, throw, takes_side_track),
        });
    }
    legs
}

fn track(grid: &Grid, throw: Throw, takes_side_track: bool) -> Vec<Point> {
    let drop = if takes_side_track {
        grid.spots.side_track
    } else {
        0.0
    };
    let lane = |square: Square| grid.station(square.max(1)).moved(0.0, drop);
    let end = grid.landing(throw);

    let mut corners = vec![grid.station(throw.from), lane(throw.from)];
    for square in throw.from..throw.landed {
        if let Some(x) = turn_after(grid, square) {
            corners.push(Point { x, ..lane(square) });
            corners.push(Point {
                x,
                ..lane(square + 1)
            });
        }
    }
    corners.push(Point {
        x: end.x,
        ..lane(throw.landed)
    });
    corners.push(end);
    corners.dedup();
    corners
}

/// If the square ends its row, this is the `x` beside the board where the line turns.
fn turn_after(grid: &Grid, square: Square) -> Option<f64> {
    let rules = grid.window.rules;
    if square == 0 || !square.is_multiple_of(rules.columns()) {
        return None;
    }
    let left = grid.corner(square).x;
    if rules.runs_right(square) {
        Some(left + grid.square_width + grid.spots.turn)
    } else {
        Some(left - grid.spots.turn)
    }
}
