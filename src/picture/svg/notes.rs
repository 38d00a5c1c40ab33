//! What a search writes on a square: brute force's count, or what the last step did to it.

use super::look::{DIGIT_WIDTH, Look};
use super::markup::{Face, group};
use super::squares::{self, INSET};
use crate::picture::geometry::SQUARE_HEIGHT;
use crate::picture::tile::{Note, Tile};
use crate::words::digits_in;

/// A larger count would hide the line, which runs just above it.
const LARGEST_COUNT: f64 = 26.0;
/// A note whose word would be smaller than this share of the numbers is shown by its sign.
const SMALLEST_WORD: f64 = 0.6;
/// A sign keeps this share of the numbers' size, even if it then touches its number.
const SMALLEST_SIGN: f64 = 0.75;
/// A longer word would fit only beside some numbers, and would crowd those.
const LONGEST_WORD: usize = 5;

/// The width of a box for these words, as a multiple of the font's size.
fn box_width(words: &str) -> f64 {
    DIGIT_WIDTH * words.chars().count() as f64 + 0.5
}

/// A count stands at the bottom left. On a small square it stands in for the line's badge.
pub fn count(look: &Look, tile: &Tile) -> String {
    let Some(count) = &tile.count else {
        return String::new();
    };
    let palette = look.palette;
    let face = match tile.badge {
        Some(_) => Face::of_badge(palette),
        None => Face::solid(palette.page, palette.strong),
    };
    let largest = look.font.min(LARGEST_COUNT);
    let size = largest.min((look.square_width - 4.0) / box_width(count));
    let (width, height) = (box_width(count) * size, 1.1 * size);
    let corner = look.grid().corner(tile.square);
    let centre = corner.moved(2.0 + width / 2.0, SQUARE_HEIGHT - 2.0 - height / 2.0);
    group("count", &face.tag(centre, (width, height), size, count))
}

/// A note stands at the top right, beside the square's number.
pub fn note(look: &Look, tile: &Tile) -> String {
    let Some(note) = tile.note else {
        return String::new();
    };
    let palette = look.palette;
    let (face, frame) = match note {
        Note::Added(_) => (Face::solid(palette.strong, palette.page), String::new()),
        Note::Skipped(_) => (Face::solid(palette.page, palette.strong), String::new()),
        Note::Missed | Note::ChoiceOfBfs | Note::Wrong => (
            Face::solid(palette.warning, palette.page),
            squares::frame(look, tile.square, palette.warning),
        ),
    };
    let number_width = DIGIT_WIDTH * look.font * digits_in(tile.square) as f64;
    let room = look.square_width - number_width - INSET - 3.0;
    let size_for = |words| (0.85 * look.font).min(room / box_width(words));
    let has_room =
        note.word().len() <= LONGEST_WORD && size_for(note.word()) >= SMALLEST_WORD * look.font;
    let (words, size) = if has_room {
        (note.word(), size_for(note.word()))
    } else {
        let size = size_for(note.sign()).max(SMALLEST_SIGN * look.font);
        (note.sign(), size)
    };

    let (width, height) = (box_width(words) * size, 1.3 * size);
    let corner = look.grid().corner(tile.square);
    let centre = corner.moved(look.square_width - 3.0 - width / 2.0, 3.0 + height / 2.0);
    group(
        "note",
        &(frame + &face.tag(centre, (width, height), size, words)),
    )
}
