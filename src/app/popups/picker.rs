//! Choosing a board to open: a built-in one from a list, or a file by its path.

use crossterm::event::{Event, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::{Popup, insert, typed_path};
use crate::app::{Next, Shared, Work, keys};
use crate::builtin;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Accept,
    Cancel,
}

#[derive(Default)]
pub(in crate::app) struct Picker {
    pub chosen: usize,
    /// A path that is typed here is opened instead of the chosen board.
    pub input: Input,
}

impl Picker {
    pub fn open(shared: &mut Shared) -> Next {
        shared.say("Choose a board, or type a file's path");
        Next::Popup(Popup::Picker(Self::default()))
    }

    pub fn press(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        let count = builtin::ALL.len();
        match keys::action_for(keys::PICKER, key) {
            Some(Action::Up) => self.choose((self.chosen + count - 1) % count),
            Some(Action::Down) => self.choose((self.chosen + 1) % count),
            // The list stays open until the board has been read, in case it cannot be.
            Some(Action::Accept) => shared.request_work(self.opening()),
            Some(Action::Cancel) => {
                shared.say("");
                return Next::ClosePopup;
            }
            None => {
                self.input.handle_event(&Event::Key(key));
            }
        }
        Next::Stay
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.input.reset();
    }

    fn opening(&self) -> Work {
        match self.input.value().trim() {
            "" => Work::OpenBuiltin(builtin::ALL[self.chosen]),
            typed => Work::Open(typed_path(typed)),
        }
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
