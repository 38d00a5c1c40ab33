//! Changing the board from the keyboard, and saying what changed.

use super::mode::Carry;
use super::status::Before;
use super::{Action, App, Mode, Purpose};
use crate::analysis::generate::{Requirements, random_seed};
use crate::board::{BoardError, Jump, Rules};
use crate::editor::{Change, Document, Edit, Stepped};
use crate::format::{never_fires, write};
use crate::words::{capitalised, counted};

impl App {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), BoardError> {
        self.edit_since(edit, self.answer_before_edit())
    }

    fn edit_since(&mut self, edit: Edit, before: Before) -> Result<(), BoardError> {
        let Some(change) = self.workspace.apply(edit)? else {
            self.say("Nothing changed");
            return Ok(());
        };
        self.cursor = self.cursor.min(self.board().squares());
        let touches_first_square = matches!(
            edit,
            Edit::SetRules(_) | Edit::SetJump(Jump { from: 1, .. })
        );
        let unused = self.board().unused_jump().filter(|_| touches_first_square);
        self.say_edit(
            capitalised(&described(change)),
            before,
            unused.map(never_fires),
        );
        Ok(())
    }

    pub(super) fn refuse(&mut self, error: &BoardError) {
        self.warn(format!("Not changed: {error}"));
    }

    pub(super) fn remove(&mut self) {
        if self.board().jump_from(self.cursor).is_none() {
            return self.warn(format!("No jump starts on {}", self.cursor));
        }
        self.edit(Edit::RemoveJump(self.cursor))
            .unwrap_or_else(|error| self.refuse(&error));
    }

    pub(super) fn pick_up(&mut self) {
        let from = self.cursor;
        if from == self.board().squares() {
            return self.refuse(&BoardError::JumpFromLast(from));
        }
        let carry = Carry {
            from,
            before: self.answer_before_edit(),
        };
        self.mode = Mode::Carry(carry);
        self.cursor = self.board().after_landing(from);
        self.preview(carry);
    }

    pub(super) fn carrying(&mut self, carry: Carry, action: Action) {
        match action {
            Action::Accept => self
                .put_down(carry)
                .unwrap_or_else(|error| self.refuse(&error)),
            Action::TypeCommand => self.ask(
                Purpose::JumpEnd(carry),
                "Type the square where the jump ends",
            ),
            _ => {
                self.move_cursor(action);
                self.preview(carry);
            }
        }
    }

    fn preview(&mut self, Carry { from, before }: Carry) {
        let jump = Jump {
            from,
            to: self.cursor,
        };
        match self.editor_mut().try_out(Edit::SetJump(jump)) {
            Ok(()) => self.say_edit(format!("With {jump}"), before, None),
            Err(_) => self.say(format!(
                "Move to where the jump from {from} ends: higher makes a ladder, lower a snake"
            )),
        }
    }

    pub(super) fn put_down(&mut self, Carry { from, before }: Carry) -> Result<(), BoardError> {
        self.edit_since(
            Edit::SetJump(Jump {
                from,
                to: self.cursor,
            }),
            before,
        )?;
        self.mode = Mode::Explore;
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        let before = self.answer_before_edit();
        let stepped = self.workspace.undo();
        self.after_history("Undo", stepped, before, |change| Change {
            edit: change.inverse,
            inverse: change.edit,
        });
    }

    pub(super) fn redo(&mut self) {
        let before = self.answer_before_edit();
        let stepped = self.workspace.redo();
        self.after_history("Redo", stepped, before, |change| change);
    }

    fn after_history(
        &mut self,
        verb: &str,
        stepped: Option<Stepped>,
        before: Before,
        made: fn(Change) -> Change,
    ) {
        match stepped {
            None => self.warn(format!("Nothing to {}", verb.to_lowercase())),
            Some(Stepped::Document) => {
                self.arrive(&format!("{verb}: back to {}", self.document().opened.name))
            }
            Some(Stepped::Edit(change)) => {
                self.cursor = match change.edit {
                    Edit::SetJump(Jump { from, .. }) | Edit::RemoveJump(from) => from,
                    Edit::SetRules(_) => self.cursor,
                }
                .min(self.board().squares());
                self.say_edit(format!("{verb}: {}", described(made(change))), before, None);
            }
        }
    }

    pub(super) fn random_board(&mut self) {
        match random_document(self.board().rules()) {
            Ok(document) => {
                self.workspace.push(document);
                self.arrive("Made a random board: r makes another, u goes back");
            }
            Err(error) => self.warn(capitalised(&error.to_string())),
        }
    }
}

fn random_document(rules: Rules) -> Result<Document, Box<dyn std::error::Error>> {
    // Made with the usual start and die, so that the recorded command repeats it.
    let order = Requirements::usual(
        Rules::new(rules.squares())?.with_shape_of(rules),
        random_seed(),
    );
    let mut board = order.make()?;
    board.set_rules(rules)?;
    let command = Vec::from_iter(rules.has_full_rows().then(|| order.command()));
    Ok(Document::from_text(
        Document::RANDOM,
        write::board_file(&board, &command),
    )?)
}

fn described(Change { edit, inverse }: Change) -> String {
    match (edit, inverse) {
        (Edit::SetJump(new), Edit::SetJump(old)) => format!("replaced {old} with {new}"),
        (Edit::SetJump(new), _) => format!("added {new}"),
        (Edit::RemoveJump(_), Edit::SetJump(old)) => format!("removed {old}"),
        (Edit::SetRules(new), Edit::SetRules(old)) if new.die() != old.die() => {
            format!("set the die to {}", counted(new.die(), "face"))
        }
        (Edit::SetRules(new), Edit::SetRules(old)) if new.start() != old.start() => {
            format!("set the start to {}", new.start())
        }
        (Edit::SetRules(new), _) if new.has_full_rows() => {
            format!("set the grid to {}×{}", new.columns(), new.rows())
        }
        (Edit::SetRules(new), _) => {
            format!(
                "set the board to {} squares in {} columns",
                new.squares(),
                new.columns()
            )
        }
        (Edit::RemoveJump(from), _) => format!("cleared {from}"),
    }
}
