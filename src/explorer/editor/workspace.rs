//! Every open document. Pasting or generating a board keeps the one before it, for undo.

use std::mem;
use std::sync::Arc;

use super::{Change, Document, Edit, Editor, Save, Snapshot};
use crate::board::BoardError;
use crate::formats::import::Opened;

/// The documents that undo can go back to may take this much memory, unless they have edits.
const HISTORY_BYTES: usize = 256 << 20;

/// Only `earlier` and `current` can hold unsaved edits: undo takes back every edit of a
/// document before it moves that document to `later`.
pub struct Workspace {
    current: Document,
    earlier: Vec<Document>,
    later: Vec<Document>,
    /// The boards that were open when the user stepped out of a lesson. Undo cannot reach them.
    set_aside: Option<Box<Workspace>>,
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
            set_aside: None,
        }
    }

    /// Keeps the open boards as they are until [`Self::take_back`], and opens `document`.
    pub fn set_aside_for(&mut self, document: Document) {
        let open = mem::replace(self, Self::new(document));
        self.set_aside = Some(Box::new(open));
    }

    pub fn has_boards_set_aside(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Opens the boards that were set aside again. Returns those that this closes.
    pub fn take_back(&mut self) -> Option<Self> {
        let set_aside = self.set_aside.take()?;
        Some(mem::replace(self, *set_aside))
    }

    /// Opens `document` in place of the open boards, and returns those.
    pub fn close_all_for(&mut self, document: Document) -> Self {
        let opened = Self {
            set_aside: self.set_aside.take(),
            ..Self::new(document)
        };
        mem::replace(self, opened)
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
    /// Returns the documents that undo and redo can no longer reach.
    pub fn push(&mut self, document: Document) -> Vec<Document> {
        self.current.editor.undone.clear();
        self.earlier.push(mem::replace(&mut self.current, document));
        let mut forgotten = mem::take(&mut self.later);
        forgotten.extend(self.trim_history(HISTORY_BYTES));
        forgotten
    }

    /// Takes out the oldest documents, but never the latest, nor one with unsaved edits.
    fn trim_history(&mut self, budget: usize) -> Vec<Document> {
        let mut bytes: usize = self.earlier.iter().map(Document::bytes).sum();
        let older = ..self.earlier.len().saturating_sub(1);
        let trimmed = self.earlier.extract_if(older, |document| {
            let must_go = bytes > budget && !document.editors().any(Editor::is_modified);
            if must_go {
                bytes -= document.bytes();
            }
            must_go
        });
        trimmed.collect()
    }

    /// Shows another of the file's boards. See [`Document::switch_to`].
    pub fn switch_board(&mut self, index: usize, built: Option<Editor>) -> Option<Editor> {
        self.current.switch_to(index, built)
    }

    pub fn undo(&mut self) -> Option<HistoryStep> {
        if let Some(change) = self.current.editor.undo() {
            return Some(HistoryStep::Changed(change));
        }
        if let Some(index) = self.other_board_to_undo() {
            self.current.switch_to(index, None);
            return Some(HistoryStep::Switched);
        }
        let earlier = self.earlier.pop()?;
        self.later.push(mem::replace(&mut self.current, earlier));
        Some(HistoryStep::Switched)
    }

    /// Another board of this file whose edits have to be undone before undo can leave the file.
    fn other_board_to_undo(&self) -> Option<usize> {
        if self.earlier.is_empty() {
            return None;
        }
        let mut parked = self.current.parked.iter();
        let (&index, _) = parked.find(|(_, editor)| editor.can_undo())?;
        Some(index)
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

    /// A slow save may end after its board has left the screen, so every document is tried.
    pub fn mark_saved(&mut self, saved: &Snapshot, written: Arc<Opened>) {
        let mut documents = self
            .earlier
            .iter_mut()
            .chain(&mut self.later)
            .chain([&mut self.current]);
        if let Some(document) = documents.find(|document| document.holds(saved.board_id)) {
            document.mark_saved(saved, written);
        } else if let Some(set_aside) = &mut self.set_aside {
            set_aside.mark_saved(saved, written);
        }
    }

    /// The document that a save's board belongs to, on screen or not.
    pub fn document_of(&self, save: &Save) -> Option<&Document> {
        let mut documents = self
            .earlier
            .iter()
            .chain(&self.later)
            .chain([&self.current]);
        let open = documents.find(|document| document.holds(save.snapshot.board_id));
        open.or_else(|| self.set_aside.as_ref()?.document_of(save))
    }

    /// Tells a save that has had to wait what its board's file now holds.
    pub fn refresh_source(&self, save: &mut Save) {
        if let Some(document) = self.document_of(save) {
            save.source = Arc::clone(&document.opened);
        }
    }

    /// Every board that quitting would lose, oldest first. Both the question and the rescue files
    /// go by this.
    pub fn unsaved(&self) -> Vec<Save> {
        let set_aside = self.set_aside.iter().flat_map(|boards| boards.unsaved());
        set_aside.chain(self.unsaved_and_open()).collect()
    }

    /// The unsaved boards that have not been set aside. A scratch copy is never one of them.
    pub fn unsaved_and_open(&self) -> Vec<Save> {
        // A pasted or random board that was passed by without an edit is not missed.
        let earlier = self.earlier.iter().map(|it| (it, it.editor.is_modified()));
        let current = (&self.current, self.current.is_unsaved());
        let mut unsaved = Vec::new();
        for (document, is_unsaved) in earlier.chain([current]) {
            unsaved.extend(document.parked_saves());
            if is_unsaved && !document.is_scratch() {
                unsaved.push(document.to_save());
            }
        }
        unsaved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Jump;
    use crate::formats::import::Author;

    fn document(squares: u32) -> Document {
        Document::from_text("test", Author::User, format!("squares {squares}")).unwrap()
    }

    #[test]
    fn the_history_keeps_to_its_budget_but_keeps_edits_and_the_latest_board() {
        let mut workspace = Workspace::new(document(1000));
        workspace
            .apply(Edit::SetJump(Jump { from: 2, to: 9 }))
            .unwrap();
        for squares in 1001..=1005 {
            workspace.push(document(squares));
        }
        let kept = |workspace: &Workspace| -> Vec<u32> {
            workspace
                .earlier
                .iter()
                .map(|document| document.editor.board().squares())
                .collect()
        };
        workspace.trim_history(25_000);
        assert_eq!(kept(&workspace), [1000, 1003, 1004]);
        workspace.trim_history(0);
        assert_eq!(kept(&workspace), [1000, 1004]);
    }
}
