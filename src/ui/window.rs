//! The part of the board that is in view, and where its squares fall on the screen.

use std::ops::Range;

use ratatui::layout::Rect;

use super::layout::Layout;
use crate::board::{Place, Rules, Square};

#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub rules: Rules,
    pub area: Rect,
    pub square_width: u16,
    pub square_height: u16,
    /// The corner is the place of the bottom left square in view.
    pub corner: Place,
    pub columns: u32,
    pub rows: u32,
}

impl Window {
    /// Scrolls from `corner` as little as brings `focus` into view.
    pub fn new(layout: &Layout, rules: Rules, corner: Place, focus: Square) -> Self {
        let columns = u32::from(layout.board.width / layout.square_width).max(1);
        let rows = u32::from(layout.board.height / layout.square_height).max(1);
        let focus = rules.place_of(focus);
        let corner = Place {
            row: scrolled(corner.row, focus.row, rows, rules.rows()),
            column: scrolled(corner.column, focus.column, columns, rules.columns()),
        };
        Self {
            rules,
            area: layout.board,
            square_width: layout.square_width,
            square_height: layout.square_height,
            corner,
            columns,
            rows,
        }
    }

    pub fn shows_all(&self) -> bool {
        self.columns >= self.rules.columns() && self.rows >= self.rules.rows()
    }

    /// Lists the squares in view, and those within `margin` squares of the view.
    pub fn squares(&self, margin: u32) -> impl Iterator<Item = Square> + use<> {
        let mut squares = Vec::new();
        for row in widened(self.corner.row, self.rows, margin) {
            for column in widened(self.corner.column, self.columns, margin) {
                if let Some(square) = self.rules.square_at(Place { row, column }) {
                    squares.push(square);
                }
            }
        }
        squares.into_iter()
    }

    /// Measures how many cells right and down a square's top left is from the
    /// window's. The square may lie far outside the window, on any side.
    pub fn offset(&self, square: Square) -> (i64, i64) {
        let place = self.rules.place_of(square);
        let right = i64::from(place.column) - i64::from(self.corner.column);
        let top_row = self.corner.row + self.rows - 1;
        let down = i64::from(top_row) - i64::from(place.row);
        (
            right * i64::from(self.square_width),
            down * i64::from(self.square_height),
        )
    }

    /// Returns the square's cells on the screen, or `None` if it is out of view.
    pub fn rect(&self, square: Square) -> Option<Rect> {
        let (right, down) = self.offset(square);
        let is_in_view = (0..i64::from(self.area.width)).contains(&right)
            && (0..i64::from(self.area.height)).contains(&down);
        if !is_in_view {
            return None;
        }
        let x = self.area.x + right as u16;
        let y = self.area.y + down as u16;
        let whole_square = Rect::new(x, y, self.square_width, self.square_height);
        Some(whole_square.intersection(self.area))
    }
}

/// Returns the `shown` rows or columns from `first` on, with `margin` more on each side.
fn widened(first: u32, shown: u32, margin: u32) -> Range<u32> {
    first.saturating_sub(margin)..first + shown + margin
}

/// Returns the first row or column to show, as near to `first` as keeps `focus` in view.
fn scrolled(first: u32, focus: u32, shown: u32, total: u32) -> u32 {
    // A large enough window also shows the square beyond the focus, so the user sees what is next.
    let context = if shown >= 5 { 1 } else { 0 };
    let earliest = (focus + 1 + context).saturating_sub(shown);
    let latest = focus.saturating_sub(context);
    let end_of_board = total.saturating_sub(shown);
    first.clamp(earliest, latest).min(end_of_board)
}
