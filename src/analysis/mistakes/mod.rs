//! Solves a board again under each common misreading of the rules.

mod mark_late;
mod searches;
mod table;
#[cfg(test)]
mod tests;

pub use mark_late::dequeues_when_marking_late;
use table::{Count, Needs, Row, TABLE};

use crate::board::{Board, USUAL_DIE};
use crate::search::{Route, or_minus_one};

/// A common way to get the puzzle wrong. [`Mistake::description`] says what each one does.
///
/// The order decides the boards that `check` tries, so a new mistake goes last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    Chains,
    OptionalJumps,
    IgnoresSnakes,
    RowsNotAlternating,
    RowsFromTop,
    SharedVisited,
    JumpCostsAThrow,
    StartsOnZero,
    CountsSquares,
    Greedy,
    Stack,
    FiveFaces,
    NeverLandsLast,
    ParityFromTop,
    NoMinusOne,
    FreeJumps,
    SnakesDoNothing,
    GoalBeforeJump,
    CountsDequeues,
}

/// The line of pseudocode that holds a mistake, and the line that should be there.
#[derive(Debug, Clone, Copy)]
pub struct Fix {
    pub wrong: &'static str,
    pub right: &'static str,
}

/// What a program with one mistake in it would find.
#[derive(Debug, Clone)]
pub struct Mistaken {
    pub mistake: Mistake,
    pub answer: i64,
    /// When `greedy` finds no answer, this holds its throws until it comes back to a square.
    pub route: Option<Route>,
}

impl Mistaken {
    /// Whether it stands for any answer but -1, and not for the one in `answer`.
    pub fn is_anything_but_minus_one(&self) -> bool {
        self.mistake == Mistake::NoMinusOne && self.route.is_none()
    }

    pub fn could_give(&self, number: i64) -> bool {
        if self.is_anything_but_minus_one() {
            number != -1
        } else {
            number == self.answer
        }
    }
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.mistake)
    }

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// These words follow "it".
    pub fn description(self) -> &'static str {
        self.row().description
    }

    pub fn fix(self) -> Fix {
        let &Row { wrong, right, .. } = self.row();
        Fix { wrong, right }
    }

    /// The answers of programs that make this mistake in a slightly different way.
    pub fn variations(self) -> &'static [fn(&Board) -> i64] {
        self.row().variations
    }

    /// Whether the mistake can be made on this board.
    pub fn applies(self, board: &Board, is_matrix: bool) -> bool {
        match self.row().needs {
            Needs::Nothing => true,
            Needs::Matrix => is_matrix && board.rules().has_full_rows(),
            Needs::StartOnTheBoard => board.start() != 0,
            Needs::UsualDie => board.die() == USUAL_DIE,
        }
    }

    /// On some boards, programs with the same mistake do different things. In a cycle of jumps
    /// one that chains may hang, crash or stop anywhere, and so may a greedy one that is stuck.
    pub fn has_one_result(self, board: &Board) -> bool {
        (self.row().has_one_result)(board)
    }

    /// Solves the board as a program with this mistake would.
    pub fn make(self, board: &Board) -> Mistaken {
        let route = (self.row().route)(board);
        let count = match self.row().count {
            Count::OfTheRoute(count) => route.as_ref().filter(|it| finishes(it, board)).map(count),
            Count::OfTheSearch(count) => count(board),
        };
        Mistaken {
            mistake: self,
            answer: or_minus_one(count),
            route,
        }
    }
}

/// Makes every mistake that can be made on this board.
pub fn all(board: &Board, is_matrix: bool) -> impl Iterator<Item = Mistaken> {
    let possible = Mistake::all().filter(move |mistake| mistake.applies(board, is_matrix));
    possible.map(|mistake| mistake.make(board))
}

fn finishes(route: &Route, board: &Board) -> bool {
    let last_throw = route.throws().last();
    last_throw.is_some_and(|throw| throw.to == board.squares())
}
