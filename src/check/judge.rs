//! Each judge's form of input, and the promises that it makes about its boards.
//!
//! A program may rely on those promises, so no board that breaks one is ever tried.

use std::collections::HashSet;

use crate::board::{Board, Square, USUAL_DIE, USUAL_START};
use crate::formats::native::write;
use crate::search::least_throws;

/// HackerRank and Baekjoon have at least one of each kind of jump, and at most this many.
const MOST_OF_A_KIND: usize = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judge {
    Leetcode,
    Counted,
    Hackerrank,
    Baekjoon,
}

impl Judge {
    pub const ALL: [Self; 4] = [
        Self::Leetcode,
        Self::Counted,
        Self::Hackerrank,
        Self::Baekjoon,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Leetcode => "leetcode",
            Self::Counted => "counted",
            Self::Hackerrank => "hackerrank",
            Self::Baekjoon => "baekjoon",
        }
    }

    /// The board as the judge would put it on a program's standard input.
    pub fn input(self, board: &Board) -> String {
        match self {
            Self::Leetcode => write::matrix(board).replace("\n ", ""),
            Self::Counted => write::counted(board),
            Self::Hackerrank => write::hackerrank(board),
            Self::Baekjoon => write::baekjoon(board),
        }
    }

    pub(super) fn most_squares(self) -> u32 {
        match self {
            Self::Leetcode => 400,
            Self::Counted => 100_000,
            Self::Hackerrank | Self::Baekjoon => 100,
        }
    }

    pub(super) fn allows_size(self, squares: u32) -> bool {
        match self {
            Self::Leetcode => (4..=400).contains(&squares) && squares.isqrt().pow(2) == squares,
            Self::Counted => (2..=100_000).contains(&squares),
            Self::Hackerrank | Self::Baekjoon => squares == 100,
        }
    }

    pub fn allows(self, board: &Board) -> bool {
        self.broken_rules(board).is_empty()
    }

    /// The judge's rules that `board` breaks.
    pub fn broken_rules(self, board: &Board) -> Vec<&'static str> {
        let mut broken = Vec::new();
        let mut require = |holds: bool, rule| {
            if !holds {
                broken.push(rule);
            }
        };
        let is_usual_game = board.start() == USUAL_START && board.die() == USUAL_DIE;
        require(is_usual_game, "play starts on 1 with a 6-sided die");
        require(self.allows_size(board.squares()), self.size_rule());
        require(
            board.jump_from(1).is_none(),
            "no jump starts on the first square",
        );
        if matches!(self, Self::Counted | Self::Baekjoon) {
            let ends_inside = board
                .jumps()
                .all(|jump| jump.to != 1 && jump.to != board.squares());
            require(ends_inside, "no jump ends on the first or the last square");
        }
        if matches!(self, Self::Hackerrank | Self::Baekjoon) {
            require(
                (1..=MOST_OF_A_KIND).contains(&board.ladders()),
                "there are 1 to 15 ladders",
            );
            require(
                (1..=MOST_OF_A_KIND).contains(&board.snakes()),
                "there are 1 to 15 snakes",
            );
            require(!shares_an_end(board), "no square is an end of two jumps");
        }
        if self == Self::Baekjoon {
            require(least_throws(board).is_some(), "there is always a route");
        }
        broken
    }

    fn size_rule(self) -> &'static str {
        match self {
            Self::Leetcode => "the side is 2 to 20",
            Self::Counted => "there are at most 100,000 squares",
            Self::Hackerrank | Self::Baekjoon => "there are 100 squares",
        }
    }
}

fn shares_an_end(board: &Board) -> bool {
    let ends: HashSet<Square> = board
        .jumps()
        .flat_map(|jump| [jump.from, jump.to])
        .collect();
    ends.len() < 2 * board.jump_count()
}
