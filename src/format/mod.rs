//! Our own board file, read strictly, and the writers for every form.
//!
//! Bytes become [`text`], which [`scan`] splits into tokens. A reader fills in a [`draft`], and
//! one validation turns a draft into a board. Nothing here guesses what form a file has: that is
//! the job of `import`, which builds on these parts.

pub(crate) mod board_file;
pub(crate) mod draft;
pub(crate) mod names;
pub(crate) mod patch;
pub(crate) mod problem;
pub(crate) mod scan;
mod text;
pub(crate) mod tidy;
pub(crate) mod write;

pub(crate) use board_file::Statement;
use draft::DraftJump;
pub(crate) use draft::never_fires;
pub(crate) use names::Setting;
pub(crate) use problem::Problem;
pub use problem::ReadError;
use scan::{Piece, Span};
pub(crate) use text::{MAX_BYTES, Text};

use crate::board::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Format {
    /// Our own file: `grid 10x10`, `ladder 4 14`, or bare pairs
    #[default]
    Board,
    /// N, k, then k pairs
    Counted,
    /// LeetCode 909: `[[-1,-1],[-1,3]]`
    Matrix,
    /// `n = 4, jumps = "5→14, 11→2"`, or dicts from code
    Literal,
    /// `{"squares": 30, "snakes": {"17": 4}}`
    Json,
    /// CSV or TSV whose header names the columns
    Table,
    /// T, then for each board its ladders and its snakes
    Hackerrank,
    /// `L S`, then L ladders and S snakes
    Baekjoon,
    /// T, then for each board N and a line of N pairs
    Geeksforgeeks,
    /// Snakes, ladders and players' names, each below its count
    Players,
}

impl Format {
    pub const ALL: [Self; 10] = [
        Self::Board,
        Self::Counted,
        Self::Matrix,
        Self::Literal,
        Self::Json,
        Self::Table,
        Self::Hackerrank,
        Self::Baekjoon,
        Self::Geeksforgeeks,
        Self::Players,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What the user says that overrides the file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    pub format: Option<Format>,
    pub squares: Option<u32>,
    pub start: Option<Square>,
    pub die: Option<u32>,
}

/// Reads one line of a board file, as typed at the explorer's prompt.
pub(crate) fn statement(line: &str) -> Result<Statement, ReadError> {
    let mut body = tidy::plain_characters(line);
    let whole = Span::new(0, body.len());
    let comments = tidy::comments(Piece::of(&body, whole));
    tidy::blank(&mut body, &comments);
    let checked =
        board_file::parse(Piece::of(&body, whole)).and_then(|statement| match statement {
            Statement::Jump(jump, kind) => DraftJump {
                jump,
                kind,
                span: whole,
            }
            .check_direction()
            .map(|()| statement),
            _ => Ok(statement),
        });
    checked.map_err(|problem| problem.locate(&body, line))
}
