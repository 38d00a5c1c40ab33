//! What a judge can promise about its boards.

use std::collections::HashSet;
use std::fmt;

use crate::board::{Board, JumpKind, Square};
use crate::search::least_throws;
use crate::words::grouped;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sizes {
    Exactly(u32),
    /// Any number of squares from 2 to this.
    UpTo(u32),
    /// An n×n grid, where n is from 2 to this.
    SideUpTo(u32),
}

impl Sizes {
    pub fn most_squares(self) -> u32 {
        match self {
            Self::Exactly(squares) | Self::UpTo(squares) => squares,
            Self::SideUpTo(side) => side * side,
        }
    }

    pub fn allows(self, squares: u32) -> bool {
        match self {
            Self::Exactly(only) => squares == only,
            Self::UpTo(most) => (2..=most).contains(&squares),
            Self::SideUpTo(most) => {
                let side = squares.isqrt();
                side * side == squares && (2..=most).contains(&side)
            }
        }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(squares) => write!(f, "there are {squares} squares"),
            Self::UpTo(most) => write!(f, "there are at most {} squares", grouped(most.into())),
            Self::SideUpTo(most) => write!(f, "the side is 2 to {most}"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    EndsInside,
    /// There is at least one jump of this kind, and at most this many.
    Count(JumpKind, usize),
    /// There is at least one jump, and at most this many of both kinds together.
    Total(usize),
    /// This also means that jumps never chain.
    NoSharedEnds,
    AlwaysARoute,
}

impl Promise {
    pub fn holds_on(self, board: &Board) -> bool {
        match self {
            Self::EndsInside => board
                .jumps()
                .all(|jump| jump.to != 1 && jump.to != board.squares()),
            Self::Count(JumpKind::Ladder, most) => (1..=most).contains(&board.ladders()),
            Self::Count(JumpKind::Snake, most) => (1..=most).contains(&board.snakes()),
            Self::Total(most) => (1..=most).contains(&board.jump_count()),
            Self::NoSharedEnds => {
                let ends = board.jumps().flat_map(|jump| [jump.from, jump.to]);
                ends.collect::<HashSet<Square>>().len() == 2 * board.jump_count()
            }
            Self::AlwaysARoute => least_throws(board).is_some(),
        }
    }
}

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EndsInside => write!(f, "no jump ends on the first or the last square"),
            Self::Count(kind, most) => write!(f, "there are 1 to {most} {}s", kind.name()),
            Self::Total(most) => write!(f, "there are 1 to {most} jumps"),
            Self::NoSharedEnds => write!(f, "no square is an end of two jumps"),
            Self::AlwaysARoute => write!(f, "there is always a route"),
        }
    }
}
