//! The part of the board that is in view, and where it falls on the screen.

use ratatui::layout::Rect;

use super::layout::Layout;
use crate::board::{Place, Rules, Square};
use crate::picture::chars::{Cell, Grid};

#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub area: Rect,
    pub grid: Grid,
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
        let grid = Grid {
            rules,
            corner,
            columns,
            rows,
            square_width: layout.square_width.into(),
            square_height: layout.square_height.into(),
        };
        Self {
            area: layout.board,
            grid,
        }
    }

    /// The part of the screen that a square covers. It is empty if the square is out of view.
    pub fn square_area(&self, square: Square) -> Rect {
        self.area_at(
            self.grid.top_left(square),
            self.grid.square_width,
            self.grid.square_height,
        )
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        self.area_at(cell, 1, 1)
    }

    fn area_at(&self, top_left: Cell, width: i32, height: i32) -> Rect {
        if self.grid.index_of(top_left).is_none() {
            return Rect::ZERO;
        }
        let (x, y) = (
            self.area.x + top_left.x as u16,
            self.area.y + top_left.y as u16,
        );
        Rect::new(x, y, width as u16, height as u16).intersection(self.area)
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
