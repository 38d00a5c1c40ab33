//! The squares, and the numbers and words on them.

use super::look::{DIGIT_WIDTH, Look};
use super::markup::{Face, group};
use crate::board::Square;
use crate::picture::geometry::{Plan, Point, SQUARE_HEIGHT};
use crate::picture::palette::{Colour, Palette};
use crate::picture::scene::{Emphasis, Role, Scene};
use crate::words::jump_label;

/// Text starts this far inside its square.
pub const INSET: f64 = 6.0;

/// Pixels have more shades than characters do, and a screen uses them to be calmer. The
/// chequerboard is softer, and of the layers only the squares that wait have their full colour.
fn background(look: &Look, scene: &Scene<'_>, square: Square) -> Colour {
    let colour = look.palette.square(scene, square);
    let [even, odd] = look.palette.squares;
    match scene.role(square) {
        _ if look.is_on_paper() => colour,
        Role::Done(_) | Role::Distance { .. } => colour.mixed_with(even, 0.45),
        _ if colour == even => even.mixed_with(odd, 0.45),
        _ => colour,
    }
}

/// On paper the squares are ruled off. On a screen a gap does that.
pub fn tile(look: &Look, scene: &Scene<'_>, square: Square) -> String {
    let fill = background(look, scene, square);
    if look.is_on_paper() {
        outline(
            look,
            square,
            0.0,
            &format!(r##"fill="{fill}" stroke="#7d857f""##),
        )
    } else {
        outline(look, square, 1.0, &format!(r#"rx="5" fill="{fill}""#))
    }
}

/// A heavy frame picks out the cursor's square, or the one that a search is expanding.
pub fn frame(look: &Look, scene: &Scene<'_>) -> String {
    let Some(square) = scene.picked_out().filter(|&square| square != 0) else {
        return String::new();
    };
    group("frame", &heavy_frame(look, square, look.palette.strong))
}

pub fn heavy_frame(look: &Look, square: Square, colour: Colour) -> String {
    let width = 0.7 * look.line_width();
    let paint = format!(r#"rx="6" fill="none" stroke="{colour}" stroke-width="{width:.1}""#);
    outline(look, square, 0.0, &paint)
}

fn outline(look: &Look, square: Square, inset: f64, paint: &str) -> String {
    let Point { x, y } = look.grid().corner(square).moved(inset, inset);
    let (width, height) = (look.square_width - 2.0 * inset, SQUARE_HEIGHT - 2.0 * inset);
    format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {paint}/>"#)
}

pub fn number(look: &Look, scene: &Scene<'_>, square: Square) -> String {
    let palette = look.palette;
    let role = scene.role(square);
    let stands_out = matches!(role, Role::Start | Role::Stop(_) | Role::Waiting(_))
        || scene.picked_out() == Some(square);
    let writing = Writing {
        class: if stands_out || look.is_on_paper() {
            "number bold"
        } else {
            "number"
        },
        size: look.font,
        colour: match role {
            Role::OutOfReach => palette.faint,
            _ if stands_out && !look.is_on_paper() => palette.strong,
            _ => palette.text,
        },
        backing: background(look, scene, square),
    };
    let start = look.grid().corner(square);
    writing.of(
        &square.to_string(),
        start.moved(INSET, look.number_baseline()),
    )
}

/// Where the square's jump leads, or what is special about the square.
pub fn label(look: &Look, scene: &Scene<'_>, plan: &Plan, square: Square) -> String {
    let palette = look.palette;
    let role = scene.role(square);
    let mut colour = palette.text;
    let words = match scene.board.jump_from(square) {
        Some(jump) => {
            let emphasis = plan.emphasis_of(jump);
            let shows_its_end = emphasis.is_some() && look.window.shows(jump.to);
            if shows_its_end && (!look.has_labels() || role.numeral().is_some()) {
                return String::new();
            }
            if !look.is_on_paper() && role.numeral().is_none() {
                colour = match emphasis {
                    Some(Emphasis::Route) => palette.route,
                    _ => palette.words_about(jump.kind()),
                };
            }
            jump_label(jump)
        }
        None if look.is_on_paper() => word_on(scene, square).into(),
        None => return String::new(),
    };
    let writing = Writing {
        class: "label bold",
        size: (0.7 * look.font).min(look.square_width / (0.75 * words.chars().count() as f64)),
        colour,
        backing: background(look, scene, square),
    };
    let start = look.grid().corner(square);
    writing.of(&words, start.moved(INSET - 1.0, SQUARE_HEIGHT - INSET))
}

pub fn word_on(scene: &Scene<'_>, square: Square) -> &'static str {
    let dead_end = scene.answer().and_then(|answer| answer.dead_end());
    if square == scene.board.squares() {
        "FINISH"
    } else if square == scene.board.start() {
        "START"
    } else if dead_end.is_some_and(|dead_end| dead_end.furthest == square) {
        "DEAD END"
    } else {
        ""
    }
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
pub fn distance(look: &Look, scene: &Scene<'_>, square: Square) -> String {
    let role = scene.role(square);
    let Some(numeral) = role.numeral() else {
        return String::new();
    };
    let fill = background(look, scene, square);
    let face = face_of(look.palette, role, fill);
    let station = look.grid().station(square);
    group("distance", &face.disc(station, disc_radius(look), numeral))
}

pub fn disc_radius(look: &Look) -> f64 {
    0.92 * look.badge_radius()
}

/// A square that waits in the queue has a solid disc. One that is done has only a ring.
pub fn face_of(palette: &Palette, role: Role, background: Colour) -> Face {
    match role {
        Role::Start | Role::Stop(_) | Role::Distance { is_stop: true, .. } => {
            Face::of_badge(palette)
        }
        Role::Expanding(_) => Face {
            fill: palette.route,
            edge: palette.outline,
            text: palette.outline,
        },
        Role::Waiting(_) => Face {
            fill: palette.strong,
            edge: palette.strong,
            text: palette.page,
        },
        Role::Done(_)
        | Role::Distance { .. }
        | Role::Plain
        | Role::OutOfReach
        | Role::NoDistance => Face {
            fill: background,
            edge: background.mixed_with(palette.text, 0.45),
            text: palette.text,
        },
    }
}

/// Where a player waits when play starts off the board.
pub fn start_tab(look: &Look, scene: &Scene<'_>) -> String {
    let face = face_of(look.palette, scene.role(0), background(look, scene, 0));
    let size = 0.8 * look.font;
    let shape = (3.7 * size, 1.3 * size);
    face.tag(look.grid().station(0), shape, size, "Start")
}
