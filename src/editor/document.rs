//! A file's boards, each with its own edits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Editor, Revision};
use crate::format::{Format, Opened, Options, Original, ReadError, Text};

pub struct Document {
    pub(super) opened: Arc<Opened>,
    /// Which of the file's boards is on screen.
    index: usize,
    pub(super) editor: Editor,
    /// The other boards of the file that have been edited.
    pub(super) parked: BTreeMap<usize, Editor>,
    /// It was pasted or generated, and so is nowhere on disk.
    is_new: bool,
}

impl Document {
    pub const PASTED: &str = "pasted board";
    pub const RANDOM: &str = "random board";

    pub fn new(opened: Opened, index: usize) -> Self {
        Self {
            editor: Editor::new(opened.file.board(index)),
            opened: Arc::new(opened),
            index,
            parked: BTreeMap::new(),
            is_new: false,
        }
    }

    pub fn from_text(name: &str, text: String) -> Result<Self, ReadError> {
        let text = Text::decode(text.into_bytes())?;
        let (original, file) = Original::read(text, &Options::default())?;
        let opened = Opened {
            name: name.into(),
            path: None,
            original,
            file,
        };
        Ok(Self {
            is_new: true,
            ..Self::new(opened, 0)
        })
    }

    pub fn opened(&self) -> &Opened {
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

    pub fn notes(&self) -> &[String] {
        self.opened.file.notes(self.index)
    }

    pub fn is_matrix(&self) -> bool {
        self.opened.file.format(self.index) == Format::Matrix
    }

    /// Whether the board on screen differs from what is on disk.
    pub fn is_unsaved(&self) -> bool {
        self.is_new || self.editor.is_modified()
    }

    pub(super) fn switch_to(&mut self, index: usize) {
        if index == self.index {
            return;
        }
        let next = match self.parked.remove(&index) {
            Some(editor) => editor,
            None => Editor::new(self.opened.file.board(index)),
        };
        let left = std::mem::replace(&mut self.editor, next);
        if left.can_undo() || left.can_redo() {
            self.parked.insert(self.index, left);
        }
        self.index = index;
    }

    pub(super) fn mark_saved(&mut self, revision: Revision, written: Opened) {
        self.editor.saved_revision = revision;
        self.is_new = false;
        // Saving one board out of many leaves the file of many as the open one.
        if self.boards() == 1 {
            self.opened = Arc::new(written);
        }
    }
}
