//! The words on a square: its number, and its distance or its jump's label.

use ratatui::style::Style;

use super::{Cell, Charset, Painter};
use crate::board::{Jump, Square};
use crate::picture::scene::{Emphasis, Role};
use crate::words::jump_label;

pub fn draw_number(painter: &mut Painter<'_>, square: Square) {
    let palette = painter.palette;
    let (start, number) = (painter.cells.number_start(square), square.to_string());
    if painter.scene.picked_out() == Some(square) {
        return painter.canvas.write(start, &number, palette.cursor_style());
    }
    let style = match painter.scene.role(square) {
        Role::Start | Role::Stop(_) | Role::Waiting(_) => palette.strong.text().bold(),
        Role::Distance { is_stop: true, .. } => palette.badge_style(),
        Role::OutOfReach if palette.is_mono() => Style::new().dim(),
        Role::OutOfReach => palette.faint.text(),
        _ => palette.text.text(),
    };
    // A badge or the token that reached this far has left its own background.
    let style = Style {
        bg: style.bg.or(Some(palette.square(painter.scene, square).0)),
        ..style
    };
    painter.canvas.write_in_front(start, &number, style);
}

/// Puts brackets round the number that is picked out, unless something that matters is there.
pub fn draw_brackets(painter: &mut Painter<'_>) {
    let Some(square) = painter.scene.picked_out().filter(|&square| square != 0) else {
        return;
    };
    let before = painter.cells.number_start(square).moved(-1, 0);
    for (cell, bracket) in [(before, "["), (painter.cells.number_end(square), "]")] {
        if painter.canvas.has_room_on_line(cell, 1) {
            painter
                .canvas
                .write(cell, bracket, painter.palette.cursor_style());
        }
    }
}

/// A distance needs no colour: it is `(2)` while its square waits, and otherwise `=2`.
pub fn draw_distance(painter: &mut Painter<'_>, square: Square) {
    let (role, palette) = (painter.scene.role(square), painter.palette);
    let Some(numeral) = role.numeral() else {
        return;
    };
    let (words, style) = match role {
        Role::Waiting(_) => (format!("({numeral})"), palette.strong.text().bold()),
        _ => (format!("={numeral}"), palette.text.text()),
    };
    let cells = painter.cells;
    let start = bottom_left(painter, square);
    if words.len() as i32 <= cells.width && !cells.is_flat() {
        painter.canvas.write_in_front(start, &words, style);
    }
}

/// Where the square's jump leads. If that has no room, its arrow at least says which way.
pub fn draw_label(painter: &mut Painter<'_>, square: Square) {
    let Some(jump) = painter.scene.board.jump_from(square) else {
        return;
    };
    let (style, label) = (label_style(painter, jump), jump_label(jump));
    let has_distance = painter.scene.role(square).numeral().is_some();
    let after_number = painter.cells.number_end(square);
    if let Some(start) = place_for(painter, jump, label.chars().count()).filter(|_| !has_distance) {
        painter.canvas.write_in_front(start, &label, style);
    } else if painter.canvas.has_room(after_number, 1) {
        let arrow = jump.kind().arrow().to_string();
        painter.canvas.write_in_front(after_number, &arrow, style);
    }
}

fn label_style(painter: &Painter<'_>, jump: Jump) -> Style {
    let palette = painter.palette;
    match painter.plan.emphasis_of(jump) {
        // On a coloured square, a label's own colour might not be legible.
        _ if painter.scene.role(jump.from).numeral().is_some() => palette.text.text(),
        Some(Emphasis::Route) => palette.route.text().bold(),
        _ => palette.words_about(jump.kind()).text(),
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
        covered.filter(|glyph| glyph.symbol != ' ').count()
    };
    let free = places.into_iter().min_by_key(hidden);

    // The route's own jump keeps its label, even on top of the line that leads there.
    let is_on_route = painter.plan.emphasis_of(jump) == Some(Emphasis::Route);
    let before_station = cells.station(jump.from).moved(-(length as i32), 0);
    let can_cover_line =
        is_on_route && !cells.is_flat() && canvas.has_room_on_line(before_station, length);
    free.or(can_cover_line.then_some(before_station))
}

pub fn bottom_left(painter: &Painter<'_>, square: Square) -> Cell {
    // In plain text, a square's last row is the rule below it.
    let rule = i32::from(painter.charset == Charset::Unstyled);
    let cells = painter.cells;
    cells.number_start(square).moved(0, cells.height - 1 - rule)
}
