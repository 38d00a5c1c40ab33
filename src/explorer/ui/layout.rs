//! Divides the terminal among the bars, the board and the panel. The board is served first.

use ratatui::layout::{Constraint, Position, Rect, Size};

use super::board_size::{self, BoardSize, Needs};
use crate::board::{Rules, Square};
use crate::picture::geometry::Window;

/// The width includes the gap beside the panel, and leaves 80 columns just enough for a 10×10 board.
pub const PANEL_WIDTH: u16 = 28;
const NARROW_PANEL_WIDTH: u16 = 24;
const WIDEST_PANEL: u16 = 40;
const PANEL_GAP: u16 = 1;
const LOW_PANEL_HEIGHT: u16 = 5;
/// A side panel starts level with the board only if that leaves it this many rows.
const FULL_PANEL_HEIGHT: u16 = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Beside(Rect),
    Below(Rect),
    None,
}

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    /// The board's area covers the squares in view, their margins, and any tab for square 0.
    pub board: Rect,
    /// How many squares are in view, across and up.
    pub columns: u32,
    pub rows: u32,
    /// The size of a square that is drawn in characters.
    pub square: Size,
    pub panel: Panel,
}

impl Layout {
    pub fn new(body: Rect, rules: Rules, needs: Needs) -> Self {
        // The row under the board holds the tab for square 0, or a long message's first line.
        let spare_rows = if body.height >= 4 { 1 } else { 0 };
        let area = Rect {
            height: body.height - spare_rows,
            ..body
        };

        let arrangement = arrange(area.as_size(), rules, needs);
        let mut board = board_area(area, arrangement);
        let panel = match arrangement.panel {
            PanelSpace::Beside { .. } => Panel::Beside(side_panel_area(body, board)),
            PanelSpace::Below => Panel::Below(low_panel_area(body, board, rules)),
            PanelSpace::None => Panel::None,
        };
        if rules.start() == 0 {
            board.height += spare_rows;
        }
        Self {
            board,
            columns: arrangement.size.columns,
            rows: arrangement.size.rows,
            square: arrangement.size.square,
            panel,
        }
    }

    /// Gives all of `area` to the board, and to its tab for square 0.
    pub fn without_panel(mut area: Rect, rules: Rules, needs: Needs) -> Self {
        let tab_rows = u16::from(rules.start() == 0).min(area.height);
        area.height -= tab_rows;
        let whole = BoardSize::whole(area.as_size(), rules, needs);
        let size = whole.unwrap_or_else(|| BoardSize::scrolling(area.as_size(), rules, needs));
        let panel = PanelSpace::None;
        let mut board = board_area(area, Arrangement { size, panel });
        board.height += tab_rows;
        Self {
            board,
            columns: size.columns,
            rows: size.rows,
            square: size.square,
            panel: Panel::None,
        }
    }

    /// Whether `area` has room for every square, at a size that can show a label.
    pub fn shows_whole(area: Rect, rules: Rules, needs: Needs) -> bool {
        let needs = Needs {
            two_rows: true,
            ..needs
        };
        BoardSize::whole(area.as_size(), rules, needs).is_some()
    }

    /// In a picture made of pixels, a cell near the bottom left of a square that is in view.
    pub fn place_of(&self, window: &Window, square: Square) -> Position {
        let (right, down) = window.offset_of(square);
        let board_height =
            f64::from(self.board.height) - f64::from(u8::from(window.rules.start() == 0));
        let across = (f64::from(right) + 0.15) / f64::from(self.columns);
        let x = 1.0 + across * (f64::from(self.board.width) - 2.0);
        let y = f64::from(down + 1) / f64::from(self.rows) * board_height - 1.2;
        Position::new(
            self.board.x + x.round() as u16,
            self.board.y + y.round() as u16,
        )
    }
}

/// The one-row bars at the top and the bottom of the screen, and the body between them.
pub(super) struct Bars {
    pub title: Rect,
    pub body: Rect,
    pub status: Rect,
    pub hints: Rect,
}

impl Bars {
    /// A very short screen loses the hints first, then the title, and then the status line.
    pub fn new(screen: Rect) -> Self {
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
    size: BoardSize,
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
        if let Some(size) = BoardSize::whole(panel.leaves(space), rules, needs) {
            return Arrangement { size, panel };
        }
    }
    // A board that scrolls has a panel if three of its columns fit beside that.
    let panel = if space.width >= PANEL_WIDTH + 3 * board_size::least_width(rules) {
        PanelSpace::Beside { width: PANEL_WIDTH }
    } else {
        PanelSpace::None
    };
    let size = BoardSize::scrolling(panel.leaves(space), rules, needs);
    Arrangement { size, panel }
}

/// Centres the board in `area`, together with a panel beside it. A panel below pushes it to the top.
fn board_area(area: Rect, Arrangement { size, panel }: Arrangement) -> Rect {
    let Size { width, height } = size.cells;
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
