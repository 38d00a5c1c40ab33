//! Why the answer is what it is, and what would give another.
//!
//! Each file below writes one part of the explanation. This one has the wording that they share.

mod fault;
mod rolls;
mod route;
mod verdict;

pub use verdict::fix_lines;

use crate::board::{Board, Jump, Square, Throw};
use crate::search::{DeadEnd, Route};
use crate::words::{matrix_cell, throw_sentence};

/// A solved board, ready to be explained in lines of English.
pub struct Explainer<'a> {
    pub board: &'a Board,
    /// If the user gave the board as a matrix, the explanation names its cells too.
    pub is_matrix: bool,
    pub result: Result<&'a Route, &'a DeadEnd>,
}

impl Explainer<'_> {
    /// Returns the fewest throws, or `None` if there is no route.
    pub fn throws(&self) -> Option<usize> {
        self.result.ok().map(Route::len)
    }

    /// Describes one throw in a numbered list, with a note if it ends where another jump starts.
    fn throw_lines(&self, number: usize, throw: Throw) -> Vec<String> {
        let sentence = throw_sentence(throw);
        let cell = self.cell_note(throw.landed);
        let mut lines = vec![format!("{number:>3}. {sentence}{cell}.")];
        if let Some(chain) = self.chain_met_by(throw) {
            lines.push(format!("     {}.", chain.only_first_fires()));
        }
        lines
    }

    /// Names a square's cell, as in ` (board[5][1] = 15)`, if the board was given as a matrix.
    fn cell_note(&self, square: Square) -> String {
        if !self.is_matrix {
            return String::new();
        }
        let value = match self.board.jump_from(square) {
            Some(jump) => i64::from(jump.to),
            None => -1,
        };
        format!(" ({} = {value})", matrix_cell(self.board, square))
    }

    fn chain_met_by(&self, throw: Throw) -> Option<ChainedJumps> {
        let first = throw.jump()?;
        self.chain_starting_with(first)
    }

    fn chain_starting_with(&self, first: Jump) -> Option<ChainedJumps> {
        let second = self.board.jump_from(first.to)?;
        Some(ChainedJumps { first, second })
    }
}

/// Two jumps, of which the second starts where the first ends.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ChainedJumps {
    first: Jump,
    second: Jump,
}

impl ChainedJumps {
    fn only_first_fires(self) -> String {
        format!(
            "{} → {} ends the throw; {} → {} does not fire",
            self.first.from, self.first.to, self.second.from, self.second.to
        )
    }
}

fn takes_a_snake(throw: Throw) -> bool {
    throw.to < throw.landed
}
