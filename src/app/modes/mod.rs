//! What the keyboard does when no popup is open.

pub mod carry;
pub mod explore;
pub mod lesson;

use std::time::Duration;

use carry::Carry;
use crossterm::event::KeyEvent;
use lesson::Lesson;

use super::{Hint, Next, Shared};

pub(super) enum Mode {
    Explore,
    Carry(Carry),
    Lesson(Lesson),
}

impl Mode {
    pub fn press(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match self {
            Self::Explore => explore::press(key, shared),
            Self::Carry(carry) => carry.press(key, shared),
            Self::Lesson(lesson) => lesson.press(key, shared),
        }
    }

    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        match self {
            Self::Explore => explore::hints(shared),
            Self::Carry(_) => carry::hints(),
            Self::Lesson(lesson) => lesson.hints(shared),
        }
    }

    pub fn pace(&self) -> Option<Duration> {
        match self {
            Self::Explore | Self::Carry(_) => None,
            Self::Lesson(lesson) => lesson.pace(),
        }
    }

    pub fn tick(&mut self) -> Next {
        match self {
            Self::Explore | Self::Carry(_) => {}
            Self::Lesson(lesson) => lesson.tick(),
        }
        Next::Stay
    }

    /// Tidies up after a mode, however it came to an end.
    pub fn leave(self, shared: &mut Shared) {
        match self {
            Self::Explore => {}
            Self::Lesson(lesson) => shared.free(lesson),
            Self::Carry(_) => shared.workspace.end_trial(),
        }
    }

    /// Whether the board's solution is on screen, and so worth working out.
    pub fn shows_solution(&self) -> bool {
        match self {
            Self::Explore | Self::Carry(_) => true,
            Self::Lesson(_) => false,
        }
    }
}
