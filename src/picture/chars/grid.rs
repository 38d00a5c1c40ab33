//! Where the squares in view fall among the cells of a picture made of characters.

use crate::board::{Place, Rules, Square};

/// A character's place, from the top left of the picture. It may lie far outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
    Up,
    Down,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

impl Cell {
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }

    pub fn beside(self, side: Side) -> Self {
        match side {
            Side::Left => self.moved(-1, 0),
            Side::Right => self.moved(1, 0),
            Side::Up => self.moved(0, -1),
            Side::Down => self.moved(0, 1),
        }
    }

    /// The side on which `other` lies. Left and right count before up and down.
    pub fn side_towards(self, other: Self) -> Side {
        if other.x < self.x {
            Side::Left
        } else if other.x > self.x {
            Side::Right
        } else if other.y < self.y {
            Side::Up
        } else {
            Side::Down
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub rules: Rules,
    /// The place of the bottom left square in view.
    pub corner: Place,
    /// How many squares are in view, across and up.
    pub columns: u32,
    pub rows: u32,
    pub square_width: i32,
    pub square_height: i32,
}

impl Grid {
    pub fn width(&self) -> i32 {
        self.columns as i32 * self.square_width
    }

    pub fn height(&self) -> i32 {
        self.rows as i32 * self.square_height
    }

    pub fn shows_all(&self) -> bool {
        self.columns >= self.rules.columns() && self.rows >= self.rules.rows()
    }

    /// The squares in view, and those within `margin` squares of the view.
    pub fn squares(&self, margin: u32) -> Vec<Square> {
        let widened = |first: u32, count: u32| first.saturating_sub(margin)..first + count + margin;
        let mut squares = Vec::new();
        for row in widened(self.corner.row, self.rows) {
            for column in widened(self.corner.column, self.columns) {
                squares.extend(self.rules.square_at(Place { row, column }));
            }
        }
        squares
    }

    pub fn shows(&self, square: Square) -> bool {
        self.index_of(self.top_left(square)).is_some()
    }

    /// The cell's place in a list of the cells in view, row by row.
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_in_view =
            (0..self.width()).contains(&cell.x) && (0..self.height()).contains(&cell.y);
        is_in_view.then(|| cell.y as usize * self.width() as usize + cell.x as usize)
    }

    /// Every cell in view, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    pub fn top_left(&self, square: Square) -> Cell {
        let place = self.rules.place_of(square);
        let right = place.column as i32 - self.corner.column as i32;
        let down = (self.corner.row + self.rows) as i32 - 1 - place.row as i32;
        Cell {
            x: right * self.square_width,
            y: down * self.square_height,
        }
    }

    /// Where a square's number begins. The column before it is left for the route's turns.
    pub fn number_start(&self, square: Square) -> Cell {
        self.top_left(square).moved(1, 0)
    }

    /// The cell just after a square's number.
    pub fn number_end(&self, square: Square) -> Cell {
        self.number_start(square)
            .moved(square.max(1).ilog10() as i32 + 1, 0)
    }

    /// The left end of the row of cells along which the route passes through a square.
    /// It runs below the number, unless the square is only one row high.
    pub fn lane(&self, square: Square) -> Cell {
        self.top_left(square).moved(0, self.square_height / 2)
    }

    pub fn middle(&self, square: Square) -> Cell {
        self.lane(square).moved(self.square_width / 2, 0)
    }

    /// Where a jump leaves a square. It is right of the number, so a ladder can go straight up.
    pub fn jump_anchor(&self, square: Square) -> Cell {
        let lane = self.lane(square);
        let x = self.number_end(square).x.max(self.middle(square).x + 1);
        Cell {
            x: x.min(lane.x + self.square_width - 1),
            y: lane.y,
        }
    }

    /// The nearest cell that is in view, or in the frame of cells just outside the view.
    pub fn pulled_in(&self, cell: Cell) -> Cell {
        Cell {
            x: cell.x.clamp(-1, self.width()),
            y: cell.y.clamp(-1, self.height()),
        }
    }
}
