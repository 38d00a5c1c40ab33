//! A snake. Its body and its head are drawn apart, so that every head can lie above every body.

use super::markup::{group, path};
use super::palette::{Emphasis, INK, PAPER, ROUTE};
use crate::picture::shape::{Axis, Point};

/// Something that a snake's body should not cover.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub centre: Point,
    /// The backbone tries to pass this far from the centre.
    pub clearance: f64,
}

/// The larger this is, the more gently a body bends around an obstacle.
const ARCH_WIDTH: f64 = 85.0;

const BRIGHT_SKINS: [&str; 4] = ["#2f8a4e", "#c2432f", "#3569ad", "#8050a6"];
const PALE_SKINS: [&str; 4] = ["#b9d8c2", "#ebc3bb", "#bccde6", "#d5c4e2"];

pub struct Skin {
    colour: &'static str,
    spots: &'static str,
    edge_colour: &'static str,
    edge: f64,
    /// Half of the body's width at the neck.
    neck: f64,
    /// Half of the body's width at the tip of the tail.
    tip: f64,
}

impl Skin {
    /// Snakes take the colours in turn, so that two which cross are easy to tell apart.
    pub fn new(emphasis: Emphasis, index: usize) -> Self {
        let bright = Self {
            colour: BRIGHT_SKINS[index % BRIGHT_SKINS.len()],
            spots: PAPER,
            edge_colour: INK,
            edge: 1.5,
            neck: 7.5,
            tip: 0.6,
        };
        match emphasis {
            Emphasis::FullColour => bright,
            Emphasis::Quiet => Self {
                colour: PALE_SKINS[index % PALE_SKINS.len()],
                edge_colour: "#929995",
                edge: 1.0,
                neck: 6.0,
                ..bright
            },
            // The tail stays thick, because the route's line goes on from it.
            Emphasis::Route => Self {
                colour: ROUTE,
                spots: INK,
                edge: 2.5,
                neck: 9.0,
                tip: 4.0,
                ..bright
            },
        }
    }
}

pub struct Snake {
    axis: Axis,
    /// Evenly spaced points on the backbone, from the head to the tail.
    spine: Vec<Point>,
    skin: Skin,
}

impl Snake {
    /// A snake that winds along `axis`.
    pub fn new(axis: Axis, skin: Skin) -> Self {
        // The cap on points keeps the file in proportion to the number of jumps.
        let steps = (axis.length / 5.0).clamp(16.0, 240.0) as u32;
        let bend_length = (axis.length / 16.0).max(70.0);
        let spine = (0..=steps)
            .map(|step| axis.length * f64::from(step) / f64::from(steps))
            .map(|along| axis.spine(along, bend_length, 12.0))
            .collect();
        Self { axis, spine, skin }
    }

    pub fn spine(&self) -> &[Point] {
        &self.spine
    }

    /// Pushes the body to one side of each obstacle. The head and the tail stay where they are.
    pub fn bend_around(&mut self, obstacles: &[Obstacle]) {
        if obstacles.is_empty() {
            return;
        }
        let last = self.spine.len() - 1;
        for point in &mut self.spine[1..last] {
            for &obstacle in obstacles {
                *point = pushed_aside(self.axis, *point, obstacle);
            }
        }
        // Moving each point towards its neighbours rounds the corners that the pushes left.
        for _ in 0..6 {
            for index in 1..last {
                let between = halfway(self.spine[index - 1], self.spine[index + 1]);
                self.spine[index] = halfway(self.spine[index], between);
            }
        }
    }

    pub fn body(&self) -> String {
        let Skin {
            colour,
            spots,
            edge_colour,
            edge,
            ..
        } = self.skin;
        let mut outline = self.flank(1.0);
        outline.extend(self.flank(-1.0).into_iter().rev());
        let outline = path(outline);
        let thick_part = self.spine.iter().copied();
        let thick_part = path(thick_part.take_while(|&point| self.girth(point) > 0.45));
        let contents = format!(
            r#"<path d="{outline}Z" fill="{colour}" stroke="{edge_colour}" stroke-width="{edge}" stroke-linejoin="round"/><path class="pen" d="{thick_part}" stroke="{spots}" stroke-width="4" stroke-dasharray="1 11"/>"#
        );
        group("body", &contents)
    }

    pub fn head(&self) -> String {
        let Skin {
            colour,
            edge_colour,
            edge,
            neck,
            ..
        } = self.skin;
        let (Point { x, y }, behind) = (self.spine[0], self.spine[2]);
        let angle = (y - behind.y).atan2(x - behind.x).to_degrees();
        let scale = neck / 7.5;
        let tongue = r##"<path class="pen" d="M12 0h8l4 -3m-4 3l4 3" stroke="#b23a3a" stroke-width="1.8"/>"##;
        let skull = format!(
            r#"<path d="M-11 0C-11 -15 15 -11 15 0C15 11 -11 15 -11 0Z" fill="{colour}" stroke="{edge_colour}" stroke-width="{edge}"/>"#
        );
        let eyes = eye(-5.0, edge_colour) + &eye(5.0, edge_colour);
        format!(
            "<g class=\"head\" transform=\"translate({x:.1} {y:.1}) rotate({angle:.0}) scale({scale:.2})\">{tongue}{skull}{eyes}</g>\n"
        )
    }

    fn girth(&self, point: Point) -> f64 {
        self.axis.girth(self.axis.nearest(point), 110.0)
    }

    /// One edge of the body, from the head to the tail. `side` is 1 or -1.
    fn flank(&self, side: f64) -> Vec<Point> {
        let Skin { neck, tip, .. } = self.skin;
        let mut flank = Vec::new();
        for pair in self.spine.windows(2) {
            let half_width = tip + (neck - tip) * self.girth(pair[0]);
            flank.push(Axis::new(pair[0], pair[1]).at(0.0, side * half_width));
        }
        flank.push(self.axis.at(self.axis.length, side * tip));
        flank
    }
}

fn eye(y: f64, pupil: &str) -> String {
    format!(
        r#"<circle cx="3" cy="{y}" r="3.3" fill="{PAPER}"/><circle cx="4" cy="{y}" r="1.9" fill="{pupil}"/>"#
    )
}

/// Moves a point of the backbone across the axis until it is outside an arch over the obstacle.
fn pushed_aside(axis: Axis, point: Point, obstacle: Obstacle) -> Point {
    let Obstacle { centre, clearance } = obstacle;
    let along = axis.nearest(point);
    let gap = along - axis.nearest(centre);
    let arch = clearance - gap * gap / ARCH_WIDTH;
    let (here, blocked) = (across(axis, point), across(axis, centre));
    // The body passes on the side where the straight line does, which is the shorter way round.
    if blocked > 0.5 {
        axis.at(along, here.min(blocked - arch))
    } else {
        axis.at(along, here.max(blocked + arch))
    }
}

/// How far to one side of the axis a point is, as [`Axis::at`] measures it.
fn across(axis: Axis, point: Point) -> f64 {
    Axis::new(axis.at(0.0, 0.0), axis.at(0.0, 1.0)).nearest(point)
}

fn halfway(one: Point, other: Point) -> Point {
    Point {
        x: (one.x + other.x) / 2.0,
        y: (one.y + other.y) / 2.0,
    }
}
