//! A scene's board and search, and what of them each press shows.

use std::sync::Arc;

use super::Figure;
use crate::board::{Board, Square};
use crate::playback::{Player, Position, Recording, StepSize};
use crate::search::Answer;
use crate::words::table::Table;

#[derive(Debug)]
pub struct Illustration {
    pub board: Board,
    pub content: Content,
    /// The board's answer is hidden until the scene's own answer is shown.
    pub hides_answer: bool,
}

#[derive(Debug)]
pub enum Content {
    Route(Answer),
    Search(SearchSteps),
    Tree(SearchSteps),
    Matrix(Square),
    Compare(Table),
}

/// The moments of a search that a scene goes through.
#[derive(Debug)]
pub struct SearchSteps {
    pub recording: Arc<Recording>,
    pub size: StepSize,
    /// One for each press before the answer. There is at least one.
    pub positions: Vec<Position>,
    pub with_answer: Position,
}

impl Illustration {
    /// How many pictures come before the answer. The answer is the press after them.
    pub fn step_count(&self) -> usize {
        match &self.content {
            Content::Search(steps) | Content::Tree(steps) => steps.positions.len(),
            Content::Route(_) | Content::Matrix(_) | Content::Compare(_) => 1,
        }
    }

    pub fn is_answer_hidden(&self, press: usize) -> bool {
        self.hides_answer && press < self.step_count()
    }

    pub fn figure(&self, press: usize) -> Figure<'_> {
        let (board, is_hidden) = (&self.board, self.is_answer_hidden(press));
        match &self.content {
            Content::Route(_) | Content::Compare(_) if is_hidden => Figure::Board {
                board,
                answer: None,
            },
            Content::Route(answer) => Figure::Board {
                board,
                answer: Some(answer),
            },
            Content::Compare(table) => Figure::Compare { board, table },
            Content::Search(steps) => Figure::Search(steps.player(press, is_hidden)),
            Content::Tree(steps) => Figure::Tree(steps.player(press, is_hidden)),
            Content::Matrix(square) => Figure::Matrix {
                board,
                square: *square,
                shows_working: !is_hidden,
            },
        }
    }
}

impl SearchSteps {
    fn player(&self, press: usize, is_answer_hidden: bool) -> Player {
        let mut player = Player::new(Arc::clone(&self.recording));
        player.set_size(self.size);
        player.hide_answer(is_answer_hidden);
        player.go_to(*self.positions.get(press).unwrap_or(&self.with_answer));
        player
    }
}
