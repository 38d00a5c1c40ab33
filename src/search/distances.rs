//! What the searches can tell about every square of a board.

use super::{AllRoutes, SearchTree, ToFinish};
use crate::board::Board;

#[derive(Debug)]
pub(crate) struct Distances {
    pub routes: AllRoutes,
    pub to_finish: ToFinish,
    furthest_from_start: usize,
    furthest_from_finish: usize,
}

/// Which end of the game distances are measured from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    FromStart,
    ToFinish,
}

impl Distances {
    pub fn measure(board: &Board) -> Self {
        let (routes, to_finish) = (AllRoutes::count(board), ToFinish::measure(board));
        let squares = board.start()..=board.squares();
        let from_start = squares
            .clone()
            .filter_map(|square| routes.tree.throws_to(square));
        let from_finish = squares.filter_map(|square| to_finish.throws_from(square));
        Self {
            furthest_from_start: from_start.max().unwrap_or(0),
            furthest_from_finish: from_finish.max().unwrap_or(0),
            routes,
            to_finish,
        }
    }

    /// The greatest distance that any square has.
    pub fn furthest(&self, direction: Direction) -> usize {
        match direction {
            Direction::FromStart => self.furthest_from_start,
            Direction::ToFinish => self.furthest_from_finish,
        }
    }

    pub fn tree(&self) -> &SearchTree {
        &self.routes.tree
    }
}
