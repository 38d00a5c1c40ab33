//! Choosing a board to open: a built-in one or a rescue file from a list, or a file by its path.

use tui_input::Input;

use super::leaving::depart;
use super::opening::{self, BoardToOpen};
use super::recovery::{self, waiting_rescues};
use crate::explorer::popups::{Question, paste_line, step_round, type_into, typed_path};
use crate::explorer::session::file_work::Destination;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Popup, Session};
use crate::explorer::ui::Contents;
use crate::formats::builtin;
use crate::store::rescue::{RescueFile, is_rescue};
use crate::words::printable;

#[derive(Default)]
struct Picker {
    chosen: usize,
    /// A path that is typed here is opened instead of the chosen board.
    input: Input,
}

/// One line of the list.
struct Choice {
    name: &'static str,
    description: String,
    board: BoardToOpen,
}

pub fn choose_board(session: &mut Session) {
    session.say("Choose a board, or type a file's path");
    recovery::find_rescues(session);
    session.open(Picker::default());
}

fn choices(session: &Session) -> Vec<Choice> {
    let mut choices = Vec::new();
    for builtin in builtin::ALL {
        choices.push(Choice {
            name: builtin.name,
            description: builtin.purpose.into(),
            board: BoardToOpen::Builtin(builtin),
        });
    }
    for rescue in waiting_rescues(session) {
        choices.push(Choice {
            name: "rescued",
            description: printable(&rescue.file.path.to_string_lossy()),
            board: BoardToOpen::File(rescue.file.path.clone()),
        });
    }
    choices
}

impl Picker {
    fn step(&mut self, by: isize, session: &Session) {
        self.chosen = step_round(self.chosen, by, choices(session).len());
        self.input.reset();
    }

    fn accept(&mut self, session: &mut Session) {
        let mut choices = choices(session);
        let board = match self.input.value().trim() {
            "" => {
                choices
                    .swap_remove(self.chosen.min(choices.len() - 1))
                    .board
            }
            typed => BoardToOpen::File(typed_path(typed)),
        };
        match board {
            // Recovering closes nothing, so there is no need to ask about unsaved edits.
            BoardToOpen::File(path) if is_rescue(&path) => recovery::recover_from(path, session),
            board => depart(
                Destination::AnotherBoard,
                |session| opening::open(board, session),
                session,
            ),
        }
    }

    fn cancel(&mut self, session: &mut Session) {
        session.cancel_request();
        session.say("");
        session.close_popup();
    }

    fn chosen_rescue(&self, session: &Session) -> Option<RescueFile> {
        let index = self.chosen.checked_sub(builtin::ALL.len())?;
        let file = waiting_rescues(session).get(index)?.file.clone();
        self.input.value().is_empty().then_some(file)
    }
}

fn ask_to_delete(file: RescueFile, session: &mut Session) {
    let path = file.path.display();
    let wording = format!("Delete {path}? The edits in it would be lost.");
    let question = Question::new(wording, |session| {
        recovery::delete_rescue(file, session);
        choose_board(session);
    });
    session.open(question.on_no(choose_board));
}

impl HasKeys for Picker {
    fn keys(&self, keys: &mut KeyTable<Self>, session: &Session) {
        keys.add("↑", Safe, |picker, session| picker.step(-1, session))
            .hint("↑↓", "choose");
        keys.add("↓", Safe, |picker, session| picker.step(1, session));
        keys.add("Enter", Safe, Self::accept)
            .hint("Enter", "accept");
        if let Some(file) = self.chosen_rescue(session) {
            keys.add("Delete", Safe, |_, session| ask_to_delete(file, session))
                .hint("Del", "delete");
        }
        keys.add("Esc", Safe, Self::cancel)
            .hint("Esc", "cancel")
            .essential(true);
        keys.add_control_keys();
        keys.add_typed("Any", Safe, |picker, _, key| {
            type_into(&mut picker.input, key)
        });
    }
}

impl Popup for Picker {
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>, session: &Session) {
        let choices = choices(session);
        // No board is chosen while a path is being typed.
        let chosen = self.input.value().is_empty().then_some(self.chosen);
        contents.prompt = Some(("Open:", &self.input));
        contents.popup = Some(Box::new(move |surface| {
            let mut lines = Vec::new();
            for (index, choice) in choices.iter().enumerate() {
                let is_chosen = chosen == Some(index);
                lines.push(
                    surface
                        .pen
                        .choice(choice.name, 12, &choice.description, is_chosen),
                );
            }
            surface.list("Open a board", &lines, chosen.unwrap_or(0));
        }));
    }

    /// Takes a pasted line as a path, unless it looks like a board.
    fn take_paste(&mut self, text: &str) -> bool {
        paste_line(&mut self.input, text, |line| {
            !line.contains(['[', '{', '='])
        })
    }
}
