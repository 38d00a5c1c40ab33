//! Everything about a board except its jumps: size, shape, start and die.

use super::{BoardError, Jump, Square};

pub(crate) const MIN_SQUARES: u32 = 2;
pub(crate) const MAX_SQUARES: u32 = 10_000_000;
pub(crate) const MAX_DIE: u32 = 100;
pub(crate) const USUAL_START: Square = 1;
pub(crate) const USUAL_DIE: u32 = 6;

/// Always within the limits: the fields change only through methods that check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rules {
    squares: u32,
    columns: u32,
    start: Square,
    die: u32,
}

/// A place in the grid. Row 0 is the bottom row, column 0 the left edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Place {
    pub row: u32,
    pub column: u32,
}

impl Rules {
    pub fn new(squares: u32) -> Result<Self, BoardError> {
        if !(MIN_SQUARES..=MAX_SQUARES).contains(&squares) {
            return Err(BoardError::Squares(squares.into()));
        }
        Ok(Self {
            squares,
            columns: usual_columns(squares),
            start: USUAL_START,
            die: USUAL_DIE,
        })
    }

    pub fn grid(columns: u32, rows: u32) -> Result<Self, BoardError> {
        let squares = u64::from(columns) * u64::from(rows);
        let squares = u32::try_from(squares).map_err(|_| BoardError::Squares(squares))?;
        Self::new(squares)?.with_columns(columns)
    }

    /// This start and die on the size and shape of `other`.
    pub fn with_shape_of(self, other: Self) -> Self {
        Self {
            squares: other.squares,
            columns: other.columns,
            ..self
        }
    }

    pub fn with_columns(self, columns: u32) -> Result<Self, BoardError> {
        if !(1..=self.squares).contains(&columns) {
            return Err(BoardError::Columns {
                columns,
                squares: self.squares,
            });
        }
        Ok(Self { columns, ..self })
    }

    pub fn with_start(self, start: Square) -> Result<Self, BoardError> {
        if start > 1 {
            return Err(BoardError::Start(start));
        }
        Ok(Self { start, ..self })
    }

    pub fn with_die(self, die: u32) -> Result<Self, BoardError> {
        if !(1..=MAX_DIE).contains(&die) {
            return Err(BoardError::Die(die));
        }
        Ok(Self { die, ..self })
    }

    pub fn squares(self) -> u32 {
        self.squares
    }

    pub fn columns(self) -> u32 {
        self.columns
    }

    /// The top row counts even if it is short.
    pub fn rows(self) -> u32 {
        self.squares.div_ceil(self.columns)
    }

    pub fn start(self) -> Square {
        self.start
    }

    pub fn die(self) -> u32 {
        self.die
    }

    pub fn has_full_rows(self) -> bool {
        self.squares.is_multiple_of(self.columns)
    }

    pub fn has_usual_columns(self) -> bool {
        self.columns == usual_columns(self.squares)
    }

    #[inline]
    pub fn check_square(self, square: Square) -> Result<(), BoardError> {
        if !(1..=self.squares).contains(&square) {
            return Err(BoardError::OffBoard {
                square,
                last: self.squares,
            });
        }
        Ok(())
    }

    #[inline]
    pub fn check_jump(self, jump: Jump) -> Result<(), BoardError> {
        self.check_square(jump.from)?;
        self.check_square(jump.to)?;
        if jump.from == jump.to {
            return Err(BoardError::JumpToItself(jump.from));
        }
        if jump.from == self.squares {
            return Err(BoardError::JumpFromLast(jump.from));
        }
        Ok(())
    }

    /// No roll lands on the square where play starts.
    pub fn never_fires(self, jump: Jump) -> bool {
        jump.from == self.start
    }

    /// Squares run left to right along the bottom row and turn at each row's end.
    /// Square 0, off the board, is given square 1's place.
    pub fn place_of(self, square: Square) -> Place {
        let index = square.saturating_sub(1);
        let row = index / self.columns;
        Place {
            row,
            column: self.turn(row, index % self.columns),
        }
    }

    pub fn square_at(self, Place { row, column }: Place) -> Option<Square> {
        if row >= self.rows() || column >= self.columns {
            return None;
        }
        Some(row * self.columns + self.turn(row, column) + 1).filter(|&s| s <= self.squares)
    }

    /// LeetCode's `board[r][c]`, whose rows count from the top.
    pub fn matrix_index(self, square: Square) -> (u32, u32) {
        let place = self.place_of(square);
        (self.rows() - 1 - place.row, place.column)
    }

    /// Every place of the grid in reading order, a row at a time from the top left.
    pub fn rows_from_top(self) -> impl Iterator<Item = impl Iterator<Item = Option<Square>>> {
        (0..self.rows()).rev().map(move |row| {
            (0..self.columns).map(move |column| self.square_at(Place { row, column }))
        })
    }

    /// Whether the numbers rise from left to right in this square's row.
    pub fn runs_right(self, square: Square) -> bool {
        self.place_of(square).row.is_multiple_of(2)
    }

    fn turn(self, row: u32, along: u32) -> u32 {
        if row.is_multiple_of(2) {
            along
        } else {
            self.columns - 1 - along
        }
    }
}

/// The square root, rounded up.
fn usual_columns(squares: u32) -> u32 {
    (squares - 1).isqrt() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_turn_and_the_top_row_may_be_short() {
        let rules = Rules::new(11).unwrap().with_columns(3).unwrap();
        let rows: Vec<Vec<_>> = rules
            .rows_from_top()
            .map(|row| row.map(|s| s.unwrap_or(0)).collect())
            .collect();
        assert_eq!(rows, [[0, 11, 10], [7, 8, 9], [6, 5, 4], [1, 2, 3]]);
        for square in 1..=11 {
            assert_eq!(rules.square_at(rules.place_of(square)), Some(square));
        }
    }

    #[test]
    fn columns_default_to_the_root_rounded_up() {
        assert_eq!([2, 25, 26, 30, 100].map(usual_columns), [2, 5, 6, 6, 10]);
    }

    #[test]
    fn limits_hold_at_both_ends() {
        assert!(Rules::new(1).is_err() && Rules::new(MAX_SQUARES + 1).is_err());
        assert_eq!(
            Rules::grid(65_536, 65_537),
            Err(BoardError::Squares(65_536 * 65_537))
        );
        let rules = Rules::new(MAX_SQUARES).unwrap();
        assert!(rules.with_die(0).is_err() && rules.with_die(101).is_err());
        assert!(rules.with_die(100).is_ok() && rules.with_start(2).is_err());
    }
}
