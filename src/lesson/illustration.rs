//! A scene's board and search, and what of them each press shows.

use std::sync::Arc;

use super::figure::{Figure, Panel, Subject, View};
use crate::board::Board;
use crate::picture::scene::Pointer;
use crate::playback::{Player, Recording, StepSize, Stop};
use crate::search::Answer;

#[derive(Debug)]
pub struct Illustration {
    pub board: Board,
    pub content: Content,
    pub view: View,
    /// It appears with the last step, and stays for the answer.
    pub pointer: Option<Pointer>,
    pub panel: Panel,
    pub held_back: HeldBack,
}

#[derive(Debug)]
pub enum Content {
    Nothing,
    Route(Answer),
    Search(SearchSteps),
}

/// What waits for its moment.
#[derive(Debug, Clone, Copy, Default)]
pub struct HeldBack {
    /// The board's answer, and the caption, wait for the scene's own answer.
    pub answer: bool,
    pub caption: bool,
    /// The question waits for the last step.
    pub question: bool,
}

/// The moments of a search that a scene goes through.
#[derive(Debug)]
pub struct SearchSteps {
    pub recording: Arc<Recording>,
    pub size: StepSize,
    /// One for each press before the answer. There is at least one.
    pub stops: Vec<Stop>,
    pub with_answer: Stop,
}

impl Illustration {
    /// How many pictures come before the answer. The answer is the press after them.
    pub fn step_count(&self) -> usize {
        match &self.content {
            Content::Search(steps) => steps.stops.len(),
            Content::Nothing | Content::Route(_) => 1,
        }
    }

    pub fn is_answer_hidden(&self, press: usize) -> bool {
        self.held_back.answer && press < self.step_count()
    }

    pub fn is_question_hidden(&self, press: usize) -> bool {
        self.held_back.question && press + 1 < self.step_count()
    }

    pub fn figure(&self, press: usize) -> Figure<'_> {
        let is_answer_hidden = self.is_answer_hidden(press);
        let subject = match &self.content {
            Content::Search(steps) => Subject::Search(steps.player(press, is_answer_hidden)),
            Content::Route(answer) if !is_answer_hidden => Subject::Route(answer),
            Content::Route(_) | Content::Nothing => Subject::Nothing,
        };
        Figure {
            board: &self.board,
            subject,
            view: match &self.view {
                View::Compare(_) if is_answer_hidden => View::Board,
                view => view.clone(),
            },
            pointer: self.pointer.filter(|_| press + 1 >= self.step_count()),
            panel: self.panel,
            is_answer_hidden,
            has_caption: !self.held_back.caption || press >= self.step_count(),
        }
    }
}

impl SearchSteps {
    fn player(&self, press: usize, is_answer_hidden: bool) -> Player {
        let mut player = Player::new(Arc::clone(&self.recording));
        player.set_size(self.size);
        player.hide_answer(is_answer_hidden);
        player.go_to_stop(*self.stops.get(press).unwrap_or(&self.with_answer));
        player
    }
}
