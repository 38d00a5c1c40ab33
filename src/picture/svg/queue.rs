//! What a search holds, as a row of boxes in the colours of the layers.

use super::markup::{group, path, rounded_box, stroke, text};
use super::page::{LETTER_WIDTH, Part};
use crate::board::Square;
use crate::picture::geometry::Point;
use crate::picture::palette::{INK, PAPER, PRINT};
use crate::playback::{Container, Entry, Player, SquareState};
use crate::words::{capitalised, grouped};

const FONT_SIZE: f64 = 20.0;
/// The container's name takes this much of the row.
const LABEL_WIDTH: f64 = 90.0;
const BOX_HEIGHT: f64 = 44.0;
const BOX_GAP: f64 = 5.0;
const BASELINE: f64 = 29.0;
/// A row that is too long loses its middle, and a count that is this many boxes wide stands in.
const COUNT_SLOTS: usize = 2;
/// So many of the last entries are drawn after that count.
const LAST_SHOWN: usize = 4;

/// One box of the row.
struct Held {
    words: String,
    distance: u32,
    /// It leaves next.
    is_next: bool,
    /// A cheaper way to its square has been found, so the search will throw it away.
    is_stale: bool,
}

pub fn draw(player: &Player, width: f64) -> Part {
    let container = player.description().container;
    let held = held_by(player);
    let mut svg = text("bold", 0.0, BASELINE, 22.0, &capitalised(container.name()));
    if held.is_empty() {
        svg += &text("faint", LABEL_WIDTH, BASELINE, FONT_SIZE, "is empty");
    } else {
        svg += &boxes(&held, container, width - LABEL_WIDTH);
    }
    Part {
        svg,
        width,
        height: BOX_HEIGHT + 26.0,
    }
}

fn held_by(player: &Player) -> Vec<Held> {
    let plain = |square: Square, distance| Held {
        words: square.to_string(),
        distance,
        is_next: false,
        is_stale: false,
    };
    let with_cost = |entry: Entry| Held {
        words: format!("{}:{}", entry.square, entry.cost),
        is_stale: player.state_of(entry.square) != SquareState::Waiting(entry.cost),
        ..plain(entry.square, entry.cost)
    };
    let container = player.description().container;
    let mut held: Vec<Held> = match container {
        Container::Queue | Container::Stack => player
            .waiting()
            .map(|entry| plain(entry.square, entry.throws))
            .collect(),
        Container::Heap => player.waiting().map(with_cost).collect(),
        Container::Path => {
            let stops = player.line().iter().map(|throw| throw.to);
            let squares = [player.board().start()].into_iter().chain(stops);
            (0..)
                .zip(squares)
                .map(|(throws, square)| plain(square, throws))
                .collect()
        }
    };
    let next = match container {
        Container::Queue | Container::Heap => held.iter_mut().find(|held| !held.is_stale),
        Container::Stack | Container::Path => held.last_mut(),
    };
    if let Some(next) = next {
        next.is_next = true;
    }
    held
}

fn boxes(held: &[Held], container: Container, width: f64) -> String {
    let longest = held.iter().map(|held| held.words.len()).max();
    let letters = longest.unwrap_or(0).max(2) as f64;
    let row = Row {
        pitch: letters * FONT_SIZE * LETTER_WIDTH * 1.1 + 22.0,
    };
    let slots = (width / row.pitch) as usize;

    if held.len() <= slots {
        return row.entries(0, held) + &row.ends(held.len(), container);
    }
    let first = &held[..slots.saturating_sub(COUNT_SLOTS + LAST_SHOWN)];
    let last = &held[held.len() - LAST_SHOWN..];
    let left_out = held.len() - first.len() - last.len();
    let count = format!("{} more", grouped(left_out as u64));
    let count_middle = row.middle(first.len()) + row.pitch / 2.0;
    [
        row.entries(0, first),
        text("middle", count_middle, BASELINE, 17.0, &count),
        row.entries(slots - LAST_SHOWN, last),
        row.ends(slots, container),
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

    fn entries(&self, first_slot: usize, entries: &[Held]) -> String {
        let slots = (first_slot..).zip(entries);
        slots.map(|(slot, held)| self.entry(slot, held)).collect()
    }

    fn entry(&self, slot: usize, held: &Held) -> String {
        let width = self.pitch - BOX_GAP;
        let corner = Point {
            x: self.left(slot),
            y: 0.0,
        };
        let edge = if held.is_next { 3.5 } else { 1.2 };
        let (fill, class) = if held.is_stale {
            (PAPER, "faint middle")
        } else {
            (PRINT.layer(held.distance), "bold middle")
        };
        let mut svg = rounded_box(corner, width, BOX_HEIGHT, fill, edge)
            + &text(class, self.middle(slot), BASELINE, FONT_SIZE, &held.words);
        if held.is_stale {
            let across = [
                corner.moved(4.0, BOX_HEIGHT - 4.0),
                corner.moved(width - 4.0, 4.0),
            ];
            svg += &group("stale", &stroke(&path(across), INK, 1.2));
        }
        group("entry", &svg)
    }

    /// The words under the first box and the last.
    fn ends(&self, slots: usize, container: Container) -> String {
        let (first, last) = match container {
            Container::Queue => ("front", "back"),
            Container::Stack => ("bottom", "top"),
            Container::Heap => {
                let words = "square:cost, cheapest first. An entry that is crossed out is stale.";
                return text("", LABEL_WIDTH, BOX_HEIGHT + 20.0, 15.0, words);
            }
            Container::Path => ("start", "here"),
        };
        let under = |slot, words| text("middle", self.middle(slot), BOX_HEIGHT + 20.0, 15.0, words);
        match (slots, container) {
            (1, Container::Stack) => under(0, last),
            (1, _) => under(0, first),
            _ => under(0, first) + &under(slots - 1, last),
        }
    }
}
