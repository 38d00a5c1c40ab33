//! What a screen draws on. It shows a board, a graph or a tree with whichever painter is in use.

use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::{Layout, Needs, Pen, Viewport, table};
use crate::board::Place;
use crate::picture::chars::{self, Cells, Charset};
use crate::picture::geometry::{Tree, Window};
use crate::picture::palette::DARK;
use crate::picture::scene::{Scene, Subject};
use crate::picture::svg::screen::{Pane, ROW_HEIGHT};
use crate::picture::vertices;
use crate::playback::{EntryId, Player};
use crate::words::digits_in;
use crate::words::table::Table;

/// The blank cells that wait for a picture have this mark, which nothing else on the screen has.
/// A cell that loses it has been covered, or is no longer part of a picture.
pub const UNDER_PICTURE: Modifier = Modifier::HIDDEN;

/// What the terminal should show in pixels, over a part of the frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    pub area: Rect,
    /// The size of one cell, in pixels.
    pub cell: Size,
}

pub struct Surface<'a> {
    pub pen: Pen<'a>,
    /// Everything between the title and the status line.
    pub body: Rect,
    /// The size of a cell in pixels, if the board is to be drawn in them.
    pub cell: Option<Size>,
    /// The bottom left square in view.
    pub corner: Place,
    pub viewport: Viewport,
    /// The answer goes in the title if there is no panel to hold it.
    pub headline: Option<String>,
    /// A key to the marks on the board. It goes in the title's corner, if that is free.
    pub key: &'static str,
    /// Where the terminal's own cursor belongs.
    pub cursor: Option<Position>,
    pub(super) picture: Option<Picture>,
}

impl Surface<'_> {
    /// Divides the body between a scene and its panel.
    pub fn layout(&self, scene: &Scene<'_>) -> Layout {
        Layout::new(self.body, scene.board.rules(), self.needs(scene))
    }

    pub fn needs(&self, scene: &Scene<'_>) -> Needs {
        Needs {
            two_rows: matches!(scene.subject, Subject::Distances(..) | Subject::Search(_)),
            side_panel: matches!(scene.subject, Subject::Search(_)),
            cell: self.cell,
        }
    }

    /// Scrolls to what the scene is about, and returns the squares that are then in view.
    fn window(&mut self, layout: &Layout, scene: &Scene<'_>) -> Window {
        let window = Window {
            rules: scene.board.rules(),
            corner: self.corner,
            columns: layout.columns,
            rows: layout.rows,
        };
        let window = window.scrolled_to(scene.focus());
        self.remember(window);
        window
    }

    /// Characters cannot draw a graph, so they list each vertex's neighbours in `area` instead.
    pub fn graph(&mut self, layout: &Layout, area: Rect, scene: &Scene<'_>) {
        let Some(cell) = self.cell else {
            return self.table(area, &vertices::table(scene));
        };
        let window = self.window(layout, scene);
        self.picture(layout.board, cell, |pane| pane.graph(scene, window));
    }

    /// Draws a table in the middle of `area`.
    pub fn table(&mut self, area: Rect, table: &Table) {
        let lines = table::lines(&self.pen, table, area.width.into(), area.height.into());
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let [width, height] = [width, lines.len()].map(|length| Constraint::Length(length as u16));
        self.pen.lines(area.centered(width, height), &lines);
    }

    /// Returns the squares that are in view.
    pub fn board(&mut self, layout: &Layout, scene: &Scene<'_>) -> Window {
        let window = self.window(layout, scene);
        if let Some(cell) = self.cell {
            self.cursor = scene.cursor.map(|square| layout.place_of(&window, square));
            self.picture(layout.board, cell, |pane| pane.board(scene, window));
            return window;
        }
        let cells = Cells {
            window,
            width: layout.square.width.into(),
            height: layout.square.height.into(),
        };
        // The terminal's cursor stands just after the number, where it hides no digit.
        self.cursor = scene.cursor.map(|square| {
            let cell = cells.closing_bracket(square).moved(cells.margin(), 0);
            Position::new(
                layout.board.x + cell.x as u16,
                layout.board.y + cell.y as u16,
            )
        });
        let charset = if self.pen.theme.is_ascii {
            Charset::Ascii
        } else {
            Charset::Styled
        };
        let canvas = chars::board(scene, cells, self.pen.theme.palette, charset);
        self.pen.canvas(layout.board, &canvas);
        window
    }

    /// The next frame scrolls from this window, and paging goes by its size.
    pub fn remember(&mut self, window: Window) {
        self.corner = window.corner;
        self.viewport.columns = window.columns;
        self.viewport.rows = window.rows;
    }

    /// The tree has a row of headings above it, and a row below it that says if there is more.
    pub fn tree(&mut self, area: Rect, player: &Player, selected: Option<EntryId>) {
        let (board, theme) = (player.board(), self.pen.theme);
        let digits = digits_in(board.squares());
        // A node has a space on each side. The shortest edge is a fork, a plus, the roll and an arrow.
        let (node, edge) = (digits + 2, digits_in(board.die()) + 4);
        let columns = 1 + usize::from(area.width).saturating_sub(node + 2) / (node + edge);
        let rows = usize::from(area.height).saturating_sub(2).max(1);
        let tree = Tree::new(player, selected, columns as u32, rows);

        let more = match (tree.has_more_above, tree.has_more_below) {
            (true, true) => "↑↓ more above and below",
            (true, false) => "↑ more above",
            (false, true) => "↓ more below",
            (false, false) => "",
        };
        self.pen.write(area, 1, rows + 1, more, theme.faint);
        let area = Rect {
            height: area.height.min(rows as u16 + 1),
            ..area
        };
        if let Some(cell) = self.cell {
            return self.picture(area, cell, |pane| pane.tree(&tree, digits));
        }
        let (width, height) = (area.width.into(), area.height.into());
        let canvas = chars::tree::draw(&tree, digits, width, height, theme.palette);
        self.pen.canvas(area, &canvas);
    }

    fn picture(&mut self, area: Rect, cell: Size, draw: impl FnOnce(Pane) -> String) {
        if area.is_empty() {
            return;
        }
        let theme = self.pen.theme;
        self.pen.fill(area, theme.page.add_modifier(UNDER_PICTURE));
        let palette = theme.palette;
        let column_width = ROW_HEIGHT * f64::from(cell.width) / f64::from(cell.height);
        let svg = draw(Pane {
            // Pixels are only drawn with no colours if the user insists, and then they need some.
            palette: if palette.is_mono() { &DARK } else { palette },
            width: column_width * f64::from(area.width),
            height: ROW_HEIGHT * f64::from(area.height),
        });
        self.picture = Some(Picture { svg, area, cell });
    }
}
