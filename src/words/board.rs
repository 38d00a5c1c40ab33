//! The phrases for boards, jumps and throws, so that every screen and command uses the same ones.

use super::counted;
use crate::board::{Board, Jump, Throw};

/// `Shortest: 7 throws`, or `No route`.
pub fn headline(throws: Option<usize>) -> String {
    throws.map_or_else(
        || "No route".into(),
        |throws| format!("Shortest: {}", counted(throws, "throw")),
    )
}

/// Says why a jump from square 1 is never used.
pub fn never_fires(jump: Jump) -> String {
    format!("{jump} never fires, since play starts on 1; `start 0` would use it")
}

/// `10×10 · ▲ 9 ladders · ▼ 10 snakes · 6-sided die`, which is also the key to the arrows.
pub fn summary(board: &Board) -> String {
    let rules = board.rules();
    let size = if rules.has_full_rows() {
        format!("{}×{}", rules.columns(), rules.rows())
    } else {
        counted(rules.squares(), "square")
    };
    let (ladders, snakes) = (
        counted(board.ladders(), "ladder"),
        counted(board.snakes(), "snake"),
    );
    format!(
        "{size} · ▲ {ladders} · ▼ {snakes} · {}-sided die",
        board.die()
    )
}

/// `▲38`
pub fn jump_label(jump: Jump) -> String {
    format!("{}{}", jump.kind().arrow(), jump.to)
}

/// `ladder up to 38`
pub fn jump_phrase(jump: Jump) -> String {
    format!(
        "{} {} to {}",
        jump.kind().name(),
        jump.kind().direction(),
        jump.to
    )
}

/// `From 14, roll 2: lands on 16, snake down to 6`
pub fn throw_sentence(throw: Throw) -> String {
    let jump = throw
        .jump()
        .map(|jump| format!(", {}", jump_phrase(jump)))
        .unwrap_or_default();
    format!(
        "From {}, roll {}: lands on {}{jump}",
        throw.from, throw.roll, throw.landed
    )
}

/// `#4 roll 6: 45 → 51 ▲67`
pub fn throw_line(number: usize, throw: Throw) -> String {
    let jump = throw
        .jump()
        .map(|jump| format!(" {}", jump_label(jump)))
        .unwrap_or_default();
    format!(
        "#{number} roll {}: {} → {}{jump}",
        throw.roll, throw.from, throw.landed
    )
}

/// `board[5][0]`
pub fn matrix_cell(board: &Board, square: u32) -> String {
    let (row, column) = board.rules().matrix_index(square);
    format!("board[{row}][{column}]")
}

/// `$2`. The sign keeps a cost from being read as a roll or a square.
pub fn cost_label(cost: u32) -> String {
    format!("${cost}")
}
