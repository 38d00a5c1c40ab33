//! The squares that a picture shows: all of a small board, or a part of a large one.

use std::ops::RangeInclusive;

use crate::board::{Place, Rules, Square, Throw};

#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub rules: Rules,
    /// The place of the bottom left square in view.
    pub corner: Place,
    /// How many squares are in view, across and up.
    pub columns: u32,
    pub rows: u32,
}

impl Window {
    pub fn whole(rules: Rules) -> Self {
        Self {
            rules,
            corner: Place::default(),
            columns: rules.columns(),
            rows: rules.rows(),
        }
    }

    /// Scrolls as little as brings the square into view.
    pub fn scrolled_to(self, square: Square) -> Self {
        let (corner, focus) = (self.corner, self.rules.place_of(square));
        let corner = Place {
            row: scrolled(corner.row, focus.row, self.rows, self.rules.rows()),
            column: scrolled(
                corner.column,
                focus.column,
                self.columns,
                self.rules.columns(),
            ),
        };
        Self { corner, ..self }
    }

    pub fn shows_all(&self) -> bool {
        self.columns >= self.rules.columns() && self.rows >= self.rules.rows()
    }

    /// Square 0 is in view when square 1 is.
    pub fn shows(&self, square: Square) -> bool {
        let (right, down) = self.offset_of(square);
        (0..self.columns as i32).contains(&right) && (0..self.rows as i32).contains(&down)
    }

    /// Whether play starts off the board, on a tab below square 1, and that is in view.
    pub fn shows_start_tab(&self) -> bool {
        self.rules.start() == 0 && self.shows(1)
    }

    /// The squares of the rows in view, and those that a roll from them can land on.
    pub fn within_a_roll(&self) -> RangeInclusive<Square> {
        let columns = self.rules.columns();
        self.corner.row * columns..=(self.corner.row + self.rows) * columns + self.rules.die()
    }

    /// Whether a throw passes over a square in view, or ends on one.
    pub fn shows_part_of(&self, throw: Throw) -> bool {
        let columns = self.rules.columns();
        let rows_in_view = self.corner.row * columns..=(self.corner.row + self.rows) * columns;
        // Comparing numbers is quick, and rules out nearly all of a long route.
        let passes_near =
            throw.from <= *rows_in_view.end() && throw.landed >= *rows_in_view.start();
        if passes_near && (throw.from..=throw.landed).any(|square| self.shows(square)) {
            return true;
        }
        rows_in_view.contains(&throw.to) && self.shows(throw.to)
    }

    /// How many squares a square is to the right of the top left one in view, and how many below.
    pub fn offset_of(&self, square: Square) -> (i32, i32) {
        let place = self.rules.place_of(square);
        let right = place.column as i32 - self.corner.column as i32;
        let down = (self.corner.row + self.rows) as i32 - 1 - place.row as i32;
        (right, down)
    }

    /// The square that has this offset.
    pub fn square_at(&self, right: i32, down: i32) -> Option<Square> {
        let top_row = self.corner.row + self.rows - 1;
        self.rules.square_at(Place {
            row: top_row.checked_add_signed(down.checked_neg()?)?,
            column: self.corner.column.checked_add_signed(right)?,
        })
    }

    pub fn squares(&self) -> Vec<Square> {
        self.squares_within(0)
    }

    /// The squares in view, and those within `margin` squares of the view.
    pub fn squares_within(&self, margin: u32) -> Vec<Square> {
        let widened = |first: u32, count: u32| first.saturating_sub(margin)..first + count + margin;
        let mut squares = Vec::new();
        for row in widened(self.corner.row, self.rows) {
            for column in widened(self.corner.column, self.columns) {
                squares.extend(self.rules.square_at(Place { row, column }));
            }
        }
        squares
    }
}

fn scrolled(first: u32, focus: u32, shown: u32, total: u32) -> u32 {
    // A large enough window also shows the square beyond the focus, so the user sees what is next.
    let context = if shown >= 5 { 1 } else { 0 };
    let earliest = (focus + 1 + context).saturating_sub(shown);
    let latest = focus.saturating_sub(context);
    let end_of_board = total.saturating_sub(shown);
    first.clamp(earliest, latest).min(end_of_board)
}
