//! What a student's program did with one board.

use super::errors::{OUR_REFUSAL, key_line};
use super::runner::{Resource, last_number};
use crate::words::quoted;

/// Any text in a reply is the program's own, and has to be made safe before it is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    /// It printed something other than one whole number. This is what, or the start and the last line.
    NotANumber(String),
    /// It printed far too much, and was stopped. This is the start of it.
    Flooded(String),
    /// It ended with an error. This is the end of its error output, or else how it ended.
    Crashed(String),
    TimedOut,
    /// It was stopped for using too much of this.
    Exceeded(Resource),
}

impl Reply {
    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it had to be stopped.
    pub fn has_hit_a_limit(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Exceeded(_) | Self::Flooded(_))
    }

    /// The same reply if only its last number counted, as it does in coursework.
    pub fn without_labels(&self) -> Self {
        match self {
            Self::NotANumber(text) => last_number(text).map_or(self.clone(), Self::Number),
            _ => self.clone(),
        }
    }

    /// A few words that can follow "It".
    pub fn summary(&self) -> String {
        match self {
            Self::Number(number) => format!("gave {number}"),
            Self::NotANumber(text) if text.is_empty() => "printed nothing".to_owned(),
            Self::NotANumber(text) => format!("printed {}", quoted(&text.replace('\n', " "))),
            Self::Crashed(text) if text.ends_with(OUR_REFUSAL) => {
                let error = key_line(text.trim_end_matches(OUR_REFUSAL));
                format!("crashed on something that `check` refuses: {error}")
            }
            Self::Crashed(text) => format!("crashed: {}", key_line(text)),
            Self::Flooded(_) => "printed without end".to_owned(),
            Self::TimedOut => "never ended".to_owned(),
            Self::Exceeded(resource) => resource.what_it_did().to_owned(),
        }
    }
}
