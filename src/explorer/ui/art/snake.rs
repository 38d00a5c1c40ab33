//! A snake: a winding body that thins towards its tail.

use std::f64::consts::PI;

use super::canvas::{Brush, Canvas, steps};
use crate::board::Jump;
use crate::picture::shape::{Axis, Point};

/// Dots this far apart make a curve with no gaps.
const DOT_GAP: f64 = 0.4;
/// Touching another snake's head is this many times worse than passing behind text.
const HEAD_PENALTY: usize = 20;

/// One way for a body to wind about its axis.
#[derive(Clone, Copy)]
struct Winding {
    axis: Axis,
    /// A whole number, so that both ends are on the axis.
    bends: f64,
    sway: f64,
}

impl Winding {
    fn at(self, along: f64) -> Point {
        let phase = along / self.axis.length * self.bends * PI;
        self.axis.at(along, self.sway * phase.sin())
    }
}

pub fn draw_body(canvas: &mut Canvas<'_>, jump: Jump, is_loud: bool) {
    let brush = Brush { jump, is_loud };
    let winding = clearest_winding(canvas, jump);
    let scale = canvas.scale();
    for along in steps(canvas.part_in_view(winding.axis), DOT_GAP) {
        let Point { x, y } = winding.at(along);
        canvas.spine(Point { x, y }, brush);
        let radius = 0.35 * scale * winding.axis.girth(along, 14.0 * scale);
        for right in steps(-radius..radius, DOT_GAP).chain([0.0]) {
            canvas.dot(Point { x: x + right, y }, brush);
        }
    }
}

/// Tries a few windings, and takes the one that meets the least text and the fewest heads.
fn clearest_winding(canvas: &Canvas<'_>, jump: Jump) -> Winding {
    let (axis, scale) = (canvas.axis(jump), canvas.scale());
    let usual_bends = (axis.length / (9.0 * scale)).round().max(2.0);
    let usual = Winding {
        axis,
        bends: usual_bends,
        sway: -1.7 * scale,
    };
    let mut choices = Vec::new();
    for bends in [usual_bends, usual_bends + 1.0, usual_bends - 1.0] {
        for sway in [1.0, -1.0, 1.8, -1.8] {
            choices.push(Winding {
                axis,
                bends,
                sway: sway * usual.sway,
            });
        }
    }
    let penalty_at = |point: Point| {
        HEAD_PENALTY * usize::from(canvas.has_head_of_another(point, jump))
            + usize::from(canvas.has_text(point))
    };
    let penalty = |winding: &Winding| -> usize {
        steps(canvas.part_in_view(axis), 1.0)
            .map(|along| penalty_at(winding.at(along)))
            .sum()
    };
    choices.into_iter().min_by_key(penalty).unwrap_or(usual)
}
