//! Carrying a jump: its end follows the cursor, and the route follows the jump.

use crate::board::{BoardError, Jump, Square};
use crate::explorer::app::cursor::Motion;
use crate::explorer::app::help::{self, Hint};
use crate::explorer::app::popups::prompt::{Prompt, Purpose};
use crate::explorer::app::status::EditNote;
use crate::explorer::app::{Mode, Next, Shared, keys};
use crate::explorer::editor::Edit;
use crate::explorer::jobs::Figures;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    PutDown,
    /// The digit, if one was pressed, is the first thing typed.
    TypeEnd(Option<u32>),
    Cancel,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::explorer::app) struct Carry {
    pub from: Square,
    /// The board's figures before the jump was picked up.
    before: Option<Figures>,
}

impl Carry {
    pub fn pick_up(shared: &mut Shared) -> Next {
        let from = shared.cursor.square;
        if from == shared.board().squares() {
            shared.refuse(&BoardError::JumpFromLast(from));
            return Next::Stay;
        }
        let carry = Self {
            from,
            before: shared.solution.figures(),
        };
        carry.move_end(shared.board().after_landing(from), shared);
        Next::Mode(Mode::Carry(carry))
    }

    pub fn move_cursor(self, motion: Motion, shared: &mut Shared) -> Next {
        self.move_end(shared.square_after(motion), shared);
        Next::Stay
    }

    pub fn act(self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::PutDown => self.put_down(shared).unwrap_or_else(|error| {
                shared.refuse(&error);
                Next::Stay
            }),
            Action::TypeEnd(digit) => {
                let guidance = "Type the square where the jump ends";
                Prompt::open_with(digit, Purpose::JumpEnd, guidance, shared)
            }
            Action::Cancel => self.cancel(shared),
        }
    }

    /// Ends the jump on a square that was typed, or puts it back if none was.
    pub fn end_on(self, end: Option<Square>, shared: &mut Shared) -> Next {
        let Some(end) = end else {
            return self.cancel(shared);
        };
        shared.cursor.square = end;
        self.put_down(shared).unwrap_or_else(|error| {
            shared.warn(format!("Not done: {error}"));
            Next::ClosePopup
        })
    }

    fn put_down(self, shared: &mut Shared) -> Result<Next, BoardError> {
        let jump = Jump {
            from: self.from,
            to: shared.cursor.square,
        };
        shared.edit_since(Edit::SetJump(jump), self.before)?;
        Ok(Next::Mode(Mode::Explore))
    }

    fn cancel(self, shared: &mut Shared) -> Next {
        shared.cursor.square = self.from;
        shared.say("");
        Next::Mode(Mode::Explore)
    }

    fn move_end(self, to: Square, shared: &mut Shared) {
        let Self { from, before } = self;
        let jump = Jump { from, to };
        shared.cursor.square = to;
        match shared.workspace.try_out(Edit::SetJump(jump)) {
            Ok(()) => shared.say_edit(
                format!("With {jump}"),
                EditNote {
                    before,
                    footnote: None,
                },
            ),
            Err(_) => shared.say(format!(
                "Move to where the jump from {from} ends: higher makes a ladder, lower a snake"
            )),
        }
    }
}

pub(super) fn hints() -> Vec<Hint> {
    [help::all_hints(keys::MOTIONS), help::all_hints(keys::CARRY)].concat()
}
