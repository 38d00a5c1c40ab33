//! Where the squares in view lie, and the spots on a square where lines meet.
//!
//! Lengths are in units, of which a square is always [`SQUARE_HEIGHT`] high. The top left corner
//! of the window is at (0, 0).

use std::ops::Range;

use super::{Axis, Point, Window};
use crate::board::{Jump, Square, Throw};

pub const SQUARE_HEIGHT: f64 = 80.0;

/// A painter chooses the spots, because they have to keep clear of its numbers.
#[derive(Debug, Clone, Copy)]
pub struct Spots {
    /// Where the route stops, a ladder stands and a snake ends, from a square's top left corner.
    pub station: Point,
    /// Where a snake's head lies. It is above the route, which therefore hides no head.
    pub head: Point,
    /// How far below the board the middle of the Start tab is.
    pub start_tab: f64,
    /// How far outside the board the route turns from one row to the next.
    pub turn: f64,
    /// How far below the stations a roll runs when the route needs their track again later.
    pub side_track: f64,
    /// How far below or above a badge's middle a shallow jump meets it.
    pub badge_edge: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub window: Window,
    pub square_width: f64,
    pub spots: Spots,
}

impl Grid {
    pub fn width(&self) -> f64 {
        self.square_width * f64::from(self.window.columns)
    }

    pub fn height(&self) -> f64 {
        SQUARE_HEIGHT * f64::from(self.window.rows)
    }

    pub fn diagonal(&self) -> f64 {
        self.width().hypot(self.height())
    }

    /// The top left corner of a square.
    pub fn corner(&self, square: Square) -> Point {
        let (right, down) = self.window.offset_of(square);
        Point {
            x: self.square_width * f64::from(right),
            y: SQUARE_HEIGHT * f64::from(down),
        }
    }

    /// Square 0's station is the Start tab, below square 1.
    pub fn station(&self, square: Square) -> Point {
        let Point { x, y } = self.spots.station;
        let tab = SQUARE_HEIGHT + self.spots.start_tab;
        self.corner(square)
            .moved(x, if square == 0 { tab } else { y })
    }

    pub fn head(&self, square: Square) -> Point {
        self.corner(square)
            .moved(self.spots.head.x, self.spots.head.y)
    }

    /// Where a roll ends, which is where any jump from there starts.
    pub fn landing(&self, throw: Throw) -> Point {
        match throw.jump() {
            Some(jump) if !jump.is_ladder() => self.head(throw.landed),
            _ => self.station(throw.landed),
        }
    }

    /// Where a jump ends that starts at `start`. Aimed at the middle of its badge, a shallow one
    /// would graze the next badge in the row, or lie along the line that leaves it.
    pub fn end_of(&self, jump: Jump, start: Point) -> Point {
        let station = self.station(jump.to);
        let (across, up) = (station.x - start.x, start.y - station.y);
        let changes_row = self.corner(jump.from).y != self.corner(jump.to).y;
        if changes_row && across.abs() > 2.0 * up.abs() {
            station.moved(0.0, up.signum() * self.spots.badge_edge)
        } else {
            station
        }
    }

    /// The square that a point lies on.
    pub fn square_at(&self, point: Point) -> Option<Square> {
        self.window.square_at(
            (point.x / self.square_width).floor() as i32,
            (point.y / SQUARE_HEIGHT).floor() as i32,
        )
    }

    /// The stretch of an axis that can be in view, so that a long jump costs no more than a short one.
    pub fn stretch_in_view(&self, axis: Axis) -> Range<f64> {
        let middle = axis.along(Point {
            x: self.width() / 2.0,
            y: self.height() / 2.0,
        });
        let reach = self.diagonal() / 2.0 + 2.0 * SQUARE_HEIGHT;
        (middle - reach).max(0.0)..(middle + reach).min(axis.length)
    }
}
