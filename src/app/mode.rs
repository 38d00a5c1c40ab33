//! What the keyboard is doing at the moment. Each mode carries its own data.

use tui_input::Input;

use super::keys::Context;
use super::{Departure, Lesson, SaveRequest, status::Before};
use crate::board::Square;

#[derive(Default)]
pub enum Mode {
    #[default]
    Explore,
    Carry(Carry),
    Lesson(Box<Lesson>),
    Sheet(Sheet),
    Prompt(Purpose, Input),
    /// The chosen built-in board, and a path that is used instead if one is typed.
    Picker(usize, Input),
    Question(Question),
}

/// The end of the jump from `from` follows the cursor.
#[derive(Debug, Clone, Copy)]
pub struct Carry {
    pub from: Square,
    pub before: Before,
}

/// Text that is laid over the screen until it is closed.
pub struct Sheet {
    pub title: &'static str,
    pub lines: Vec<String>,
    /// How many characters at the start of each line are picked out, as keys are.
    pub lead: usize,
    pub scroll: usize,
    pub under: Box<Mode>,
}

#[derive(Debug, Clone, Copy)]
pub enum Purpose {
    Command,
    JumpEnd(Carry),
    SaveAs(Option<Departure>),
    YourAnswer,
}

#[derive(Debug, Clone)]
pub enum Question {
    Discard(Departure),
    /// With the reason for asking.
    Replace(SaveRequest, String),
}

impl Mode {
    pub fn context(&self) -> Context {
        match self {
            Self::Explore => Context::Explore,
            Self::Carry(_) => Context::Carry,
            Self::Lesson(_) => Context::Lesson,
            Self::Sheet(_) => Context::Sheet,
            Self::Prompt(..) => Context::Prompt,
            Self::Picker(..) => Context::Picker,
            Self::Question(_) => Context::Question,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match self {
            Self::Lesson(lesson) => Some(lesson),
            Self::Sheet(sheet) => sheet.under.lesson(),
            _ => None,
        }
    }

    pub fn carry(&self) -> Option<Carry> {
        match self {
            Self::Carry(carry) | Self::Prompt(Purpose::JumpEnd(carry), _) => Some(*carry),
            Self::Sheet(sheet) => sheet.under.carry(),
            _ => None,
        }
    }
}

impl Purpose {
    pub fn label(self) -> &'static str {
        match self {
            Self::Command => ":",
            Self::JumpEnd(_) => "Ends on:",
            Self::SaveAs(_) => "Save as:",
            Self::YourAnswer => "Your answer:",
        }
    }
}
