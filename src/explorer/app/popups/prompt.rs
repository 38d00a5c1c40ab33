//! The prompt: what is typed there, and what it does.

use std::collections::BTreeSet;
use std::error::Error;

use tui_input::{Input, InputRequest};

use super::command::{self, typed_square};
use super::{Popup, insert, typed_path};
use crate::explorer::app::{Departure, Next, Shared};
use crate::explorer::editor::Save;
use crate::explorer::jobs::{Explain, Request};
use crate::words::quoted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Accept,
    Cancel,
    Type(InputRequest),
}

pub(in crate::explorer::app) enum Purpose {
    Command,
    JumpEnd,
    SaveAs(Save, Option<Departure>),
    YourAnswer,
    /// The lesson has asked which squares are added next.
    AddedSquares,
}

pub(in crate::explorer::app) struct Prompt {
    purpose: Purpose,
    pub input: Input,
}

impl Prompt {
    pub fn open(purpose: Purpose, guidance: &str, shared: &mut Shared) -> Next {
        Self::open_filled(String::new(), purpose, guidance, shared)
    }

    pub fn open_filled(
        text: String,
        purpose: Purpose,
        guidance: &str,
        shared: &mut Shared,
    ) -> Next {
        shared.say(guidance);
        let input = Input::new(text);
        Next::Popup(Popup::Prompt(Self { purpose, input }))
    }

    /// A digit that opens the prompt is also the first thing typed into it.
    pub fn open_with(
        digit: Option<u32>,
        purpose: Purpose,
        guidance: &str,
        shared: &mut Shared,
    ) -> Next {
        let text = digit.map(|digit| digit.to_string()).unwrap_or_default();
        Self::open_filled(text, purpose, guidance, shared)
    }

    pub fn label(&self) -> &'static str {
        match self.purpose {
            Purpose::Command => ":",
            Purpose::JumpEnd => "Ends on:",
            Purpose::SaveAs(..) => "Save as:",
            Purpose::YourAnswer => "Your answer:",
            Purpose::AddedSquares => "It adds:",
        }
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Accept => self.accept(shared).unwrap_or_else(|error| {
                shared.warn(format!("Not done: {error}"));
                Next::ClosePopup
            }),
            Action::Cancel => self.cancel(shared),
            Action::Type(change) => {
                self.input.handle(change);
                Next::Stay
            }
        }
    }

    /// Takes a pasted line, unless it would begin a command and is not one.
    pub fn take_paste(&mut self, line: &str) -> bool {
        let begins_command =
            matches!(self.purpose, Purpose::Command) && self.input.value().is_empty();
        let is_command = command::is_command(line);
        let is_taken = is_command || !begins_command;
        if is_taken {
            insert(line, &mut self.input);
        }
        is_taken
    }

    fn cancel(&self, shared: &mut Shared) -> Next {
        if matches!(self.purpose, Purpose::JumpEnd) {
            return Next::EndJump(None);
        }
        shared.say("");
        Next::ClosePopup
    }

    fn accept(&self, shared: &mut Shared) -> Result<Next, Box<dyn Error>> {
        let text = self.input.value().trim();
        match &self.purpose {
            Purpose::YourAnswer => explain(text, shared),
            Purpose::AddedSquares => Ok(guess(text, shared)),
            _ if text.is_empty() => Ok(self.cancel(shared)),
            Purpose::Command => command::run(text, shared),
            Purpose::JumpEnd => Ok(Next::EndJump(Some(typed_square(text, shared)?))),
            Purpose::SaveAs(save, then) => {
                Ok(shared.save_as(save.clone(), typed_path(text), then.clone()))
            }
        }
    }
}

/// A slip in typing is not a wrong answer, so the prompt stays open for it to be mended.
fn guess(text: &str, shared: &mut Shared) -> Next {
    let mut squares = BTreeSet::new();
    for word in text.split([' ', ',']) {
        if let Ok(square) = word.parse() {
            squares.insert(square);
        } else if !["", "-", "none", "nothing"].contains(&word.to_lowercase().as_str()) {
            shared.warn(format!("{} is not a square's number", quoted(word)));
            return Next::Stay;
        }
    }
    Next::Guess(squares)
}

fn explain(text: &str, shared: &mut Shared) -> Result<Next, Box<dyn Error>> {
    let claimed = match text.parse() {
        Ok(answer @ -1..) => Some(answer),
        _ if text.is_empty() => None,
        _ => return Err("an answer is a whole number, or -1".into()),
    };
    shared.say("");
    shared.request(Request::Explain(Explain {
        claimed,
        answer: shared.solution.answer.clone(),
        is_matrix: shared.document().is_matrix(),
    }));
    Ok(Next::ClosePopup)
}
