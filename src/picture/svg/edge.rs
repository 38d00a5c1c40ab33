//! The edge of the graph that a search has just tried: an arrow to the square where the throw ends.
//!
//! An edge that adds its square is heavy and solid. One that does not is thin and hollow, so the
//! two differ without colour.

use super::look::Look;
use super::markup::{group, path, shape, stroke};
use super::squares::disc_radius;
use crate::picture::geometry::{Axis, Point};
use crate::playback::TriedRoll;

/// The curve is drawn as this many straight pieces.
const PIECES: u32 = 60;
/// This is enough to take an edge under the discs of a row.
const DEEPEST_SAG: f64 = 25.0;

pub fn draw(look: &Look, roll: &TriedRoll) -> String {
    let (palette, grid) = (look.palette, look.grid());
    let (from, to) = (grid.station(roll.throw.from), grid.station(roll.throw.to));
    let (gap, head_length) = (disc_radius(look) + 4.0, 2.6 * look.line_width());

    let mut shaft = curve(from, to);
    shaft.retain(|point| point.distance_to(from) > gap && point.distance_to(to) > gap);
    let tip = shaft.last().copied();
    shaft.retain(|point| point.distance_to(to) > gap + head_length);
    let (Some(tip), Some(&neck)) = (tip, shaft.last()) else {
        return String::new();
    };
    let backwards = Axis::new(tip, neck);
    let corners = [0.55, -0.55].map(|side| backwards.at(backwards.length, side * head_length));
    let head = path([tip, corners[0], corners[1]]);

    let (width, fill, outline) = if !roll.outcome.is_skipped() {
        (0.9 * look.line_width(), palette.strong, palette.page)
    } else {
        (0.45 * look.line_width(), palette.page, palette.strong)
    };
    let shaft = path(shaft);
    let contents = [
        stroke(&shaft, palette.page, width + 4.0),
        stroke(&shaft, palette.strong, width),
        shape(&head, fill, outline, 2.0),
    ];
    group("edge", &contents.concat())
}

/// An edge along a row sags, because the numbers are above the discs. Any other is straight.
fn curve(from: Point, to: Point) -> Vec<Point> {
    let axis = Axis::new(from, to);
    let is_level = (from.y - to.y).abs() < 1.0;
    let sag = if is_level {
        (0.12 * axis.length).min(DEEPEST_SAG)
    } else {
        0.0
    };
    let point = |piece: u32| {
        let share = f64::from(piece) / f64::from(PIECES);
        let depth = 1.0 - (2.0 * share - 1.0).powi(6);
        from.towards(to, share).moved(0.0, sag * depth)
    };
    (0..=PIECES).map(point).collect()
}
