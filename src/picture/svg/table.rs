//! A worksheet's table, with a row for each of the first squares that leave the queue.

use super::markup::{HALF_DIGIT, group, path, stroke, text};
use super::page::{Part, WIDTH, fitted};
use crate::board::Square;
use crate::picture::geometry::Point;
use crate::picture::palette::INK;
use crate::playback::table::TraceRow;
use crate::words::joined;

pub const ROWS: usize = 10;
/// A cell lists no more squares than this.
pub const MOST_LISTED: usize = 24;

/// A row is nearly 8 mm high, which suits handwriting.
const ROW_HEIGHT: f64 = 31.0;
const PADDING: f64 = 7.0;
/// The left edge of each column, and then the right edge of the last.
const EDGES: [f64; 5] = [1.0, 96.0, 168.0, 334.0, WIDTH - 1.0];
const HEADINGS: [&str; 4] = [
    "Dequeued",
    "Throws",
    "Added",
    "Queue afterwards, front first",
];

/// The table always has all its rows. Those past the end of `filled` are empty.
pub fn draw(filled: &[TraceRow]) -> Part {
    let height = ROW_HEIGHT * (ROWS + 1) as f64;
    let mut svg = grid(height) + &row(0, "bold", 13.5, HEADINGS.map(String::from));
    for (index, filled) in (1..).zip(filled) {
        let queue: Vec<Square> = filled.held.iter().map(|entry| entry.square).collect();
        let cells = [
            filled.taken.square.to_string(),
            filled.taken.throws.to_string(),
            listed(&filled.added, filled.added.len()),
            listed(&queue, queue.len() + filled.unlisted),
        ];
        svg += &group("row", &row(index, "", 16.0, cells));
    }
    Part {
        svg,
        width: WIDTH,
        height,
    }
}

fn grid(height: f64) -> String {
    let (left, right) = (EDGES[0], EDGES[EDGES.len() - 1]);
    let mut svg = String::new();
    for line in 0..=ROWS + 1 {
        let y = ROW_HEIGHT * line as f64;
        let width = if line == 1 { 1.8 } else { 0.8 };
        svg += &stroke(&path([left, right].map(|x| Point { x, y })), INK, width);
    }
    for x in EDGES {
        svg += &stroke(&path([0.0, height].map(|y| Point { x, y })), INK, 0.8);
    }
    svg
}

fn row(index: usize, class: &str, size: f64, cells: [String; 4]) -> String {
    let middle = ROW_HEIGHT * (index as f64 + 0.5);
    let mut svg = String::new();
    for (cell, edges) in cells.iter().zip(EDGES.windows(2)) {
        // A comma and a space together are as wide as one digit.
        let size = fitted(
            size,
            &cell.replace(", ", " "),
            edges[1] - edges[0] - 1.5 * PADDING,
        );
        let baseline = middle + HALF_DIGIT * size;
        svg += &text(class, edges[0] + PADDING, baseline, size, cell);
    }
    svg
}

/// Lists the first squares of `count` in all.
fn listed(squares: &[Square], count: usize) -> String {
    let shown = joined(squares.iter().take(MOST_LISTED), ", ");
    match count {
        0 => "none".into(),
        1..=MOST_LISTED => shown,
        _ => format!("{shown} (+{} more)", count - MOST_LISTED),
    }
}
