//! A ladder: two straight rails, and rungs between them.

use super::canvas::{Brush, Canvas, steps};
use crate::board::Jump;

/// Dots this far apart make a line with no gaps.
const DOT_GAP: f64 = 0.7;

pub fn draw(canvas: &mut Canvas<'_>, jump: Jump, is_loud: bool) {
    let brush = Brush { jump, is_loud };
    let axis = canvas.axis(jump);
    let in_view = canvas.part_in_view(axis);
    let half_width = (1.2 * canvas.scale()).round() + 0.5;

    for along in steps(in_view.clone(), DOT_GAP) {
        canvas.dot(axis.at(along, -half_width), brush);
        canvas.dot(axis.at(along, half_width), brush);
    }
    let gap = axis.rung_gap(2.0 * half_width + 1.0);
    let first_rung = ((in_view.start / gap).floor() + 0.5) * gap;
    for along in steps(first_rung..in_view.end, gap) {
        for across in steps(-half_width..half_width, DOT_GAP) {
            canvas.dot(axis.at(along, across), brush);
        }
    }
}
