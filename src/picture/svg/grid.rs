//! Where things are on the board.
//!
//! A square has its number at the top left and its label at the bottom left. The route's line
//! runs between the two, so it never crosses either of them along a row.

use crate::board::{Place, Rules, Square};
use crate::picture::shape::Point;

pub const CELL: f64 = 80.0;
/// The line turns in this space beside the board, and snakes may lean into it.
const MARGIN: f64 = 42.0;
/// The space above the board and below it.
const GAP: f64 = 26.0;
/// The Start tab needs this much more space below the board.
const TAB_ROOM: f64 = 28.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub rules: Rules,
}

impl Grid {
    pub fn width(self) -> f64 {
        CELL * f64::from(self.rules.columns()) + 2.0 * MARGIN
    }

    pub fn height(self) -> f64 {
        let tab = if self.rules.start() == 0 {
            TAB_ROOM
        } else {
            0.0
        };
        CELL * f64::from(self.rules.rows()) + 2.0 * GAP + tab
    }

    /// The top left corner of a square.
    pub fn corner(self, square: Square) -> Point {
        let (row, column) = self.rules.matrix_index(square);
        Point {
            x: MARGIN + CELL * f64::from(column),
            y: GAP + CELL * f64::from(row),
        }
    }

    /// The point that is `right` of a square's top left corner and `down` from it.
    pub fn inside(self, square: Square, right: f64, down: f64) -> Point {
        let corner = self.corner(square);
        Point {
            x: corner.x + right,
            y: corner.y + down,
        }
    }

    /// Where lines and jumps meet on a square. Square 0 is the Start tab, below square 1.
    pub fn anchor(self, square: Square) -> Point {
        if square == 0 {
            self.inside(1, 54.0, CELL + 30.0)
        } else {
            self.inside(square, 54.0, 44.0)
        }
    }

    /// The square that a point lies on.
    pub fn square_at(self, point: Point) -> Option<Square> {
        let bottom_left = self.inside(1, 0.0, CELL);
        let (right, up) = (point.x - bottom_left.x, bottom_left.y - point.y);
        if right < 0.0 || up < 0.0 {
            return None;
        }
        self.rules.square_at(Place {
            row: (up / CELL) as u32,
            column: (right / CELL) as u32,
        })
    }
}
