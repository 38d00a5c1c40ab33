//! A ladder: two rails, and rungs between them.

use super::look::Look;
use super::markup::{group, path, stroke};
use crate::picture::geometry::Ladder;
use crate::picture::scene::Emphasis;

/// The distance from the middle of a ladder to each rail.
const HALF_WIDTH: f64 = 11.0;

pub fn draw(look: &Look, ladder: &Ladder) -> String {
    let (colour, edge_colour) = look.jump_colours(look.palette.ladder, ladder.emphasis);
    // How thick a rail is, and how thick its edge.
    let (rail, edge) = match ladder.emphasis {
        Emphasis::Quiet => (3.4, 1.0),
        Emphasis::Full => (4.2, 1.4),
        Emphasis::Focus => (4.8, 1.4),
        Emphasis::Route => (5.5, 2.0),
    };
    let (rungs, rails) = (rungs(look, ladder), rails(ladder));
    let rung = 0.75 * rail;
    let contents = [
        stroke(&rungs, edge_colour, rung + 2.0 * edge),
        stroke(&rails, edge_colour, rail + 2.0 * edge),
        stroke(&rungs, colour, rung),
        stroke(&rails, colour, rail),
    ];
    group("ladder", &contents.concat())
}

fn rails(Ladder { axis, in_view, .. }: &Ladder) -> String {
    let rail = |side| path([axis.at(in_view.start, side), axis.at(in_view.end, side)]);
    rail(-HALF_WIDTH) + &rail(HALF_WIDTH)
}

fn rungs(look: &Look, Ladder { axis, in_view, .. }: &Ladder) -> String {
    // Wider gaps in a huge picture keep its file in proportion to the number of jumps.
    let wanted = (look.grid().diagonal() / 150.0).max(20.0);
    let gap = axis.length / (axis.length / wanted).round().max(2.0);
    let mut rungs = String::new();
    for rung in (in_view.start / gap) as u32..(in_view.end / gap).round() as u32 {
        let along = (f64::from(rung) + 0.5) * gap;
        rungs += &path([axis.at(along, -HALF_WIDTH), axis.at(along, HALF_WIDTH)]);
    }
    rungs
}
