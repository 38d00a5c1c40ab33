//! The board as a grid of plain text.

use super::chars::{Cell, Charset, Grid, Picture};
use super::{AnswerKey, Handout};
use crate::board::{Place, Rules};
use crate::words::{printable, summary};

/// A square has a row for its number, one for the route or its label, and the rule below it.
const SQUARE_HEIGHT: i32 = 3;

pub fn draw(handout: &Handout<'_>) -> String {
    let scene = &handout.scene;
    let grid = whole_board(scene.board.rules());
    let picture = Picture::of(scene, grid, Charset::Unstyled);

    let mut lines = vec![printable(&handout.title), summary(scene.board)];
    for y in -1..grid.height() {
        let symbol = |x| {
            let cell = Cell { x, y };
            picture
                .at(cell)
                .map_or(rule_at(cell, &grid), |glyph| glyph.symbol)
        };
        lines.push((0..=grid.width()).map(symbol).collect());
    }
    if scene.board.start() == 0 {
        lines.push("Start".into());
    }
    lines.push("▲ ladder up to   ▼ snake down to".into());
    if let Some(key) = AnswerKey::for_scene(scene) {
        lines.push(String::new());
        lines.push(key.headline);
        lines.extend(key.lines);
    }
    lines.join("\n") + "\n"
}

/// A square is wide enough for its number and a jump's label side by side.
fn whole_board(rules: Rules) -> Grid {
    let digits = (rules.squares() - 1).ilog10() as i32 + 1;
    Grid {
        rules,
        corner: Place::default(),
        columns: rules.columns(),
        rows: rules.rows(),
        square_width: (2 * digits + 3).max(7),
        square_height: SQUARE_HEIGHT,
    }
}

fn rule_at(cell: Cell, grid: &Grid) -> char {
    let is_between_columns = cell.x % grid.square_width == 0;
    let is_between_rows = (cell.y + 1) % SQUARE_HEIGHT == 0;
    match (is_between_columns, is_between_rows) {
        (true, true) => '+',
        (true, false) => '|',
        (false, true) => '-',
        (false, false) => ' ',
    }
}
