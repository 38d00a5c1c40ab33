//! What can lie over a mode and take its keys for a while.

mod command;
pub mod picker;
pub mod prompt;
pub mod question;
pub mod searches;
pub mod sheet;

use std::path::PathBuf;

use picker::Picker;
use prompt::Prompt;
use question::Question;
use searches::SearchMenu;
use sheet::Sheet;
use tui_input::{Input, InputRequest};

use super::{Departure, Hint, Shared, help, keys};
use crate::words::printable;

/// A longer paste is not meant for a prompt.
const LONGEST_TYPED: usize = 1000;

pub(super) enum Popup {
    Sheet(Sheet),
    Prompt(Prompt),
    Picker(Picker),
    Question(Question),
    SearchMenu(SearchMenu),
}

impl Popup {
    pub fn hints(&self, shared: &Shared) -> Vec<Hint> {
        match self {
            Self::Sheet(sheet) => sheet::hints(sheet, shared.viewport),
            Self::SearchMenu(_) => help::all_hints(keys::SEARCH_MENU),
            Self::Prompt(_) => help::all_hints(keys::PROMPT),
            Self::Picker(picker) => picker.hints(shared),
            Self::Question(question) => help::all_hints(question.replies()),
        }
    }

    pub fn asks_about_quitting(&self) -> bool {
        matches!(self, Self::Question(Question::Discard(Departure::Quit)))
    }

    /// Offers pasted text to the popup. Text that it does not take is read as a board.
    pub fn take_paste(&mut self, text: &str) -> bool {
        let line = text.trim();
        let is_one_line = line.len() <= LONGEST_TYPED && !line.contains(['\n', '\r']);
        match self {
            Self::Sheet(_) | Self::SearchMenu(_) => false,
            Self::Prompt(prompt) => is_one_line && prompt.take_paste(line),
            Self::Picker(picker) => is_one_line && picker.take_paste(line),
            // A question has to be answered before anything else happens.
            Self::Question(_) => true,
        }
    }
}

fn insert(line: &str, input: &mut Input) {
    for character in printable(line).chars() {
        input.handle(InputRequest::InsertChar(character));
    }
}

/// No shell stands between a prompt and the file, so `~/` is expanded here.
fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
