//! A worksheet's table, with a row for each of the first squares that the search takes out.

use crate::analysis::generate::SQUARES_IN_TABLE;
use crate::picture::geometry::Point;
use crate::picture::palette::INK;
use crate::picture::svg::markup::{HALF_DIGIT, group, path, stroke, text};
use crate::picture::svg::page::{Part, WIDTH};
use crate::words::joined;

pub const ROWS: usize = SQUARES_IN_TABLE;
/// A cell lists no more squares than this.
pub const MOST_LISTED: usize = 24;

/// A row is nearly 8 mm high, which suits handwriting.
const ROW_HEIGHT: f64 = 31.0;
const PADDING: f64 = 7.0;
const FONT_SIZE: f64 = 16.0;
/// Two lines of this size fit in a row. A list that would be smaller on one line is split.
const TWO_LINE_FONT_SIZE: f64 = 12.0;

pub struct Column {
    pub heading: &'static str,
    /// The column ends where the next one begins.
    pub left: f64,
}

pub type Cells = [String; 4];

/// The table always has all its rows. Those past the end of `filled` are empty.
pub fn draw(columns: &[Column; 4], filled: &[Cells]) -> Part {
    let height = ROW_HEIGHT * (ROWS + 1) as f64;
    let mut edges: Vec<f64> = columns.iter().map(|column| column.left).collect();
    edges.push(WIDTH - 1.0);

    let mut svg = grid(&edges, height);
    for Column { heading, left } in columns {
        let baseline = ROW_HEIGHT / 2.0 + HALF_DIGIT * 13.5;
        svg += &text("bold", left + PADDING, baseline, 13.5, heading);
    }
    for (index, cells) in (1..).zip(filled) {
        let top = ROW_HEIGHT * f64::from(index);
        let cells = cells.iter().zip(edges.windows(2));
        let cells = cells.map(|(words, sides)| cell(words, sides[0], sides[1], top));
        svg += &group("row", &cells.collect::<String>());
    }
    Part {
        svg,
        width: WIDTH,
        height,
    }
}

fn grid(edges: &[f64], height: f64) -> String {
    let (left, right) = (edges[0], edges[edges.len() - 1]);
    let mut svg = String::new();
    for line in 0..=ROWS + 1 {
        let y = ROW_HEIGHT * line as f64;
        let width = if line == 1 { 1.8 } else { 0.8 };
        svg += &stroke(&path([left, right].map(|x| Point { x, y })), INK, width);
    }
    for &x in edges {
        svg += &stroke(&path([0.0, height].map(|y| Point { x, y })), INK, 0.8);
    }
    svg
}

fn cell(words: &str, left: f64, right: f64, top: f64) -> String {
    let size_that_fits = |line: &str| (right - left - 2.0 * PADDING) / width_in_ems(line);
    let (lines, largest) = if size_that_fits(words) >= TWO_LINE_FONT_SIZE {
        (vec![words], FONT_SIZE)
    } else {
        (halves(words), TWO_LINE_FONT_SIZE)
    };
    let size = lines
        .iter()
        .map(|line| size_that_fits(line))
        .fold(largest, f64::min);
    // The size is written with one decimal, and must not be rounded up.
    let size = (10.0 * size).floor() / 10.0;

    let mut middle = top + ROW_HEIGHT / 2.0 - 0.55 * size * (lines.len() - 1) as f64;
    let mut svg = String::new();
    for line in lines {
        svg += &text("", left + PADDING, middle + HALF_DIGIT * size, size, line);
        middle += 1.1 * size;
    }
    svg
}

/// Splits a list at the space that is nearest to its middle.
fn halves(list: &str) -> Vec<&str> {
    let spaces = list.match_indices(' ').map(|(index, _)| index);
    match spaces.min_by_key(|index| index.abs_diff(list.len() / 2)) {
        Some(index) => vec![&list[..index], &list[index + 1..]],
        None => vec![list],
    }
}

/// The width of a cell's text as a multiple of the font's size, in DejaVu Sans or a little over.
fn width_in_ems(words: &str) -> f64 {
    let width = |character| match character {
        ' ' | ',' => 0.32,
        ':' => 0.34,
        '+' | 'm' => 0.98,
        _ => 0.64,
    };
    words.chars().map(width).sum()
}

/// Lists the first items of `count` in all.
pub fn listed<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, count: usize) -> String {
    let shown = joined(items.into_iter().take(MOST_LISTED), ", ");
    match count {
        0 => "none".into(),
        1..=MOST_LISTED => shown,
        _ => format!("{shown} (+{} more)", count - MOST_LISTED),
    }
}
