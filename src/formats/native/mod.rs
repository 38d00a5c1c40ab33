//! Our own board file, read strictly, and the writers for every format.
//!
//! Bytes become [`text`], which is split into [`tokens`]. A reader fills in a [`draft`], and
//! [`validate`] turns a draft into a board. Nothing here guesses what format a file has: that is
//! the job of `import`, which builds on these parts.

pub(crate) mod board_file;
pub(crate) mod comments;
mod draft;
pub(crate) mod names;
pub(crate) mod normalise;
pub(crate) mod patch;
mod piece;
mod problem;
mod size;
mod text;
mod tokens;
mod validate;
pub(crate) mod write;

pub(crate) use board_file::{Statement, statement};
pub(crate) use draft::{Draft, DraftJump, StatedKind, Unused};
pub(crate) use names::Setting;
pub(crate) use piece::{Piece, Span};
pub use problem::ReadError;
pub(crate) use problem::{LineEnds, Problem, Result};
pub(crate) use text::{MAX_BYTES, Text};
pub(crate) use tokens::{Token, TokenKind, WrittenNumber};
pub(crate) use validate::CheckedBoard;

use crate::board::Square;

/// The formats that a file can have. `docs/formats.md` has an example of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    #[default]
    Board,
    Counted,
    Matrix,
    Literal,
    Json,
    Table,
    Hackerrank,
    Baekjoon,
    Geeksforgeeks,
    Players,
    Pairs,
}

/// What the user says that overrides the file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    pub format: Option<Format>,
    pub squares: Option<u32>,
    pub start: Option<Square>,
    pub die: Option<u32>,
}
