//! A blank 16:9 slide, and the parts of a search that can stand on it beside the board.

use super::markup::{Face, STYLE, escaped, rounded_box, text};
use super::page::{Part, fitted};
use crate::picture::geometry::Point;
use crate::picture::palette::{INK, PAPER, PRINT};
use crate::playback::{Moment, Player, TriedRoll};
use crate::words::cost_label;

pub const WIDTH: f64 = 1280.0;
pub const HEIGHT: f64 = 720.0;
pub const MARGIN: f64 = 28.0;
const ROLLS_WIDTH: f64 = 234.0;
const CODE_WIDTH: f64 = 360.0;
const ROLL_HEIGHT: f64 = 36.0;
const MOST_ROLLS: usize = 12;

/// Puts drawn contents on a blank slide.
pub fn document(title: &str, contents: &str) -> String {
    let title = escaped(title);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
{contents}</svg>
"##
    )
}

/// What the marks on the board mean.
pub fn key(player: &Player) -> &'static str {
    if player.holds_a_path() {
        "A count such as 3× is how often the square has been expanded."
    } else if player.description().uses_costs {
        "Boxes give costs. Solid: waiting. Hollow: settled."
    } else {
        "Discs count throws. Solid: waiting. Hollow: done."
    }
}

/// Each roll as a die, with the square where it ends and what the search made of it.
pub fn rolls(moment: &Moment) -> Part {
    let mut svg = text("bold", 0.0, 18.0, 20.0, &moment.rolls.heading());
    let mut height = 28.0;
    let table = moment.rolls.table();
    let in_view = table.rows_in_view(MOST_ROLLS);
    for roll in &moment.rolls.rolls[in_view.clone()] {
        svg += &roll_row(roll, height + ROLL_HEIGHT / 2.0);
        height += ROLL_HEIGHT;
    }
    if let Some(left_out) = table.left_out(&in_view) {
        height += ROLL_HEIGHT;
        svg += &text("faint", 0.0, height - 12.0, 17.0, &left_out);
    }
    Part {
        svg,
        width: ROLLS_WIDTH,
        height,
    }
}

fn roll_row(roll: &TriedRoll, middle: f64) -> String {
    let (face, class) = if roll.outcome.is_added() {
        (Face::solid(PRINT.strong, PAPER), "bold")
    } else {
        let hollow = Face {
            edge: INK,
            ..Face::solid(PAPER, INK)
        };
        (hollow, "")
    };
    let total = roll.total_cost.map(cost_label).unwrap_or_default();
    let (destination, result) = (
        roll.destination(),
        format!("{total} {}", roll.outcome.word()),
    );
    face.die(Point { x: 14.0, y: middle }, 27.0, roll.throw.roll)
        + &text(
            class,
            38.0,
            middle + 7.0,
            fitted(20.0, &destination, 84.0),
            &destination,
        )
        + &text(
            class,
            130.0,
            middle + 7.0,
            fitted(20.0, &result, 104.0),
            &result,
        )
}

/// The lines that have just run are lit. `!` marks a line that a broken search has changed.
/// The variables stand below, in rows that are kept for them.
pub fn code(moment: &Moment) -> Part {
    const LINE_HEIGHT: f64 = 24.0;
    const FONT_SIZE: f64 = 18.0;
    let width = CODE_WIDTH;
    let (mut svg, mut top) = (String::new(), 0.0);
    for line in &moment.code {
        if line.is_current {
            let corner = Point { x: 0.0, y: top };
            svg += &rounded_box(corner, width, LINE_HEIGHT, PRINT.route_tint, 0.0);
        }
        if line.is_changed {
            svg += &text("bold", 6.0, top + FONT_SIZE, FONT_SIZE, "!");
        }
        let class = if line.is_current { "code bold" } else { "code" };
        // SVG drops the spaces at the start of a text, so the indent becomes a distance.
        let words = line.text.trim_start();
        let indent = (line.text.len() - words.len()) as f64 * 0.6 * FONT_SIZE;
        svg += &text(class, 20.0 + indent, top + FONT_SIZE, FONT_SIZE, words);
        top += LINE_HEIGHT;
    }
    for (index, variable) in moment.variables.iter().enumerate() {
        let x = 20.0 + (index % 2) as f64 * 0.43 * width;
        let y = top + (index / 2 + 1) as f64 * LINE_HEIGHT + FONT_SIZE / 2.0;
        let class = if variable.is_new { "code bold" } else { "code" };
        svg += &text(class, x, y, FONT_SIZE, &variable.to_string());
    }
    Part {
        svg,
        width,
        height: top + 3.5 * LINE_HEIGHT,
    }
}
