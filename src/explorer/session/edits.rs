//! Changing the board, and saying what changed.

use super::{Figures, Session};
use crate::board::{BoardError, Jump};
use crate::explorer::editor::{Edit, HistoryStep};
use crate::words::{capitalised, never_fires};

impl Session {
    pub fn edit(&mut self, edit: Edit) -> Result<(), BoardError> {
        self.edit_since(edit, self.solution.figures())
    }

    /// Makes an edit, and compares the new answer with `before`.
    pub fn edit_since(&mut self, edit: Edit, before: Option<Figures>) -> Result<(), BoardError> {
        let may_affect_start = matches!(
            edit,
            Edit::SetRules(_) | Edit::SetJump(Jump { from: 1, .. })
        );
        let Some(change) = self.workspace.apply(edit)? else {
            self.say("Nothing changed");
            return Ok(());
        };
        self.put_cursor_on_board();
        let unused = self.board().unused_jump().filter(|_| may_affect_start);
        let text = capitalised(&change.description());
        self.say_edit(text, before, unused.map(never_fires));
        Ok(())
    }

    pub fn refuse(&mut self, error: &BoardError) {
        self.warn(format!("Not changed: {error}"));
    }

    pub fn undo(&mut self) {
        match self.workspace.undo() {
            Some(step) => self.after_history_step("Undo", step),
            None => self.warn("Nothing to undo"),
        }
    }

    pub fn redo(&mut self) {
        match self.workspace.redo() {
            Some(step) => self.after_history_step("Redo", step),
            None => self.warn("Nothing to redo"),
        }
    }

    fn after_history_step(&mut self, verb: &str, step: HistoryStep) {
        match step {
            HistoryStep::Switched => {
                self.start_afresh(&format!(
                    "{verb}: back to {}",
                    self.document().opened().name
                ));
            }
            HistoryStep::Changed(change) => {
                if let Some(square) = change.edit.square() {
                    self.cursor.square = square;
                }
                self.put_cursor_on_board();
                // The solution is still that of the board before the step.
                let before = self.solution.figures();
                self.say_edit(format!("{verb}: {}", change.description()), before, None);
            }
        }
    }

    fn put_cursor_on_board(&mut self) {
        self.cursor.square = self.cursor.square.min(self.board().squares());
    }
}
