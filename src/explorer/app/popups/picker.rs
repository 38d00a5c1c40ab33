//! Choosing a board to open: a built-in one or a rescue file from a list, or a file by its path.

use tui_input::{Input, InputRequest};

use super::question::Question;
use super::{Popup, insert, typed_path};
use crate::explorer::app::help::{self, Hint};
use crate::explorer::app::{Departure, Next, Shared, keys};
use crate::explorer::jobs::BoardToOpen;
use crate::formats::builtin;
use crate::store::rescue::{RescueFile, is_rescue};
use crate::words::printable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Accept,
    Delete,
    Cancel,
    Type(InputRequest),
}

#[derive(Default)]
pub(in crate::explorer::app) struct Picker {
    pub chosen: usize,
    /// A path that is typed here is opened instead of the chosen board.
    pub input: Input,
}

/// One line of the list.
pub struct Choice {
    pub name: &'static str,
    pub description: String,
    board: BoardToOpen,
}

pub(in crate::explorer::app) fn choices(shared: &Shared) -> Vec<Choice> {
    let mut choices = Vec::new();
    for builtin in builtin::ALL {
        // What a built-in board is for tends to be its answer.
        let point = if shared.is_hidden {
            ""
        } else {
            builtin.point()
        };
        choices.push(Choice {
            name: builtin.name,
            description: point.into(),
            board: BoardToOpen::Builtin(builtin),
        });
    }
    for rescue in shared.waiting_rescues() {
        choices.push(Choice {
            name: "rescued",
            description: printable(&rescue.file.path.to_string_lossy()),
            board: BoardToOpen::File(rescue.file.path.clone()),
        });
    }
    choices
}

impl Picker {
    pub fn open(shared: &mut Shared) -> Next {
        shared.say("Choose a board, or type a file's path");
        shared.find_rescues();
        Next::Popup(Popup::Picker(Self::default()))
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let mut choices = choices(shared);
        let count = choices.len();
        match action {
            Action::Up => self.choose((self.chosen + count - 1) % count),
            Action::Down => self.choose((self.chosen + 1) % count),
            Action::Accept => {
                let board = match self.input.value().trim() {
                    "" => choices.swap_remove(self.chosen.min(count - 1)).board,
                    typed => BoardToOpen::File(typed_path(typed)),
                };
                match board {
                    // Recovering closes nothing, so there is no need to ask about unsaved edits.
                    BoardToOpen::File(path) if is_rescue(&path) => shared.request_recovery(path),
                    board => return shared.depart(Departure::Open(board)),
                }
            }
            Action::Delete => {
                if let Some(file) = self.chosen_rescue(shared) {
                    return Next::Popup(Popup::Question(Question::DeleteRescue(file)));
                }
            }
            Action::Cancel => {
                shared.cancel_request();
                shared.say("");
                return Next::ClosePopup;
            }
            Action::Type(change) => {
                self.input.handle(change);
            }
        }
        Next::Stay
    }

    pub fn works_now(&self, action: Action, shared: &Shared) -> bool {
        action != Action::Delete || self.chosen_rescue(shared).is_some()
    }

    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        let working =
            help::hints_in(keys::PICKER).filter(|&(action, _)| self.works_now(action, shared));
        working.map(|(_, hint)| hint).collect()
    }

    fn chosen_rescue(&self, shared: &Shared) -> Option<RescueFile> {
        let index = self.chosen.checked_sub(builtin::ALL.len())?;
        let file = shared.waiting_rescues().get(index)?.file.clone();
        self.input.value().is_empty().then_some(file)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.input.reset();
    }

    /// Takes a pasted line as a path, unless it looks like a board.
    pub fn take_paste(&mut self, line: &str) -> bool {
        let is_path = !line.contains(['[', '{', '=']);
        if is_path {
            insert(line, &mut self.input);
        }
        is_path
    }
}
