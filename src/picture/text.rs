//! The board as a grid of plain text.

use super::chars::{self, Cells, Charset};
use super::geometry::Window;
use super::palette::MONO;
use super::{AnswerKey, Handout};
use crate::words::{digits_in, printable, summary};

/// A square has a row for its number, one for the route or its label, and the rule below them.
const SQUARE_HEIGHT: usize = 3;

pub fn draw(handout: &Handout<'_>) -> String {
    let scene = &handout.scene;
    // A square is wide enough for its number and a jump's label side by side.
    let digits = digits_in(scene.board.squares() - 1);
    let square_width = (2 * digits + 3).max(7);
    let cells = Cells {
        window: Window::whole(scene.board.rules()),
        width: square_width as i32,
        height: SQUARE_HEIGHT as i32,
    };
    let canvas = chars::board(scene, cells, &MONO, Charset::Unstyled);

    let mut lines = vec![printable(&handout.title), summary(scene.board)];
    for row in canvas.rows() {
        let line: String = row.iter().map(|glyph| glyph.symbol).collect();
        lines.push(line.trim_end().into());
    }
    lines.push("▲ ladder up to   ▼ snake down to".into());
    if let Some(key) = AnswerKey::for_scene(scene) {
        lines.push(String::new());
        lines.push(key.headline);
        lines.extend(key.lines);
    }
    lines.join("\n") + "\n"
}
