//! A file's boards, each with its own edits, and where they are saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Editor;
use crate::board::Board;
use crate::format::{Format, Opened, Options, Original, ReadError, Text};
use crate::words::printable;

pub struct Document {
    pub opened: Opened,
    index: usize,
    pub editor: Editor,
    /// The other boards of the file that have been edited.
    parked: BTreeMap<usize, Editor>,
    /// Pasted or generated, and so nowhere on disk.
    is_new: bool,
}

impl Document {
    pub const PASTED: &str = "pasted board";
    pub const RANDOM: &str = "random board";

    pub fn new(opened: Opened, index: usize) -> Self {
        let editor = Editor::new(opened.file.board(index));
        Self {
            opened,
            index,
            editor,
            parked: BTreeMap::new(),
            is_new: false,
        }
    }

    pub fn from_text(name: &str, text: String) -> Result<Self, ReadError> {
        let (original, file) =
            Original::read(Text::decode(text.into_bytes())?, &Options::default())?;
        Ok(Self {
            is_new: true,
            ..Self::new(
                Opened {
                    name: name.into(),
                    path: None,
                    original,
                    file,
                },
                0,
            )
        })
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn boards(&self) -> usize {
        self.opened.file.len()
    }

    pub fn notes(&self) -> &[String] {
        self.opened.file.notes(self.index)
    }

    pub fn is_matrix(&self) -> bool {
        self.opened.file.format(self.index) == Format::Matrix
    }

    /// Moves on or back among the file's boards, going round at either end.
    pub fn switch(&mut self, by: isize) {
        let index = (self.index as isize + by).rem_euclid(self.boards() as isize) as usize;
        if index == self.index {
            return;
        }
        let next = self
            .parked
            .remove(&index)
            .unwrap_or_else(|| Editor::new(self.opened.file.board(index)));
        let left = std::mem::replace(&mut self.editor, next);
        if left.can_undo() || left.can_redo() {
            self.parked.insert(self.index, left);
        }
        self.index = index;
    }

    /// Whether the board on screen is anywhere on disk as it stands.
    pub fn is_unsaved(&self) -> bool {
        self.is_new || self.editor.is_modified()
    }

    /// The edited boards other than the one on screen.
    pub(super) fn parked_edits(&self) -> impl Iterator<Item = &Board> {
        self.parked
            .values()
            .filter(|editor| editor.is_modified())
            .map(Editor::board)
    }

    /// Where a plain save goes, or why it needs a name.
    pub fn own_path(&self) -> Result<&Path, String> {
        let Opened { path, original, .. } = &self.opened;
        match path {
            None => Err("This board has no file yet".into()),
            Some(_) if self.boards() > 1 => Err(format!(
                "The file holds {} boards, so this one needs its own",
                self.boards()
            )),
            Some(path) if original.can_hold(self.editor.board()) => Ok(path),
            Some(_) if matches!(original.format, Format::Counted | Format::Matrix) => Err(format!(
                "The {} form cannot hold this board, so it needs a new file",
                original.format.name()
            )),
            Some(_) => Err(format!(
                "A {} file is never written over, so this needs a new one",
                original.format.name()
            )),
        }
    }

    /// The file that saving `board` would write.
    pub fn file_for(&self, board: &Board) -> Original {
        let Opened { path, original, .. } = &self.opened;
        if path.is_some() || original.format == Format::Board {
            original.rewritten(board)
        } else {
            original.as_board_file(board)
        }
    }

    pub fn mark_saved(&mut self, path: PathBuf, written: Original) {
        self.editor.mark_saved();
        self.is_new = false;
        // One board saved out of many leaves the file of many as the open one.
        if self.boards() == 1 {
            self.opened.name = printable(&path.to_string_lossy());
            (self.opened.path, self.opened.original) = (Some(path), written);
        }
    }
}
