//! Carrying a jump: its end follows the cursor, and the route follows the jump.

use super::board::{self, BoardView, commands};
use crate::board::{BoardError, Jump, Square};
use crate::explorer::editor::Edit;
use crate::explorer::popups::Prompt;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{Group, HasKeys, KeyTable};
use crate::explorer::session::{Figures, Screen, Session, add_cursor_keys};
use crate::explorer::ui::Drawing;

#[derive(Debug, Clone, Copy)]
struct CarryScreen {
    from: Square,
    /// The board's figures before the jump was picked up.
    before: Option<Figures>,
    view: BoardView,
}

pub fn pick_up(view: BoardView, session: &mut Session) {
    let from = session.cursor.square;
    if from == session.board().squares() {
        return session.refuse(&BoardError::JumpFromLast(from));
    }
    let before = session.solution.figures();
    let carry = CarryScreen { from, before, view };
    carry.move_end(session.board().after_landing(from), session);
    session.push_screen(carry);
}

impl CarryScreen {
    fn move_end(self, to: Square, session: &mut Session) {
        let Self { from, before, .. } = self;
        let jump = Jump { from, to };
        session.cursor.square = to;
        match session.workspace.try_out(Edit::SetJump(jump)) {
            Ok(()) => session.say_edit(format!("With {jump}"), before, None),
            Err(_) => session.say(format!(
                "Move to where the jump from {from} ends: higher makes a ladder, lower a snake"
            )),
        }
    }

    fn put_down(self, session: &mut Session) -> Result<(), BoardError> {
        let (from, to) = (self.from, session.cursor.square);
        session.edit_since(Edit::SetJump(Jump { from, to }), self.before)?;
        session.pop_screen();
        Ok(())
    }

    fn cancel(self, session: &mut Session) {
        session.cursor.square = self.from;
        session.say("");
        session.pop_screen();
    }

    fn prompt_for_end(self) -> Prompt {
        let prompt = Prompt::new("Ends on:", move |text, session| {
            session.cursor.square = commands::typed_square(text, session)?;
            Ok(self.put_down(session)?)
        });
        prompt.on_cancel(move |session| self.cancel(session))
    }
}

impl HasKeys for CarryScreen {
    fn keys(&self, keys: &mut KeyTable<Self>, session: &Session) {
        add_cursor_keys(keys, session, |carry, session, to| {
            carry.move_end(to, session)
        });
        keys.add("Enter", Safe, |carry, session| {
            if let Err(error) = carry.put_down(session) {
                session.refuse(&error);
            }
        })
        .help(Group::Edit, "Enter", "end the jump here")
        .hint("Enter", "set its end");
        keys.add_typed("0-9 :", Safe, |carry, session, key| {
            let prompt = carry.prompt_for_end().opened_by(key);
            prompt.ask("Type the square where the jump ends", session);
        })
        .help(Group::Edit, "45 Enter", "end it on 45");
        keys.add("Esc", Safe, |carry, session| carry.cancel(session))
            .help(Group::Edit, "Esc", "leave the jump as it was")
            .hint("Esc", "cancel")
            .essential(true);
        keys.add_general(true);
    }
}

impl Screen for CarryScreen {
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a> {
        board::drawing(session, self.view, Some(self.from))
    }

    fn close(&mut self, session: &mut Session) {
        session.workspace.end_trial();
    }
}
