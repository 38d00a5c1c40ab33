//! What each kind of named value does to the board that is being read.

use super::found::{Found, LIST_THEM, no_value, unknown_numbers};
use super::items::{Item, Items};
use super::jumps;
use super::lexer::{Value, inside};
use super::shape::{Shape, unwrapped};
use crate::board::JumpKind;
use crate::format::{Excuse, Piece, Problem, Setting, board_file, names};
use crate::import::rows::Rows;

/// A list that is given one of these words is empty on purpose.
const EMPTY_LISTS: &str = "null none nil new dict list make";

impl<'a> Found<'a> {
    pub fn named_jumps(&mut self, item: &Item<'a>, kind: Option<JumpKind>) -> Result<(), Problem> {
        self.has_named_jumps = true;
        self.n_is_the_side |= match item.value {
            Value::Text(_) => true,
            Value::List(list) if kind.is_none() => list.starts_with(char::is_numeric),
            _ => ["lad", "sn"].contains(&item.name.text),
        };
        match item.value {
            Value::Nothing => return Err(no_value(item.name, LIST_THEM)),
            Value::Words if names::has_part(&item.whole, EMPTY_LISTS) => {}
            Value::Words => self.unfilled.push((kind, item.name)),
            Value::Group(group) if group.has_letters() && !group.has_digits() => {
                self.unfilled.push((kind, item.name))
            }
            value => {
                let is_call = matches!(value, Value::Group(group) if group.starts_with('('));
                return jumps::read(item, kind, item.is_declared || !is_call, &mut self.draft);
            }
        }
        self.draft.used.push(item.head.span());
        Ok(())
    }

    /// Reads jumps under a name that does not say that they are jumps.
    pub fn guessed_jumps(&mut self, item: &Item<'a>) -> Result<(), Problem> {
        refuse_slip(item.name)?;
        let first = self.draft.jumps.len();
        jumps::read(item, None, false, &mut self.draft)?;
        let end = self.draft.jumps.len();
        match self.guesses.last_mut() {
            Some((name, jumps)) if name.text == item.name.text => jumps.end = end,
            _ => self.guesses.push((item.name, first..end)),
        }
        Ok(())
    }

    pub fn setting(&mut self, item: &Item<'_>, setting: Setting) -> Result<(), Problem> {
        let mut value = item.value;
        // JSON has to put `8x8` in quotes.
        if let Value::Text(text) = value
            && let Some(only) = Items::of(text).find(|it| it.whole.text == text.text)
        {
            value = only.value;
        }
        let number = match value {
            Value::Number(token) => token.number()?,
            Value::Grid(columns, rows) if setting == Setting::Size => {
                self.draft.set(Setting::Columns, columns.number()?)?;
                return self.draft.set(Setting::Rows, rows.number()?);
            }
            _ => return Err(no_value(item.name, "give it one number, in digits")),
        };
        if names::is_one_of(&item.name, "n") && self.n.is_none() {
            self.n = Some(number);
            return Ok(());
        }
        // A program may well throw three dice, though a board file's `dice 3` has always meant faces.
        if names::is_one_of(&item.name, "dice") && number.value <= 3 {
            return Err(board_file::count_of_dice(item.whole, number.value));
        }
        self.draft.set(setting, number)
    }

    pub fn matrix(&mut self, group: Piece<'_>) -> Result<(), Problem> {
        let mut rows = Rows::default();
        for row in Items::of(inside(group)) {
            let Value::Group(cells) = row.value else {
                return Err(Problem::at(row.whole, "expected a row in brackets here"));
            };
            rows.add_row(inside(unwrapped(cells)))?;
        }
        rows.finish(group.span(), &mut self.draft)
    }

    /// Hands an item that says nothing about the board to the accounts, or refuses it.
    pub fn other(&mut self, item: &Item<'_>) -> Result<(), Problem> {
        let is_named = !item.name.is_empty();
        let excuse = match item.value {
            Value::Nothing | Value::Words if item.has_index => Excuse::Name,
            Value::Nothing | Value::Words => Excuse::Prose,
            _ if !item.whole.has_digits() => return Ok(()),
            _ if refuse_slip(item.name).is_err() => return refuse_slip(item.name),
            Value::Text(text) if !is_only_pairs(text) => Excuse::Label,
            Value::Number(_) | Value::Formula | Value::Grid(..) if item.is_assigned => Excuse::Name,
            Value::Group(group) if !group.has_digits() || is_named && holds_one_number(group) => {
                Excuse::Name
            }
            Value::Group(_) | Value::Text(_) if is_named => return Err(unknown_numbers(item.name)),
            // The accounts report any number that is neither used nor passed over.
            _ => return Ok(()),
        };
        self.draft.pass_over(item.whole, excuse);
        Ok(())
    }
}

/// Refuses a name such as `snaeks`. A `title` is not a slip for `tiles`, nor `board2` for `board`.
fn refuse_slip(name: Piece<'_>) -> Result<(), Problem> {
    match names::misspelt(&name).filter(|_| name.len() > 4 && !name.has_digits()) {
        None | Some("tiles" | "board") => Ok(()),
        Some(_) => Err(board_file::unknown_word(name)),
    }
}

/// Pairs of numbers may be jumps; a date or a time has three.
fn is_only_pairs(text: Piece<'_>) -> bool {
    let has_nothing_else = text.tokens().all(|it| it.is_number() || it.is_separator());
    has_nothing_else && text.numbers().count().is_multiple_of(2)
}

/// Whether this is like `Board(100, snakes)`, and not like `if (square == 16)`.
fn holds_one_number(group: Piece<'_>) -> bool {
    let compares = group.contains(['=', '<', '>']);
    group.numbers().count() == 1 && !compares && Shape::of(group) != Shape::Record
}
