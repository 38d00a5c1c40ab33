//! Divides the terminal among the bars, the board and the panel. The board is served first.

use ratatui::layout::{Constraint, Rect, Size};

use crate::board::Rules;

/// The width includes the gap beside the panel, and leaves 80 columns just enough for a 10×10 board.
pub const PANEL_WIDTH: u16 = 30;
const NARROW_PANEL_WIDTH: u16 = 24;
const WIDEST_PANEL: u16 = 42;
const PANEL_GAP: u16 = 2;
const LOW_PANEL_HEIGHT: u16 = 5;
/// A side panel starts level with the board only if that leaves it this many rows.
const FULL_PANEL_HEIGHT: u16 = 24;
const TALLEST_SQUARE: u16 = 11;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Beside(Rect),
    Below(Rect),
    None,
}

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub title: Rect,
    /// The body is everything between the title and the status line.
    pub body: Rect,
    /// The board's area covers just the squares that are in view.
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
        let Bars {
            title,
            body,
            status,
            hints,
        } = Bars::new(screen);
        // The row under the board holds the tab for square 0, or a long message's first line.
        let spare_rows = if body.height >= 4 { 1 } else { 0 };
        let area = Rect {
            height: body.height - spare_rows,
            ..body
        };

        let arrangement = arrange(area.as_size(), rules, needs);
        let board = board_area(area, rules, arrangement);
        let panel = match arrangement.panel {
            PanelSpace::Beside { .. } => Panel::Beside(side_panel_area(body, board)),
            PanelSpace::Below => Panel::Below(low_panel_area(body, board, rules)),
            PanelSpace::None => Panel::None,
        };
        Self {
            title,
            body,
            board,
            square_width: arrangement.square.width,
            square_height: arrangement.square.height,
            panel,
            status,
            hints,
        }
    }
}

/// The one-row bars at the top and the bottom of the screen, and the body between them.
struct Bars {
    title: Rect,
    body: Rect,
    status: Rect,
    hints: Rect,
}

impl Bars {
    /// A very short screen loses the hints first, then the title, and then the status line.
    fn new(screen: Rect) -> Self {
        let [title, body, mut status, mut hints] = ratatui::layout::Layout::vertical([
            one_row_if(screen.height >= 4),
            Constraint::Fill(1),
            one_row_if(screen.height >= 2),
            one_row_if(screen.height >= 5),
        ])
        .areas(screen);
        // A bar with no height would start below the last row, where nothing may be drawn.
        let last_row = screen.y + screen.height.saturating_sub(1);
        status.y = status.y.min(last_row);
        hints.y = hints.y.min(last_row);
        Self {
            title,
            body,
            status,
            hints,
        }
    }
}

fn one_row_if(is_shown: bool) -> Constraint {
    Constraint::Length(if is_shown { 1 } else { 0 })
}

/// The space that is set aside for the panel before the board is sized.
#[derive(Clone, Copy)]
enum PanelSpace {
    Beside { width: u16 },
    Below,
    None,
}

impl PanelSpace {
    /// Returns what is left of `space` for the board.
    fn leaves(self, space: Size) -> Size {
        match self {
            Self::Beside { width } => Size::new(space.width.saturating_sub(width), space.height),
            Self::Below => Size::new(space.width, space.height.saturating_sub(LOW_PANEL_HEIGHT)),
            Self::None => space,
        }
    }
}

/// The two choices from which every other size follows.
#[derive(Clone, Copy)]
struct Arrangement {
    square: Size,
    panel: PanelSpace,
}

/// Takes the best place for the panel that lets the whole board show, or else lets the board scroll.
fn arrange(space: Size, rules: Rules, needs: Needs) -> Arrangement {
    let mut choices = vec![PanelSpace::Beside { width: PANEL_WIDTH }];
    if !needs.side_panel {
        choices.push(PanelSpace::Below);
        choices.push(PanelSpace::Beside {
            width: NARROW_PANEL_WIDTH,
        });
        choices.push(PanelSpace::None);
    }
    for panel in choices {
        if let Some(square) = largest_square(panel.leaves(space), rules, needs) {
            return Arrangement { square, panel };
        }
    }
    arrange_scrolling(space, rules, needs)
}

/// Uses small squares to show as many as it can, with a panel if three columns fit beside it.
fn arrange_scrolling(space: Size, rules: Rules, needs: Needs) -> Arrangement {
    let width = smallest_square(rules, needs).width;
    let height = scrolling_square_height(space.height, rules, needs);
    let panel = if space.width >= PANEL_WIDTH + 3 * width {
        PanelSpace::Beside { width: PANEL_WIDTH }
    } else {
        PanelSpace::None
    };
    Arrangement {
        square: Size::new(width, height),
        panel,
    }
}

fn scrolling_square_height(height: u16, rules: Rules, needs: Needs) -> u16 {
    if height < 2 {
        return 1;
    }
    if needs.two_rows {
        return 2;
    }
    let height = u32::from(height);
    let only_flat_rows_fit = rules.rows() <= height && height < 2 * rules.rows();
    if only_flat_rows_fit || height < 8 {
        1
    } else {
        2
    }
}

/// A square must hold the longest number, with the cursor's brackets around it.
fn smallest_square(rules: Rules, needs: Needs) -> Size {
    let digits = rules.squares().ilog10() as u16 + 1;
    Size {
        width: (digits + 2).max(5),
        height: if needs.two_rows { 2 } else { 1 },
    }
}

/// Finds the largest square, of a pleasing shape, with which the whole board fits in `space`.
fn largest_square(space: Size, rules: Rules, needs: Needs) -> Option<Size> {
    let smallest = smallest_square(rules, needs);
    let most_width = (u32::from(space.width) / rules.columns()) as u16;
    let most_height = (u32::from(space.height) / rules.rows()) as u16;
    if most_width < smallest.width || most_height < smallest.height {
        return None;
    }
    // A terminal's cells are about twice as tall as they are wide.
    let height = most_height.min(most_width.div_ceil(2)).min(TALLEST_SQUARE);
    let pleasing_width = (2 * height + 3).max(smallest.width + 2);
    Some(Size::new(most_width.min(pleasing_width), height))
}

/// Centres the board in `area`, together with a panel beside it. A panel below pushes it to the top.
fn board_area(area: Rect, rules: Rules, arrangement: Arrangement) -> Rect {
    let Arrangement { square, panel } = arrangement;
    let space = panel.leaves(area.as_size());
    let width = visible_length(rules.columns(), square.width, space.width);
    let height = visible_length(rules.rows(), square.height, space.height);
    let panel_width = match panel {
        PanelSpace::Beside { .. } => side_panel_width(area.width, width),
        PanelSpace::Below | PanelSpace::None => 0,
    };
    let left = (area.width - width - panel_width) / 2;
    let top = match panel {
        PanelSpace::Below => 0,
        PanelSpace::Beside { .. } | PanelSpace::None => (area.height - height) / 2,
    };
    Rect::new(area.x + left, area.y + top, width, height)
}

/// Counts the cells that the whole squares in view take along one side of the
/// board. If not even one square fits, a part of one takes all the cells.
fn visible_length(squares: u32, square_length: u16, cells: u16) -> u16 {
    if cells < square_length {
        return cells;
    }
    let shown = squares.min(u32::from(cells / square_length));
    shown as u16 * square_length
}

/// A side panel and its gap grow into the width that the board does not use.
fn side_panel_width(body_width: u16, board_width: u16) -> u16 {
    (body_width - board_width).min(WIDEST_PANEL)
}

fn side_panel_area(body: Rect, board: Rect) -> Rect {
    let top = if body.bottom() - board.y >= FULL_PANEL_HEIGHT {
        board.y
    } else {
        body.y
    };
    let width = side_panel_width(body.width, board.width) - PANEL_GAP;
    Rect::new(board.right() + PANEL_GAP, top, width, body.bottom() - top)
}

fn low_panel_area(body: Rect, board: Rect, rules: Rules) -> Rect {
    let has_start_tab = rules.start() == 0;
    let has_rows_to_spare = body.bottom() - board.bottom() > LOW_PANEL_HEIGHT + 2;
    let gap = if has_start_tab || has_rows_to_spare {
        1
    } else {
        0
    };
    let top = board.bottom() + gap;
    Rect::new(
        body.x + 1,
        top,
        body.width.saturating_sub(1),
        body.bottom() - top,
    )
}
