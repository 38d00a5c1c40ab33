//! Solves a board again under each common misreading of the rules.

mod fixes;
mod mark_late;
mod searches;
#[cfg(test)]
mod tests;

pub use fixes::Fix;
pub use mark_late::dequeues_when_marking_late;
use searches::*;

use crate::board::{Board, USUAL_DIE};
use crate::search::{Route, Variant, dijkstra, or_minus_one, solve};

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
    Stack,
    FiveFaces,
    NeverLandsLast,
    ParityFromTop,
    NoMinusOne,
    FreeJumps,
    SnakesDoNothing,
    GoalBeforeJump,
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
    /// The order decides the boards that `check` tries, so a new mistake goes last.
    pub const ALL: [Self; 18] = [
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
        Self::Stack,
        Self::FiveFaces,
        Self::NeverLandsLast,
        Self::ParityFromTop,
        Self::NoMinusOne,
        Self::FreeJumps,
        Self::SnakesDoNothing,
        Self::GoalBeforeJump,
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
            Self::Stack => "stack",
            Self::FiveFaces => "five-faces",
            Self::NeverLandsLast => "never-lands-last",
            Self::ParityFromTop => "parity-from-top",
            Self::NoMinusOne => "no-minus-one",
            Self::FreeJumps => "free-jumps",
            Self::SnakesDoNothing => "snakes-do-nothing",
            Self::GoalBeforeJump => "goal-before-jump",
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
            Self::Stack => "takes the newest square, not the oldest",
            Self::FiveFaces => "rolls only 1 to 5",
            Self::NeverLandsLast => "skips a roll onto the last square (>= for >)",
            Self::ParityFromTop => "reverses the matrix's even rows, from the top",
            Self::NoMinusOne => "does not print -1 when there is no route",
            Self::FreeJumps => "queues a jump as an edge that costs 0",
            Self::SnakesDoNothing => "treats a snake's head as a plain square",
            Self::GoalBeforeJump => "tests for the last square before taking the jump",
        }
    }

    /// Only someone who was given a matrix can misread its rows.
    pub fn applies(self, board: &Board, is_matrix: bool) -> bool {
        match self {
            Self::RowsNotAlternating | Self::RowsFromTop | Self::ParityFromTop => {
                is_matrix && board.rules().has_full_rows()
            }
            Self::StartsOnZero => board.start() != 0,
            Self::FiveFaces => board.die() == USUAL_DIE,
            _ => true,
        }
    }

    /// On some boards, programs with the same mistake do different things. In a cycle of jumps
    /// one that chains may hang, crash or stop anywhere, and so may a greedy one that is stuck.
    pub fn has_one_result(self, board: &Board) -> bool {
        match self {
            Self::Chains => !has_a_cycle(board),
            Self::Greedy => finishes(&greedy(board), board),
            _ => true,
        }
    }

    /// Solves the board as a program with this mistake would.
    pub fn make(self, board: &Board) -> Mistaken {
        let route = self.route(board);
        let count = match &route {
            Some(route) if finishes(route, board) => Some(self.count_throws(route)),
            _ if self == Self::FreeJumps => with_free_jumps(board, false),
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
            Self::JumpCostsAThrow => dijkstra(board, price_with_jump, |_| {}),
            Self::StartsOnZero => starting_on_zero(board),
            Self::CountsSquares | Self::NoMinusOne => solve(board),
            Self::Stack => Variant::Stack.route(board),
            Self::FiveFaces => with_five_faces(board),
            Self::NeverLandsLast => never_landing_on_the_last(board),
            Self::ParityFromTop => reversing_even_rows_from_the_top(board),
            // Its steps are not throws, so it has a count but no route.
            Self::FreeJumps => None,
            Self::SnakesDoNothing => with_harmless_snakes(board),
            Self::GoalBeforeJump => testing_the_goal_before_the_jump(board),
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

/// The answer of a `free-jumps` program that also rolls from the start of a jump.
pub fn free_jumps_with_rolls(board: &Board) -> i64 {
    or_minus_one(with_free_jumps(board, true))
}

fn finishes(route: &Route, board: &Board) -> bool {
    let last_throw = route.throws().last();
    last_throw.is_some_and(|throw| throw.to == board.squares())
}
