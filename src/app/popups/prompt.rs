//! The prompt: what is typed there, and what it does.

use std::error::Error;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::{Popup, insert, typed_path};
use crate::app::modes::carry::Carry;
use crate::app::tasks::{ExplainTask, Task};
use crate::app::{Departure, Next, Shared, keys};
use crate::board::{BoardError, Rules, Square};
use crate::editor::Edit;
use crate::format::{Setting, Statement, statement};
use crate::words::quoted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Accept,
    Cancel,
}

pub(in crate::app) enum Purpose {
    Command,
    JumpEnd(Carry),
    SaveAs(Option<Departure>),
    YourAnswer,
}

pub(in crate::app) struct Prompt {
    purpose: Purpose,
    pub input: Input,
}

type Outcome = Result<Next, Box<dyn Error>>;

impl Prompt {
    pub fn open(purpose: Purpose, guidance: &str, shared: &mut Shared) -> Next {
        shared.say(guidance);
        Next::Popup(Popup::Prompt(Self {
            purpose,
            input: Input::default(),
        }))
    }

    /// A digit that opens the prompt is also the first thing typed into it.
    pub fn open_with(key: KeyEvent, purpose: Purpose, guidance: &str, shared: &mut Shared) -> Next {
        let input = match key.code {
            KeyCode::Char(digit @ '0'..='9') => Input::new(digit.into()),
            _ => Input::default(),
        };
        shared.say(guidance);
        Next::Popup(Popup::Prompt(Self { purpose, input }))
    }

    pub fn label(&self) -> &'static str {
        match self.purpose {
            Purpose::Command => ":",
            Purpose::JumpEnd(_) => "Ends on:",
            Purpose::SaveAs(_) => "Save as:",
            Purpose::YourAnswer => "Your answer:",
        }
    }

    pub fn press(&mut self, key: KeyEvent, shared: &mut Shared) -> Next {
        match keys::action_for(keys::PROMPT, key) {
            Some(Action::Accept) => self.accept(shared).unwrap_or_else(|error| {
                shared.warn(format!("Not done: {error}"));
                Next::ClosePopup
            }),
            Some(Action::Cancel) => self.cancel(shared),
            None => {
                self.input.handle_event(&Event::Key(key));
                Next::Stay
            }
        }
    }

    /// Takes a pasted line, unless it would begin a command and is not one.
    pub fn take_paste(&mut self, line: &str) -> bool {
        let begins_command =
            matches!(self.purpose, Purpose::Command) && self.input.value().is_empty();
        let is_command = line.parse::<Square>().is_ok() || statement(line).is_ok();
        let is_taken = is_command || !begins_command;
        if is_taken {
            insert(line, &mut self.input);
        }
        is_taken
    }

    fn cancel(&self, shared: &mut Shared) -> Next {
        if let Purpose::JumpEnd(carry) = self.purpose {
            return carry.cancel(shared);
        }
        shared.say("");
        Next::ClosePopup
    }

    fn accept(&self, shared: &mut Shared) -> Outcome {
        let text = self.input.value().trim();
        match &self.purpose {
            Purpose::YourAnswer => explain(text, shared),
            _ if text.is_empty() => Ok(self.cancel(shared)),
            Purpose::Command => run_command(text, shared),
            Purpose::JumpEnd(carry) => {
                shared.cursor.square = typed_square(text, shared)?;
                Ok(carry.put_down(shared)?)
            }
            Purpose::SaveAs(then) => Ok(shared.save_as(typed_path(text), then.clone())),
        }
    }
}

/// A command is a square to go to, or any line of a board file.
fn run_command(text: &str, shared: &mut Shared) -> Outcome {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        let square = typed_square(text, shared)?;
        shared
            .cursor
            .go_to(square, shared.solution.answer.as_deref());
        shared.say("");
        return Ok(Next::ClosePopup);
    }
    let rules = shared.board().rules();
    let edit = match statement(text).map_err(|error| error.cause_and_fix())? {
        Statement::Jump(jump, _) => Edit::SetJump(jump),
        Statement::Grid { columns, rows } => {
            Edit::SetRules(rules.with_shape_of(Rules::grid(columns, rows)?))
        }
        Statement::Set(setting, value) => Edit::SetRules(with_setting(rules, setting, value)?),
    };
    shared.edit(edit)?;
    if let Some(square) = edit.square() {
        shared.cursor.square = square;
    }
    Ok(Next::ClosePopup)
}

fn with_setting(rules: Rules, setting: Setting, value: u32) -> Result<Rules, BoardError> {
    let shape = match setting {
        Setting::Start => return rules.with_start(value),
        Setting::Die => return rules.with_die(value),
        Setting::Columns => rules.with_columns(value)?,
        Setting::Rows => Rules::grid(rules.columns(), value)?,
        Setting::Side => Rules::grid(value, value)?,
        Setting::Squares | Setting::Size => Rules::new(value)?,
    };
    Ok(rules.with_shape_of(shape))
}

fn typed_square(text: &str, shared: &Shared) -> Result<Square, Box<dyn Error>> {
    let Ok(square) = text.parse() else {
        return Err(format!("{} is not a square's number", quoted(text)).into());
    };
    shared.board().rules().check_square(square)?;
    Ok(square)
}

fn explain(text: &str, shared: &mut Shared) -> Outcome {
    let claimed = match text.parse() {
        Ok(answer @ -1..) => Some(answer),
        _ if text.is_empty() => None,
        _ => return Err("an answer is a whole number, or -1".into()),
    };
    shared.say("");
    shared.request(Task::Explain(ExplainTask {
        claimed,
        answer: shared.solution.answer.clone(),
        is_matrix: shared.document().is_matrix(),
    }));
    Ok(Next::ClosePopup)
}
