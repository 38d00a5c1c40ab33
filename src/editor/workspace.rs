//! Undo across documents: pasting or generating a board keeps the one before it.

use std::mem;
use std::sync::Arc;

use super::{Change, Document, Edit, Editor, Revision, Save};
use crate::board::BoardError;
use crate::format::Opened;

pub struct Workspace {
    current: Document,
    earlier: Vec<Document>,
    later: Vec<Document>,
}

/// What an undo or a redo did.
pub enum HistoryStep {
    Changed(Change),
    /// It brought another board to the screen.
    Switched,
}

impl Workspace {
    pub fn new(current: Document) -> Self {
        Self {
            current,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    pub fn current(&self) -> &Document {
        &self.current
    }

    /// Makes and records an edit. Returns `None` if the board was already so.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Change>, BoardError> {
        let change = self.current.editor.apply(edit)?;
        if change.is_some() {
            self.later.clear();
        }
        Ok(change)
    }

    pub fn try_out(&mut self, edit: Edit) -> Result<(), BoardError> {
        self.current.editor.try_out(edit)
    }

    pub fn end_trial(&mut self) {
        self.current.editor.end_trial();
    }

    /// Brings a new document to the screen. Undo goes back to the one that was there.
    pub fn push(&mut self, document: Document) {
        self.current.editor.undone.clear();
        self.later.clear();
        self.earlier.push(mem::replace(&mut self.current, document));
    }

    /// Moves on or back among the file's boards, going round at either end.
    pub fn switch_board(&mut self, by: isize) {
        let count = self.current.boards() as isize;
        let index = (self.current.index() as isize + by).rem_euclid(count);
        self.current.switch_to(index as usize);
    }

    pub fn undo(&mut self) -> Option<HistoryStep> {
        if let Some(change) = self.current.editor.undo() {
            return Some(HistoryStep::Changed(change));
        }
        let earlier = self.earlier.pop()?;
        self.later.push(mem::replace(&mut self.current, earlier));
        Some(HistoryStep::Switched)
    }

    pub fn redo(&mut self) -> Option<HistoryStep> {
        if let Some(change) = self.current.editor.redo() {
            return Some(HistoryStep::Changed(change));
        }
        let later = self.later.pop()?;
        self.earlier.push(mem::replace(&mut self.current, later));
        Some(HistoryStep::Switched)
    }

    pub fn can_undo(&self) -> bool {
        self.current.editor.can_undo() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.editor.can_redo() || !self.later.is_empty()
    }

    pub fn mark_saved(&mut self, revision: Revision, written: Opened) {
        self.current.mark_saved(revision, written);
    }

    /// Every board that leaving would lose, with the one on screen last.
    pub fn unsaved(&self) -> Vec<Save> {
        let mut unsaved = Vec::new();
        let mut add = |document: &Document, editor: &Editor| {
            unsaved.push(Save {
                source: Arc::clone(&document.opened),
                snapshot: editor.recorded_snapshot(),
            });
        };
        for document in self.earlier.iter().chain([&self.current]) {
            for editor in document
                .parked
                .values()
                .filter(|editor| editor.is_modified())
            {
                add(document, editor);
            }
        }
        // A pasted or random board that was passed by without an edit is not missed.
        for document in self
            .earlier
            .iter()
            .filter(|document| document.editor.is_modified())
        {
            add(document, &document.editor);
        }
        if self.current.is_unsaved() {
            add(&self.current, &self.current.editor);
        }
        unsaved
    }
}
