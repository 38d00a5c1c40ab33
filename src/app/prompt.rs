//! The prompt: what is typed there, and what it does.

use std::error::Error;
use std::path::PathBuf;

use tui_input::Input;

use super::{App, Effect, Mode, Purpose, SaveRequest};
use crate::board::{BoardError, Rules, Square};
use crate::editor::Edit;
use crate::format::{Setting, Statement, statement};
use crate::words::quoted;

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose, guidance: &str) {
        self.mode = Mode::Prompt(purpose, Input::default());
        self.say(guidance);
    }

    pub(super) fn accept_prompt(&mut self) -> Option<Effect> {
        let Mode::Prompt(purpose, input) = &self.mode else {
            return None;
        };
        let (purpose, text) = (*purpose, input.value().trim().to_owned());
        if text.is_empty() && !matches!(purpose, Purpose::YourAnswer) {
            self.cancel();
            return None;
        }
        self.mode = Mode::Explore;
        let result = match purpose {
            Purpose::SaveAs(then) => {
                return Some(Effect::Save(SaveRequest {
                    path: typed_path(&text),
                    may_replace: false,
                    then,
                }));
            }
            Purpose::Command => self.command(&text),
            Purpose::JumpEnd(carry) => {
                self.mode = Mode::Carry(carry);
                self.typed_square(&text).and_then(|end| {
                    self.cursor = end;
                    Ok(self.put_down(carry)?)
                })
            }
            Purpose::YourAnswer => self.typed_answer(&text),
        };
        result.unwrap_or_else(|error| self.warn(format!("Not done: {error}")));
        None
    }

    fn command(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.go_to(self.typed_square(text)?);
            self.say("");
            return Ok(());
        }
        let rules = self.board().rules();
        let edit = match statement(text).map_err(|error| error.cause_and_fix())? {
            Statement::Jump(jump, _) => Edit::SetJump(jump),
            Statement::Grid { columns, rows } => {
                Edit::SetRules(rules.with_shape_of(Rules::grid(columns, rows)?))
            }
            Statement::Set(setting, value) => Edit::SetRules(changed(rules, setting, value)?),
        };
        self.edit(edit)?;
        if let Edit::SetJump(jump) = edit {
            self.cursor = jump.from;
        }
        Ok(())
    }

    fn typed_square(&self, text: &str) -> Result<Square, Box<dyn Error>> {
        let square = text
            .parse()
            .map_err(|_| format!("{} is not a square's number", quoted(text)))?;
        self.board().rules().check_square(square)?;
        Ok(square)
    }

    fn typed_answer(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        let number = || {
            text.parse()
                .ok()
                .filter(|&answer| answer >= -1)
                .ok_or("an answer is a whole number, or -1")
        };
        self.show_explanation(if text.is_empty() {
            None
        } else {
            Some(number()?)
        });
        Ok(())
    }
}

fn changed(rules: Rules, setting: Setting, value: u32) -> Result<Rules, BoardError> {
    let shape = match setting {
        Setting::Start => return rules.with_start(value),
        Setting::Die => return rules.with_die(value),
        Setting::Columns => rules.with_columns(value),
        Setting::Rows => Rules::grid(rules.columns(), value),
        Setting::Side => Rules::grid(value, value),
        Setting::Squares | Setting::Size => Rules::new(value),
    };
    Ok(rules.with_shape_of(shape?))
}

/// No shell stands between the prompt and the file, so `~/` is expanded here.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let at_home = text
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| text.into())
}
