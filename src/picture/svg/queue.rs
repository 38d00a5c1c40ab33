//! What a search holds, as a row of boxes in the colours of the layers.

use super::markup::{group, path, rounded_box, stroke, text};
use super::page::{LETTER_WIDTH, Part, fitted};
use crate::picture::geometry::Point;
use crate::picture::palette::{INK, PAPER, PRINT};
use crate::playback::{Frontier, FrontierItem, Slot};

const FONT_SIZE: f64 = 22.0;
/// The container's name takes this much of the row.
const NAME_WIDTH: f64 = 96.0;
const BOX_HEIGHT: f64 = 44.0;
const BOX_GAP: f64 = 5.0;
const BASELINE: f64 = 30.0;

pub fn draw(frontier: &Frontier, width: f64) -> Part {
    let pitch = frontier.widest_label() as f64 * FONT_SIZE * LETTER_WIDTH + 20.0;
    let slots = frontier.slots(((width - NAME_WIDTH) / pitch) as usize);
    let middle = |place: usize| NAME_WIDTH + pitch * (place as f64 + 0.5);

    let mut svg = text("bold", 0.0, BASELINE, FONT_SIZE, &frontier.name);
    for (place, slot) in slots.iter().enumerate() {
        svg += &match slot {
            Slot::Item(item) => item_box(item, middle(place), pitch - BOX_GAP),
            Slot::More => {
                let left_out = format!("+{}", frontier.len + 1 - slots.len());
                let size = fitted(FONT_SIZE, &left_out, pitch - BOX_GAP);
                text("middle", middle(place), BASELINE, size, &left_out)
            }
        };
    }
    let under = |place, words| text("middle", middle(place), BOX_HEIGHT + 21.0, 18.0, words);
    let [left_end, right_end] = frontier.ends;
    svg += &match slots.len() {
        0 => text("faint", NAME_WIDTH, BASELINE, FONT_SIZE, "is empty"),
        1 => String::new(),
        count => under(0, left_end) + &under(count - 1, right_end),
    };
    Part {
        svg,
        width,
        height: BOX_HEIGHT + 26.0,
    }
}

/// An item that has just been added has a heavy edge, and a stale one is crossed out.
fn item_box(item: &FrontierItem, middle: f64, width: f64) -> String {
    let corner = Point {
        x: middle - width / 2.0,
        y: 0.0,
    };
    let (fill, class) = if item.is_stale {
        (PAPER, "faint middle")
    } else {
        (PRINT.layer(item.layer).full, "bold middle")
    };
    let edge = if item.is_new { 3.5 } else { 1.0 };
    let mut svg = rounded_box(corner, width, BOX_HEIGHT, fill, edge)
        + &text(class, middle, BASELINE, FONT_SIZE, &item.label());
    if item.is_stale {
        let across = [
            corner.moved(4.0, BOX_HEIGHT - 4.0),
            corner.moved(width - 4.0, 4.0),
        ];
        svg += &group("stale", &stroke(&path(across), INK, 1.2));
    }
    group("entry", &svg)
}
