//! Working out what the screen shows about a board, one part at a time.

use super::Output;
use crate::analysis::odds::{self, Mean};
use crate::board::{Board, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::explorer::editor::Snapshot;
use crate::search::{Answer, Distances, least_throws};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SolutionPart {
    Answer,
    Distances,
    /// Another of the shortest routes, by its index.
    Route(i64),
    Mean,
    /// The board's figures without the jump that starts on this square.
    Without(Square),
}

/// The figures by which one board is compared with another.
#[derive(Debug, Clone, Copy)]
pub struct Figures {
    /// The fewest throws, or `None` if there is no route.
    pub throws: Option<usize>,
    /// The average game, or `None` if it is not known yet or the board is too large for the odds.
    pub mean: Option<Mean>,
}

impl SolutionPart {
    /// What the spinner says while this part is worked out.
    pub fn activity(self) -> &'static str {
        match self {
            Self::Answer | Self::Route(_) => "Solving",
            Self::Distances => "Counting routes",
            Self::Mean => "Finding the average game",
            Self::Without(_) => "Solving without this jump",
        }
    }

    pub(super) fn solve(
        self,
        snapshot: &Snapshot,
        distances: Option<&Distances>,
        cancel: &Cancel,
    ) -> Result<Output, Cancelled> {
        let mut board = snapshot.board();
        cancel.check()?;
        Ok(match self {
            Self::Answer => Output::Answer(Answer::find(&board)),
            Self::Distances => Output::Distances(Distances::measure(&board)),
            Self::Route(index) => Output::Answer(nth_route(&board, distances, index)),
            Self::Mean => Output::Mean(odds::mean(&board, cancel)?),
            Self::Without(square) => {
                board.to_mut().remove_jump(square);
                Output::Without(square, figures(&board, cancel)?)
            }
        })
    }
}

fn nth_route(board: &Board, distances: Option<&Distances>, index: i64) -> Answer {
    match distances.and_then(|distances| distances.routes.nth(board, index)) {
        Some(route) => Answer::new(Ok(route), index),
        None => Answer {
            index,
            ..Answer::find(board)
        },
    }
}

fn figures(board: &Board, cancel: &Cancel) -> Result<Figures, Cancelled> {
    let mean = if odds::is_within_limits(board) {
        Some(odds::mean(board, cancel)?)
    } else {
        None
    };
    Ok(Figures {
        throws: least_throws(board),
        mean,
    })
}
