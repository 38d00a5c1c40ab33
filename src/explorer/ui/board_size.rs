//! How large the squares are, and how many of them fit the space that the board is given.

use ratatui::layout::Size;

use crate::board::Rules;
use crate::picture::chars::margin_for;
use crate::words::digits_in;

const TALLEST_SQUARE: u16 = 11;

#[derive(Debug, Clone, Copy)]
pub struct Needs {
    /// Each square shows a distance, which takes a second row of characters.
    pub two_rows: bool,
    /// The panel is only of use beside the board, so the board scrolls to make room.
    pub side_panel: bool,
    /// The size of a cell in pixels, if the board is drawn in them.
    pub cell: Option<Size>,
}

#[derive(Debug, Clone, Copy)]
pub struct BoardSize {
    /// The cells that the board takes, with its margins.
    pub cells: Size,
    /// How many squares are in view, across and up.
    pub columns: u32,
    pub rows: u32,
    /// The size of a square that is drawn in characters.
    pub square: Size,
}

impl BoardSize {
    /// The largest squares, of a pleasing shape, with which the whole board fits.
    pub fn whole(space: Size, rules: Rules, needs: Needs) -> Option<Self> {
        if let Some(cell) = needs.cell {
            return Self::whole_in_pixels(space, rules, cell);
        }
        let least_width = least_width(rules);
        let least_height = if needs.two_rows { 2 } else { 1 };
        let tallest = (u32::from(space.height) / rules.rows()).min(TALLEST_SQUARE.into()) as u16;
        (least_height..=tallest).rev().find_map(|height| {
            let room = space.width.saturating_sub(2 * margin_for(height));
            let widest = (u32::from(room) / rules.columns()) as u16;
            // A terminal's cells are about twice as tall as they are wide.
            let pleasing_width = (2 * height + 3).max(least_width + 2);
            let square = Size::new(widest.min(pleasing_width), height);
            let fits = widest >= least_width && widest + 1 >= 2 * height;
            fits.then(|| Self::of_squares(space, rules, square))
        })
    }

    /// In pixels a square need not be a whole number of cells, so more of them fit.
    fn whole_in_pixels(space: Size, rules: Rules, cell: Size) -> Option<Self> {
        const LEAST_HEIGHT: f64 = 1.5;
        /// The route turns in margins that together are this much of a square's width.
        const MARGINS: f64 = 0.4;
        const WIDEST_SHAPE: f64 = 1.35;
        let (columns, rows) = (
            f64::from(rules.columns()) + MARGINS,
            f64::from(rules.rows()),
        );
        let least_width = f64::from(least_width(rules)) - 0.8;
        let widest = f64::from(space.width) / columns;
        let tallest = f64::from(space.height) / rows;
        if widest < least_width || tallest < LEAST_HEIGHT {
            return None;
        }
        let columns_in_a_row = f64::from(cell.height) / f64::from(cell.width);
        let height = tallest
            .min(widest / columns_in_a_row)
            .min(TALLEST_SQUARE.into());
        let width = widest.min(least_width.max(WIDEST_SHAPE * height * columns_in_a_row));
        Some(Self {
            cells: Size::new(
                (width * columns).round() as u16,
                (height * rows).round() as u16,
            ),
            columns: rules.columns(),
            rows: rules.rows(),
            square: Size::new(width as u16, height as u16),
        })
    }

    /// Uses small squares, to show as many as it can of a board that does not fit.
    pub fn scrolling(space: Size, rules: Rules, needs: Needs) -> Self {
        let height = space.height;
        let may_be_flat = !needs.two_rows && needs.cell.is_none();
        let is_flat = height < 2 || (may_be_flat && height < 8);
        let square = Size::new(least_width(rules), if is_flat { 1 } else { 2 });
        Self::of_squares(space, rules, square)
    }

    /// As many whole squares as fit. If not even one does, a part of one takes all the space.
    fn of_squares(space: Size, rules: Rules, square: Size) -> Self {
        let margins = 2 * margin_for(square.height);
        let across = space.width.saturating_sub(margins) / square.width;
        let columns = u32::from(across).clamp(1, rules.columns());
        let rows = u32::from(space.height / square.height).clamp(1, rules.rows());
        let cells = Size {
            width: (columns as u16 * square.width + margins).min(space.width),
            height: (rows as u16 * square.height).min(space.height),
        };
        Self {
            cells,
            columns,
            rows,
            square,
        }
    }
}

/// A square must hold the longest number, with the cursor's brackets around it.
pub fn least_width(rules: Rules) -> u16 {
    let digits = digits_in(rules.squares()) as u16;
    (digits + 2).max(5)
}
