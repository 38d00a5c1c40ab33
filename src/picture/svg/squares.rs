//! The squares, and the numbers and words on them.

use super::grid::{CELL, Grid};
use super::markup::haloed;
use super::palette::{INK, PAPER, ROUTE, layer_colour};
use crate::board::Square;
use crate::picture::scene::{Role, Scene, Subject};
use crate::picture::shape::Point;
use crate::words::jump_label;

pub fn tile(grid: Grid, square: Square, scene: &Scene<'_>) -> String {
    let Point { x, y } = grid.corner(square);
    let fill = fill(square, scene);
    format!(
        r##"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#7d857f"/>"##
    )
}

fn fill(square: Square, scene: &Scene<'_>) -> &'static str {
    match scene.role(square) {
        Role::Waiting(throws) | Role::Expanding(throws) | Role::Done(throws) => {
            layer_colour(throws)
        }
        Role::Start | Role::Stop(_) => "#ffefa6",
        Role::OutOfReach => "#dcdcdc",
        // In a search, the chequerboard's green would look like one more layer.
        _ if matches!(scene.subject, Subject::Search(_)) => PAPER,
        _ if square.is_multiple_of(2) => "#e6f1eb",
        _ => "#fffdf7",
    }
}

/// A heavy frame picks out the square that a search is expanding.
pub fn frame_of_expanding(grid: Grid, scene: &Scene<'_>) -> String {
    let square = scene.focus();
    if square == 0 || !matches!(scene.role(square), Role::Expanding(_)) {
        return String::new();
    }
    let Point { x, y } = grid.corner(square);
    format!(
        r#"<rect class="expanding" x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="none" stroke="{INK}" stroke-width="6"/>"#
    )
}

/// The square's number and, below it, where its jump leads or what is special about it.
pub fn labels(grid: Grid, square: Square, scene: &Scene<'_>) -> String {
    let Point { x, y } = grid.corner(square);
    let class = match scene.role(square) {
        Role::OutOfReach => "number faint",
        _ => "number",
    };
    let mut number = haloed(class, x + 5.0, y + 20.0, &square.to_string());
    if let Some(mark) = throws_mark(scene.role(square)) {
        number += &haloed("throws", x + CELL - 4.0, y + 17.0, &mark);
    }

    let (left, baseline) = (x + 5.0, y + CELL - 6.0);
    if let Some(jump) = scene.board.jump_from(square) {
        number + &haloed("label", left, baseline, &jump_label(jump))
    } else if let Some(word) = word_on(square, scene) {
        number + &haloed("word", left, baseline, word)
    } else {
        number
    }
}

/// The square's layer in figures, so that it is not told by colour alone.
fn throws_mark(role: Role) -> Option<String> {
    match role {
        // The frame and the line's last badge already say it.
        Role::Expanding(_) => None,
        _ => role.mark(),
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
pub fn start_tab(grid: Grid, role: Role) -> String {
    let Point { x, y } = grid.anchor(0);
    let (left, top) = (x - 36.0, y - 13.0);
    let fill = match role {
        Role::Start => ROUTE,
        Role::Waiting(throws) | Role::Expanding(throws) | Role::Done(throws) => {
            layer_colour(throws)
        }
        _ => PAPER,
    };
    let edge = if matches!(role, Role::Expanding(_)) {
        5.0
    } else {
        2.5
    };
    format!(
        r#"<rect x="{left}" y="{top}" width="72" height="26" rx="13" fill="{fill}" stroke="{INK}" stroke-width="{edge}"/><text class="tab" x="{x}" y="{y}" dy=".36em">Start</text>"#
    )
}
