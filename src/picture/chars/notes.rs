//! What a search writes on a square: brute force's count, or what the last step did to it.

use super::{Painter, labels};
use crate::picture::tile::{Note, Tile};

/// A count goes where other searches put a distance. Where the line stops, it looks like a badge,
/// since a small square has no room for both.
pub fn draw_count(painter: &mut Painter<'_>, tile: &Tile) {
    let Some(count) = &tile.count else { return };
    let start = labels::bottom_left(painter, tile.square);
    let palette = painter.palette;
    if tile.badge.is_some() {
        painter.canvas.write(start, count, palette.badge_style());
    } else {
        let style = palette.strong.text().bold();
        painter.canvas.write_in_front(start, count, style);
    }
}

/// A note follows the square's number. If its word does not fit, its sign does.
pub fn draw_note(painter: &mut Painter<'_>, tile: &Tile) {
    let Some(note) = tile.note else { return };
    let (cells, palette) = (painter.cells, painter.palette);
    let style = match note {
        Note::Added(_) => palette.cursor_style(),
        Note::Skipped(_) => palette.strong.on(palette.page).bold(),
        Note::Missed | Note::ChoiceOfBfs | Note::Wrong => {
            palette.block(palette.page, palette.warning)
        }
    };
    let start = cells.number_start(tile.square);
    // One column stays clear between the note and the next square's number.
    let room = (cells.width - 1) as usize;
    let with_word = format!("{} {}", tile.square, note.word());
    let text = if with_word.len() <= room {
        with_word
    } else {
        format!("{}{}", tile.square, note.sign())
    };
    painter.canvas.write(start, &text, style);
}
