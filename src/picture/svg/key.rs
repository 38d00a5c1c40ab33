//! The list of throws below an answer key's board.

use super::markup::{Face, HALF_DIGIT, group, text};
use super::page::{INDENT, LETTER_WIDTH, Part, WIDTH};
use crate::picture::geometry::Point;
use crate::picture::palette::PRINT;

const FONT_SIZE: f64 = 15.0;
const ROW_HEIGHT: f64 = 27.0;
const BADGE_RADIUS: f64 = 11.0;
/// The room in a column for the badge and the gap after it.
const BADGE_WIDTH: f64 = 30.0;
/// A long list gets more columns, so that the page can shrink it to this shape.
const HEIGHT_OVER_WIDTH: f64 = 0.4;

/// Lists the throws down each column in turn.
pub fn throws(lines: &[String]) -> Part {
    let longest = lines.iter().map(|line| line.chars().count()).max();
    let column_width = BADGE_WIDTH + FONT_SIZE * LETTER_WIDTH * longest.unwrap_or(0) as f64;
    let columns = column_count(lines.len(), column_width);
    let rows = lines.len().div_ceil(columns);

    let mut svg = String::new();
    for (index, line) in lines.iter().enumerate() {
        let left = INDENT + column_width * (index / rows) as f64;
        let middle = ROW_HEIGHT * ((index % rows) as f64 + 0.6);
        svg += &throw(index + 1, line, left, middle);
    }
    Part {
        svg,
        width: INDENT + column_width * columns as f64,
        height: ROW_HEIGHT * (rows as f64 + 0.3),
    }
}

fn column_count(throws: usize, column_width: f64) -> usize {
    let that_fit = (WIDTH - INDENT) / column_width;
    let for_shape = (throws as f64 * ROW_HEIGHT / (column_width * HEIGHT_OVER_WIDTH)).sqrt();
    that_fit.max(for_shape).max(1.0) as usize
}

fn throw(number: usize, line: &str, left: f64, middle: f64) -> String {
    // The badge stands in for the number that begins the line.
    let words = line.strip_prefix(&format!("#{number} ")).unwrap_or(line);
    let centre = Point {
        x: left + BADGE_RADIUS,
        y: middle,
    };
    let badge = Face::of_badge(&PRINT).disc(centre, BADGE_RADIUS, number);
    let baseline = middle + HALF_DIGIT * FONT_SIZE;
    group("badge", &badge) + &text("", left + BADGE_WIDTH, baseline, FONT_SIZE, words)
}
