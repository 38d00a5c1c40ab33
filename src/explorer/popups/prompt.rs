//! A line to type in.

use std::error::Error;
use std::path::PathBuf;

use crossterm::event::{Event, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::Reaction;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable, digit_of};
use crate::explorer::session::{Popup, Session};
use crate::explorer::ui::Contents;
use crate::words::printable;

/// A longer paste is not meant for a prompt.
const LONGEST_TYPED: usize = 1000;

/// An error is shown in the status line.
pub type PromptResult = Result<(), Box<dyn Error>>;
type OnAnswer = Box<dyn FnOnce(&str, &mut Session) -> PromptResult>;

pub struct Prompt {
    label: &'static str,
    input: Input,
    on_answer: Option<OnAnswer>,
    on_cancel: Option<Reaction>,
    /// Otherwise Enter on an empty line cancels.
    accepts_empty: bool,
    /// Whether a line that is pasted into the empty prompt is meant for it.
    may_begin_with: fn(&str) -> bool,
}

impl Prompt {
    pub fn new(
        label: &'static str,
        on_answer: impl FnOnce(&str, &mut Session) -> PromptResult + 'static,
    ) -> Self {
        Self {
            label,
            input: Input::default(),
            on_answer: Some(Box::new(on_answer)),
            on_cancel: None,
            accepts_empty: false,
            may_begin_with: |_| true,
        }
    }

    pub fn filled_with(mut self, text: String) -> Self {
        self.input = Input::new(text);
        self
    }

    /// A digit that opens the prompt is also the first thing typed into it.
    pub fn opened_by(self, key: KeyEvent) -> Self {
        let digit = digit_of(key).map(|digit| digit.to_string());
        self.filled_with(digit.unwrap_or_default())
    }

    pub fn accepting_empty(mut self) -> Self {
        self.accepts_empty = true;
        self
    }

    pub fn taking_pastes_if(mut self, may_begin_with: fn(&str) -> bool) -> Self {
        self.may_begin_with = may_begin_with;
        self
    }

    pub fn on_cancel(mut self, reaction: impl FnOnce(&mut Session) + 'static) -> Self {
        self.on_cancel = Some(Box::new(reaction));
        self
    }

    pub fn ask(self, guidance: &str, session: &mut Session) {
        session.say(guidance);
        session.open(self);
    }

    fn accept(&mut self, session: &mut Session) {
        let text = self.input.value().trim();
        if text.is_empty() && !self.accepts_empty {
            return self.cancel(session);
        }
        session.close_popup();
        if let Some(on_answer) = self.on_answer.take()
            && let Err(error) = on_answer(text, session)
        {
            session.warn(format!("Not done: {error}"));
        }
    }

    fn cancel(&mut self, session: &mut Session) {
        session.say("");
        session.close_popup();
        if let Some(on_cancel) = self.on_cancel.take() {
            on_cancel(session);
        }
    }
}

impl HasKeys for Prompt {
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        keys.add("Enter", Safe, Self::accept)
            .hint("Enter", "accept");
        keys.add("Esc", Safe, Self::cancel)
            .hint("Esc", "cancel")
            .essential(true);
        keys.add_control_keys();
        keys.add_typed("Any", Safe, |prompt, _, key| {
            type_into(&mut prompt.input, key)
        });
    }
}

impl Popup for Prompt {
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>, _: &Session) {
        contents.prompt = Some((self.label, &self.input));
    }

    fn take_paste(&mut self, text: &str) -> bool {
        let has_begun = !self.input.value().is_empty();
        let may_begin_with = self.may_begin_with;
        paste_line(&mut self.input, text, |line| {
            has_begun || may_begin_with(line)
        })
    }
}

pub fn type_into(input: &mut Input, key: KeyEvent) {
    input.handle_event(&Event::Key(key));
}

/// Types pasted text, if it is one line and `is_wanted`. Returns whether it did.
pub fn paste_line(input: &mut Input, text: &str, is_wanted: impl Fn(&str) -> bool) -> bool {
    let line = text.trim();
    let is_taken = line.len() <= LONGEST_TYPED && !line.contains(['\n', '\r']) && is_wanted(line);
    if is_taken {
        for character in printable(line).chars() {
            input.handle(InputRequest::InsertChar(character));
        }
    }
    is_taken
}

/// No shell stands between a prompt and the file, so `~/` is expanded here.
pub fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
