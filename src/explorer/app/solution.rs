//! What is known about the board on screen, and what to work out next.
//!
//! A solution belongs to one revision of the board, and is thrown away when the revision
//! changes. So what is shown can never belong to an older board.

use std::sync::Arc;

use crate::analysis::odds::{self, Mean};
use crate::board::{Board, Square};
use crate::explorer::editor::Revision;
use crate::explorer::jobs::{Figures, SolutionPart};
use crate::search::{Answer, Distances};

pub(super) struct Solution {
    pub revision: Revision,
    pub answer: Option<Arc<Answer>>,
    pub distances: Option<Arc<Distances>>,
    pub mean: Option<Mean>,
    /// The start of a jump, and the board's figures without that jump.
    pub without: Option<(Square, Figures)>,
    /// Which of the shortest routes the user has asked for: 0 is the first, and -1 the last.
    wanted_route: i64,
}

impl Solution {
    pub fn new(revision: Revision) -> Self {
        Self {
            revision,
            answer: None,
            distances: None,
            mean: None,
            without: None,
            wanted_route: 0,
        }
    }

    pub fn figures(&self) -> Option<Figures> {
        let answer = self.answer.as_ref()?;
        Some(Figures {
            throws: answer.throws(),
            mean: self.mean,
        })
    }

    pub fn figures_without(&self, jump_from: Square) -> Option<Figures> {
        let (square, figures) = self.without?;
        (square == jump_from).then_some(figures)
    }

    /// The number of shortest routes, once it is known. `u64::MAX` stands for too many to count.
    pub fn routes(&self) -> Option<u64> {
        let distances = self.distances.as_ref()?;
        Some(distances.routes.total().unwrap_or(u64::MAX))
    }

    pub fn step_route(&mut self, by: i64) {
        self.wanted_route = self.wanted_route.saturating_add(by);
    }

    /// The route to show. Stepping past either end of the routes goes round to the other.
    fn route_index(&self) -> i64 {
        match self.routes().map(i64::try_from) {
            Some(Ok(0)) => 0,
            Some(Ok(total)) => self.wanted_route.rem_euclid(total),
            Some(Err(_)) | None => self.wanted_route,
        }
    }

    /// The part that is most needed and not yet known.
    pub fn missing_part(&self, board: &Board, cursor: Square) -> Option<SolutionPart> {
        let Some(answer) = &self.answer else {
            return Some(SolutionPart::Answer);
        };
        if self.distances.is_none() {
            Some(SolutionPart::Distances)
        } else if answer.index != self.route_index() {
            Some(SolutionPart::Route(self.route_index()))
        } else if self.mean.is_none() && odds::is_within_limits(board) {
            Some(SolutionPart::Mean)
        } else if board.jump_from(cursor).is_some() && self.figures_without(cursor).is_none() {
            Some(SolutionPart::Without(cursor))
        } else {
            None
        }
    }
}
