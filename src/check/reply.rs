//! What a student's program did with one board.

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
