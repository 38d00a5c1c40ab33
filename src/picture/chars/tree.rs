//! The search tree, spread over the whole picture. Each edge names its roll.

use ratatui::style::Style;

use super::strokes::{Strokes, cells_through};
use super::{Canvas, Cell};
use crate::picture::geometry::{PlacedNode, Tree};
use crate::picture::palette::Palette;
use crate::playback::SquareState;
use crate::words::{cost_label, counted};

const TALLEST_ROW: f64 = 4.0;
const WIDEST_COLUMN: i32 = 30;
/// An edge of this length has room to say `roll 6 ▲`.
const EDGE_WITH_WORDS: i32 = 13;

struct TreePainter {
    canvas: Canvas,
    palette: &'static Palette,
    node_width: i32,
    column_width: i32,
    row_height: f64,
    /// The row of the headings.
    top: i32,
}

/// `digits` is the length of the longest square's number.
pub fn draw(
    tree: &Tree,
    digits: usize,
    width: i32,
    height: i32,
    palette: &'static Palette,
) -> Canvas {
    let node_width = digits as i32 + 2;
    let row_height = (f64::from(height - 1) / tree.rows as f64)
        .clamp(1.0, TALLEST_ROW)
        .floor();
    let gaps = (tree.columns as i32 - 1).max(1);
    let last_heading = "9 throws".len() as i32;
    let roomy = (width - 2 - node_width.max(last_heading)) / gaps;
    let mut painter = TreePainter {
        canvas: Canvas::new(0..width, 0..height, palette.text.on(palette.page)),
        palette,
        node_width,
        column_width: if roomy > node_width + 5 {
            roomy.min(WIDEST_COLUMN)
        } else {
            (width - 2 - node_width) / gaps
        },
        row_height,
        top: ((height - 1 - (row_height * tree.rows as f64) as i32) / 2).max(0),
    };
    painter.headings(tree, width);
    painter.edges(tree);
    for node in &tree.nodes {
        painter.node(node, digits);
    }
    painter.canvas
}

impl TreePainter {
    fn left_end(&self, node: &PlacedNode) -> Cell {
        Cell {
            x: 1 + self.column_width * node.column as i32,
            y: self.top + (self.row_height * node.row()).ceil() as i32,
        }
    }

    fn headings(&mut self, tree: &Tree, width: i32) {
        for (column, throws) in (0..tree.columns as i32).zip(tree.first_column..) {
            let x = 1 + self.column_width * column;
            let room = (width - x).min(self.column_width - 1);
            let mut heading = counted(throws, "throw");
            if heading.len() as i32 > room {
                heading = throws.to_string();
            }
            let style = self.palette.text.text().bold();
            self.canvas.write(Cell { x, y: self.top }, &heading, style);
        }
    }

    fn edge_style(&self, is_lit: bool) -> Style {
        if is_lit {
            self.palette.route.text().bold()
        } else {
            self.palette.faint.text()
        }
    }

    /// The edges from one parent share a trunk, and fork from it.
    fn edges(&mut self, tree: &Tree) {
        let length = self.column_width - self.node_width;
        let has_words = length >= EDGE_WITH_WORDS;
        let to_trunk = if has_words { (length - 10) / 2 } else { 0 };
        let mut strokes = Strokes::default();
        for edge in tree.edges() {
            let from = self.left_end(edge.parent).moved(self.node_width - 1, 0);
            let to = self.left_end(edge.child);
            let fork = Cell {
                x: from.x + 1 + to_trunk,
                y: to.y,
            };
            strokes.add(&cells_through([from, fork, to]), edge.is_lit);
        }
        for stroke in strokes.all() {
            let symbol = if stroke.is_strong {
                stroke.heavy
            } else {
                stroke.thin
            };
            self.canvas
                .put(stroke.cell, symbol, self.edge_style(stroke.is_strong));
        }
        for edge in tree.edges() {
            self.label(edge.child, edge.is_lit, has_words);
        }
    }

    /// The roll or its cost, and an arrow if the throw takes a jump, just before the child.
    fn label(&mut self, child: &PlacedNode, is_lit: bool, has_words: bool) {
        let Some(throw) = child.node.throw else {
            return;
        };
        let roll = match child.node.cost {
            Some(cost) => cost_label(cost),
            None if has_words => format!("roll {}", throw.roll),
            None => format!("+{}", throw.roll),
        };
        let arrow_place = self.left_end(child).moved(-1 - i32::from(has_words), 0);
        let start = arrow_place.moved(-(roll.len() as i32), 0);
        self.canvas.write(start, &roll, self.edge_style(is_lit));
        if let Some(kind) = throw.jump().map(|jump| jump.kind()) {
            let style = self.palette.words_about(kind).text().bold();
            self.canvas
                .write(arrow_place, &kind.arrow().to_string(), style);
        }
    }

    fn node(&mut self, placed: &PlacedNode, digits: usize) {
        let palette = self.palette;
        let shades = palette.layer(placed.node.layer);
        let (left, right, style) = match placed.node.state {
            _ if placed.is_selected => ('[', ']', palette.cursor_style()),
            SquareState::Expanding | SquareState::Unseen => ('[', ']', palette.cursor_style()),
            SquareState::OnRoute => (' ', ' ', palette.badge_style()),
            SquareState::Waiting => ('(', ')', palette.strong.on(shades.full).bold()),
            SquareState::Done => (' ', ' ', palette.text.on(shades.quiet)),
        };
        let text = format!("{left}{:>digits$}{right}", placed.node.square);
        let start = self.left_end(placed);
        self.canvas.write(start, &text, style);
        // In tall rows a node is a box, which shows its colour from further away.
        if let Some(colour) = style
            .bg
            .filter(|_| self.row_height >= 3.0 && !palette.is_mono())
        {
            for (down, half) in [(-1, "▄"), (1, "▀")] {
                let edge = half.repeat(text.len());
                self.canvas
                    .write(start.moved(0, down), &edge, Style::new().fg(colour));
            }
        }
    }
}
