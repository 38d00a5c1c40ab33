//! What the board's panel may tell. A hidden answer is left out here.

use crate::analysis::odds::Mean;
use crate::board::{Board, Square, Throw};
use crate::explorer::session::{Figures, Session};
use crate::search::{Answer, Distances};

/// A fact is `None` if it is hidden or not yet known.
pub struct Facts<'a> {
    pub board: &'a Board,
    pub is_matrix: bool,
    pub cursor: Square,
    /// The roll that the walking token is making.
    pub roll: Option<u32>,
    /// The throws that a student has picked, which are listed in place of the route.
    pub game: Option<&'a [Throw]>,
    /// The throw that the route's list keeps in view, from 1.
    pub throw_in_view: usize,
    pub answer: AnswerState<'a>,
    pub distances: Option<&'a Distances>,
    pub mean: Option<Mean>,
    /// The board's figures without the jump under the cursor.
    pub without: Option<Figures>,
}

impl<'a> Facts<'a> {
    pub fn of(session: &'a Session) -> Self {
        let mut facts = Self::without_answer(session);
        if !session.is_hidden {
            let solution = &session.solution;
            let answer = solution.answer.as_deref();
            facts.answer = answer.map_or(AnswerState::Pending, AnswerState::Known);
            facts.distances = solution.distances.as_deref();
            facts.mean = solution.mean;
            facts.without = solution.figures_without(facts.cursor);
        }
        facts
    }

    /// The facts that give nothing away.
    pub fn without_answer(session: &'a Session) -> Self {
        Self {
            board: session.board(),
            is_matrix: session.document().is_matrix(),
            cursor: session.cursor.square,
            roll: None,
            game: None,
            throw_in_view: session.cursor.throw,
            answer: AnswerState::Hidden,
            distances: None,
            mean: None,
            without: None,
        }
    }

    pub fn listed_throws(&self) -> &'a [Throw] {
        let route = self.answer.known().map(|answer| answer.route().throws());
        self.game.or(route).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub enum AnswerState<'a> {
    Hidden,
    Pending,
    Known(&'a Answer),
}

impl<'a> AnswerState<'a> {
    pub fn known(self) -> Option<&'a Answer> {
        match self {
            Self::Known(answer) => Some(answer),
            Self::Hidden | Self::Pending => None,
        }
    }
}
