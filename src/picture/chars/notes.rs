//! What a lesson writes on squares: brute force's counts, and the square that was passed over.

use super::{Painter, labels};
use crate::board::Square;

/// A count goes where other searches put a distance. Where the line stops, it looks like a badge,
/// since a small square has no room for both.
pub fn draw_count(painter: &mut Painter<'_>, square: Square) {
    let Some(count) = painter.scene.count_on(square) else {
        return;
    };
    let start = labels::bottom_left(painter, square);
    let palette = painter.palette;
    if painter.scene.line_stops_on(square) {
        painter.canvas.write(start, &count, palette.badge_style());
    } else {
        let style = palette.strong.text().bold();
        painter.canvas.write_in_front(start, &count, style);
    }
}

/// The word goes along the square's bottom row. A small square has only `!` after its number.
pub fn draw_passed_over(painter: &mut Painter<'_>) {
    let Some((square, word)) = painter.scene.passed_over() else {
        return;
    };
    let (cells, palette) = (painter.cells, painter.palette);
    if !cells.window.shows(square) {
        return;
    }
    let style = palette.block(palette.page, palette.warning);
    let width = cells.width as usize;
    if cells.height > 2 && word.len() <= width {
        let start = labels::bottom_left(painter, square).moved(-cells.inset(), 0);
        painter
            .canvas
            .write(start, &format!("{word:^width$}"), style);
    }
    painter
        .canvas
        .write(cells.number_start(square), &format!("{square}!"), style);
}
