//! The squares, and the numbers and words on them.

use super::look::{DIGIT_WIDTH, Look};
use super::markup::{Face, group};
use crate::board::Square;
use crate::picture::geometry::{Plan, Point, SQUARE_HEIGHT};
use crate::picture::palette::Colour;
use crate::picture::scene::Emphasis;
use crate::picture::tile::{Shade, Tile};
use crate::words::jump_label;

/// Text starts this far inside its square.
pub const INSET: f64 = 6.0;

/// Pixels have more shades than characters do, and a screen uses them to be calmer.
fn background(look: &Look, tile: &Tile) -> Colour {
    let colour = look.palette.background(tile);
    let [even, odd] = look.palette.squares;
    match tile.shade {
        _ if look.is_on_paper() => colour,
        Shade::Done(layer) => look.palette.layer(layer).full.mixed_with(even, 0.62),
        _ if colour == even => even.mixed_with(odd, 0.45),
        _ => colour,
    }
}

/// On paper the squares are ruled off. On a screen a gap does that.
pub fn tile(look: &Look, tile: &Tile) -> String {
    let fill = background(look, tile);
    let (inset, paint) = if look.is_on_paper() {
        (0.0, format!(r##"fill="{fill}" stroke="#7d857f""##))
    } else {
        (1.0, format!(r#"rx="5" fill="{fill}""#))
    };
    outline(look, tile.square, inset, &paint)
}

/// A heavy frame picks out the cursor's square, or the one whose rolls a search is trying.
pub fn cursor(look: &Look, tile: &Tile) -> String {
    if !tile.is_picked_out {
        return String::new();
    }
    group("frame", &frame(look, tile.square, look.palette.strong))
}

pub fn frame(look: &Look, square: Square, colour: Colour) -> String {
    let width = 0.7 * look.line_width();
    let paint = format!(r#"rx="6" fill="none" stroke="{colour}" stroke-width="{width:.1}""#);
    outline(look, square, 0.0, &paint)
}

fn outline(look: &Look, square: Square, inset: f64, paint: &str) -> String {
    let Point { x, y } = look.grid().corner(square).moved(inset, inset);
    let (width, height) = (look.square_width - 2.0 * inset, SQUARE_HEIGHT - 2.0 * inset);
    format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {paint}/>"#)
}

pub fn number(look: &Look, tile: &Tile) -> String {
    let palette = look.palette;
    let stands_out = tile.is_on_line() || tile.is_waiting() || tile.is_picked_out;
    let writing = Writing {
        class: if stands_out || look.is_on_paper() {
            "number bold"
        } else {
            "number"
        },
        size: look.font,
        colour: match tile.shade {
            Shade::OutOfReach | Shade::Unseen => palette.faint,
            _ if stands_out && !look.is_on_paper() => palette.strong,
            _ => palette.text,
        },
        backing: background(look, tile),
    };
    let corner = look.grid().corner(tile.square);
    writing.of(
        &tile.square.to_string(),
        corner.moved(INSET, look.number_baseline()),
    )
}

/// Where the square's jump leads, or what is special about the square.
pub fn label(look: &Look, plan: &Plan, tile: &Tile) -> String {
    let palette = look.palette;
    let mut colour = palette.text;
    let has_room_for_a_word = look.has_labels() && tile.count.is_none() && tile.distance.is_none();
    let words = match tile.jump {
        Some(jump) => {
            let emphasis = plan.emphasis_of(jump);
            let shows_its_end = emphasis.is_some() && look.window.shows(jump.to);
            if shows_its_end && (!look.has_labels() || tile.distance.is_some()) {
                return String::new();
            }
            if !look.is_on_paper() && !tile.has_layer_colour() {
                colour = match emphasis {
                    Some(Emphasis::Route) => palette.route,
                    _ => palette.words_about(jump.kind()),
                };
            }
            jump_label(jump)
        }
        None if look.is_on_paper() && has_room_for_a_word => tile.word.into(),
        None => return String::new(),
    };
    let writing = Writing {
        class: "label bold",
        size: (0.7 * look.font).min(look.square_width / (0.75 * words.chars().count() as f64)),
        colour,
        backing: background(look, tile),
    };
    let corner = look.grid().corner(tile.square);
    writing.of(&words, corner.moved(INSET - 1.0, SQUARE_HEIGHT - INSET))
}

struct Writing {
    class: &'static str,
    size: f64,
    colour: Colour,
    /// A patch of the square's own colour keeps the words legible over a snake or a ladder.
    backing: Colour,
}

impl Writing {
    fn of(&self, words: &str, Point { x, y }: Point) -> String {
        let Self {
            class,
            size,
            colour,
            backing,
        } = self;
        if words.is_empty() {
            return String::new();
        }
        let (left, top, round) = (x - 0.04 * size, y - 0.83 * size, 0.25 * size);
        let (width, height) = (
            DIGIT_WIDTH * size * words.chars().count() as f64,
            0.93 * size,
        );
        let patch = format!(
            r#"<rect class="backing" x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="{round:.1}" fill="{backing}" fill-opacity="0.88"/>"#
        );
        format!(
            r#"{patch}<text class="{class}" x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}">{words}</text>"#
        )
    }
}

/// The square's distance in a disc, so that it is not told by colour alone.
pub fn distance(look: &Look, tile: &Tile) -> String {
    let Some(distance) = tile.distance else {
        return String::new();
    };
    let station = look.grid().station(tile.square);
    group(
        "distance",
        &face_of(look, tile).distance(station, disc_radius(look), distance),
    )
}

pub fn disc_radius(look: &Look) -> f64 {
    0.92 * look.badge_radius()
}

/// A square that waits has a solid disc. One that is done has only a ring.
fn face_of(look: &Look, tile: &Tile) -> Face {
    let (palette, fill) = (look.palette, background(look, tile));
    if tile.is_on_line() {
        return Face::of_badge(palette);
    }
    if tile.is_waiting() {
        return Face::solid(palette.strong, palette.page);
    }
    let boldness = if tile.is_picked_out { 1.0 } else { 0.45 };
    Face {
        fill,
        edge: fill.mixed_with(palette.text, boldness),
        text: palette.text,
    }
}

/// Where a player waits when play starts off the board.
pub fn start_tab(look: &Look, tile: &Tile) -> String {
    let size = 0.8 * look.font;
    let shape = (3.7 * size, 1.3 * size);
    face_of(look, tile).tag(look.grid().station(0), shape, size, "Start")
}
