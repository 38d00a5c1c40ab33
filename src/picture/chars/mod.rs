//! The character painter: a scene as characters, for the terminal and for plain text.
//!
//! It paints from the back to the front. The numbers come last, so nothing ever replaces a digit.

mod canvas;
mod cells;
mod dots;
mod edge;
mod labels;
mod ladder;
mod line;
mod notes;
mod snake;
mod strokes;
#[cfg(test)]
mod tests;
pub mod tree;

pub use canvas::Canvas;
pub use cells::{Cell, Cells, margin_for};
use ratatui::style::Style;

use super::geometry::{JumpDetail, Plan};
use super::palette::{Palette, Shades};
use super::scene::{Emphasis, Scene};
use super::tile::Tile;
use crate::board::Square;

/// Which characters a picture may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    /// Any symbols, with styles such as reverse to help them.
    Styled,
    /// Any symbols, but no styles. The squares are ruled off, and the last row of each is a rule.
    Unstyled,
    /// Snakes and ladders are drawn in letters. The terminal's pen spells the other symbols.
    Ascii,
}

struct Painter<'a> {
    plan: &'a Plan,
    cells: Cells,
    palette: &'static Palette,
    charset: Charset,
    canvas: Canvas,
}

/// Paints the squares in view, with their margins and the row for the Start tab.
pub fn board(
    scene: &Scene<'_>,
    cells: Cells,
    palette: &'static Palette,
    charset: Charset,
) -> Canvas {
    let detail = if cells.height < 3 || charset == Charset::Unstyled {
        JumpDetail::ImportantOnly
    } else {
        JumpDetail::NoneAlongARow
    };
    let plan = Plan::new(scene, cells.grid(), detail);
    let window = cells.window;
    let columns = -cells.margin()..window.columns as i32 * cells.width + cells.margin();
    let top = -i32::from(charset == Charset::Unstyled);
    let rows = top..window.rows as i32 * cells.height + i32::from(window.shows_start_tab());
    let mut painter = Painter {
        plan: &plan,
        cells,
        palette,
        charset,
        canvas: Canvas::new(columns, rows, palette.text.on(palette.page)),
    };
    painter.paint();
    painter.canvas
}

impl Painter<'_> {
    fn paint(&mut self) {
        let plan = self.plan;
        for tile in &plan.tiles {
            self.draw_square(tile);
            if self.charset == Charset::Unstyled {
                self.rule_off(tile.square);
            }
        }
        for emphasis in Emphasis::WEAKEST_FIRST {
            for ladder in plan.ladders.iter().filter(|it| it.emphasis == emphasis) {
                ladder::draw(self, ladder);
            }
            for snake in plan.snakes.iter().filter(|it| it.emphasis == emphasis) {
                snake::draw_body(self, snake);
            }
        }
        line::draw_tracks(self);
        for snake in &plan.snakes {
            snake::draw_head(self, snake);
        }
        if let Some(roll) = &plan.edge {
            edge::draw(self, roll);
        }
        line::draw_stations(self);
        if let Some(tile) = &plan.start_tab {
            line::draw_start_tab(self, tile);
        }
        for tile in &plan.tiles {
            labels::draw_brackets(self, tile);
            labels::draw_distance(self, tile);
            notes::draw_count(self, tile);
            labels::draw_label(self, tile);
        }
        line::draw_token(self);
        for tile in &plan.tiles {
            labels::draw_number(self, tile);
            notes::draw_note(self, tile);
        }
    }

    /// Paints a square's background, and keeps room on it for its number.
    fn draw_square(&mut self, tile: &Tile) {
        let Cells { width, height, .. } = self.cells;
        let top_left = self.cells.top_left(tile.square);
        // With no colours, a square that waits is shaded.
        let is_shaded = self.palette.is_mono() && tile.is_waiting();
        let symbol = if is_shaded { '░' } else { ' ' };
        let style = self.palette.text.on(self.palette.background(tile));
        self.canvas.fill(top_left, width, height, symbol, style);
        if let Some((symbol, style)) = self.left_edge(tile) {
            for down in 0..height {
                self.canvas.put(top_left.moved(0, down), symbol, style);
            }
        }
        let (start, number) = (
            self.cells.number_start(tile.square),
            tile.square.to_string(),
        );
        self.canvas.write(start, &number, Style::new());
    }

    /// Where no chequerboard keeps the squares apart, a thin edge does.
    fn left_edge(&self, tile: &Tile) -> Option<(char, Style)> {
        if self.charset == Charset::Unstyled || self.cells.inset() == 0 {
            return None;
        }
        if self.palette.is_mono() {
            return (self.cells.height > 2).then_some(('│', Style::new().dim()));
        }
        (tile.has_layer_colour() && self.charset == Charset::Styled)
            .then_some(('▏', self.palette.page.text()))
    }

    /// Draws a box round a square. Neighbours share their sides.
    fn rule_off(&mut self, square: Square) {
        let Cells { width, height, .. } = self.cells;
        let corner = self.cells.top_left(square).moved(0, -1);
        for down in 0..=height {
            for right in 0..=width {
                let symbol = match (right % width == 0, down % height == 0) {
                    (true, true) => '+',
                    (true, false) => '|',
                    (false, true) => '-',
                    (false, false) => continue,
                };
                self.canvas
                    .put(corner.moved(right, down), symbol, Style::new());
            }
        }
    }

    fn has_number(&self, cell: Cell) -> bool {
        let cells = self.cells;
        let (right, down) = (
            cell.x.div_euclid(cells.width),
            cell.y.div_euclid(cells.height),
        );
        cells.window.square_at(right, down).is_some_and(|square| {
            let (start, end) = (cells.number_start(square), cells.number_end(square));
            cell.y == start.y && (start.x..end.x).contains(&cell.x)
        })
    }

    /// With no colours, a quiet jump is dim.
    fn jump_style(&self, shades: Shades, emphasis: Emphasis) -> Style {
        let style = self.palette.jump(shades, emphasis).text();
        match emphasis {
            Emphasis::Quiet if self.palette.is_mono() => style.dim(),
            Emphasis::Route | Emphasis::Focus => style.bold(),
            Emphasis::Quiet | Emphasis::Full => style,
        }
    }
}
