//! A file's boards, each with its own edits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Editor, Revision, Snapshot};
use crate::board::{Board, Rules};
use crate::formats::import::{Author, Opened, Original};
use crate::formats::native::{Format, Options, ReadError, Text, write};
use crate::store::rescue::RescueFile;

pub struct Document {
    pub(super) opened: Arc<Opened>,
    /// Which of the file's boards is on screen.
    index: usize,
    pub(super) editor: Editor,
    /// The other boards of the file that have been edited.
    pub(super) parked: BTreeMap<usize, Editor>,
    /// It was pasted or generated, and so would be lost unless it is saved.
    is_new: bool,
    /// It is a copy of a lesson's board, for trying things on. Once it is saved, it is the user's own.
    is_scratch: bool,
    /// The rescue file that it was read from, if it is a recovered board with no file of its own.
    pub(super) recovered_from: Option<RescueFile>,
}

impl Document {
    pub fn new(opened: Opened, index: usize) -> Self {
        Self {
            editor: Editor::new(opened.file.board(index)),
            opened: Arc::new(opened),
            index,
            parked: BTreeMap::new(),
            is_new: false,
            is_scratch: false,
            recovered_from: None,
        }
    }

    pub fn from_text(name: &str, author: Author, text: String) -> Result<Self, ReadError> {
        Self::from_bytes(name, author, text.into_bytes(), &Options::default())
    }

    pub fn from_bytes(
        name: &str,
        author: Author,
        bytes: Vec<u8>,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let (original, file) = Original::read(Text::decode(bytes)?, options)?;
        let opened = Opened {
            name: name.into(),
            path: None,
            author,
            original,
            file,
        };
        Ok(Self {
            is_new: true,
            ..Self::new(opened, 0)
        })
    }

    /// A board with no file, which is easy to make again. Until it is edited, it holds nothing
    /// worth saving.
    pub fn generated(name: &str, text: String) -> Result<Self, ReadError> {
        Ok(Self {
            is_new: false,
            ..Self::from_text(name, Author::Generator, text)?
        })
    }

    pub fn scratch_copy(board: &Board) -> Result<Self, ReadError> {
        Ok(Self {
            is_scratch: true,
            ..Self::generated("what if", write::board_file(board, &[]))?
        })
    }

    pub fn blank(rules: Rules) -> Result<Self, ReadError> {
        Self::generated("new board", write::board_file(&Board::blank(rules), &[]))
    }

    /// The board in a rescue file, as a board of its own that is yet to be saved.
    pub fn recovered(file: RescueFile, bytes: Vec<u8>) -> Result<Self, ReadError> {
        Ok(Self {
            recovered_from: Some(file),
            ..Self::from_bytes("recovered board", Author::User, bytes, &Options::default())?
        })
    }

    pub fn opened(&self) -> &Arc<Opened> {
        &self.opened
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn boards(&self) -> usize {
        self.opened.file.len()
    }

    /// The notes from reading the board. After an edit they may be untrue, so there are none.
    pub fn notes(&self) -> &[String] {
        if self.is_as_read() {
            self.opened.file.notes(self.index)
        } else {
            &[]
        }
    }

    /// What the user's program printed, if a judge's report gave it and the board is still that one.
    pub fn own_output(&self) -> Option<i64> {
        self.opened
            .file
            .own_output(self.index)
            .filter(|_| self.is_as_read())
    }

    fn is_as_read(&self) -> bool {
        !self.editor.can_undo() && !self.editor.is_modified()
    }

    pub fn is_matrix(&self) -> bool {
        self.opened.file.format(self.index) == Format::Matrix
    }

    /// Whether the board on screen differs from what is on disk.
    pub fn is_unsaved(&self) -> bool {
        self.is_new || self.editor.is_modified()
    }

    pub(super) fn is_scratch(&self) -> bool {
        self.is_scratch
    }

    /// Whether the board at `index` is built already, so that it can be shown at once.
    pub fn has_built(&self, index: usize) -> bool {
        index == self.index || self.parked.contains_key(&index)
    }

    /// Shows the board at `index`. Building a huge board is slow, so one that was `built`
    /// elsewhere can be handed in. Returns the board that was left, if it is not worth keeping.
    pub(super) fn switch_to(&mut self, index: usize, built: Option<Editor>) -> Option<Editor> {
        if index == self.index {
            return None;
        }
        let next = self.parked.remove(&index).or(built);
        let next = next.unwrap_or_else(|| Editor::new(self.opened.file.board(index)));
        let left = std::mem::replace(&mut self.editor, next);
        let left_index = std::mem::replace(&mut self.index, index);
        if left.can_undo() || left.can_redo() {
            self.parked.insert(left_index, left)
        } else {
            Some(left)
        }
    }

    /// The editors of the board on screen and of the parked ones.
    pub(super) fn editors(&self) -> impl Iterator<Item = &Editor> {
        self.parked.values().chain([&self.editor])
    }

    pub(super) fn holds(&self, board_id: Revision) -> bool {
        self.editors()
            .any(|editor| editor.opened_revision == board_id)
    }

    pub(super) fn mark_saved(&mut self, saved: &Snapshot, written: Arc<Opened>) {
        for editor in self.parked.values_mut().chain([&mut self.editor]) {
            if editor.opened_revision == saved.board_id {
                editor.saved_revision = saved.revision;
            }
        }
        self.is_new = false;
        self.is_scratch = false;
        // Saving one board out of many leaves the file of many as the open one.
        if self.boards() == 1 {
            self.opened = written;
        }
    }

    /// Roughly the memory that it takes. Its text is counted twice, for the jumps read from it.
    pub(super) fn bytes(&self) -> usize {
        // An editor has two copies of its board, at four bytes a square.
        let squares: usize = self
            .editors()
            .map(|editor| editor.board().squares() as usize)
            .sum();
        2 * self.opened.original.text.content.len() + 8 * squares
    }
}
