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
    /// The bottom left square in view.
    pub corner: Place,
    pub columns: u32,
    pub rows: u32,
}

impl Window {
    /// Scrolls from `corner` as little as brings `focus` into view.
    pub fn new(layout: &Layout, rules: Rules, corner: Place, focus: Square) -> Self {
        let Layout {
            board: area,
            square_width,
            square_height,
            ..
        } = *layout;
        let columns = u32::from(area.width / square_width).max(1);
        let rows = u32::from(area.height / square_height).max(1);
        let focus = rules.place_of(focus);
        let corner = Place {
            row: scrolled(corner.row, focus.row, rows, rules.rows()),
            column: scrolled(corner.column, focus.column, columns, rules.columns()),
        };
        Self {
            rules,
            area,
            square_width,
            square_height,
            corner,
            columns,
            rows,
        }
    }

    pub fn shows_all(&self) -> bool {
        self.columns >= self.rules.columns() && self.rows >= self.rules.rows()
    }

    /// The squares in view, and those within `margin` squares of it.
    pub fn squares(&self, margin: u32) -> impl Iterator<Item = Square> + use<> {
        let widened = |first: u32, count: u32| -> Range<u32> {
            first.saturating_sub(margin)..first + count + margin
        };
        let (rules, columns) = (self.rules, widened(self.corner.column, self.columns));
        widened(self.corner.row, self.rows).flat_map(move |row| {
            columns
                .clone()
                .filter_map(move |column| rules.square_at(Place { row, column }))
        })
    }

    /// A square's top left, in cells from the window's. It may lie far outside.
    pub fn offset(&self, square: Square) -> (i64, i64) {
        let place = self.rules.place_of(square);
        let right = i64::from(place.column) - i64::from(self.corner.column);
        let down = i64::from(self.corner.row + self.rows) - 1 - i64::from(place.row);
        (
            right * i64::from(self.square_width),
            down * i64::from(self.square_height),
        )
    }

    /// `None` if the square is out of view.
    pub fn rect(&self, square: Square) -> Option<Rect> {
        let (x, y) = self.offset(square);
        let within = |at: i64, size: u16| u16::try_from(at).ok().filter(|&at| at < size);
        let (x, y) = (
            self.area.x + within(x, self.area.width)?,
            self.area.y + within(y, self.area.height)?,
        );
        Some(Rect::new(x, y, self.square_width, self.square_height).intersection(self.area))
    }
}

/// Keeps a square of context beyond the focus where there is room.
fn scrolled(first: u32, focus: u32, shown: u32, total: u32) -> u32 {
    let context = u32::from(shown >= 5);
    first
        .clamp(
            (focus + 1 + context).saturating_sub(shown),
            focus.saturating_sub(context),
        )
        .min(total.saturating_sub(shown))
}
