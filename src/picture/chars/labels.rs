//! The words on a square: its number, and its distance or its jump's label.

use ratatui::style::Style;

use super::{Cell, Charset, Painter};
use crate::board::{Jump, Square};
use crate::picture::scene::Emphasis;
use crate::picture::tile::{Shade, Tile};
use crate::words::jump_label;

pub fn draw_number(painter: &mut Painter<'_>, tile: &Tile) {
    let palette = painter.palette;
    let (start, number) = (
        painter.cells.number_start(tile.square),
        tile.square.to_string(),
    );
    if tile.is_picked_out {
        let start = painter.cells.bracket(tile.square).moved(1, 0);
        return painter.canvas.write(start, &number, palette.cursor_style());
    }
    let style = match tile.shade {
        _ if tile.is_on_line() || tile.is_waiting() => palette.strong.text().bold(),
        Shade::OutOfReach | Shade::Unseen if palette.is_mono() => Style::new().dim(),
        Shade::OutOfReach | Shade::Unseen => palette.faint.text(),
        Shade::Plain | Shade::Waiting(_) | Shade::Done(_) => palette.text.text(),
    };
    // A badge or the token that reached this far has left its own background.
    let style = style.bg(palette.background(tile).0);
    painter.canvas.write_in_front(start, &number, style);
}

/// Puts brackets round the number that is picked out, unless a snake's head or a badge is in the way.
pub fn draw_brackets(painter: &mut Painter<'_>, tile: &Tile) {
    if !tile.is_picked_out {
        return;
    }
    let (cells, style) = (painter.cells, painter.palette.cursor_style());
    let (opening, closing) = (
        cells.bracket(tile.square),
        cells.closing_bracket(tile.square),
    );
    if painter.canvas.has_room_on_line(closing, 1) {
        painter.canvas.write(opening, "[", style);
        painter.canvas.write(closing, "]", style);
    } else {
        painter.canvas.write(opening, " ", style);
    }
}

/// A distance needs no colour: it is `(2)` while its square waits, and otherwise `=2`.
pub fn draw_distance(painter: &mut Painter<'_>, tile: &Tile) {
    let Some(distance) = &tile.distance else {
        return;
    };
    let (cells, palette) = (painter.cells, painter.palette);
    let (words, style) = if tile.is_waiting() {
        (format!("({distance})"), palette.strong.text().bold())
    } else {
        (format!("={distance}"), palette.text.text())
    };
    let start = bottom_left(painter, tile.square);
    // On the route's line it would look like one of the route's badges.
    let is_clear = painter.canvas.has_room(start, words.len());
    if is_clear && words.len() as i32 <= cells.width && !cells.is_flat() {
        let style = style.bg(palette.background(tile).0);
        painter.canvas.write(start, &words, style);
    }
}

/// Where the square's jump leads. Only a square of one row may have room for just its arrow.
pub fn draw_label(painter: &mut Painter<'_>, tile: &Tile) {
    let Some(jump) = tile.jump else { return };
    let palette = painter.palette;
    let style = match painter.plan.emphasis_of(jump) {
        // On a coloured square, a label's own colour might not be legible.
        _ if tile.has_layer_colour() => palette.text.text(),
        Some(Emphasis::Route) => palette.route.text().bold(),
        Some(Emphasis::Focus) => palette.words_about(jump.kind()).text().bold(),
        _ => palette.words_about(jump.kind()).text(),
    };
    let mut label = jump_label(jump);
    let after_number = painter.cells.number_end(tile.square);
    let start = match place_for(painter, jump, label.chars().count()) {
        Some(start) => start,
        None if painter.canvas.has_room(after_number, 1) => {
            label = jump.kind().arrow().to_string();
            after_number
        }
        None => return,
    };
    // A label that took the route's colours would say that the route takes its jump.
    let is_taken = painter.plan.emphasis_of(jump) == Some(Emphasis::Route);
    let behind = painter.canvas.strongest_behind(start, &label);
    if !is_taken && behind.is_some_and(|behind| behind.emphasis == Emphasis::Route) {
        let style = style.bg(palette.background(tile).0);
        painter.canvas.write(start, &label, style);
    } else {
        painter.canvas.write_in_front(start, &label, style);
    }
}

/// A label goes below the number or beside it, and best where it hides no jump.
fn place_for(painter: &Painter<'_>, jump: Jump, length: usize) -> Option<Cell> {
    let (cells, canvas) = (painter.cells, &painter.canvas);
    let (below, beside) = (bottom_left(painter, jump.from), cells.number_end(jump.from));
    let right_edge = cells.top_left(jump.from).x + cells.width;
    // Without a gap, a label would run into the next square's number.
    let last_column = right_edge - 1 + cells.inset();
    let mut places = vec![beside.moved(1, 0), beside];
    places.retain(|start| start.x + length as i32 <= last_column);
    if !cells.is_flat() && length as i32 <= cells.width {
        places.insert(0, below);
    }
    places.retain(|&start| canvas.has_room(start, length));
    let hidden = |start: &Cell| {
        let covered = canvas.span(*start, length);
        covered
            .filter(|glyph| !matches!(glyph.symbol, ' ' | '░'))
            .count()
    };
    let free = places.into_iter().min_by_key(hidden);

    if free.is_some() || cells.is_flat() {
        return free;
    }

    // Sooner than lose its end, a label covers the line or touches the next number.
    let before_station = cells.station(jump.from).moved(-(length as i32), 0);
    let is_on_route = painter.plan.emphasis_of(jump) == Some(Emphasis::Route);
    let nearest_line = if is_on_route { before_station } else { below };
    let mut last_resorts = [nearest_line, below, beside].into_iter();
    last_resorts.find(|&start| canvas.has_room_on_line(start, length))
}

pub fn bottom_left(painter: &Painter<'_>, square: Square) -> Cell {
    // In plain text, a square's last row is the rule below it.
    let rule = i32::from(painter.charset == Charset::Unstyled);
    let cells = painter.cells;
    cells.number_start(square).moved(0, cells.height - 1 - rule)
}
