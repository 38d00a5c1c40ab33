//! A ladder: two rails, and rungs between them.

use super::markup::{group, path, stroke};
use super::palette::{Emphasis, INK, ROUTE};
use crate::picture::shape::Axis;

struct Wood {
    colour: &'static str,
    edge_colour: &'static str,
    /// How thick a rail is, without its edges.
    thickness: f64,
    edge: f64,
}

impl Wood {
    fn new(emphasis: Emphasis) -> Self {
        let (colour, edge_colour, thickness, edge) = match emphasis {
            Emphasis::Quiet => ("#eadfce", "#bcad98", 2.6, 1.0),
            Emphasis::FullColour => ("#d9995a", "#4a2c12", 3.8, 1.4),
            Emphasis::Route => (ROUTE, INK, 5.5, 2.2),
        };
        Self {
            colour,
            edge_colour,
            thickness,
            edge,
        }
    }

    fn draw(&self, path: &str, share_of_rail: f64) -> String {
        let width = self.thickness * share_of_rail;
        stroke(path, self.edge_colour, width + 2.0 * self.edge) + &stroke(path, self.colour, width)
    }
}

/// The distance from the middle of a ladder to each rail.
const HALF_WIDTH: f64 = 11.0;

pub fn draw(axis: Axis, emphasis: Emphasis) -> String {
    let wood = Wood::new(emphasis);
    let contents = wood.draw(&rungs(axis), 0.75) + &wood.draw(&rails(axis), 1.0);
    group("ladder", &contents)
}

fn rails(axis: Axis) -> String {
    let rail = |side| path([axis.at(0.0, side), axis.at(axis.length, side)]);
    rail(-HALF_WIDTH) + &rail(HALF_WIDTH)
}

fn rungs(axis: Axis) -> String {
    // The cap on rungs keeps the file in proportion to the number of jumps.
    let gap = axis.rung_gap((axis.length / 80.0).max(19.0));
    let count = (axis.length / gap).round() as u32;
    let mut rungs = String::new();
    for rung in 0..count {
        let along = (f64::from(rung) + 0.5) * gap;
        rungs += &path([axis.at(along, -HALF_WIDTH), axis.at(along, HALF_WIDTH)]);
    }
    rungs
}
