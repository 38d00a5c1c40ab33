//! Why a board cannot be made or changed as asked.

use super::{Jump, Square};

/// A change that would break the rules or pass a limit.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum BoardError {
    #[error("a board has 2 to 10,000,000 squares, not {0}")]
    Squares(u64),
    #[error("a board of {squares} squares has 1 to {squares} columns, not {columns}")]
    Columns { columns: u32, squares: u32 },
    #[error("play starts on square 1, or off the board on 0, not on {0}")]
    Start(Square),
    #[error("a die has 1 to 100 faces, not {0}")]
    Die(u32),
    #[error("square {square} is off the board, which runs from 1 to {last}")]
    OffBoard { square: Square, last: Square },
    #[error("a jump cannot end where it starts, on {0}")]
    JumpToItself(Square),
    #[error("a jump cannot start on the last square, {0}: the game ends there")]
    JumpFromLast(Square),
    #[error("{squares} squares would cut off {first}{}", and_more(*.others))]
    CutsOffJumps {
        squares: u32,
        first: Jump,
        others: usize,
    },
}

fn and_more(others: usize) -> String {
    if others == 0 {
        String::new()
    } else {
        format!(" and {others} more")
    }
}
