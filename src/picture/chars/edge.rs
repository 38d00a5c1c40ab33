//! The edge of the graph that a search has just tried: an arrow to the square where the throw ends.

use std::cmp::Ordering;

use super::strokes::{Strokes, cells_through};
use super::{Cell, Painter};
use crate::playback::TriedRoll;

/// It goes up or down first, and then along the row where it ends.
pub fn draw(painter: &mut Painter<'_>, roll: &TriedRoll) {
    let from = painter.cells.station(roll.throw.from);
    let mut tip = painter.cells.station(roll.throw.to);
    // In a low square the distance is on the same row, so the arrow stops beside it.
    if painter.cells.height < 3 {
        let left = painter.cells.top_left(roll.throw.to).x;
        tip.x = match tip.x.cmp(&from.x) {
            Ordering::Greater => left + painter.cells.inset() - 1,
            Ordering::Less | Ordering::Equal => left + painter.cells.width - 1,
        };
    }
    let corner = Cell { y: tip.y, ..from };
    let mut strokes = Strokes::default();
    strokes.add(
        &cells_through([from, corner, tip]),
        !roll.outcome.is_skipped(),
    );

    let style = painter.palette.strong.text().bold();
    for stroke in strokes.all() {
        let symbol = if stroke.is_strong {
            stroke.heavy
        } else {
            stroke.thin
        };
        painter.canvas.put_across(stroke.cell, symbol, style);
    }
    let head = match tip.x.cmp(&from.x) {
        Ordering::Greater => "►",
        Ordering::Less => "◄",
        Ordering::Equal if tip.y < from.y => "↑",
        Ordering::Equal => "↓",
    };
    painter.canvas.put_across(from, '●', style);
    painter.canvas.write(tip, head, style);
}
