//! What the keyboard does when no popup is open.

pub mod carry;
pub mod explore;
pub mod lesson;
mod matrix;
pub mod tree;
pub mod turn;
pub mod walk;

use std::time::Duration;

use carry::Carry;
use lesson::Lesson;
use tree::Tree;
use turn::YourTurn;
use walk::Walk;

use super::{Hint, Next, Shared, help, keys};

pub(super) enum Mode {
    Explore,
    Carry(Carry),
    Walk(Walk),
    Turn(YourTurn),
    Tree(Tree),
    Lesson(Lesson),
}

impl Mode {
    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        match self {
            Self::Explore => explore::hints(shared),
            Self::Carry(_) => carry::hints(),
            Self::Walk(_) => vec![keys::ANY_KEY_STOPS],
            Self::Turn(turn) => turn.hints(shared),
            Self::Tree(_) => help::all_hints(keys::TREE),
            Self::Lesson(lesson) => lesson.hints(shared),
        }
    }

    pub fn pace(&self) -> Option<Duration> {
        match self {
            Self::Explore | Self::Carry(_) | Self::Turn(_) | Self::Tree(_) => None,
            Self::Walk(_) => Some(walk::FRAME),
            Self::Lesson(lesson) => lesson.pace(),
        }
    }

    pub fn tick(&mut self, shared: &mut Shared) -> Next {
        match self {
            Self::Explore | Self::Carry(_) | Self::Turn(_) | Self::Tree(_) => {}
            Self::Walk(walk) => return walk.tick(),
            Self::Lesson(lesson) => lesson.tick(shared),
        }
        Next::Stay
    }

    /// Tidies up after a mode, however it came to an end.
    pub fn leave(self, shared: &mut Shared) {
        match self {
            Self::Explore | Self::Walk(_) | Self::Turn(_) => {}
            Self::Tree(tree) => shared.free(tree),
            Self::Lesson(lesson) => shared.last_lesson = Some(lesson),
            Self::Carry(_) => shared.workspace.end_trial(),
        }
    }

    /// Whether the board's solution is on screen, and so worth working out.
    pub fn shows_solution(&self) -> bool {
        match self {
            Self::Explore | Self::Carry(_) | Self::Walk(_) | Self::Turn(_) => true,
            Self::Tree(_) | Self::Lesson(_) => false,
        }
    }
}
