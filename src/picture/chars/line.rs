//! The route's line, with its arrowheads and its badges.

use ratatui::style::Style;

use super::canvas::{Behind, Holds};
use super::strokes::{Strokes, cells_through};
use super::{Cell, Charset, Painter};
use crate::board::Square;
use crate::picture::geometry::Leg;
use crate::picture::scene::{Emphasis, Role, Token};

pub fn draw_tracks(painter: &mut Painter<'_>) {
    let mut strokes = Strokes::default();
    for leg in &painter.plan.legs {
        strokes.add(&path_of(painter, leg), true);
    }
    let style = line_style(painter);
    let is_thin = painter.scene.is_line_thin();
    for stroke in strokes.all() {
        let symbol = if is_thin { stroke.thin } else { stroke.heavy };
        if let Some(glyph) = painter.canvas.put_across(stroke.cell, symbol, style) {
            if !is_thin {
                glyph.holds = Holds::Line;
            }
            glyph.behind = Some(Behind {
                style,
                emphasis: Emphasis::Route,
            });
        }
    }
}

fn line_style(painter: &Painter<'_>) -> Style {
    painter.palette.route.text().bold()
}

fn path_of(painter: &Painter<'_>, leg: &Leg) -> Vec<Cell> {
    cells_through(
        leg.track
            .iter()
            .map(|&corner| painter.cells.cell_at(corner)),
    )
}

/// A dot at the foot of each ladder, a badge at each stop, and an arrowhead before either.
pub fn draw_stations(painter: &mut Painter<'_>) {
    if painter.scene.is_line_thin() {
        return;
    }
    let legs = &painter.plan.legs;
    for leg in legs.iter().filter(|leg| leg.throw.to > leg.throw.landed) {
        let foot = painter.cells.station(leg.throw.landed);
        painter.canvas.write(foot, "●", line_style(painter));
    }
    if painter.scene.role(1) == Role::Start {
        draw_badge(painter, 1, 0);
    }
    for leg in legs {
        draw_badge(painter, leg.throw.from, leg.number - 1);
        draw_badge(painter, leg.throw.to, leg.number);
    }
    for leg in legs {
        draw_arrowhead(painter, leg);
    }
}

/// Goes in the last cell of the track that is plain and level line.
fn draw_arrowhead(painter: &mut Painter<'_>, leg: &Leg) {
    let path = path_of(painter, leg);
    let last_row = path.len().saturating_sub(painter.cells.width as usize + 1);
    let is_plain = |pair: &&[Cell]| {
        let glyph = painter.canvas.at(pair[0]);
        glyph.is_some_and(|glyph| glyph.symbol == '━') && !painter.has_number(pair[0])
    };
    if let Some(&[cell, next]) = path[last_row..].windows(2).rev().find(is_plain) {
        let symbol = if next.x < cell.x { '◄' } else { '►' };
        painter.canvas.put(cell, symbol, line_style(painter));
    }
}

/// Takes the fullest form of the badge that covers no number.
fn draw_badge(painter: &mut Painter<'_>, square: Square, number: usize) {
    let cells = painter.cells;
    // In a low square, brute force's count takes the badge's place.
    if cells.height < 3 && painter.scene.count_on(square).is_some() {
        return;
    }
    let has_token = painter.scene.token == Some(Token::On(square));
    if square == 0 || has_token || !cells.window.shows(square) {
        return;
    }
    let numeral = painter.scene.badge_on(square, number);
    let forms = match (number, painter.charset) {
        (0, _) => vec!["Start".into(), "S".into()],
        (_, Charset::Unstyled) => vec![format!("(#{numeral})")],
        _ => vec![format!(" {numeral} "), numeral.to_string(), "•".into()],
    };
    let station = cells.station(square);
    // In a flat row, the gap after a number goes on into the next square.
    let right_edge = cells.top_left(square).x + cells.width + i32::from(cells.is_flat());
    for form in forms {
        let length = form.chars().count() as i32;
        let mut start = station.moved(-(length - 1) / 2, 0);
        start.x = start.x.min(right_edge - length);
        if !(0..length).any(|right| painter.has_number(start.moved(right, 0))) {
            return painter
                .canvas
                .write(start, &form, painter.palette.badge_style());
        }
    }
}

/// The tab under square 1 that stands for square 0.
pub fn draw_start_tab(painter: &mut Painter<'_>) {
    let palette = painter.palette;
    let style = match painter.scene.role(0) {
        Role::Start => palette.badge_style(),
        Role::Expanding(_) => palette.cursor_style(),
        _ => palette.block(palette.text, palette.square(painter.scene, 0)),
    };
    let mut start = painter.cells.station(0).moved(-3, 0);
    start.x = start.x.max(painter.cells.top_left(1).x);
    painter.canvas.write(start, " Start ", style);
}

pub fn draw_token(painter: &mut Painter<'_>) {
    let token = painter.scene.token;
    let Some(place) = token.and_then(|token| painter.plan.place_of(token)) else {
        return;
    };
    let mut cell = painter.cells.cell_at(place);
    // Sliding along a jump, it steps round the numbers that it passes.
    while painter.has_number(cell) {
        cell.x += 1;
    }
    let style = painter.palette.cursor_style();
    painter.canvas.write(cell.moved(-1, 0), " ● ", style);
}
