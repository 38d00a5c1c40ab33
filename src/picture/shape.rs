//! The geometry of snakes and ladders, shared by the screen and the printed page.

use std::f64::consts::PI;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The straight line from a jump's start to its end.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    from: Point,
    /// One unit along the line.
    step: Point,
    pub length: f64,
}

impl Axis {
    pub fn new(from: Point, to: Point) -> Self {
        let length = (to.x - from.x).hypot(to.y - from.y).max(f64::EPSILON);
        Self {
            from,
            step: Point {
                x: (to.x - from.x) / length,
                y: (to.y - from.y) / length,
            },
            length,
        }
    }

    /// The point `along` the line and `across` to one side of it.
    pub fn at(self, along: f64, across: f64) -> Point {
        Point {
            x: self.from.x + self.step.x * along - self.step.y * across,
            y: self.from.y + self.step.y * along + self.step.x * across,
        }
    }

    /// How far along the line it comes closest to `point`.
    pub fn nearest(self, point: Point) -> f64 {
        (point.x - self.from.x) * self.step.x + (point.y - self.from.y) * self.step.y
    }

    /// The gap between rungs, near `wanted`, that divides the ladder evenly.
    pub fn rung_gap(self, wanted: f64) -> f64 {
        self.length / (self.length / wanted).round().max(2.0)
    }

    /// A snake's backbone. It winds a whole number of times, so both ends are on the line.
    pub fn spine(self, along: f64, bend_length: f64, sway: f64) -> Point {
        let bends = (self.length / bend_length).round().max(2.0);
        let sway = sway.min(self.length / bends / 3.0);
        // The first bend of a falling snake is to the right, away from its square's label.
        self.at(along, -sway * (along / self.length * bends * PI).sin())
    }

    /// A snake's thickness, from 0 to 1: full behind the head, and thin at the tail.
    pub fn girth(self, along: f64, tail_length: f64) -> f64 {
        ((self.length - along) / tail_length.min(self.length * 0.6))
            .clamp(0.0, 1.0)
            .powf(0.7)
    }
}
