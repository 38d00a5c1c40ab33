//! Everything that is known about each judge.
//!
//! Where a judge's promises are not known, it is given the narrow ones, so that no right program
//! fails.

use super::function::Parameter::*;
use super::rules::Promise::*;
use super::{Function, InputForm, JudgeDescription, Promise, Sizes};
use crate::board::Board;
use crate::board::JumpKind::{Ladder, Snake};
use crate::formats::native::write;
use crate::words::joined;

const NARROW: &[Promise] = &[EndsInside, NoSharedEnds, AlwaysARoute];

const NARROW_WITH_COUNTS: &[Promise] = &[
    EndsInside,
    Count(Ladder, 15),
    Count(Snake, 15),
    NoSharedEnds,
    AlwaysARoute,
];

/// A board may have no route, and then the answer is -1.
const HACKERRANKS_RULES: &[Promise] = &[Count(Ladder, 15), Count(Snake, 15), NoSharedEnds];

const LIKE_THE_ARTICLES: &[&str] = &[
    "getMinDiceThrow",
    "findMinDiceThrows",
    "minDiceRolls",
    "minDiceThrow",
    "minDiceThrows",
    "minimumDiceThrows",
];

pub const LEETCODE: JudgeDescription = JudgeDescription {
    name: "leetcode",
    help: "LeetCode 909: snakesAndLadders(board), or a matrix on one line, as JSON",
    sizes: Sizes::SideUpTo(20),
    promises: &[],
    input: InputForm::OneBoard(|board| write::matrix(board).replace("\n ", "")),
    functions: &[Function {
        name: "snakesAndLadders",
        other_names: &[],
        parameters: &[("board", Matrix)],
    }],
    calls_repeatedly: true,
    fixes_parameters: true,
    allows_words: false,
    uses_sanitizer: true,
};

pub const BAEKJOON: JudgeDescription = JudgeDescription {
    name: "baekjoon",
    help: "Baekjoon 16928: `L S`, then L ladders and S snakes",
    sizes: Sizes::Exactly(100),
    promises: NARROW_WITH_COUNTS,
    input: InputForm::OneBoard(write::baekjoon),
    functions: &[],
    calls_repeatedly: false,
    fixes_parameters: false,
    allows_words: false,
    uses_sanitizer: false,
};

pub const HACKERRANK: JudgeDescription = JudgeDescription {
    name: "hackerrank",
    help: "HackerRank: quickestWayUp(ladders, snakes), or T, then each board's ladders and snakes",
    sizes: Sizes::Exactly(100),
    promises: HACKERRANKS_RULES,
    input: InputForm::ManyBoards(ladders_then_snakes),
    functions: &[Function {
        name: "quickestWayUp",
        other_names: &[],
        parameters: &[("ladders", LadderPairs), ("snakes", SnakePairs)],
    }],
    calls_repeatedly: true,
    fixes_parameters: true,
    allows_words: false,
    uses_sanitizer: false,
};

pub const COUNTED: JudgeDescription = JudgeDescription {
    name: "counted",
    help: "N, k, then k pairs. The last number that it prints is the answer",
    sizes: Sizes::UpTo(100_000),
    promises: &[EndsInside],
    input: InputForm::OneBoard(write::counted),
    functions: &[],
    calls_repeatedly: false,
    fixes_parameters: false,
    allows_words: true,
    uses_sanitizer: false,
};

pub const COURSEWORK: JudgeDescription = JudgeDescription {
    name: "coursework",
    help: "N, then the ladders and the snakes, each with a count. The last number is the answer",
    sizes: Sizes::UpTo(100),
    promises: NARROW,
    input: InputForm::OneBoard(|board| {
        format!("{}\n{}", board.squares(), ladders_then_snakes(board))
    }),
    functions: &[],
    calls_repeatedly: false,
    fixes_parameters: false,
    allows_words: true,
    uses_sanitizer: false,
};

pub const GEEKSFORGEEKS: JudgeDescription = JudgeDescription {
    name: "geeksforgeeks",
    help: "GeeksforGeeks on 30 squares: minThrow(N, arr), or T, then each board's N and N pairs",
    sizes: Sizes::Exactly(30),
    promises: &[Total(10), NoSharedEnds, AlwaysARoute],
    input: InputForm::ManyBoards(jumps_on_one_line),
    functions: &[Function {
        name: "minThrow",
        other_names: &[],
        parameters: &[("N", JumpCount), ("arr", FlatJumps)],
    }],
    calls_repeatedly: true,
    fixes_parameters: true,
    allows_words: false,
    uses_sanitizer: false,
};

pub const GFG_GRID: JudgeDescription = JudgeDescription {
    name: "gfg-grid",
    help: "GeeksforGeeks on n×n squares: minThrows(n, lad, sn)",
    sizes: Sizes::SideUpTo(10),
    promises: NARROW_WITH_COUNTS,
    input: InputForm::None,
    functions: &[Function {
        name: "minThrows",
        other_names: &[],
        parameters: &[("n", Side), ("lad", FlatLadders), ("sn", FlatSnakes)],
    }],
    calls_repeatedly: false,
    fixes_parameters: true,
    allows_words: false,
    uses_sanitizer: false,
};

pub const GFG_ARTICLE: JudgeDescription = JudgeDescription {
    name: "gfg-article",
    help: "GeeksforGeeks' article: getMinDiceThrows(moves, N), with squares counted from 0",
    sizes: Sizes::UpTo(100),
    promises: NARROW,
    input: InputForm::None,
    functions: &[
        Function {
            name: "getMinDiceThrows",
            other_names: LIKE_THE_ARTICLES,
            parameters: &[("moves", MovesFromZero), ("N", Squares)],
        },
        Function {
            name: "getMinDiceThrows",
            other_names: LIKE_THE_ARTICLES,
            parameters: &[("N", Squares), ("moves", MovesFromZero)],
        },
        Function {
            name: "getMinDiceThrows",
            other_names: LIKE_THE_ARTICLES,
            parameters: &[("moves", MovesFromZero)],
        },
    ],
    calls_repeatedly: false,
    fixes_parameters: false,
    allows_words: false,
    uses_sanitizer: false,
};

pub const INTERVIEWBIT: JudgeDescription = JudgeDescription {
    name: "interviewbit",
    help: "InterviewBit: snakeLadder(A, B), with the ladders and then the snakes",
    sizes: Sizes::Exactly(100),
    promises: HACKERRANKS_RULES,
    input: InputForm::None,
    functions: &[Function {
        name: "snakeLadder",
        other_names: &[],
        parameters: &[("A", LadderPairs), ("B", SnakePairs)],
    }],
    calls_repeatedly: false,
    fixes_parameters: true,
    allows_words: false,
    uses_sanitizer: false,
};

pub const TUTORIAL: JudgeDescription = JudgeDescription {
    name: "tutorial",
    help: "snakesAndLadders(n, jump), with the side or the number of squares, and a map of jumps",
    sizes: Sizes::SideUpTo(10),
    promises: NARROW,
    input: InputForm::None,
    functions: &[
        Function {
            name: "snakesAndLadders",
            other_names: &[],
            parameters: &[("n", Side), ("jump", JumpMap)],
        },
        Function {
            name: "snakesAndLadders",
            other_names: &[],
            parameters: &[("n", Squares), ("jump", JumpMap)],
        },
    ],
    calls_repeatedly: false,
    fixes_parameters: false,
    allows_words: false,
    uses_sanitizer: false,
};

/// HackerRank's form without its first line, which counts the boards.
fn ladders_then_snakes(board: &Board) -> String {
    write::hackerrank(board).replacen("1\n", "", 1)
}

fn jumps_on_one_line(board: &Board) -> String {
    let pairs = joined(board.jumps().map(write::pair), " ");
    format!("{}\n{pairs}\n", board.jump_count())
}
