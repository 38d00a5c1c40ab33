//! Who gets which part of the terminal. The board is served first.

use ratatui::layout::Rect;

use crate::board::Rules;

/// With the gap beside it. This leaves 80 columns just enough for a 10×10 board.
pub const PANEL_WIDTH: u16 = 30;
const NARROW_PANEL_WIDTH: u16 = 24;
const WIDEST_PANEL: u16 = 42;
const LOW_PANEL_HEIGHT: u16 = 5;
const TALLEST_SQUARE: u16 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Beside(Rect),
    Below(Rect),
    None,
}

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub title: Rect,
    /// Everything between the title and the status line.
    pub body: Rect,
    /// Just the squares that are in view.
    pub board: Rect,
    pub square_width: u16,
    pub square_height: u16,
    pub panel: Panel,
    pub status: Rect,
    pub hints: Rect,
}

#[derive(Debug, Clone, Copy)]
pub struct Needs {
    /// Each square shows a distance, which takes a second row.
    pub two_rows: bool,
    /// The pseudocode is only of use whole, so the board scrolls to make room.
    pub side_panel: bool,
}

impl Layout {
    pub fn new(screen: Rect, rules: Rules, needs: Needs) -> Self {
        let row = |y: u16, is_there: bool| Rect {
            y: screen.y + y,
            height: is_there.into(),
            ..screen
        };
        let title = row(0, screen.height >= 4);
        let hints = row(screen.height.saturating_sub(1), screen.height >= 5);
        let status = row(
            screen.height.saturating_sub(1 + hints.height),
            screen.height >= 2,
        );
        let body = Rect {
            y: title.bottom(),
            height: screen.height - title.height - status.height - hints.height,
            ..screen
        };

        // The row under the board holds the tab for square 0, or a long message's first line.
        let under = u16::from(body.height >= 4);
        let (width, height) = (body.width, body.height - under);
        let least = (least_width(rules), 1 + u16::from(needs.two_rows));
        let fit = |side: u16, low: u16| {
            let size = fitting_square(
                rules,
                width.checked_sub(side)?,
                height.checked_sub(low)?,
                least,
            )?;
            Some((size, side, low))
        };
        let beside = fit(PANEL_WIDTH, 0);
        let elsewhere = || {
            fit(0, LOW_PANEL_HEIGHT)
                .or(fit(NARROW_PANEL_WIDTH, 0))
                .or(fit(0, 0))
                .filter(|_| !needs.side_panel)
        };
        let ((square_width, square_height), side, low) =
            beside.or_else(elsewhere).unwrap_or_else(|| {
                let side = if width >= PANEL_WIDTH + 3 * least.0 {
                    PANEL_WIDTH
                } else {
                    0
                };
                let is_flat = height < 2
                    || !needs.two_rows
                        && (2 * rules.rows() > height.into() && rules.rows() <= height.into()
                            || height < 8);
                ((least.0, if is_flat { 1 } else { 2 }), side, 0)
            });

        let span = |count: u32, size: u16, room: u16| {
            (count.min(u32::from(room / size).max(1)) as u16 * size).min(room)
        };
        let board_width = span(rules.columns(), square_width, width - side);
        let board_height = span(rules.rows(), square_height, height - low);
        let panel_width = if side == 0 {
            0
        } else {
            (width - board_width).min(WIDEST_PANEL)
        };
        let top = if low > 0 {
            0
        } else {
            (height - board_height) / 2
        };
        let board = Rect::new(
            body.x + (width - board_width - panel_width) / 2,
            body.y + top,
            board_width,
            board_height,
        );

        let panel = if side > 0 {
            let y = if body.bottom() - board.y >= 24 {
                board.y
            } else {
                body.y
            };
            Panel::Beside(Rect::new(
                board.right() + 2,
                y,
                panel_width - 2,
                body.bottom() - y,
            ))
        } else if low > 0 {
            let y = board.bottom()
                + u16::from(rules.start() == 0 || body.bottom() - board.bottom() > 7);
            Panel::Below(Rect::new(
                body.x + 1,
                y,
                width.saturating_sub(1),
                body.bottom() - y,
            ))
        } else {
            Panel::None
        };
        Self {
            title,
            body,
            board,
            square_width,
            square_height,
            panel,
            status,
            hints,
        }
    }
}

/// The longest number, with the cursor's brackets around it.
fn least_width(rules: Rules) -> u16 {
    (rules.squares().ilog10() as u16 + 3).max(5)
}

/// The largest square, of a pleasing shape, with which the whole board fits.
fn fitting_square(rules: Rules, width: u16, height: u16, least: (u16, u16)) -> Option<(u16, u16)> {
    let (width, height) = (
        (u32::from(width) / rules.columns()) as u16,
        (u32::from(height) / rules.rows()) as u16,
    );
    if width < least.0 || height < least.1 {
        return None;
    }
    let height = height.min(width.div_ceil(2)).min(TALLEST_SQUARE);
    Some((width.min((2 * height + 3).max(least.0 + 2)), height))
}
