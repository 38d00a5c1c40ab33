//! The boards that a program is tried on. The same seed always gives the same boards.

use super::random_board::{Feature, largest_board, long_route_board, random_board, random_size};
use super::{Judge, right_answer};
use crate::analysis::generate::Random;
use crate::analysis::mistakes::Mistake;
use crate::board::{Board, Jump, Square};

/// Autograders hold these boards under their numbers, so a seed must give the same ones while a
/// judge's rules stay the same. New boards go after them.
const FIRST_BOARDS: usize = 120;
/// The first boards were chosen for this many of the mistakes.
const FIRST_MISTAKES: usize = 16;
const BOARDS_FOR_A_MISTAKE: usize = 4;
const BOARDS_FOR_A_FEATURE: usize = 3;
/// Some boards cannot be had under a judge's rules, such as a chain on HackerRank.
const MOST_TRIES: usize = 3_000;

/// Each judge takes those of these sizes that it allows.
const LONG_ROUTE_SIZES: [u32; 4] = [30, 100, 144, 400];

/// A size, and the jumps on it. Each judge takes those that its rules allow.
const EDGE_CASES: [(u32, &[(Square, Square)]); 18] = [
    (2, &[]),
    (4, &[]),
    (4, &[(2, 4)]),
    (7, &[]),
    (8, &[]),
    (9, &[]),
    (9, &[(2, 9)]),
    (9, &[(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)]),
    (25, &[]),
    (30, &[(2, 30)]),
    (30, &[(27, 1)]),
    (36, &[(2, 15), (15, 2)]),
    (100, &[(2, 99), (98, 3)]),
    (100, &[(2, 100), (99, 1)]),
    (100, &[(98, 99), (3, 2)]),
    (100, &[(7, 94), (93, 8)]),
    (100, &[(8, 93), (99, 2)]),
    (400, &[]),
];

/// The first boards come smallest first, so a program that is too slow still answers most of them.
pub fn suite(judge: Judge, seed: u64) -> Vec<Board> {
    let mut suite = Suite {
        judge,
        random: Random::new(seed),
        boards: Vec::new(),
    };
    for (squares, jumps) in EDGE_CASES {
        suite.add(board_with(squares, jumps).filter(|board| judge.allows(board)));
    }
    suite.add_some(1, |random| largest_board(judge, random));
    let mistakes: Vec<Mistake> = Mistake::all().collect();
    let (first_mistakes, later_mistakes) = mistakes.split_at(FIRST_MISTAKES);
    suite.add_boards_that_expose(first_mistakes);
    for feature in Feature::ALL {
        suite.add_some(BOARDS_FOR_A_FEATURE, |random| {
            random_board(judge, random_size(judge, random), feature, random)
        });
    }
    let missing = FIRST_BOARDS.saturating_sub(suite.boards.len());
    suite.add_some(missing, |random| {
        random_board(judge, random_size(judge, random), Feature::None, random)
    });

    suite
        .boards
        .sort_by_key(|board| (board.squares(), board.jump_count()));

    suite.add_boards_that_expose(later_mistakes);
    for squares in LONG_ROUTE_SIZES {
        let board = long_route_board(judge, squares, &mut suite.random);
        suite.add(board);
    }
    suite.boards
}

pub(super) fn board_with(squares: u32, jumps: &[(Square, Square)]) -> Option<Board> {
    let mut board = Board::new(squares).ok()?;
    for &(from, to) in jumps {
        board.set_jump(Jump { from, to }).ok()?;
    }
    Some(board)
}

struct Suite {
    judge: Judge,
    random: Random,
    boards: Vec<Board>,
}

impl Suite {
    /// Returns whether there was a board, and it was a new one.
    fn add(&mut self, board: Option<Board>) -> bool {
        let board = board.filter(|board| !self.boards.contains(board));
        let is_new = board.is_some();
        self.boards.extend(board);
        is_new
    }

    fn add_some(&mut self, count: usize, mut make: impl FnMut(&mut Random) -> Option<Board>) {
        let wanted = self.boards.len() + count;
        for _ in 0..MOST_TRIES {
            if self.boards.len() == wanted {
                break;
            }
            let board = make(&mut self.random);
            self.add(board);
        }
    }

    /// Draws random boards, and keeps each that shows up a mistake that still needs boards.
    fn add_boards_that_expose(&mut self, mistakes: &[Mistake]) {
        let judge = self.judge;
        let mut needed: Vec<Mistake> = mistakes.repeat(BOARDS_FOR_A_MISTAKE);
        for feature in Feature::ALL.into_iter().cycle().take(MOST_TRIES) {
            let squares = random_size(judge, &mut self.random);
            let Some(board) = random_board(judge, squares, feature, &mut self.random) else {
                continue;
            };
            let right = right_answer(&board);
            let exposes = |mistake: &Mistake| {
                mistake.applies(&board, judge.gives_a_matrix())
                    && mistake.has_one_result(&board)
                    && !mistake.make(&board).could_give(right)
            };
            if let Some(index) = needed.iter().position(exposes)
                && self.add(Some(board))
            {
                needed.remove(index);
            }
        }
    }
}
