//! The open boards, their undo history, and what is unsaved.
//!
//! An [`Editor`] holds one board, a [`Document`] the boards of one file, and the
//! [`Workspace`] the documents that undo can go back to.

mod document;
mod edit;
mod save;
mod snapshot;
mod workspace;

use std::sync::Arc;

pub use document::Document;
pub use edit::{Change, Edit};
pub use save::{OnDisk, Save, SavePlan};
pub use snapshot::{Revision, Snapshot};
pub use workspace::{HistoryStep, Workspace};

use crate::board::{Board, BoardError};

/// A change, and the revision that it led to.
#[derive(Debug, Clone)]
struct Record {
    change: Change,
    revision: Revision,
}

#[derive(Debug)]
pub struct Editor {
    board: Board,
    opened: Arc<Board>,
    opened_revision: Revision,
    saved_revision: Revision,
    done: Vec<Record>,
    undone: Vec<Record>,
    /// An edit that shows on the board but is not yet part of its history.
    trial: Option<Record>,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        let revision = Revision::new();
        Self {
            opened: Arc::new(board.clone()),
            board,
            opened_revision: revision,
            saved_revision: revision,
            done: Vec::new(),
            undone: Vec::new(),
            trial: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Makes and records an edit. Returns `None` if the board was already so.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Change>, BoardError> {
        self.end_trial();
        let record = self.make(edit)?;
        if record.change.inverse == record.change.edit {
            return Ok(None);
        }
        self.undone.clear();
        self.done.push(record.clone());
        Ok(Some(record.change))
    }

    /// Returns the change that the undo made.
    fn undo(&mut self) -> Option<Change> {
        let record = self.done.pop()?;
        record.change.inverse.replay(&mut self.board);
        self.undone.push(record.clone());
        Some(record.change.reversed())
    }

    fn redo(&mut self) -> Option<Change> {
        let record = self.undone.pop()?;
        record.change.edit.replay(&mut self.board);
        self.done.push(record.clone());
        Some(record.change)
    }

    /// Makes an edit without recording it, so that everything on screen shows its effect.
    fn try_out(&mut self, edit: Edit) -> Result<(), BoardError> {
        self.end_trial();
        self.trial = Some(self.make(edit)?);
        Ok(())
    }

    fn end_trial(&mut self) {
        if let Some(trial) = self.trial.take() {
            trial.change.inverse.replay(&mut self.board);
        }
    }

    fn make(&mut self, edit: Edit) -> Result<Record, BoardError> {
        Ok(Record {
            change: edit.make(&mut self.board)?,
            revision: Revision::new(),
        })
    }

    fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn is_modified(&self) -> bool {
        self.recorded_revision() != self.saved_revision
    }

    /// Tells this board from any other, however it has been edited.
    pub fn board_id(&self) -> Revision {
        self.opened_revision
    }

    /// The revision of the board on screen, with any edit that is on trial.
    pub fn revision(&self) -> Revision {
        self.trial
            .as_ref()
            .map_or(self.recorded_revision(), |trial| trial.revision)
    }

    fn recorded_revision(&self) -> Revision {
        self.done
            .last()
            .map_or(self.opened_revision, |record| record.revision)
    }

    /// The board on screen, with any edit that is on trial.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.recorded_snapshot();
        snapshot.revision = self.revision();
        snapshot
            .edits
            .extend(self.trial.as_ref().map(|trial| trial.change.edit.clone()));
        snapshot
    }

    /// The board that a save would write, which leaves out an edit that is on trial.
    fn recorded_snapshot(&self) -> Snapshot {
        Snapshot {
            revision: self.recorded_revision(),
            board_id: self.opened_revision,
            opened: Arc::clone(&self.opened),
            edits: self
                .done
                .iter()
                .map(|record| record.change.edit.clone())
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::Jump;
    use crate::testing::{any_board, any_edits, board, seeded};

    #[test]
    fn modified_follows_the_saved_revision() {
        let add = |to| Edit::SetJump(Jump { from: 2, to });
        let mut editor = Editor::new(board(16, &[]));
        editor.apply(add(9)).unwrap();
        editor.saved_revision = editor.revision();
        assert_eq!(editor.apply(add(9)), Ok(None));
        assert!(!editor.is_modified());
        editor.undo();
        assert!(editor.is_modified());
        editor.redo();
        assert!(!editor.is_modified());
        // The same depth of history, but another board.
        editor.undo();
        editor.apply(add(10)).unwrap();
        assert!(editor.is_modified());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn as_many_undos_as_edits_give_the_first_board(first in any_board(36), edits in any_edits()) {
            let mut editor = Editor::new(first.clone());
            for edit in &edits {
                let before = editor.board().clone();
                if editor.apply(edit.clone()).is_err() {
                    prop_assert_eq!(editor.board(), &before);
                }
                prop_assert_eq!(&editor.snapshot().board().into_owned(), editor.board());
            }
            let last = editor.board().clone();
            edits.iter().for_each(|_| _ = editor.undo());
            prop_assert!(editor.board() == &first && !editor.is_modified());
            edits.iter().for_each(|_| _ = editor.redo());
            prop_assert_eq!(editor.board(), &last);
        }
    }
}
