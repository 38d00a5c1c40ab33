//! Results as lines of English, shared by the command line and the explorer.

pub(crate) mod compare;
pub(crate) mod explain;
pub(crate) mod odds;

use crate::board::{Board, Jump, Throw};
use crate::words::counted;

/// `Shortest: 7 throws`, or `No route`.
pub fn headline(throws: Option<usize>) -> String {
    throws.map_or_else(
        || "No route".into(),
        |throws| format!("Shortest: {}", counted(throws, "throw")),
    )
}

/// `10×10 · 9 ladders · 10 snakes · start 0 · d6`
pub fn summary(board: &Board) -> String {
    let rules = board.rules();
    let size = match rules.has_full_rows() {
        true => format!("{}×{}", rules.columns(), rules.rows()),
        false => counted(rules.squares(), "square"),
    };
    let (ladders, snakes) = (
        counted(board.ladders(), "ladder"),
        counted(board.snakes(), "snake"),
    );
    format!(
        "{size} · {ladders} · {snakes} · start {} · d{}",
        board.start(),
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
