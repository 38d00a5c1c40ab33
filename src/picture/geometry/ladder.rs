//! A ladder runs straight from its foot to its top.

use std::ops::Range;

use super::{Axis, Grid};
use crate::board::Jump;
use crate::picture::scene::Emphasis;

pub struct Ladder {
    pub jump: Jump,
    pub emphasis: Emphasis,
    /// From the foot to the top.
    pub axis: Axis,
    /// The stretch of the axis that has to be drawn.
    pub in_view: Range<f64>,
}

impl Ladder {
    pub fn new(grid: &Grid, jump: Jump, emphasis: Emphasis) -> Self {
        let foot = grid.station(jump.from);
        let axis = Axis::new(foot, grid.end_of(jump, foot));
        Self {
            jump,
            emphasis,
            axis,
            in_view: grid.stretch_in_view(axis),
        }
    }
}
