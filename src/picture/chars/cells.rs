//! Where the squares in view fall among the cells of a picture made of characters.
//!
//! A square has its number in its top row and its label in its bottom row. The route runs through
//! it along a lane in between, or along the bottom row if it has only two.

use crate::board::Square;
use crate::picture::geometry::{Grid, Point, SQUARE_HEIGHT, Spots, Window};
use crate::words::digits_in;

/// A character's place, from the top left of the window. It may lie far outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Cells {
    pub window: Window,
    /// The size of one square.
    pub width: i32,
    pub height: i32,
}

/// The route turns in a column on each side of the board. Squares of one row have no such
/// columns, because their board needs every one.
pub fn margin_for(square_height: u16) -> u16 {
    u16::from(square_height > 1)
}

impl Cells {
    pub fn is_flat(&self) -> bool {
        self.height == 1
    }

    pub fn margin(&self) -> i32 {
        margin_for(self.height as u16).into()
    }

    pub fn top_left(&self, square: Square) -> Cell {
        let (right, down) = self.window.offset_of(square);
        Cell {
            x: right * self.width,
            y: down * self.height,
        }
    }

    /// How far text keeps from a square's left edge. A narrow square has no column to spare.
    pub fn inset(&self) -> i32 {
        i32::from(self.is_flat() || self.width >= self.digits() + 5)
    }

    /// No jump starts on the last square, so its number may be longer than this.
    fn digits(&self) -> i32 {
        digits_in(self.window.rules.squares() - 1) as i32
    }

    pub fn number_start(&self, square: Square) -> Cell {
        self.top_left(square).moved(self.inset(), 0)
    }

    /// The cell just after a square's number.
    pub fn number_end(&self, square: Square) -> Cell {
        self.number_start(square).moved(digits_in(square) as i32, 0)
    }

    /// Where `[` goes if a square's number is picked out. On a narrow square, the number moves
    /// along to make room for it.
    pub fn bracket(&self, square: Square) -> Cell {
        self.top_left(square)
    }

    pub fn closing_bracket(&self, square: Square) -> Cell {
        self.bracket(square).moved(1 + digits_in(square) as i32, 0)
    }

    pub fn station(&self, square: Square) -> Cell {
        self.cell_at(self.grid().station(square))
    }

    /// The width and height of a cell in the geometry's units. It is twice as tall as it is wide.
    pub fn unit(&self) -> Point {
        let y = SQUARE_HEIGHT / f64::from(self.height);
        Point { x: y / 2.0, y }
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        let unit = self.unit();
        Cell {
            x: (point.x / unit.x).floor() as i32,
            y: (point.y / unit.y).floor() as i32,
        }
    }

    /// The same squares for the geometry, with every spot in the middle of a cell.
    pub fn grid(&self) -> Grid {
        let unit = self.unit();
        let middle_of = |column: i32, row: i32| Point {
            x: unit.x * (f64::from(column) + 0.5),
            y: unit.y * (f64::from(row) + 0.5),
        };
        let after_number = self.inset() + self.digits();
        let lane = self.height * 3 / 5;
        let (station, head) = if self.is_flat() {
            let column = (after_number + 1).min(self.width - 1);
            (column, column)
        } else {
            let column = self.width * 5 / 8;
            (column, column.max(after_number).min(self.width - 2))
        };
        let has_row_below_lane = lane + 1 < self.height;
        let spots = Spots {
            station: middle_of(station, lane),
            // A head's eyes take two cells, so its middle is at the right edge of the first.
            head: middle_of(head, self.height / 4).moved(0.49 * unit.x, 0.0),
            start_tab: unit.y / 2.0,
            turn: unit.x * (f64::from(self.margin()) - 0.5),
            side_track: if has_row_below_lane { unit.y } else { 0.0 },
            badge_edge: if self.is_flat() { 0.0 } else { unit.y },
        };
        Grid {
            window: self.window,
            square_width: unit.x * f64::from(self.width),
            spots,
        }
    }
}
