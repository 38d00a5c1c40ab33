//! The list of throws on an answer key.

use super::markup::{Face, HALF_DIGIT, group, text};
use super::page::{INDENT, LETTER_WIDTH, Part, WIDTH};
use crate::picture::geometry::Point;
use crate::picture::palette::PRINT;

const FONT_SIZE: f64 = 15.0;
const ROW_HEIGHT: f64 = 27.0;
const BADGE_RADIUS: f64 = 11.0;
/// The room in a column for the badge and the gap after it.
const BADGE_WIDTH: f64 = 30.0;
/// A longer list than this would take too much of a handout from its board.
const HEIGHT_BELOW_BOARD: f64 = 280.0;

/// The list as wide as a page, for the foot of a handout.
pub fn below_board(lines: &[String]) -> Part {
    let list = throws(lines, 1.., WIDTH - INDENT, HEIGHT_BELOW_BOARD);
    Part {
        svg: list.placed(INDENT, 0.0, 1.0),
        width: INDENT + list.width,
        height: list.height,
    }
}

/// Lists the throws down each column in turn, in a shape that suits a space of this size.
/// Each has a badge with the next of the `numerals`.
pub fn throws(
    lines: &[String],
    numerals: impl Iterator<Item = u32>,
    width: f64,
    height: f64,
) -> Part {
    let longest = lines.iter().map(|line| line.chars().count()).max();
    let column_width = BADGE_WIDTH + FONT_SIZE * LETTER_WIDTH * longest.unwrap_or(0) as f64;
    // A long list gets more columns than fit, and whoever places it shrinks it.
    let area = lines.len() as f64 * ROW_HEIGHT * column_width;
    let for_shape = ((area * width / height).sqrt() / column_width).round();
    let columns = (width / column_width).max(for_shape).max(1.0) as usize;
    let rows = lines.len().div_ceil(columns);

    let mut svg = String::new();
    for (index, (line, numeral)) in lines.iter().zip(numerals).enumerate() {
        let left = column_width * (index / rows) as f64;
        let middle = ROW_HEIGHT * ((index % rows) as f64 + 0.6);
        svg += &throw(index + 1, numeral, line, left, middle);
    }
    Part {
        svg,
        width: column_width * columns as f64,
        height: ROW_HEIGHT * (rows as f64 + 0.3),
    }
}

fn throw(number: usize, numeral: u32, line: &str, left: f64, middle: f64) -> String {
    // The badge stands in for the number that begins the line.
    let words = line.strip_prefix(&format!("#{number} ")).unwrap_or(line);
    let centre = Point {
        x: left + BADGE_RADIUS,
        y: middle,
    };
    let badge = Face::of_badge(&PRINT).disc(centre, BADGE_RADIUS, numeral);
    let baseline = middle + HALF_DIGIT * FONT_SIZE;
    group("badge", &badge) + &text("", left + BADGE_WIDTH, baseline, FONT_SIZE, words)
}
