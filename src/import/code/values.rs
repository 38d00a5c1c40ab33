//! What a named value other than a list of jumps does to the board.

use super::found::{Ends, Found, no_value, unknown_numbers};
use super::items::{Item, Items, Value};
use super::lexer::Group;
use super::shape::{Shape, unwrapped};
use crate::format::names::{self, EndName, Setting};
use crate::format::{Draft, Excuse};
use crate::format::{Kind, Piece};
use crate::format::{Problem, board_file};
use crate::import::rows::Rows;
use crate::words::quoted;

pub(super) fn setting(
    item: &Item<'_>,
    setting: Setting,
    found: &mut Found<'_>,
) -> Result<(), Problem> {
    let name = item.name.unwrap_or(item.whole);
    let value = match item.value {
        Value::Text(text) => Items::of(text)
            .next()
            .transpose()?
            .filter(|inner| inner.whole.text == text.text)
            .map_or(item.value, |inner| inner.value),
        value => value,
    };
    match value {
        Value::Grid(columns, rows) if setting == Setting::Size => {
            found.draft.set(Setting::Columns, columns.number()?)?;
            found.draft.set(Setting::Rows, rows.number()?)
        }
        Value::Number(number) if names::is_one_of(name.text, "n") && found.n.is_none() => {
            found.n = Some(number.number()?);
            Ok(())
        }
        Value::Number(number) => {
            let stated = number.number()?;
            // A program may well throw three dice, though a board file's `dice 3` has always meant faces.
            if names::is_one_of(name.text, "dice") && stated.value <= 3 {
                return Err(board_file::count_of_dice(number.piece, stated.value));
            }
            found.draft.set(setting, stated)
        }
        _ => Err(no_value(name, "give it one number, in digits")),
    }
}

pub(super) fn list_of_ends<'a>(
    item: &Item<'a>,
    end: EndName,
    group: Group<'a>,
) -> Result<Ends<'a>, Problem> {
    let mut squares = Vec::new();
    for token in unwrapped(group).inside.tokens() {
        if !token.is_mark(",;\"'") && token.kind != Kind::Mark('\n') {
            squares.push(token.number()?);
        }
    }
    Ok(Ends {
        name: item.name.unwrap_or(item.whole),
        end,
        squares,
    })
}

pub(super) fn matrix(group: Group<'_>, draft: &mut Draft) -> Result<(), Problem> {
    let mut rows = Rows::default();
    for row in Items::of(group.inside) {
        let row = row?;
        let Value::Group(cells) = row.value else {
            return Err(Problem::at(
                row.whole.span(),
                "expected a row in brackets here",
            ));
        };
        rows.add_row(unwrapped(cells).inside)?;
    }
    rows.finish(group.span, draft)
}

/// Hands an item that says nothing about the board to the accounts, or refuses it.
pub(super) fn other(item: &Item<'_>, found: &mut Found<'_>) -> Result<(), Problem> {
    found.count_name(item.whole)?;
    let name = item.name.unwrap_or(item.whole);
    if item.whole.has_digits() && !matches!(item.value, Value::Nothing | Value::Words) {
        refuse_slip(name)?;
    }
    let excuse = match item.value {
        Value::Nothing | Value::Words if item.index.is_none() => Excuse::Prose,
        Value::Nothing | Value::Words => Excuse::Name,
        _ if !item.whole.has_digits() => return Ok(()),

        Value::Text(text) if !is_only_pairs(text) => Excuse::Label,
        Value::Number(_) | Value::Formula | Value::Grid(..) if item.is_assigned => Excuse::Name,
        Value::Group(group) if !group.inside.has_digits() => Excuse::Name,
        Value::Group(group) if item.name.is_some() && holds_one_number(group) => Excuse::Name,
        Value::Group(_) | Value::Text(_) if item.name.is_some() => {
            return Err(unknown_numbers(name));
        }
        // The accounts report any number that is neither used nor passed over.
        _ => return Ok(()),
    };
    found.draft.pass_over(item.whole, excuse);
    Ok(())
}

/// Refuses a name such as `snaeks`. A `title` is not a slip for `tiles`, nor `board2` for `board`.
pub(super) fn refuse_slip(name: Piece<'_>) -> Result<(), Problem> {
    let is_slip =
        names::misspelt(name.text).is_some_and(|meant| !["tiles", "board"].contains(&meant));
    if is_slip && name.text.len() > 4 && !name.has_digits() {
        return Err(board_file::unknown_word(name));
    }
    Ok(())
}

/// Pairs of numbers may be jumps; a date or a time has three.
fn is_only_pairs(text: Piece<'_>) -> bool {
    let numbers = text.tokens().filter(|token| token.is_number()).count();
    numbers % 2 == 0
        && text
            .tokens()
            .all(|token| token.is_number() || token.is_separator())
}

/// Whether this is like `Board(100, snakes)`, and not like `if (square == 16)`.
fn holds_one_number(group: Group<'_>) -> bool {
    let numbers = group.inside.tokens().filter(|token| token.is_number());
    numbers.count() == 1
        && !group.inside.text.contains(['=', '<', '>'])
        && Shape::of(group) != Shape::Record
}

/// `next[3] = 24` is square 4 in a program that counts from 0, and square 3 in one that does not.
pub(super) fn refuse_indexed(item: &Item<'_>) -> Result<(), Problem> {
    let is_to_a_cell = item
        .head
        .text
        .split_once('=')
        .is_some_and(|(target, _)| target.trim_end().ends_with(']'));
    if item.index.is_some() && is_to_a_cell && !matches!(item.value, Value::Group(_)) {
        let cause = format!(
            "{} may count squares from 0 or from 1",
            quoted(item.whole.text)
        );
        let help = "write each jump as a pair counted from 1, as in `jumps = [[4, 14], [17, 7]]`";
        return Err(Problem::at(item.whole.span(), cause).help(help));
    }
    Ok(())
}
