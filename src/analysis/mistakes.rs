//! Solves a board again under each common misreading of the rules.

use std::collections::HashSet;

use crate::board::{Board, Place, Square, Throw};
use crate::search::{Route, dijkstra, or_minus_one, solve, solve_with_moves};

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
    /// For `greedy` with no answer, the throws up to its return to a square.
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
        self.wording().0
    }

    pub fn description(self) -> &'static str {
        self.wording().1
    }

    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Chains => ("chains", "follows a second jump in the same throw"),
            Self::OptionalJumps => ("optional-jumps", "treats a jump as a choice"),
            Self::IgnoresSnakes => ("ignores-snakes", "never lands on a snake"),
            Self::RowsNotAlternating => ("rows-not-alternating", "reads every row left to right"),
            Self::RowsFromTop => ("rows-from-top", "numbers the squares from the top left"),
            Self::SharedVisited => (
                "shared-visited",
                "checks `visited` before it takes the jump",
            ),
            Self::JumpCostsAThrow => ("jump-costs-a-throw", "counts a jump as a move"),
            Self::StartsOnZero => ("starts-on-zero", "starts off the board"),
            Self::CountsSquares => (
                "counts-squares",
                "counts the route's squares, not its throws",
            ),
            Self::Greedy => ("greedy", "always takes the roll that gets furthest"),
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

    pub fn make(self, board: &Board) -> Mistaken {
        let route = self.route(board);
        let finishes = |route: &&Route| {
            route
                .throws()
                .last()
                .is_some_and(|last| last.to == board.squares())
        };
        let count = route.as_ref().filter(finishes).map(|route| match self {
            Self::JumpCostsAThrow => route
                .throws()
                .iter()
                .map(|&throw| price_with_jump(throw) as usize)
                .sum(),
            Self::CountsSquares => route.len() + 1,
            _ => route.len(),
        });
        Mistaken {
            mistake: self,
            answer: or_minus_one(count),
            route,
        }
    }

    fn route(self, board: &Board) -> Option<Route> {
        let rules = board.rules();
        match self {
            Self::Chains => {
                let ends = chain_ends(board);
                with_other_ends(board, |landed| ends[landed as usize])
            }
            Self::OptionalJumps => solve_with_moves(board.start(), board.squares(), |from| {
                let declined = |throw: Throw| Throw {
                    to: throw.landed,
                    ..throw
                };
                board
                    .throws_from(from)
                    .flat_map(move |throw| [throw, declined(throw)])
            }),
            Self::IgnoresSnakes => solve_with_moves(board.start(), board.squares(), |from| {
                board
                    .throws_from(from)
                    .filter(|throw| throw.to >= throw.landed)
            }),
            Self::RowsNotAlternating => misread(board, |square| Place {
                column: (square - 1) % rules.columns(),
                ..rules.place_of(square)
            }),
            Self::RowsFromTop => misread(board, |square| {
                let place = rules.place_of(square);
                Place {
                    row: rules.rows() - 1 - place.row,
                    ..place
                }
            }),
            Self::SharedVisited => shared_visited(board),
            Self::JumpCostsAThrow => dijkstra(board, price_with_jump).outcome.route().cloned(),
            Self::StartsOnZero => {
                solve_with_moves(0, board.squares(), |from| board.throws_from(from))
            }
            Self::CountsSquares => solve(board),
            Self::Greedy => Some(greedy(board)),
        }
    }
}

/// The best route for a program that believes that a landing ends where `end_of` says.
fn with_other_ends(board: &Board, end_of: impl Fn(Square) -> Square) -> Option<Route> {
    solve_with_moves(board.start(), board.squares(), |from| {
        board.throws_from(from).map(|throw| Throw {
            to: end_of(throw.landed),
            ..throw
        })
    })
}

/// The best route for a program that looks for each square's jump in the wrong cell.
fn misread(board: &Board, cell_of: impl Fn(Square) -> Place) -> Option<Route> {
    with_other_ends(board, |landed| {
        let square_read = board.rules().square_at(cell_of(landed));
        let jump = square_read.and_then(|square| board.jump_from(square));
        jump.map_or(landed, |jump| jump.to)
    })
}

/// The best route for a program that passes over a roll whose landing square is visited.
fn shared_visited(board: &Board) -> Option<Route> {
    let mut visited = vec![false; board.squares() as usize + 1];
    visited[board.start() as usize] = true;
    solve_with_moves(board.start(), board.squares(), |from| {
        let mut tried = Vec::new();
        for throw in board.throws_from(from) {
            if !visited[throw.landed as usize] {
                visited[throw.to as usize] = true;
                tried.push(throw);
            }
        }
        tried
    })
}

fn price_with_jump(throw: Throw) -> u32 {
    1 + u32::from(throw.jump().is_some())
}

/// The result of every mistake that can be made on this board.
pub fn all(board: &Board, is_matrix: bool) -> Vec<Mistaken> {
    let possible = Mistake::ALL
        .into_iter()
        .filter(|mistake| mistake.applies(board, is_matrix));
    possible.map(|mistake| mistake.make(board)).collect()
}

/// Where following jump after jump ends, from each square. A chain that runs
/// into a cycle stops on the first square that it would meet twice.
fn chain_ends(board: &Board) -> Vec<Square> {
    const UNKNOWN: Square = 0;
    const ON_THIS_CHAIN: Square = Square::MAX;
    let mut ends = vec![UNKNOWN; board.squares() as usize + 1];
    let mut chain = Vec::new();
    for first in 1..=board.squares() {
        let mut square = first;
        while ends[square as usize] == UNKNOWN {
            ends[square as usize] = ON_THIS_CHAIN;
            chain.push(square);
            square = board.after_landing(square);
        }
        // A plain square is a cycle of one.
        if ends[square as usize] == ON_THIS_CHAIN {
            let entry = chain.iter().rposition(|&met| met == square).unwrap_or(0);
            chain
                .drain(entry..)
                .for_each(|on_cycle| ends[on_cycle as usize] = on_cycle);
        }
        let end = ends[square as usize];
        chain
            .drain(..)
            .for_each(|on_chain| ends[on_chain as usize] = end);
    }
    ends
}

fn greedy(board: &Board) -> Route {
    let mut throws = Vec::new();
    let mut visited = HashSet::new();
    let mut square = board.start();
    // Of equal throws `max_by_key` keeps the last, so reversing keeps the lowest roll.
    while visited.insert(square)
        && let Some(best) = board.throws_from(square).rev().max_by_key(|throw| throw.to)
    {
        throws.push(best);
        square = best.to;
    }
    Route::new(throws)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Mistake::*;
    use super::*;
    use crate::search::least_throws;
    use crate::testing::{any_board, board, seeded};

    #[test]
    fn each_mistake_changes_the_answer_on_some_board() {
        let wall_after =
            |ladder: (u32, u32)| [vec![ladder], (10..=15).map(|head| (head, 2)).collect()].concat();
        let cases = [
            (Chains, board(25, &[(2, 10), (10, 25)]), 2, 1),
            (OptionalJumps, board(20, &wall_after((3, 4))), -1, 4),
            (
                IgnoresSnakes,
                board(100, &[(2, 50), (46, 99), (51, 45)]),
                4,
                9,
            ),
            (RowsNotAlternating, board(16, &[(8, 16)]), 2, 1),
            (RowsFromTop, board(16, &[(14, 16)]), 3, 1),
            (SharedVisited, board(36, &[(2, 9), (9, 36)]), 2, 6),
            (JumpCostsAThrow, board(16, &[(5, 14)]), 2, 3),
            (StartsOnZero, board(7, &[]), 1, 2),
            (CountsSquares, board(7, &[]), 1, 2),
            (Greedy, board(36, &[(2, 20), (9, 36)]), 2, 4),
        ];
        assert_eq!(cases.each_ref().map(|case| case.0), Mistake::ALL);
        for (mistake, board, right, wrong) in cases {
            assert_eq!(
                (
                    or_minus_one(least_throws(&board)),
                    mistake.make(&board).answer
                ),
                (right, wrong),
                "{mistake:?}"
            );
        }
    }

    #[test]
    fn greedy_gives_up_when_it_comes_back_to_a_square() {
        let snakes: Vec<_> = (21..=26).map(|head| (head, 1)).collect();
        let board = board(36, &[&snakes[..], &[(2, 20), (9, 36)]].concat());
        assert_eq!(
            (least_throws(&board), Greedy.make(&board).answer),
            (Some(2), -1)
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn chain_ends_match_following_each_chain(board in any_board(30)) {
            let ends = chain_ends(&board);
            for first in 1..=board.squares() {
                let (mut square, mut met) = (first, HashSet::new());
                while met.insert(square) {
                    square = board.after_landing(square);
                }
                prop_assert_eq!(ends[first as usize], square);
            }
        }

        #[test]
        fn capping_an_overshoot_never_changes_the_answer(board in any_board(60)) {
            let last = board.squares();
            let capped = |&from: &Square| (1..=board.die()).map(|roll| board.after_landing(last.min(from + roll))).collect::<Vec<_>>();
            let path = pathfinding::prelude::bfs(&board.start(), capped, |&square| square == last);
            prop_assert_eq!(path.map(|path| path.len() - 1), least_throws(&board));
        }
    }
}
