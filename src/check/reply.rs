//! What a student's program did with one board.

use regex::regex;

use crate::words::quoted;

/// Any text in a reply is the program's own, and has to be made safe before it is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    /// It printed something other than one whole number, or far too much. This is the start of it.
    NotANumber(String),
    /// It ended with an error. This is the end of its error output, or else how it ended.
    Crashed(String),
    TimedOut,
}

impl Reply {
    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// A few words that can follow "It".
    pub fn summary(&self) -> String {
        match self {
            Self::Number(number) => format!("gave {number}"),
            Self::NotANumber(text) if text.is_empty() => "printed nothing".to_owned(),
            Self::NotANumber(text) => format!("printed {}", quoted(&text.replace('\n', " "))),
            Self::Crashed(text) => format!("crashed: {}", key_line(text)),
            Self::TimedOut => "ran out of time".to_owned(),
        }
    }
}

/// The one line of an error message that says the most.
pub fn key_line(message: &str) -> &str {
    let with = |pattern: &regex::Regex| message.lines().find(|line| pattern.is_match(line));
    // Lines of quoted code are indented.
    with(regex!("looks like Python 2"))
        .or_else(|| with(regex!(r"^(\S.*)?(\berror\b|Error|Exception|Sanitizer)")))
        .or_else(|| message.lines().next_back())
        .unwrap_or_default()
        .trim()
}
