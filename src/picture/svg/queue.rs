//! The queue as a row of boxes in the colours of the layers, with its front on the left.

use super::markup::{group, rounded_box, text};
use super::page::{LETTER_WIDTH, Part};
use crate::lesson::Entry;
use crate::picture::geometry::Point;
use crate::picture::palette::PRINT;
use crate::words::grouped;

const FONT_SIZE: f64 = 20.0;
/// The word "Queue" takes this much of the row.
const LABEL_WIDTH: f64 = 90.0;
const BOX_HEIGHT: f64 = 44.0;
const BOX_GAP: f64 = 5.0;
const BASELINE: f64 = 29.0;
/// A queue that is too long loses its middle, and a count that is this many boxes wide stands in.
const COUNT_SLOTS: usize = 2;
/// So many of the newest entries are drawn after that count.
const NEWEST_SHOWN: usize = 6;

pub fn draw(waiting: &[Entry], width: f64) -> Part {
    let mut svg = text("bold", 0.0, BASELINE, 22.0, "Queue");
    if waiting.is_empty() {
        svg += &text("faint", LABEL_WIDTH, BASELINE, FONT_SIZE, "is empty");
    } else {
        svg += &boxes(waiting, width - LABEL_WIDTH);
    }
    Part {
        svg,
        width,
        height: BOX_HEIGHT + 26.0,
    }
}

fn boxes(waiting: &[Entry], width: f64) -> String {
    let highest = waiting.iter().map(|entry| entry.square).max().unwrap_or(0);
    let digits = highest.to_string().len().max(2) as f64;
    let row = Row {
        pitch: digits * FONT_SIZE * LETTER_WIDTH * 1.1 + 22.0,
    };
    let slots = (width / row.pitch) as usize;

    if waiting.len() <= slots {
        return row.entries(0, waiting) + &row.ends(waiting.len());
    }
    let oldest = &waiting[..slots - COUNT_SLOTS - NEWEST_SHOWN];
    let newest = &waiting[waiting.len() - NEWEST_SHOWN..];
    let left_out = waiting.len() - oldest.len() - newest.len();
    let count = format!("{} more", grouped(left_out as u64));
    let count_middle = row.middle(oldest.len()) + row.pitch / 2.0;
    [
        row.entries(0, oldest),
        text("middle", count_middle, BASELINE, 17.0, &count),
        row.entries(slots - NEWEST_SHOWN, newest),
        row.ends(slots),
    ]
    .concat()
}

/// A row of equal slots, each with room for one box.
struct Row {
    /// The distance from one slot to the next.
    pitch: f64,
}

impl Row {
    fn left(&self, slot: usize) -> f64 {
        LABEL_WIDTH + self.pitch * slot as f64
    }

    fn middle(&self, slot: usize) -> f64 {
        self.left(slot) + (self.pitch - BOX_GAP) / 2.0
    }

    fn entries(&self, first_slot: usize, entries: &[Entry]) -> String {
        let mut svg = String::new();
        for (slot, entry) in (first_slot..).zip(entries) {
            let corner = Point {
                x: self.left(slot),
                y: 0.0,
            };
            let edge = if slot == 0 { 3.5 } else { 1.2 };
            let fill = PRINT.layer(entry.throws);
            let outline = rounded_box(corner, self.pitch - BOX_GAP, BOX_HEIGHT, fill, edge);
            let square = entry.square.to_string();
            let number = text(
                "bold middle",
                self.middle(slot),
                BASELINE,
                FONT_SIZE,
                &square,
            );
            svg += &group("entry", &(outline + &number));
        }
        svg
    }

    /// The words under the first box and the last.
    fn ends(&self, slots: usize) -> String {
        let under = |slot, words| text("middle", self.middle(slot), BOX_HEIGHT + 20.0, 15.0, words);
        if slots == 1 {
            under(0, "front and newest")
        } else {
            under(0, "front") + &under(slots - 1, "newest")
        }
    }
}
