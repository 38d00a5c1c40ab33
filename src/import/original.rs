//! The file that a board came from, and the new text that saving gives it.
//!
//! Every result is read back before it is trusted. If patching gives another
//! board, the file itself is left alone, and a copy is written afresh below its comments.

use std::path::PathBuf;

use super::{BoardFile, clean, read_cleaned};
use crate::board::Board;
use crate::format::{Format, Options, ReadError, Text, patch, write};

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
        Ok((
            Self {
                text,
                options: options.clone(),
                format: file.format(0),
                boards: file.len(),
            },
            file,
        ))
    }

    /// Whether the file's own form can hold all of `board`.
    pub fn can_hold(&self, board: &Board) -> bool {
        self.boards == 1
            && matches!(
                self.format,
                Format::Board | Format::Counted | Format::Matrix
            )
            && write::losses(board, self.format).is_empty()
            && write::keeps_columns(board, self.format)
    }

    /// This file with only the edited parts changed, or `None` if that cannot be done.
    pub fn with_edits(&self, board: &Board) -> Option<Self> {
        self.holding(board, self.patched(board)?)
    }

    /// A copy to save: in this file's own form if that can hold the board, else as a board file.
    pub fn rewritten(&self, board: &Board) -> Self {
        if !self.can_hold(board) {
            return self.as_board_file(board);
        }
        let in_own_form = self.with_edits(board).or_else(|| self.afresh(board));
        in_own_form.unwrap_or_else(|| self.as_board_file(board))
    }

    fn afresh(&self, board: &Board) -> Option<Self> {
        let body = match self.format {
            Format::Counted => write::counted(board),
            Format::Matrix => write::matrix(board),
            _ => return None,
        };
        self.holding(board, write::comment_lines(&self.remarks()) + &body)
    }

    /// This file with new content, if that reads back as `board`.
    fn holding(&self, board: &Board, content: String) -> Option<Self> {
        let file = BoardFile::parse(&content, &Options::default()).ok()?;
        let reads_back = file.len() == 1 && file.board(0) == *board;
        reads_back.then(|| Self::saved(self.text.with_content(content), self.format))
    }

    /// The settings that `board` has only because a flag overrode this file, such as `die 4`.
    pub fn settings_from_flags(&self, board: &Board) -> Vec<String> {
        let Options {
            format,
            squares,
            start,
            die,
        } = self.options;
        if squares.or(start).or(die).is_none() {
            return Vec::new();
        }
        let without_flags = Options {
            format,
            ..Options::default()
        };
        let in_file =
            BoardFile::parse(&self.text.content, &without_flags).map(|file| file.board(0));
        let from_flag = |name: &str, flag: Option<u32>, value_on: fn(&Board) -> u32| {
            let value = value_on(board);
            let is_in_file = in_file.as_ref().is_ok_and(|own| value_on(own) == value);
            (flag == Some(value) && !is_in_file).then(|| format!("{name} {value}"))
        };
        let settings = [
            from_flag("squares", squares, Board::squares),
            from_flag("start", start, Board::start),
            from_flag("die", die, Board::die),
        ];
        settings.into_iter().flatten().collect()
    }

    pub fn bare_board_file(board: &Board) -> Self {
        Self::saved(write::board_file(board, &[]).into(), Format::Board)
    }

    pub fn as_board_file(&self, board: &Board) -> Self {
        Self::saved(
            write::board_file(board, &self.remarks()).into(),
            Format::Board,
        )
    }

    fn saved(text: Text, format: Format) -> Self {
        Self {
            text,
            options: Options::default(),
            format,
            boards: 1,
        }
    }

    /// The title and the comments, without their markers.
    pub fn remarks(&self) -> Vec<String> {
        clean::remarks(&self.text.content)
    }

    fn patched(&self, board: &Board) -> Option<String> {
        let cleaned = clean::clean(&self.text.content);
        let boards = read_cleaned(&cleaned, &self.text.content, &self.options).ok()?;
        let draft = boards.into_iter().next()?.draft;
        patch::patched(&self.text, &cleaned.body, draft, board)
    }
}
