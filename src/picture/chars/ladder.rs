//! A ladder as a straight band of colour, with rails and rungs on it.
//!
//! The band is the cells' background, so a ladder goes on unbroken behind a number or the line.

use super::canvas::Behind;
use super::strokes::{Strokes, cells_through};
use super::{Cell, Charset, Painter};
use crate::picture::geometry::{Ladder, Point};
use crate::picture::scene::Emphasis;

/// A ladder that goes more columns across than this for each row up is drawn lying down.
const STEEPEST_LYING: f64 = 3.2;

/// The characters that a ladder is made of.
struct Parts {
    upright_rails: [char; 2],
    rising_rail: char,
    falling_rail: char,
    rung: char,
    /// These take turns along a ladder that lies in one row.
    lying: [char; 2],
}

const LINES: Parts = Parts {
    upright_rails: ['┣', '┫'],
    rising_rail: '╱',
    falling_rail: '╲',
    rung: '━',
    lying: ['╪', '═'],
};

const ASCII: Parts = Parts {
    upright_rails: ['|', '|'],
    rising_rail: '/',
    falling_rail: '\\',
    rung: '-',
    lying: ['#', '#'],
};

pub fn draw(painter: &mut Painter<'_>, ladder: &Ladder) {
    let unit = painter.cells.unit();
    // From here on, lengths are in cells.
    let [foot, top] = [ladder.in_view.start, ladder.in_view.end].map(|along| {
        let Point { x, y } = ladder.axis.at(along, 0.0);
        Point {
            x: x / unit.x,
            y: y / unit.y,
        }
    });
    let parts = match painter.charset {
        Charset::Ascii => &ASCII,
        Charset::Styled | Charset::Unstyled => &LINES,
    };
    let symbols = if (foot.x - top.x).abs() < STEEPEST_LYING * (foot.y - top.y) {
        standing(foot, top, parts, painter.cells.height)
    } else if painter.cells.height > 2 && painter.charset == Charset::Styled {
        lying_in_two_rows(foot, top)
    } else {
        lying_in_one_row(foot, top, parts)
    };

    let palette = painter.palette;
    let band = match ladder.emphasis {
        Emphasis::Quiet => palette.ladder_band.quiet,
        Emphasis::Full | Emphasis::Focus => palette.ladder_band.full,
        Emphasis::Route => palette.route_tint,
    };
    let style = painter.jump_style(palette.ladder, ladder.emphasis);
    for (cell, symbol) in symbols {
        if let Some(glyph) = painter.canvas.put(cell, symbol, style.bg(band.0)) {
            glyph.behind = Some(Behind {
                style: palette.strong.on(band),
                emphasis: ladder.emphasis,
            });
        }
    }
}

/// Each row has a rung between two rails.
fn standing(foot: Point, top: Point, parts: &Parts, square_height: i32) -> Vec<(Cell, char)> {
    let columns_in_a_row = (top.x - foot.x) / (foot.y - top.y);
    let [left_rail, right_rail] = match columns_in_a_row {
        ..-0.45 => [parts.falling_rail; 2],
        ..=0.45 => parts.upright_rails,
        _ => [parts.rising_rail; 2],
    };
    // A ladder that slants further needs longer rungs, so that each row touches the next.
    let rung_length = columns_in_a_row.abs().round().max(1.0) as i32 + 2 * (square_height / 5);

    let mut symbols = Vec::new();
    for y in top.y.floor() as i32..=foot.y.floor() as i32 {
        let middle = foot.x + columns_in_a_row * (foot.y - f64::from(y) - 0.5);
        let x = (middle - f64::from(rung_length) / 2.0).round() as i32;
        let rung = Cell { x, y };
        symbols.push((rung.moved(-1, 0), left_rail));
        symbols.extend((0..rung_length).map(|right| (rung.moved(right, 0), parts.rung)));
        symbols.push((rung.moved(rung_length, 0), right_rail));
    }
    symbols
}

/// The cells of a lying ladder's middle line. Where it changes rows, it takes both.
fn cells_along(foot: Point, top: Point) -> Vec<Cell> {
    let cell_in = |x: i32| {
        let share = ((f64::from(x) + 0.5 - foot.x) / (top.x - foot.x)).clamp(0.0, 1.0);
        let y = foot.towards(top, share).y.floor() as i32;
        Cell { x, y }
    };
    let (left, right) = (foot.x.min(top.x), foot.x.max(top.x));
    cells_through((left.floor() as i32..=right.floor() as i32).map(cell_in))
}

/// Each row is a rail, and every other column a rung.
fn lying_in_two_rows(foot: Point, top: Point) -> Vec<(Cell, char)> {
    let upper_rail = cells_along(foot, top);
    let lower_rail: Vec<Cell> = upper_rail.iter().map(|cell| cell.moved(0, 1)).collect();
    let mut strokes = Strokes::default();
    strokes.add(&upper_rail, true);
    strokes.add(&lower_rail, true);
    for &cell in upper_rail.iter().filter(|cell| cell.x % 2 == 0) {
        strokes.add(&[cell, cell.moved(0, 1)], true);
    }
    strokes
        .all()
        .map(|stroke| (stroke.cell, stroke.heavy))
        .collect()
}

fn lying_in_one_row(foot: Point, top: Point, parts: &Parts) -> Vec<(Cell, char)> {
    let with_symbol = |cell: Cell| (cell, parts.lying[cell.x.rem_euclid(2) as usize]);
    cells_along(foot, top)
        .into_iter()
        .map(with_symbol)
        .collect()
}
