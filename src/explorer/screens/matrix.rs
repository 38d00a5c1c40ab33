//! The board as LeetCode's matrix, beside the sums that find the cursor's square in it.
//!
//! It is only a view, so the board's keys go on working. A matrix is text, so it is drawn in
//! characters whichever painter draws the board.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::{BoardScreen, BoardView, Facts, panel};
use crate::board::{Board, Place, Square};
use crate::explorer::session::Session;
use crate::explorer::session::keys::{Group, KeyTable, Secrecy};
use crate::explorer::ui::{PANEL_WIDTH, Pen, Surface};
use crate::picture::geometry::Window;
use crate::playback::matrix;
use crate::words::{capitalised, digits_in, jump_phrase, matrix_cell};

/// The sums are left out if they would leave the matrix fewer columns than this.
const LEAST_WIDTH: u16 = 20;
const TALLEST_CELL: u16 = 5;
/// A gap and an arrow, which in ASCII is two characters.
const ARROW_WIDTH: u16 = 3;

pub fn add_key(keys: &mut KeyTable<BoardScreen>, view: BoardView, session: &Session) {
    let (is_square, is_shown) = (
        matrix::side(session.board()).is_some(),
        is_shown(view, session),
    );
    keys.add("m", Secrecy::Safe, toggle)
        .help(Group::Understand, "m", "as a matrix: board[r][c]")
        .hint_if(is_square, "m", if is_shown { "board" } else { "matrix" })
        .essential(is_shown);
}

/// The board comes back if an edit leaves it with no square shape.
pub fn is_shown(view: BoardView, session: &Session) -> bool {
    view.wants_matrix && matrix::side(session.board()).is_some()
}

pub fn toggle(board: &mut BoardScreen, session: &mut Session) {
    let view = &mut board.view;
    view.wants_matrix = !is_shown(*view, session);
    if !view.wants_matrix {
        session.say("");
    } else if is_shown(*view, session) {
        session.say("A cell holds where its square's jump ends, or -1. The sums round down");
    } else {
        view.wants_matrix = false;
        session.warn("LeetCode's matrix is n by n, and this board is not square");
    }
}

pub fn draw(surface: &mut Surface<'_>, facts: &Facts<'_>) {
    let body = surface.body;
    let has_panel = body.width >= PANEL_WIDTH + LEAST_WIDTH;
    let panel_width = if has_panel { PANEL_WIDTH } else { 0 };
    // The last row is left for the first line of a long message.
    let room = Rect {
        width: body.width - panel_width,
        height: body.height.saturating_sub(1),
        ..body
    };
    let grid = Grid::new(facts.board, facts.cursor, room, surface.corner);
    surface.remember(grid.window);
    let pen = &mut surface.pen;
    let widths = [grid.width(), panel_width].map(Constraint::Length);
    let [left, right] = Layout::horizontal(widths)
        .flex(Flex::SpaceEvenly)
        .areas(body);
    let area = Rect {
        height: room.height,
        ..left
    };
    grid.draw(
        pen,
        area.centered_vertically(Constraint::Length(grid.height())),
    );

    let mut lines = working(pen, facts, usize::from(panel_width.saturating_sub(1)));
    if lines.len() > room.height.into() {
        lines.retain(|line| line.width() > 0);
    }
    let [_, mut right] =
        Layout::horizontal([Constraint::Length(1), Constraint::Fill(1)]).areas(right);
    right.height = room.height;
    let right = right.centered_vertically(Constraint::Length(lines.len() as u16));
    pen.lines(right, &lines);
}

/// Draws just the matrix, in the middle of `area`.
pub fn draw_grid(surface: &mut Surface<'_>, area: Rect, board: &Board, cursor: Square) {
    let grid = Grid::new(board, cursor, area, surface.corner);
    let [width, height] = [grid.width(), grid.height()].map(Constraint::Length);
    grid.draw(&mut surface.pen, area.centered(width, height));
}

fn working(pen: &Pen<'_>, facts: &Facts<'_>, width: usize) -> Vec<Line<'static>> {
    let (board, square, theme) = (facts.board, facts.cursor, pen.theme);
    let n = board.rules().columns();
    let headline = panel::headline(facts.answer);
    let mut lines = vec![Line::styled(format!("{headline:^width$}"), theme.stop)];
    let mut add = |text: &str, style| lines.extend(pen.paragraph(text, style, width));

    add("", Style::new());
    add(
        &format!("Square {square}, with n = {n}"),
        Style::new().bold(),
    );
    for step in matrix::working(square, n) {
        add("", Style::new());
        add(&step.words, Style::new());
        add(&format!("  {}", step.sum), theme.key);
    }
    add("", Style::new());
    let (cell, value) = (matrix_cell(board, square), matrix::value(board, square));
    add(&format!("{cell} = {value}"), theme.cursor);
    match board.jump_from(square) {
        Some(jump) => add(&capitalised(&jump_phrase(jump)), theme.jump(jump.kind())),
        None => add("No snake or ladder", Style::new()),
    }
    lines
}

/// The cells in view, with `c` above each column and `r` before each row.
struct Grid<'a> {
    board: &'a Board,
    cursor: Square,
    window: Window,
    cell_width: u16,
    cell_height: u16,
    /// The columns before a row, for its `r`, and after it, for the way that it runs.
    before: u16,
    after: u16,
}

impl<'a> Grid<'a> {
    fn new(board: &'a Board, cursor: Square, room: Rect, corner: Place) -> Self {
        let rules = board.rules();
        let n = rules.columns() as u16;
        let digits = digits_in(rules.squares()) as u16;
        let before = format!("r={} ", n - 1).len() as u16;
        let room_height = room.height.saturating_sub(1);

        // A cell of two rows also has its square's number. Cells are flat only if that is the one
        // way to fit the whole matrix.
        let tall_width = room.width.saturating_sub(before + ARROW_WIDTH) / n;
        let (flat_width, flat_after) = (before.max(digits + 1), 2 * digits + 2);
        let fits_tall = room_height / n >= 2 && tall_width >= digits + 2;
        let fits_flat =
            n <= room_height && room.width.saturating_sub(before + flat_after) / n >= flat_width;
        let (cell_width, cell_height, after) = if fits_tall {
            let height = (room_height / n).min(tall_width / 2).clamp(2, TALLEST_CELL);
            (tall_width.min(2 * height + 3), height, ARROW_WIDTH)
        } else if fits_flat {
            (flat_width, 1, flat_after)
        } else {
            (before.max(digits + 2), 2, ARROW_WIDTH)
        };
        let window = Window {
            rules,
            corner,
            columns: (room.width.saturating_sub(before + after) / cell_width)
                .clamp(1, n)
                .into(),
            rows: (room_height / cell_height).clamp(1, n).into(),
        };
        Self {
            board,
            cursor,
            window: window.scrolled_to(cursor),
            cell_width,
            cell_height,
            before,
            after,
        }
    }

    fn width(&self) -> u16 {
        self.before + self.window.columns as u16 * self.cell_width + self.after
    }

    fn height(&self) -> u16 {
        1 + self.window.rows as u16 * self.cell_height
    }

    fn draw(&self, pen: &mut Pen<'_>, area: Rect) {
        let rules = self.window.rules;
        let (cursor_r, cursor_c) = rules.matrix_index(self.cursor);
        let theme = pen.theme;
        let index_style = |is_cursors| if is_cursors { theme.cursor } else { theme.key };
        for square in self.window.squares() {
            let (right, down) = self.window.offset_of(square);
            let left = self.before + right as u16 * self.cell_width;
            let top = 1 + down as u16 * self.cell_height;
            let cell = Rect::new(
                area.x + left,
                area.y + top,
                self.cell_width,
                self.cell_height,
            );
            self.draw_cell(pen, cell.intersection(area), square);

            let (r, c) = rules.matrix_index(square);
            let middle = usize::from(top + self.cell_height / 2);
            if down == 0 {
                let label = format!("c={c}");
                let column = usize::from(left) + self.indent_of(&label);
                pen.write(area, column, 0, &label, index_style(c == cursor_c));
            }
            if right == 0 {
                pen.write(
                    area,
                    0,
                    middle,
                    &format!("r={r}"),
                    index_style(r == cursor_r),
                );
                let column = usize::from(self.width() - self.after) + 1;
                pen.write(area, column, middle, &self.direction(square), theme.faint);
            }
        }
    }

    fn draw_cell(&self, pen: &mut Pen<'_>, cell: Rect, square: Square) {
        let theme = pen.theme;
        let background = theme.palette.squares[square as usize % 2];
        let (number_style, value_style) = if square == self.cursor {
            pen.fill(cell, theme.cursor);
            (Style::new(), Style::new())
        } else {
            pen.fill(cell, theme.palette.text.on(background));
            let jump = self.board.jump_from(square);
            let jump_style = jump.map(|jump| theme.jump(jump.kind()).bold());
            (theme.faint, jump_style.unwrap_or_default())
        };
        if self.cell_height > 1 {
            pen.write(cell, 0, 0, &format!("#{square}"), number_style);
        }
        let value = matrix::value(self.board, square).to_string();
        let row = usize::from(self.cell_height / 2);
        pen.write(cell, self.indent_of(&value), row, &value, value_style);
    }

    /// How far into a cell some text starts, to be in its middle.
    fn indent_of(&self, text: &str) -> usize {
        usize::from(self.cell_width)
            .saturating_sub(text.len())
            .div_ceil(2)
    }

    /// The way that a row runs. If its cells have no numbers, those at its ends are given here.
    fn direction(&self, leftmost: Square) -> String {
        let others = self.window.columns - 1;
        let (arrow, rightmost) = if self.window.rules.runs_right(leftmost) {
            ("→", leftmost + others)
        } else {
            ("←", leftmost - others)
        };
        if self.cell_height > 1 {
            arrow.into()
        } else {
            format!("{leftmost}{arrow}{rightmost}")
        }
    }
}
