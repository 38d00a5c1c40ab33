//! Moving through a lesson: step sizes, playing, and stopping short of a hidden answer.

use std::time::Duration;

use super::{Lesson, Moment};
use crate::app::{Action, App, Mode};

const STEPS_A_SECOND: [f32; 6] = [0.5, 1.0, 2.0, 5.0, 15.0, 50.0];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepSize {
    Roll,
    Square,
    Layer,
}

impl StepSize {
    pub fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Square => "square",
            Self::Layer => "layer",
        }
    }
}

impl Lesson {
    pub fn apply(&mut self, action: Action) {
        let was_playing = std::mem::take(&mut self.is_playing);
        match action {
            Action::Step(by) if by > 0 => self.forward(),
            Action::Step(_) => {
                self.step = self
                    .step
                    .checked_sub(1)
                    .map_or(0, |step| self.stretch(step).0)
            }
            Action::First => self.step = 0,
            Action::Last => self.step = self.limit,
            Action::Play if !was_playing => {
                self.step = if self.step == self.limit {
                    0
                } else {
                    self.step
                };
                self.is_playing = true;
            }
            Action::Speed(by) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(by.into())
                    .min(STEPS_A_SECOND.len() - 1);
                self.is_playing = was_playing;
            }
            Action::StepSize => {
                self.size = match self.size {
                    StepSize::Roll => StepSize::Square,
                    StepSize::Square => StepSize::Layer,
                    StepSize::Layer => StepSize::Roll,
                };
                self.is_playing = was_playing;
            }
            _ => {}
        }
    }

    fn forward(&mut self) {
        self.step = self.stretch(self.step).1.min(self.limit);
        self.is_playing &= self.step < self.limit;
    }

    /// The stop at or before `step`, and the stop after it. A stop is where a
    /// whole roll, square or layer has been dealt with.
    pub(super) fn stretch(&self, step: usize) -> (usize, usize) {
        let around = |first: usize, end: usize| {
            (
                self.dequeue_step(first) - 1,
                self.dequeue_step(end.min(self.expanded())) - 1,
            )
        };
        match (self.size, self.moment_at(step + 1)) {
            (StepSize::Square, Moment::Dequeue { position } | Moment::Roll { position, .. })
                if position < self.expanded() =>
            {
                around(position, position + 1)
            }
            (StepSize::Layer, Moment::Dequeue { position } | Moment::Roll { position, .. })
                if position < self.expanded() =>
            {
                let layer = self.tree.layer(self.tree.throws_at(position));
                around(layer.start, layer.end)
            }
            (StepSize::Layer, Moment::WalkBack { .. }) => {
                (self.dequeue_step(self.expanded()), self.last_step())
            }
            _ => (step, step + 1),
        }
    }

    pub fn hold_back_answer(&mut self, is_hidden: bool) {
        self.limit = if is_hidden {
            self.answer_step - 1
        } else {
            self.last_step()
        };
        self.step = self.step.min(self.limit);
    }

    pub(super) fn is_held_back(&self) -> bool {
        self.step == self.limit && self.limit < self.last_step()
    }

    pub fn steps_a_second(&self) -> f32 {
        STEPS_A_SECOND[self.speed]
    }

    pub fn pace(&self) -> Option<Duration> {
        self.is_playing
            .then(|| Duration::from_secs_f32(self.steps_a_second().recip()))
    }
}

impl App {
    pub(in crate::app) fn start_lesson(&mut self) {
        self.editor_mut().drop_survey();
        let mut lesson = Lesson::new(self.board());
        lesson.hold_back_answer(self.is_hidden);
        self.mode = Mode::Lesson(Box::new(lesson));
        self.say("");
    }

    pub(in crate::app) fn in_lesson(&mut self, action: Action) {
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.apply(action);
        }
        self.say("");
    }

    pub fn tick(&mut self) {
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.forward();
        }
    }
}
