//! What the searches can tell about every square of a board.

use super::{AllRoutes, SearchTree, ToFinish};
use crate::board::Board;

#[derive(Debug)]
pub(crate) struct Distances {
    pub routes: AllRoutes,
    pub to_finish: ToFinish,
}

/// Which end of the game distances are measured from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    FromStart,
    ToFinish,
}

impl Distances {
    pub fn measure(board: &Board) -> Self {
        Self {
            routes: AllRoutes::count(board),
            to_finish: ToFinish::measure(board),
        }
    }

    pub fn tree(&self) -> &SearchTree {
        &self.routes.tree
    }
}
