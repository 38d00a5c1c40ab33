//! The file that a board came from, and the new text that saving gives it.
//!
//! Every result is read back before it is trusted. If patching gives another
//! board, the file itself is left alone, and a copy is written from scratch below its comments.

use std::path::PathBuf;

use super::{BoardFile, clean};
use crate::board::Board;
use crate::formats::native::{Format, Options, ReadError, Text, patch, write};

/// A file's boards, and where they came from.
pub(crate) struct Opened {
    /// Safe to print.
    pub name: String,
    /// `None` for what cannot be saved to: a pipe or a built-in board.
    pub path: Option<PathBuf>,
    pub author: Author,
    pub original: Original,
    pub file: BoardFile,
}

/// Who wrote a file, and so whose words its comments are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    User,
    Builtin,
    Generator,
}

/// The file that a board was read from.
#[derive(Debug, Clone)]
pub(crate) struct Original {
    pub text: Text,
    pub options: Options,
    pub format: Format,
    pub boards: usize,
}

impl Original {
    pub fn read(text: Text, options: &Options) -> Result<(Self, BoardFile), ReadError> {
        let file = BoardFile::parse(&text.content, options)?;
        let mut original = Self::saved(text, file.format(0));
        (original.options, original.boards) = (options.clone(), file.len());
        Ok((original, file))
    }

    fn saved(text: Text, format: Format) -> Self {
        Self {
            text,
            options: Options::default(),
            format,
            boards: 1,
        }
    }

    /// Whether the file's own format can hold all of `board`.
    pub fn can_hold(&self, board: &Board) -> bool {
        self.boards == 1
            && [Format::Board, Format::Counted, Format::Matrix].contains(&self.format)
            && write::losses(board, self.format).is_empty()
            && write::keeps_columns(board, self.format)
    }

    /// Returns this file with only the edited parts changed, or `None` if that cannot be done.
    pub fn with_edits(&self, board: &Board) -> Option<Self> {
        let file = BoardFile::parse(&self.text.content, &self.options).ok()?;
        let draft = file.entries.into_iter().next()?.checked.draft;
        let body = clean::clean(&self.text.content).body;
        self.if_it_reads_back(board, patch::patched(&self.text, &body, draft, board)?)
    }

    /// Returns a copy to save, in this file's own format if that can hold the board.
    pub fn rewritten(&self, board: &Board) -> Self {
        if !self.can_hold(board) {
            return self.as_board_file(board);
        }
        let in_own_form = self
            .with_edits(board)
            .or_else(|| self.written_from_scratch(board));
        in_own_form.unwrap_or_else(|| self.as_board_file(board))
    }

    fn written_from_scratch(&self, board: &Board) -> Option<Self> {
        let body = match self.format {
            Format::Counted => write::counted(board),
            Format::Matrix => write::matrix(board),
            _ => return None,
        };
        self.if_it_reads_back(board, write::comment_lines(&self.remarks()) + &body)
    }

    /// Returns this file with new content, if that reads back as `board`.
    fn if_it_reads_back(&self, board: &Board, content: String) -> Option<Self> {
        let file = BoardFile::parse(&content, &Options::default()).ok()?;
        let reads_back = file.len() == 1 && file.board(0) == *board;
        reads_back.then(|| Self::saved(self.text.with_content(content), self.format))
    }

    pub fn bare_board_file(board: &Board) -> Self {
        Self::saved(write::board_file(board, &[]).into(), Format::Board)
    }

    pub fn as_board_file(&self, board: &Board) -> Self {
        let content = write::board_file(board, &self.remarks());
        Self::saved(content.into(), Format::Board)
    }

    /// Returns the title and the comments, without their markers.
    pub fn remarks(&self) -> Vec<String> {
        clean::remarks(&self.text.content)
    }
}
