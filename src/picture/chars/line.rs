//! The route's line, with its arrowheads and its badges.

use ratatui::style::Style;

use super::canvas::{Behind, Holds};
use super::strokes::{Strokes, cells_through};
use super::{Cell, Charset, Painter};
use crate::picture::geometry::Leg;
use crate::picture::scene::{Emphasis, Token};
use crate::picture::tile::Tile;

pub fn draw_tracks(painter: &mut Painter<'_>) {
    let mut strokes = Strokes::default();
    for leg in &painter.plan.legs {
        strokes.add(&path_of(painter, leg), true);
    }
    let style = line_style(painter);
    for stroke in strokes.all() {
        if let Some(glyph) = painter.canvas.put_across(stroke.cell, stroke.heavy, style) {
            glyph.holds = Holds::Line;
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
    let legs = &painter.plan.legs;
    for leg in legs.iter().filter(|leg| leg.throw.to > leg.throw.landed) {
        let foot = painter.cells.station(leg.throw.landed);
        painter.canvas.write(foot, "●", line_style(painter));
    }
    for tile in painter.plan.tiles.iter().filter(|tile| tile.is_on_line()) {
        draw_badge(painter, tile);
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

/// Draws the longest badge that fits without covering a number.
fn draw_badge(painter: &mut Painter<'_>, tile: &Tile) {
    let (cells, square) = (painter.cells, tile.square);
    // In a low square, brute force's count takes the badge's place.
    let has_count = cells.height < 3 && tile.count.is_some();
    if has_count || painter.plan.token == Some(Token::On(square)) {
        return;
    }
    let forms = match (&tile.badge, painter.charset) {
        (None, _) => vec!["Start".into(), "S".into()],
        (Some(numeral), Charset::Unstyled) => vec![format!("(#{numeral})")],
        (Some(numeral), _) => vec![format!(" {numeral} "), numeral.to_string(), "•".into()],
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
pub fn draw_start_tab(painter: &mut Painter<'_>, tile: &Tile) {
    let palette = painter.palette;
    let style = if tile.is_start {
        palette.badge_style()
    } else if tile.is_picked_out {
        palette.cursor_style()
    } else {
        palette.block(palette.text, palette.background(tile))
    };
    let mut start = painter.cells.station(0).moved(-3, 0);
    start.x = start.x.max(painter.cells.top_left(1).x);
    painter.canvas.write(start, " Start ", style);
}

pub fn draw_token(painter: &mut Painter<'_>) {
    let Some(place) = painter.plan.token_place() else {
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
