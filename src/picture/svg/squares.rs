//! The squares, and the numbers and words on them.

use super::grid::{CELL, Grid};
use super::markup::haloed;
use super::palette::{INK, PAPER, ROUTE};
use crate::board::Square;
use crate::picture::shape::Point;
use crate::scene::{Role, Scene};
use crate::words::jump_label;

pub fn tile(grid: Grid, square: Square, role: Role) -> String {
    let Point { x, y } = grid.corner(square);
    let fill = fill(square, role);
    format!(
        r##"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#7d857f"/>"##
    )
}

fn fill(square: Square, role: Role) -> &'static str {
    match role {
        Role::Start | Role::Stop(_) => "#ffefa6",
        Role::OutOfReach => "#dcdcdc",
        _ if square.is_multiple_of(2) => "#e6f1eb",
        _ => "#fffdf7",
    }
}

/// The square's number and, below it, where its jump leads or what is special about it.
pub fn labels(grid: Grid, square: Square, scene: &Scene<'_>) -> String {
    let Point { x, y } = grid.corner(square);
    let class = match scene.role(square) {
        Role::OutOfReach => "number faint",
        _ => "number",
    };
    let number = haloed(class, x + 5.0, y + 20.0, &square.to_string());

    let (left, baseline) = (x + 5.0, y + CELL - 6.0);
    if let Some(jump) = scene.board.jump_from(square) {
        number + &haloed("label", left, baseline, &jump_label(jump))
    } else if let Some(word) = word_on(square, scene) {
        number + &haloed("word", left, baseline, word)
    } else {
        number
    }
}

fn word_on(square: Square, scene: &Scene<'_>) -> Option<&'static str> {
    let dead_end = scene.answer().and_then(|answer| answer.dead_end());
    if square == scene.board.squares() {
        Some("FINISH")
    } else if square == scene.board.start() {
        Some("START")
    } else if dead_end.is_some_and(|dead_end| dead_end.furthest == square) {
        Some("DEAD END")
    } else {
        None
    }
}

/// Where a player waits when play starts off the board.
pub fn start_tab(grid: Grid, is_on_route: bool) -> String {
    let Point { x, y } = grid.anchor(0);
    let (left, top) = (x - 36.0, y - 13.0);
    let fill = if is_on_route { ROUTE } else { PAPER };
    format!(
        r#"<rect x="{left}" y="{top}" width="72" height="26" rx="13" fill="{fill}" stroke="{INK}" stroke-width="2.5"/><text class="tab" x="{x}" y="{y}" dy=".36em">Start</text>"#
    )
}
