//! What is known about the board on screen, and the jobs that work out the rest.
//!
//! A solution belongs to one revision of the board, and is thrown away when the revision
//! changes. So what is shown can never belong to an older board.

use std::sync::Arc;

use super::Session;
use crate::analysis::odds::{self, Mean};
use crate::board::{Board, Square};
use crate::cancel::Cancel;
use crate::explorer::editor::Revision;
use crate::explorer::session::jobs::{Queue, Ticket};
use crate::search::{Answer, Distances, least_throws};

pub struct Solution {
    revision: Revision,
    pub answer: Option<Arc<Answer>>,
    pub distances: Option<Arc<Distances>>,
    pub mean: Option<Mean>,
    /// The start of a jump, and the board's figures without that jump.
    without: Option<(Square, Figures)>,
    /// Which of the shortest routes the user has asked for: 0 is the first, and -1 the last.
    wanted_route: i64,
    /// The part that is being worked out.
    job: Option<(Part, Ticket)>,
    /// The user has cancelled the solving.
    pub is_stopped: bool,
}

/// The figures by which one board is compared with another.
#[derive(Debug, Clone, Copy)]
pub struct Figures {
    /// The fewest throws, or `None` if there is no route.
    pub throws: Option<usize>,
    /// The average game, or `None` if it is not known yet or the board is too large for the odds.
    pub mean: Option<Mean>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    /// One of the shortest routes, by its index.
    Route(i64),
    Distances,
    Mean,
    /// The board's figures without the jump that starts on this square.
    Without(Square),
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
            job: None,
            is_stopped: false,
        }
    }

    pub fn running_job(&self) -> Option<&Ticket> {
        self.job.as_ref().map(|(_, ticket)| ticket)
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
    fn missing_part(&self, board: &Board, cursor: Square) -> Option<Part> {
        let Some(answer) = &self.answer else {
            return Some(Part::Route(0));
        };
        if self.distances.is_none() {
            Some(Part::Distances)
        } else if answer.index != self.route_index() {
            Some(Part::Route(self.route_index()))
        } else if self.mean.is_none() && odds::is_within_limits(board) {
            Some(Part::Mean)
        } else if board.jump_from(cursor).is_some() && self.figures_without(cursor).is_none() {
            Some(Part::Without(cursor))
        } else {
            None
        }
    }
}

impl Session {
    /// Drops what belongs to an older board, and starts on what is now most needed.
    pub fn keep_solving(&mut self, is_on_screen: bool) {
        let revision = self.editor().revision();
        if self.solution.revision != revision {
            self.solution.job = None;
            let outdated = std::mem::replace(&mut self.solution, Solution::new(revision));
            self.free(outdated);
            self.cancel_request();
        }
        let missing = self.solution.missing_part(self.board(), self.cursor.square);
        let wanted = missing.filter(|_| is_on_screen && !self.solution.is_stopped);
        if wanted != self.solution.job.as_ref().map(|&(part, _)| part) {
            self.solution.job = wanted.map(|part| (part, self.work_out(part)));
        }
    }

    fn work_out(&mut self, part: Part) -> Ticket {
        let (snapshot, distances) = (self.editor().snapshot(), self.solution.distances.clone());
        match part {
            Part::Route(index) => self.spawn(
                Queue::Solving,
                "Solving",
                move |_| nth_route(&snapshot.board(), distances.as_deref(), index),
                |answer, session| session.solution.answer = Some(Arc::new(answer)),
            ),
            Part::Distances => self.spawn(
                Queue::Solving,
                "Counting routes",
                move |_| Distances::measure(&snapshot.board()),
                |distances, session| session.solution.distances = Some(Arc::new(distances)),
            ),
            Part::Mean => self.spawn(
                Queue::Solving,
                "Finding the average game",
                move |cancel| odds::mean(&snapshot.board(), cancel),
                |mean, session| session.solution.mean = mean.ok(),
            ),
            Part::Without(square) => self.spawn(
                Queue::Solving,
                "Solving without this jump",
                move |cancel| without_jump(square, snapshot.board().into_owned(), cancel),
                move |figures, session| session.solution.without = Some((square, figures)),
            ),
        }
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

fn without_jump(from: Square, mut board: Board, cancel: &Cancel) -> Figures {
    board.remove_jump(from);
    let mean = odds::is_within_limits(&board).then(|| odds::mean(&board, cancel));
    Figures {
        throws: least_throws(&board),
        mean: mean.and_then(Result::ok),
    }
}
