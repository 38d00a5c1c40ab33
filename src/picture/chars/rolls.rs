//! The graph's edges out of the square that the search is expanding.
//!
//! Each roll leaves that square on a lane of its own, and turns up into the square where it
//! lands. Squares that are too low for so many lanes share them, and each roll branches off.

use ratatui::style::Style;

use super::strokes::{Strokes, cells_through};
use super::{Cell, Cells, Painter};
use crate::board::Square;
use crate::picture::scene::RollEdge;
use crate::words::cost_label;

/// Where one roll runs.
struct Way {
    is_new: bool,
    cost: Option<u32>,
    /// The row along which it goes across.
    lane: i32,
    tip: Cell,
}

pub fn draw(painter: &mut Painter<'_>) {
    let Some(square) = painter.scene.expanding() else {
        return;
    };
    let ways = ways_from(&painter.cells, square, &painter.scene.edges());
    let mut strokes = Strokes::default();
    for (way, start) in ways.iter().zip(starts(&painter.cells, square, &ways)) {
        let on_lane = Cell {
            x: start.x,
            y: way.lane,
        };
        strokes.add(&cells_through([start, on_lane, way.tip]), way.is_new);
    }
    let palette = painter.palette;
    let (new, seen) = (palette.strong.text().bold(), palette.text.text());
    for stroke in strokes.all() {
        let (symbol, style) = if stroke.is_strong {
            (stroke.heavy, new)
        } else {
            (stroke.thin, seen)
        };
        painter.canvas.put_across(stroke.cell, symbol, style);
    }
    for way in &ways {
        let (symbol, style) = if way.is_new {
            ("↑", palette.cursor_style())
        } else {
            ("×", seen)
        };
        painter.canvas.write(way.tip, symbol, style);
        if let Some(cost) = way.cost {
            draw_cost(painter, way.tip, &cost_label(cost), style);
        }
    }
}

/// A cost goes just before its roll's tip. In a narrow square it follows the number, and covers
/// the tip.
fn draw_cost(painter: &mut Painter<'_>, tip: Cell, label: &str, style: Style) {
    let mut start = tip;
    while tip.x - start.x < label.len() as i32 && !painter.has_number(start.moved(-1, 0)) {
        start.x -= 1;
    }
    painter.canvas.write(start, label, style);
}

/// Of the rolls that land in one row, the nearer ones get the higher lanes, so that none cross.
fn ways_from(cells: &Cells, square: Square, edges: &[RollEdge]) -> Vec<Way> {
    let rules = cells.window.rules;
    let distance_to =
        |landed| (cells.station(landed).x - cells.station(square).x).abs() / cells.width;
    let lanes = (cells.height - 1).max(1);
    let mut ways = Vec::new();
    for edge in edges {
        let landed = edge.throw.landed;
        let tip = Cell {
            x: cells.station(landed).x.max(cells.number_end(landed).x),
            y: cells.top_left(landed).y,
        };
        // The untried rolls count too, so that a lane keeps still as more are tried.
        let landings = square + 1..=(square + rules.die()).min(rules.squares());
        let in_row = landings.filter(|&other| cells.top_left(other).y == tip.y);
        let furthest = in_row.map(distance_to).max().unwrap_or(1).max(1);
        let lane = (distance_to(landed) - 1).max(0) * lanes.min(furthest) / furthest;
        ways.push(Way {
            is_new: edge.is_new,
            cost: edge.cost,
            lane: tip.y + 1 + lane,
            tip,
        });
    }
    ways
}

/// Where each roll leaves the square. One to a higher row rises in a column of its own, if the
/// square is wide enough: those that turn left first, and the lowest lanes outermost.
fn starts(cells: &Cells, square: Square, ways: &[Way]) -> Vec<Cell> {
    let (top_left, station) = (cells.top_left(square), cells.station(square));
    let top = if square == 0 { station.y } else { top_left.y };
    let order = |way: &Way| {
        let side = (way.tip.x - station.x).signum();
        (side, side * way.lane)
    };
    let mut rising: Vec<&Way> = ways.iter().filter(|way| way.lane < top).collect();
    rising.sort_by_key(|way| order(way));
    let straight_up = rising.iter().filter(|way| order(way).0 < 0).count() as i32;
    let leftmost = cells.number_end(square).x.min(station.x);

    let start_of = |way: &Way| {
        let Some(place) = rising.iter().position(|other| order(other) == order(way)) else {
            return Cell {
                x: station.x,
                y: way.lane,
            };
        };
        let x = station.x + place as i32 - straight_up;
        Cell {
            x: x.clamp(leftmost, top_left.x + cells.width - 1),
            y: top,
        }
    };
    ways.iter().map(start_of).collect()
}
