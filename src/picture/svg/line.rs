//! The route as a line on a metro map.
//!
//! Each roll is a track from the anchor of the square that it leaves to the anchor of the one that
//! it lands on. The jumps that the route takes join anchors too, so the line has no gaps.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{CELL, Grid};
use super::markup::{badge, group, path, stroke};
use super::palette::{INK, PAPER, ROUTE};
use crate::board::{Jump, Square, Throw};
use crate::picture::scene::{Role, Scene};
use crate::picture::shape::{Axis, Point};

const WIDTH: f64 = 8.0;
const CASING_WIDTH: f64 = 13.0;
const BADGE_RADIUS: f64 = 15.0;
/// How far outside the board the line turns from one row to the next.
const TURN_REACH: f64 = 20.0;
const CORNER_RADIUS: f64 = 18.0;
/// How far a roll drops below the usual track to pass a square where the route stops later.
const SIDE_TRACK: f64 = 27.0;
/// Such a roll also turns further out.
const SIDE_TURN_REACH: f64 = 35.0;

/// The squares that a scene's line touches, ready to be looked up.
pub struct Stops {
    /// The number of the throw that ends on each square.
    numbers: BTreeMap<Square, usize>,
    /// The squares where the line lands and jumps away.
    landings: BTreeSet<Square>,
}

impl Stops {
    pub fn new(scene: &Scene<'_>) -> Self {
        let ends = scene.line().iter().map(|throw| throw.to);
        let jumps = scene.line().iter().filter_map(|throw| throw.jump());
        Self {
            numbers: ends.zip(1..).collect(),
            landings: jumps.map(|jump| jump.from).collect(),
        }
    }

    pub fn takes(&self, jump: Jump) -> bool {
        self.landings.contains(&jump.from)
    }

    pub fn touches(&self, square: Square) -> bool {
        self.numbers.contains_key(&square) || self.landings.contains(&square)
    }
}

pub struct Line {
    /// The corners of each roll's track, first roll first.
    tracks: Vec<Vec<Point>>,
}

impl Line {
    pub fn new(grid: Grid, scene: &Scene<'_>, stops: &Stops) -> Self {
        let tracks = scene.line().iter().map(|&throw| track(grid, stops, throw));
        Self {
            tracks: tracks.collect(),
        }
    }

    /// All the casing goes under all the colour, so that no seam shows between two rolls.
    pub fn rolls(&self) -> String {
        let paths: Vec<String> = self.tracks.iter().map(|track| rounded(track)).collect();
        let draw_all = |colour, width| -> String {
            let strokes = paths.iter().map(|path| stroke(path, colour, width));
            strokes.collect()
        };
        group("casing", &draw_all(INK, CASING_WIDTH)) + &group("rolls", &draw_all(ROUTE, WIDTH))
    }

    /// Each roll has an arrowhead just before the square that it lands on.
    pub fn arrowheads(&self) -> String {
        let mut arrowheads = String::new();
        for track in &self.tracks {
            if let [.., before, end] = track[..] {
                arrowheads += &arrowhead(Axis::new(end, before));
            }
        }
        arrowheads
    }
}

fn track(grid: Grid, stops: &Stops, throw: Throw) -> Vec<Point> {
    let (drop, reach) = if passes_later_stop(stops, throw) {
        (SIDE_TRACK, SIDE_TURN_REACH)
    } else {
        (0.0, TURN_REACH)
    };
    let point_on = |square| {
        let mut point = grid.anchor(square);
        if square != throw.from && square != throw.landed {
            point.y += drop;
        }
        point
    };

    let mut points = vec![point_on(throw.from)];
    for square in throw.from..throw.landed {
        let (here, next) = (point_on(square), point_on(square + 1));
        if let Some(x) = turn_after(grid, square, reach) {
            points.push(Point { x, y: here.y });
            points.push(Point { x, y: next.y });
        }
        points.push(next);
    }
    points
}

/// Whether the route comes back to stop on a square that this roll passes over. The roll then
/// needs a track of its own, or two stretches of the line would lie on top of each other.
fn passes_later_stop(stops: &Stops, throw: Throw) -> bool {
    let Some(this_stop) = stops.numbers.get(&throw.to) else {
        return false;
    };
    (throw.from + 1..throw.landed).any(|square| {
        stops
            .numbers
            .get(&square)
            .is_some_and(|stop| stop >= this_stop)
    })
}

/// If the square ends its row, this is the `x` beside the board where the line turns.
fn turn_after(grid: Grid, square: Square, reach: f64) -> Option<f64> {
    if square == 0 || !square.is_multiple_of(grid.rules.columns()) {
        return None;
    }
    let left = grid.corner(square).x;
    let runs_to_the_right = grid.rules.runs_right(square);
    if runs_to_the_right {
        Some(left + CELL + reach)
    } else {
        Some(left - reach)
    }
}

/// A path through the points that takes each corner in a curve.
fn rounded(points: &[Point]) -> String {
    let mut d = path(points.first().copied());
    for three in points.windows(3) {
        let corner = three[1];
        let enter = Axis::new(corner, three[0]).at(CORNER_RADIUS, 0.0);
        let leave = Axis::new(corner, three[2]).at(CORNER_RADIUS, 0.0);
        d += &format!(
            "L{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}",
            enter.x, enter.y, corner.x, corner.y, leave.x, leave.y
        );
    }
    if let Some(Point { x, y }) = points.last() {
        d += &format!("L{x:.1} {y:.1}");
    }
    d
}

/// `backwards` runs from the end of the roll towards where it came from.
fn arrowhead(backwards: Axis) -> String {
    let tip = BADGE_RADIUS + 2.0;
    let outline = path([
        backwards.at(tip, 0.0),
        backwards.at(tip + 20.0, 13.0),
        backwards.at(tip + 20.0, -13.0),
    ]);
    format!(
        r#"<path class="arrowhead" d="{outline}Z" fill="{ROUTE}" stroke="{INK}" stroke-width="2.5" stroke-linejoin="round"/>"#
    )
}

/// A numbered badge at each stop, and a plain dot at the start and at the foot of each ladder.
pub fn stations(grid: Grid, scene: &Scene<'_>) -> String {
    let mut stations = String::new();
    let start = scene.board.start();
    if start != 0 && begins_at_start(scene) {
        stations += &dot(grid.anchor(start));
    }
    for (number, throw) in (1..).zip(scene.line()) {
        if throw.to > throw.landed {
            stations += &dot(grid.anchor(throw.landed));
        }
        stations += &badge(grid.anchor(throw.to), BADGE_RADIUS, number);
    }
    stations
}

/// Whether the start is a station. It is one even while it is the only square on the line.
fn begins_at_start(scene: &Scene<'_>) -> bool {
    let role = scene.role(scene.board.start());
    matches!(role, Role::Start | Role::Expanding(_)) || !scene.line().is_empty()
}

fn dot(Point { x, y }: Point) -> String {
    format!(
        r#"<circle cx="{x}" cy="{y}" r="11" fill="{PAPER}" stroke="{INK}" stroke-width="3.5"/>"#
    )
}
