//! A board in the format that a file's name asks for, as `new -o` and the explorer write it.

use std::path::Path;

use super::file::{DrawError, FileKind, Medium};
use super::{dot_graph, svg_handout};
use crate::board::Board;
use crate::formats::native::write;
use crate::store::ending::{self, Ending, WrongEnding};

/// A format other than our own board file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Json,
    Graph,
    Handout(FileKind),
}

impl Export {
    /// Returns `None` if the name suits a board file.
    pub fn for_name(path: &Path) -> Result<Option<Self>, WrongEnding> {
        let choices = [
            (Ending::Text, None),
            (Ending::Json, Some(Self::Json)),
            (Ending::Pdf, Some(Self::Handout(FileKind::Pdf))),
            (Ending::Png, Some(Self::Handout(FileKind::Png))),
            (Ending::Svg, Some(Self::Handout(FileKind::Svg))),
            (Ending::Dot, Some(Self::Graph)),
        ];
        ending::choose(path, &choices)
    }

    /// This can take seconds, but a board that is too large is refused at once.
    /// A picture takes its heading from `source`, the board's own file.
    pub fn contents(self, board: &Board, source: Option<&Path>) -> Result<Vec<u8>, DrawError> {
        match self {
            Self::Json => Ok(write::json(board).into()),
            Self::Graph => Ok(dot_graph(board, source)?.into()),
            Self::Handout(kind) => {
                kind.check_size(board.rules(), 1)?;
                kind.encode(svg_handout(board, source)?, Medium::Paper)
            }
        }
    }
}
