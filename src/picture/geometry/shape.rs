//! Points and straight lines. `x` grows to the right, and `y` downwards.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn moved(self, right: f64, down: f64) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point that is this share of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

/// A straight line, from which other points are measured: so far along it, and so far to one side.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    from: Point,
    /// One unit along the line.
    step: Point,
    pub length: f64,
}

impl Axis {
    pub fn new(from: Point, to: Point) -> Self {
        let length = from.distance_to(to).max(f64::EPSILON);
        Self {
            from,
            step: Point {
                x: (to.x - from.x) / length,
                y: (to.y - from.y) / length,
            },
            length,
        }
    }

    pub fn at(self, along: f64, across: f64) -> Point {
        Point {
            x: self.from.x + self.step.x * along - self.step.y * across,
            y: self.from.y + self.step.y * along + self.step.x * across,
        }
    }

    /// How far along the line it comes closest to `point`.
    pub fn along(self, point: Point) -> f64 {
        (point.x - self.from.x) * self.step.x + (point.y - self.from.y) * self.step.y
    }

    /// How far to one side of the line `point` is.
    pub fn across(self, point: Point) -> f64 {
        (point.y - self.from.y) * self.step.x - (point.x - self.from.x) * self.step.y
    }
}
