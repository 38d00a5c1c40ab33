//! The rolls from the square that a search is expanding. Each is an arrow of its own, with its
//! die on it, to the square where it lands. If a jump starts there, that jump is lit.
//!
//! A roll that finds a new square is heavy and solid. One that does not is thin and hollow, so
//! the two differ without colour.

use super::look::Look;
use super::markup::{Face, group, path, shape, stroke};
use super::squares::disc_radius;
use super::taken::Taken;
use crate::board::Throw;
use crate::picture::geometry::{Axis, Point, SQUARE_HEIGHT};
use crate::picture::palette::Palette;
use crate::picture::scene::Scene;

/// A curve is drawn as this many straight pieces.
const PIECES: u32 = 40;
/// So many places along an arrow are tried for its die.
const DIE_PLACES: u32 = 24;

pub struct Pen {
    palette: &'static Palette,
    is_new: bool,
    /// The side of the die. The arrow is in proportion to it.
    size: f64,
}

impl Pen {
    pub fn new(palette: &'static Palette, is_new: bool, size: f64) -> Self {
        Self {
            palette,
            is_new,
            size,
        }
    }

    fn face(&self) -> Face {
        let Palette {
            strong, page, text, ..
        } = *self.palette;
        if self.is_new {
            Face {
                fill: strong,
                edge: page,
                text: page,
            }
        } else {
            Face {
                fill: page,
                edge: text,
                text,
            }
        }
    }

    fn head_length(&self) -> f64 {
        0.55 * self.size
    }

    /// An arrow along the points, with its tip on the last one.
    pub fn arrow(&self, points: &[Point]) -> String {
        let length = self.head_length();
        let shaft = shortened(points, length);
        let (Some(&tip), Some(&neck)) = (points.last(), shaft.last()) else {
            return String::new();
        };
        let backwards = Axis::new(tip, neck);
        let head = path([
            tip,
            backwards.at(length, length / 2.0),
            backwards.at(length, -length / 2.0),
        ]);
        let (class, colour, width) = if self.is_new {
            ("new", self.palette.strong, 0.17 * self.size)
        } else {
            ("seen", self.palette.text, 0.07 * self.size)
        };
        let (shaft, face) = (path(shaft), self.face());
        let contents = [
            stroke(&shaft, self.palette.page, width + 2.0),
            stroke(&shaft, colour, width),
            shape(&head, face.fill, face.edge, 1.5),
        ];
        group(class, &contents.concat())
    }

    pub fn die(&self, centre: Point, roll: u32) -> String {
        self.face().die(centre, self.size, roll)
    }
}

/// The arrows, and apart from them their dice, which nothing may cover.
pub fn draw(look: &Look, scene: &Scene<'_>) -> (String, String) {
    let (mut arrows, mut dice) = (String::new(), String::new());
    let mut taken = Taken::on_board(look, scene);
    // The short rolls come first, since their dice have the fewest places to go.
    let edges = scene.edges();
    let latest = edges.last().map(|edge| edge.throw);
    for edge in edges {
        let pen = Pen::new(look.palette, edge.is_new, (1.05 * look.font).max(22.0));
        let points = shortened(&curve(look, edge.throw), disc_radius(look) + 3.0);
        // A long arrow goes under the short ones, or it would hide their heads.
        arrows.insert_str(0, &pen.arrow(&points));
        // Costs are wider than dice. Small squares have room for only those that matter.
        let matters = edge.is_new || Some(edge.throw) == latest;
        if edge.cost.is_some() && !matters && !look.has_labels() {
            continue;
        }
        // The die slides back along its arrow, if that takes it off a number or another die.
        let nearest_head = pen.head_length() + 0.7 * pen.size;
        let places = (0..DIE_PLACES).filter_map(|place| {
            let back = nearest_head + 0.15 * pen.size * f64::from(place);
            shortened(&points, back).last().copied()
        });
        let width = pen.size * if edge.cost.is_some() { 1.3 } else { 1.0 };
        if let Some(place) = taken.take_clearest(places, width) {
            dice += &match edge.cost {
                Some(cost) => pen.face().cost(place, pen.size, cost),
                None => pen.die(place, edge.throw.roll),
            };
        }
    }
    (arrows, dice)
}

/// The points of a roll's arrow. A longer arrow bows further out, so that those along a row nest.
fn curve(look: &Look, throw: Throw) -> Vec<Point> {
    let grid = look.grid();
    let from = grid.station(throw.from);
    let to = grid.landing(throw);
    let is_going_back = (to.x < from.x) == grid.window.rules.runs_right(throw.from.max(1));
    let (_, from_row) = grid.window.offset_of(throw.from);
    let (_, to_row) = grid.window.offset_of(throw.landed);
    if from_row != to_row && (is_going_back || to_row == 0) {
        // It stays below the higher row, and rises into its own square.
        let leave = from.towards(to, 0.35).moved(0.0, 0.15 * (from.y - to.y));
        let arrive = from.towards(to, 0.9).moved(0.0, 0.5 * SQUARE_HEIGHT);
        return bezier([from, leave, arrive, to]);
    }
    let squares_across = ((to.x - from.x).abs() / grid.square_width).round();
    // An arrow into a higher row has to clear that row's discs too.
    let growth = if from_row == to_row { 30.0 } else { 55.0 };
    let depth = (growth * (squares_across - 0.6)).clamp(0.0, 220.0);
    // In the top row there is room only below.
    let bow = if from_row == 0 {
        depth
    } else {
        -depth.min(1.3 * to.y)
    };
    bezier([
        from,
        from.towards(to, 0.1).moved(0.0, bow),
        from.towards(to, 0.9).moved(0.0, bow),
        to,
    ])
}

/// Points on the curve that runs from the first point to the last, pulled by the two between.
fn bezier([a, b, c, d]: [Point; 4]) -> Vec<Point> {
    let mut points = Vec::new();
    for piece in 0..=PIECES {
        let t = f64::from(piece) / f64::from(PIECES);
        let (ab, bc, cd) = (a.towards(b, t), b.towards(c, t), c.towards(d, t));
        points.push(ab.towards(bc, t).towards(bc.towards(cd, t), t));
    }
    points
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
