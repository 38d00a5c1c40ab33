//! The open board, its undo history and its solution.
//!
//! Every change goes through [`Editor::change`], which also drops the solution.
//! So what is shown can never belong to an older board.

mod document;
mod solution;
mod workspace;

pub use document::Document;
pub use solution::{Shown, Survey};
pub use workspace::{Stepped, Workspace};

use crate::board::{Board, BoardError, Jump, Rules, Square};
use solution::Solution;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    SetJump(Jump),
    RemoveJump(Square),
    SetRules(Rules),
}

/// An edit that was made, and the one that takes it back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub edit: Edit,
    pub inverse: Edit,
}

#[derive(Debug)]
pub struct Editor {
    board: Board,
    done: Vec<Change>,
    undone: Vec<Change>,
    /// The length of `done` at the last save. `None` once no undo or redo leads back there.
    saved: Option<usize>,
    /// Takes back the edit that is on trial.
    trial: Option<Edit>,
    solution: Solution,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            done: Vec::new(),
            undone: Vec::new(),
            saved: Some(0),
            trial: None,
            solution: Solution::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Makes and records an edit. `None` if the board was already so.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Change>, BoardError> {
        self.end_trial();
        let change = Change {
            edit,
            inverse: self.change(edit)?,
        };
        if change.inverse == edit {
            return Ok(None);
        }
        self.forget_redo();
        self.done.push(change);
        Ok(Some(change))
    }

    pub fn undo(&mut self) -> Option<Change> {
        let change = self.done.pop()?;
        self.change(change.inverse).ok()?;
        self.undone.push(change);
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let change = self.undone.pop()?;
        self.change(change.edit).ok()?;
        self.done.push(change);
        Some(change)
    }

    /// Makes an edit without recording it, so that everything on screen shows its effect.
    pub fn try_out(&mut self, edit: Edit) -> Result<(), BoardError> {
        self.end_trial();
        self.trial = Some(self.change(edit)?);
        Ok(())
    }

    pub fn end_trial(&mut self) {
        if let Some(inverse) = self.trial.take() {
            let restored = self.change(inverse);
            debug_assert!(
                restored.is_ok(),
                "an inverse leads to a board that was valid"
            );
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.done.len())
    }

    fn mark_saved(&mut self) {
        self.saved = Some(self.done.len());
    }

    fn forget_redo(&mut self) {
        self.saved = self.saved.filter(|&saved| saved <= self.done.len());
        self.undone.clear();
    }

    /// Returns the inverse.
    fn change(&mut self, edit: Edit) -> Result<Edit, BoardError> {
        let restore = |old: Option<Jump>, from| old.map_or(Edit::RemoveJump(from), Edit::SetJump);
        let inverse = match edit {
            Edit::SetJump(jump) => restore(self.board.set_jump(jump)?, jump.from),
            Edit::RemoveJump(from) => restore(self.board.remove_jump(from), from),
            Edit::SetRules(rules) => {
                let old = self.board.rules();
                self.board.set_rules(rules)?;
                Edit::SetRules(old)
            }
        };
        self.solution = Solution::default();
        Ok(inverse)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::solve;
    use crate::testing::{any_board, any_edits, board, seeded};

    #[test]
    fn modified_follows_the_saved_revision() {
        let add = |to| Edit::SetJump(Jump { from: 2, to });
        let mut editor = Editor::new(board(16, &[]));
        editor.apply(add(9)).unwrap();
        editor.mark_saved();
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
            for &edit in &edits {
                let before = editor.board().clone();
                if editor.apply(edit).is_err() {
                    prop_assert_eq!(editor.board(), &before);
                }
                prop_assert_eq!(editor.shown().result.clone().ok(), solve(editor.board()));
            }
            let last = editor.board().clone();
            edits.iter().for_each(|_| _ = editor.undo());
            prop_assert!(editor.board() == &first && !editor.is_modified());
            edits.iter().for_each(|_| _ = editor.redo());
            prop_assert_eq!(editor.board(), &last);
        }
    }
}
