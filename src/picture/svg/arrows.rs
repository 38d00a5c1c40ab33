//! The rolls from the square that a search is expanding, as arrows to where they end.
//!
//! A roll to a new square is solid and heavy. One to a square that was already seen is dashed and
//! hollow, so the two differ without colour.

use super::grid::Grid;
use super::markup::{group, path, stroke};
use super::palette::PAPER;
use crate::board::Throw;
use crate::lesson::RollResult;
use crate::picture::shape::{Axis, Point};

const HEAD_LENGTH: f64 = 17.0;
const DIE_SIZE: f64 = 23.0;
/// An arrow stops this far short of the point that it aims at, so that two heads do not merge.
const END_GAP: f64 = 6.0;
/// A curve is drawn as this many straight pieces.
const PIECES: u32 = 48;

pub struct Pen {
    class: &'static str,
    colour: &'static str,
    width: f64,
    dashes: &'static str,
    /// The colour inside the arrowhead and the die.
    fill: &'static str,
    digit_colour: &'static str,
}

const NEW: Pen = Pen {
    class: "new",
    colour: "#0b3d91",
    width: 4.5,
    dashes: "none",
    fill: "#0b3d91",
    digit_colour: PAPER,
};

pub const SEEN: Pen = Pen {
    class: "seen",
    colour: "#555",
    width: 2.4,
    dashes: "5 6",
    fill: PAPER,
    digit_colour: "#333",
};

impl Pen {
    /// An arrow along the points, with its tip on the last one.
    pub fn arrow(&self, points: &[Point]) -> String {
        let Self {
            colour,
            width,
            dashes,
            fill,
            ..
        } = self;
        let shaft = shortened(points, HEAD_LENGTH);
        let (Some(&tip), Some(&neck)) = (points.last(), shaft.last()) else {
            return String::new();
        };
        let backwards = Axis::new(tip, neck);
        let head = path([
            tip,
            backwards.at(HEAD_LENGTH, 8.0),
            backwards.at(HEAD_LENGTH, -8.0),
        ]);
        let shaft = path(shaft);
        let casing = stroke(&shaft, PAPER, width + 3.0);
        let contents = format!(
            r#"{casing}<path class="pen" d="{shaft}" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/><path d="{head}Z" fill="{fill}" stroke="{colour}" stroke-width="2" stroke-linejoin="round"/>"#
        );
        group(self.class, &contents)
    }

    /// The face of the die that shows `roll`.
    pub fn die(&self, Point { x, y }: Point, roll: u32) -> String {
        let Self {
            colour,
            fill,
            digit_colour,
            ..
        } = self;
        let (left, top) = (x - DIE_SIZE / 2.0, y - DIE_SIZE / 2.0);
        let size = (28.0 / roll.to_string().len() as f64).min(17.0);
        format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{DIE_SIZE}" height="{DIE_SIZE}" rx="4" fill="{fill}" stroke="{colour}" stroke-width="2"/><text class="bold middle" x="{x:.1}" y="{y:.1}" dy=".36em" font-size="{size:.1}" style="fill:{digit_colour}">{roll}</text>"#
        )
    }
}

/// A roll past the last square is not an edge of the graph, so it has no arrow.
pub fn pen_for(result: RollResult) -> Option<&'static Pen> {
    match result {
        RollResult::Added(_) => Some(&NEW),
        RollResult::AlreadySeen => Some(&SEEN),
        RollResult::PastTheEnd => None,
    }
}

pub fn draw(grid: Grid, tried: &[(Throw, RollResult)]) -> String {
    let (mut arrows, mut dice) = (String::new(), String::new());
    // The short arrows are painted over the long ones, which would otherwise hide their heads.
    for &(throw, result) in tried.iter().rev() {
        let Some(pen) = pen_for(result) else {
            continue;
        };
        let points = shortened(&curve(grid, throw), END_GAP);
        arrows += &pen.arrow(&points);
        if let Some(&place) = shortened(&points, HEAD_LENGTH + DIE_SIZE * 0.7).last() {
            dice += &pen.die(place, throw.roll);
        }
    }
    // The dice are painted last, so that no arrow crosses one.
    arrows + &dice
}

/// The points of a throw's arrow. A longer arrow bows further out, so that those along a row nest.
fn curve(grid: Grid, throw: Throw) -> Vec<Point> {
    let (from, to) = (grid.anchor(throw.from), grid.anchor(throw.to));
    if throw.from == throw.to {
        // A snake has brought the player back, so the arrow is a loop.
        let beside = |right| Point {
            x: from.x + right,
            y: from.y + 85.0,
        };
        return bezier([from, beside(-60.0), beside(60.0), to]);
    }
    let axis = Axis::new(from, to);
    // A plain roll bows downwards and a jump upwards, as the two may end on the same square.
    let downwards = if to.x >= from.x { 1.0 } else { -1.0 };
    let side = if throw.jump().is_some() {
        -downwards
    } else {
        downwards
    };
    let bow = side * (axis.length * 0.36 - 26.0).clamp(0.0, 110.0);
    bezier([
        from,
        axis.at(axis.length * 0.12, bow),
        axis.at(axis.length * 0.85, bow),
        to,
    ])
}

/// Points on the curve that runs from the first point to the last, pulled by the two between.
fn bezier([a, b, c, d]: [Point; 4]) -> Vec<Point> {
    let mut points = Vec::new();
    for piece in 0..=PIECES {
        let t = f64::from(piece) / f64::from(PIECES);
        let (ab, bc, cd) = (between(a, b, t), between(b, c, t), between(c, d, t));
        points.push(between(between(ab, bc, t), between(bc, cd, t), t));
    }
    points
}

fn between(from: Point, to: Point, share: f64) -> Point {
    Point {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
    }
}

/// The same line with `length` cut off its end.
fn shortened(points: &[Point], mut length: f64) -> Vec<Point> {
    let mut points = points.to_vec();
    while let [.., before, end] = points[..] {
        let last_piece = Axis::new(end, before);
        points.pop();
        if last_piece.length > length {
            points.push(last_piece.at(length, 0.0));
            break;
        }
        length -= last_piece.length;
    }
    points
}
