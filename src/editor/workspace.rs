//! Undo across documents: pasting or generating a board keeps the one before it.

use super::{Change, Document, Edit};
use crate::board::{Board, BoardError};

pub struct Workspace {
    pub current: Document,
    earlier: Vec<Document>,
    later: Vec<Document>,
}

/// What an undo or a redo did.
pub enum Stepped {
    Edit(Change),
    Document,
}

impl Workspace {
    pub fn new(current: Document) -> Self {
        Self {
            current,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    pub fn apply(&mut self, edit: Edit) -> Result<Option<Change>, BoardError> {
        let change = self.current.editor.apply(edit)?;
        if change.is_some() {
            self.later.clear();
        }
        Ok(change)
    }

    pub fn push(&mut self, document: Document) {
        self.current.editor.forget_redo();
        self.later.clear();
        self.earlier.push(swap(&mut self.current, document));
    }

    pub fn undo(&mut self) -> Option<Stepped> {
        self.current.editor.undo().map(Stepped::Edit).or_else(|| {
            self.later
                .push(swap(&mut self.current, self.earlier.pop()?));
            Some(Stepped::Document)
        })
    }

    pub fn redo(&mut self) -> Option<Stepped> {
        self.current.editor.redo().map(Stepped::Edit).or_else(|| {
            self.earlier
                .push(swap(&mut self.current, self.later.pop()?));
            Some(Stepped::Document)
        })
    }

    pub fn can_undo(&self) -> bool {
        self.current.editor.can_undo() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.editor.can_redo() || !self.later.is_empty()
    }

    /// Every board that leaving would lose, with the one on screen last.
    pub fn unsaved(&self) -> impl Iterator<Item = (&Document, &Board)> {
        // A pasted or random board that was passed by without an edit is not missed.
        let earlier = self
            .earlier
            .iter()
            .map(|document| (document, document.editor.is_modified()));
        earlier
            .chain([(&self.current, self.current.is_unsaved())])
            .flat_map(|(document, is_unsaved)| {
                let boards = document
                    .parked_edits()
                    .chain(is_unsaved.then(|| document.editor.board()));
                boards.map(move |board| (document, board))
            })
    }
}

/// A document that leaves the screen gives up its solution, which may be large.
fn swap(current: &mut Document, next: Document) -> Document {
    current.editor.solution = Default::default();
    std::mem::replace(current, next)
}
