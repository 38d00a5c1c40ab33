//! Solves a board again under each common misreading of the rules.

mod searches;
#[cfg(test)]
mod tests;

use searches::*;

use crate::board::Board;
use crate::search::{Route, dijkstra, or_minus_one, solve};

/// A common way to get the puzzle wrong. [`Mistake::description`] says what each one does.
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
}

/// What a program with one mistake in it would find.
#[derive(Debug, Clone)]
pub struct Mistaken {
    pub mistake: Mistake,
    pub answer: i64,
    /// When `greedy` finds no answer, this holds its throws until it comes back to a square.
    pub route: Option<Route>,
}

impl Mistake {
    pub const ALL: [Self; 10] = [
        Self::Chains,
        Self::OptionalJumps,
        Self::IgnoresSnakes,
        Self::RowsNotAlternating,
        Self::RowsFromTop,
        Self::SharedVisited,
        Self::JumpCostsAThrow,
        Self::StartsOnZero,
        Self::CountsSquares,
        Self::Greedy,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Chains => "chains",
            Self::OptionalJumps => "optional-jumps",
            Self::IgnoresSnakes => "ignores-snakes",
            Self::RowsNotAlternating => "rows-not-alternating",
            Self::RowsFromTop => "rows-from-top",
            Self::SharedVisited => "shared-visited",
            Self::JumpCostsAThrow => "jump-costs-a-throw",
            Self::StartsOnZero => "starts-on-zero",
            Self::CountsSquares => "counts-squares",
            Self::Greedy => "greedy",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Chains => "follows a second jump in the same throw",
            Self::OptionalJumps => "treats a jump as a choice",
            Self::IgnoresSnakes => "never lands on a snake",
            Self::RowsNotAlternating => "reads every row left to right",
            Self::RowsFromTop => "numbers the squares from the top left",
            Self::SharedVisited => "checks `visited` before it takes the jump",
            Self::JumpCostsAThrow => "counts a jump as a move",
            Self::StartsOnZero => "starts off the board",
            Self::CountsSquares => "counts the route's squares, not its throws",
            Self::Greedy => "always takes the roll that gets furthest",
        }
    }

    /// Only someone who was given a matrix can misread its rows.
    fn applies(self, board: &Board, is_matrix: bool) -> bool {
        match self {
            Self::RowsNotAlternating | Self::RowsFromTop => {
                is_matrix && board.rules().has_full_rows()
            }
            Self::StartsOnZero => board.start() != 0,
            _ => true,
        }
    }

    /// Solves the board as a program with this mistake would.
    pub fn make(self, board: &Board) -> Mistaken {
        let route = self.route(board);
        let count = match &route {
            Some(route) if finishes(route, board) => Some(self.count_throws(route)),
            _ => None,
        };
        Mistaken {
            mistake: self,
            answer: or_minus_one(count),
            route,
        }
    }

    fn route(self, board: &Board) -> Option<Route> {
        match self {
            Self::Chains => following_chains(board),
            Self::OptionalJumps => with_optional_jumps(board),
            Self::IgnoresSnakes => avoiding_snakes(board),
            Self::RowsNotAlternating => reading_rows_left_to_right(board),
            Self::RowsFromTop => reading_rows_from_the_top(board),
            Self::SharedVisited => checking_visited_before_the_jump(board),
            Self::JumpCostsAThrow => dijkstra(board, price_with_jump).outcome.route().cloned(),
            Self::StartsOnZero => starting_on_zero(board),
            Self::CountsSquares => solve(board),
            Self::Greedy => Some(greedy(board)),
        }
    }

    /// Counts a route's throws as a program with this mistake would.
    fn count_throws(self, route: &Route) -> usize {
        match self {
            Self::JumpCostsAThrow => {
                let prices = route.throws().iter().map(|&throw| price_with_jump(throw));
                prices.sum::<u32>() as usize
            }
            Self::CountsSquares => route.len() + 1,
            _ => route.len(),
        }
    }
}

/// Makes every mistake that can be made on this board.
pub fn all(board: &Board, is_matrix: bool) -> impl Iterator<Item = Mistaken> {
    let possible = Mistake::ALL
        .into_iter()
        .filter(move |mistake| mistake.applies(board, is_matrix));
    possible.map(|mistake| mistake.make(board))
}

fn finishes(route: &Route, board: &Board) -> bool {
    let last_throw = route.throws().last();
    last_throw.is_some_and(|throw| throw.to == board.squares())
}
