//! The commands that are typed after `:`.
//!
//! A command is a square to go to, `new`, `clear`, `step`, or any line of a board file.

use std::error::Error;

use crossterm::event::KeyEvent;

use super::new_boards;
use crate::board::{Rules, Square};
use crate::explorer::editor::Edit;
use crate::explorer::popups::{Prompt, PromptResult};
use crate::explorer::session::{Screen, Session};
use crate::formats::native::board_file::KEYWORDS_TO_SUGGEST;
use crate::formats::native::{ReadError, Statement, statement};
use crate::words::quoted;

/// What a screen does for `:step 7`.
type ShowStep<S> = fn(&mut S, usize, &mut Session);

/// `key` is the colon or the digit that opens the prompt.
pub fn prompt<S: Screen>(key: KeyEvent, show_step: ShowStep<S>) -> Prompt {
    Prompt::new(":", move |text, session| run(text, show_step, session))
        .opened_by(key)
        .taking_pastes_if(is_command)
}

fn is_command(line: &str) -> bool {
    let (word, _) = split_first_word(line);
    matches!(word.as_str(), "new" | "clear" | "step")
        || line.parse::<Square>().is_ok()
        || statement(line).is_ok()
}

fn run<S: Screen>(text: &str, show_step: ShowStep<S>, session: &mut Session) -> PromptResult {
    let (word, rest) = split_first_word(text);
    match word.as_str() {
        "new" => new_board(rest, session),
        "clear" => clear(rest, session),
        "step" => step(rest, show_step, session),
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => go_to(text, session),
        _ => apply_statement(text, session),
    }
}

/// Returns the letters that `text` starts with, in lower case, and what follows them.
fn split_first_word(text: &str) -> (String, &str) {
    let end = text
        .find(|c: char| !c.is_alphabetic())
        .unwrap_or(text.len());
    (text[..end].to_lowercase(), text[end..].trim())
}

/// The new board keeps the start and the die, as a random one does.
fn new_board(size: &str, session: &mut Session) -> PromptResult {
    let mut rules = session.board().rules();
    if !size.is_empty() {
        rules = rules.with_shape_of(typed_grid(size)?);
    }
    session.say("");
    new_boards::make_blank(rules, session);
    Ok(())
}

/// A size may be written in any way that a board file's `grid` line allows.
fn typed_grid(size: &str) -> Result<Rules, Box<dyn Error>> {
    let Ok(Statement::Grid { columns, rows }) = statement(&format!("grid {size}")) else {
        let size = quoted(size);
        return Err(format!("{size} is not a size: give columns and rows, as in :new 8x8").into());
    };
    Ok(Rules::grid(columns, rows)?)
}

fn clear(rest: &str, session: &mut Session) -> PromptResult {
    if !rest.is_empty() {
        return Err("type :clear alone to remove every jump, or x to remove one".into());
    }
    Ok(session.edit(Edit::RemoveAllJumps)?)
}

fn step<S: Screen>(number: &str, show_step: ShowStep<S>, session: &mut Session) -> PromptResult {
    let Ok(step) = number.parse() else {
        return Err("give the step's number, as in :step 7".into());
    };
    session.update_screen(move |screen, session| show_step(screen, step, session));
    Ok(())
}

fn go_to(text: &str, session: &mut Session) -> PromptResult {
    session.go_to(typed_square(text, session)?);
    session.say("");
    Ok(())
}

fn apply_statement(text: &str, session: &mut Session) -> PromptResult {
    let rules = session.board().rules();
    let edit = match statement(text).map_err(with_commands)? {
        Statement::Jump(drafted) => Edit::SetJump(drafted.jump),
        other => Edit::SetRules(other.changed_rules(rules)?),
    };
    let changed_square = edit.square();
    session.edit(edit)?;
    if let Some(square) = changed_square {
        session.cursor.square = square;
    }
    Ok(())
}

/// The prompt takes three commands that a file does not, so its list of keywords names them too.
fn with_commands(error: ReadError) -> String {
    let message = error.cause_and_fix();
    match message.split_once(KEYWORDS_TO_SUGGEST) {
        Some((start, _)) => format!("{start}:new, :clear, :step, {KEYWORDS_TO_SUGGEST}"),
        None => message,
    }
}

pub fn typed_square(text: &str, session: &Session) -> Result<Square, Box<dyn Error>> {
    let Ok(square) = text.parse() else {
        return Err(format!("{} is not a square's number", quoted(text)).into());
    };
    session.board().rules().check_square(square)?;
    Ok(square)
}
