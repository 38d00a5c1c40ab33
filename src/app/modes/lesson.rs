//! Watching the search: the keys that move a lesson's player, and playing it by the clock.

use std::time::Duration;

use crossterm::event::KeyEvent;

use crate::app::help::{self, Hint};
use crate::app::{Mode, Next, Shared, keys};
use crate::lesson::Player;

const STEPS_A_SECOND: [f32; 6] = [0.5, 1.0, 2.0, 5.0, 15.0, 50.0];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Back,
    Forward,
    First,
    Last,
    StepSize,
    Play,
    Faster,
    Slower,
    ToggleAnswer,
    Leave,
}

pub(in crate::app) struct Lesson {
    pub player: Box<Player>,
    is_playing: bool,
    /// An index into [`STEPS_A_SECOND`].
    speed: usize,
}

impl Lesson {
    pub fn new(mut player: Box<Player>, shared: &mut Shared) -> Self {
        player.hide_answer(shared.is_hidden);
        shared.say("");
        Self {
            player,
            is_playing: false,
            speed: 1,
        }
    }

    pub fn press(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let Some(action) = keys::action_for(keys::LESSON, key) else {
            return Next::Stay;
        };
        // With no message to show, the status line gives the step's own sentence.
        shared.say("");
        match action {
            Action::Back => self.paused().back(),
            Action::Forward => self.paused().forward(),
            Action::First => self.paused().go_to(0),
            Action::Last => self.paused().go_to_end(),
            Action::StepSize => self.player.next_size(),
            Action::Play => self.play_or_pause(),
            Action::Faster => self.speed = (self.speed + 1).min(STEPS_A_SECOND.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::ToggleAnswer => {
                shared.toggle_answer();
                self.player.hide_answer(shared.is_hidden);
            }
            Action::Leave => return Next::Mode(Mode::Explore),
        }
        Next::Stay
    }

    /// Moving by hand stops the playing.
    fn paused(&mut self) -> &mut Player {
        self.is_playing = false;
        &mut self.player
    }

    fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.player.is_at_end() {
            self.player.go_to(0);
        }
    }

    pub fn tick(&mut self) {
        self.player.forward();
        if self.player.is_at_end() {
            self.is_playing = false;
        }
    }

    /// The speed, while the lesson is playing.
    pub fn steps_a_second(&self) -> Option<f32> {
        self.is_playing.then_some(STEPS_A_SECOND[self.speed])
    }

    pub fn pace(&self) -> Option<Duration> {
        self.steps_a_second()
            .map(|steps| Duration::from_secs_f32(1.0 / steps))
    }

    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        let worded = |(action, hint): (Action, Hint)| match action {
            Action::Play if self.is_playing => hint.saying("pause"),
            Action::ToggleAnswer if shared.is_hidden => hint.saying("reveal").essential(),
            _ => hint,
        };
        help::hints_in(keys::LESSON).map(worded).collect()
    }
}
