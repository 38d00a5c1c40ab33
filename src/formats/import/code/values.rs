//! What each kind of named value does to the board that is being read.

use regex::regex;

use super::Value::{Broken, Formula, Group, List, Nothing, Number, Text, Words};
use super::partial_board::{LIST_THEM, PartialBoard, computed_value, no_value, unknown_numbers};
use super::{Item, Items, Meaning, Shape, inside, jumps, unwrapped};
use crate::board::JumpKind;
use crate::formats::import::matrix_rows::MatrixRows;
use crate::formats::native::{Piece, Problem, Result, Setting, Unused, board_file, names};
use crate::words::quoted;

/// A list that is given one of these words is empty on purpose.
const EMPTY_LISTS: &str = "null none nil new dict list make";

impl<'a> PartialBoard<'a> {
    pub fn add(&mut self, item: &Item<'a>) -> Result<()> {
        let has_value = item.is_assigned || item.whole.has_digits() && !item.has_index;
        match (item.meaning, item.value) {
            (_, Broken(place, cause)) => return Err(Problem::at(place, cause)),
            (Meaning::Unrelated, _) => self.draft.mark_unused(item.whole, Unused::OtherData),
            (Meaning::Jumps(kind), _) if has_value => self.named_jumps(item, kind)?,
            (Meaning::Unknown, List(_)) => self.bare_jumps(item)?,
            (Meaning::Setting(setting), _) if has_value => self.setting(item, setting)?,
            (Meaning::Count(kind), Number(count)) => self.counts.push((kind, count.amount()?)),
            (Meaning::End(end), Group(list)) if list.has_digits() => self.ends.push((end, *item)),
            (Meaning::End(end), Number(_)) if end.kind.is_some() => self.ends.push((end, *item)),
            _ => self.ignore(item)?,
        }
        Ok(())
    }

    fn named_jumps(&mut self, item: &Item<'a>, kind: Option<JumpKind>) -> Result<()> {
        self.has_named_jumps = true;
        self.n_is_the_side |= match item.value {
            Text(_) => true,
            List(list) if kind.is_none() => list.starts_with(char::is_numeric),
            _ => ["lad", "sn"].contains(&item.name.text),
        };
        let is_whole = item.is_declared || !item.whole.ends_with(')');
        let has_only_words = |group: Piece<'_>| group.has_letters() && !group.has_digits();
        match item.value {
            Nothing => return Err(no_value(item.name, LIST_THEM)),
            List(list) if starts_with_a_count(list) => {
                let line = item.whole.lines().next().unwrap_or(item.whole);
                let cause = format!("{} has one number, and a jump has two", quoted(&line));
                return Err(Problem::at(line, cause).help("if it is a count, remove it"));
            }
            Words if names::has_part(&item.whole, EMPTY_LISTS) => {}
            Words => self.unfilled.push((kind, item.name)),
            Group(group) if has_only_words(group) => self.unfilled.push((kind, item.name)),
            _ => return jumps::read(item, kind, is_whole, &mut self.draft),
        }
        self.draft.used.push(item.head.span());
        Ok(())
    }

    /// Reads pairs, records or a map with no name at all.
    pub fn bare_jumps(&mut self, item: &Item<'a>) -> Result<()> {
        self.has_named_jumps = true;
        jumps::read(item, None, false, &mut self.draft)
    }

    /// Reads jumps under a name that does not say that they are jumps.
    pub fn guessed_jumps(&mut self, item: &Item<'a>) -> Result<()> {
        refuse_typo(item)?;
        let first = self.draft.jumps.len();
        jumps::read(item, None, false, &mut self.draft)?;
        let end = self.draft.jumps.len();
        match self.guesses.last_mut() {
            Some((name, jumps)) if name.text == item.name.text => jumps.end = end,
            _ => self.guesses.push((item.name, first..end)),
        }
        Ok(())
    }

    fn setting(&mut self, item: &Item<'_>, setting: Setting) -> Result<()> {
        if let (Setting::Size, Some(grid)) = (setting, item.grid()) {
            let mut sides = std::iter::zip([Setting::Columns, Setting::Rows], grid.numbers());
            return sides.try_for_each(|(side, token)| self.draft.set(side, token.number()?));
        }
        let help = "give it one number in digits, or paste only the lines that list the jumps";
        let token = match item.value {
            Number(token) => token,
            Words | Formula => return Err(computed_value(item.name, help)),
            Group(_) if item.whole.ends_with(')') => return Err(computed_value(item.name, help)),
            _ => return Err(no_value(item.name, help)),
        };
        let number = token.amount()?;
        if names::is_one_of(&item.name, "n") && self.n.is_none() {
            self.n = Some(number);
            return Ok(());
        }
        // A program may well throw three dice, though a board file's `dice 3` gives faces.
        if names::is_one_of(&item.name, "dice") && number.value <= 3 {
            return self.draft.set(Setting::Dice, number);
        }
        self.draft.set(setting, number)
    }

    pub fn matrix(&mut self, group: Piece<'_>) -> Result<()> {
        let mut rows = MatrixRows::default();
        for row in Items::of(inside(group)) {
            let Group(cells) = row.value else {
                return Err(Problem::at(row.whole, "expected a row in brackets here"));
            };
            rows.add_row(inside(unwrapped(cells)))?;
        }
        rows.finish(group.span(), &mut self.draft)
    }

    /// Marks an item that says nothing about the board as unused, or refuses it.
    pub fn ignore(&mut self, item: &Item<'_>) -> Result<()> {
        let is_named = !item.name.is_empty();
        refuse_typo(item)?;
        let reason = match item.value {
            Nothing | Words if item.has_index => Unused::Variable,
            Nothing | Words => Unused::Prose,
            _ if !item.whole.has_digits() => return Ok(()),
            Text(text) if !is_only_pairs(text) => Unused::String,
            Number(_) | Formula if item.is_assigned => Unused::Variable,
            Group(group) if !group.has_digits() => Unused::Variable,
            Group(group) if is_named && holds_one_number(group) => Unused::Variable,
            Group(_) | Text(_) if is_named => return Err(unknown_numbers(item.name)),
            // `unused::check` reports any number that is left unmarked.
            _ => return Ok(()),
        };
        self.draft.mark_unused(item.whole, reason);
        Ok(())
    }
}

/// Whether this is like `next[3] = 24`.
pub(super) fn fills_a_cell(item: &Item<'_>) -> bool {
    let is_one_value = !matches!(item.value, Group(_) | Broken(..));
    item.has_index && is_one_value && regex!(r"^[^=]*\][[:space:]]*=").is_match(&item.head)
}

/// Whether a list has a number to itself on its first line, and no partner for it below.
fn starts_with_a_count(list: Piece<'_>) -> bool {
    let first_number = list.lines().next().and_then(Piece::lone_number);
    first_number.is_some() && !list.numbers().count().is_multiple_of(2)
}

/// Refuses a name such as `snaeks`. A `title` is not a typo for `tiles`, nor `board2` for `board`.
fn refuse_typo(item: &Item<'_>) -> Result<()> {
    let has_data = item.whole.has_digits() && !matches!(item.value, Nothing | Words);
    let is_block = !item.is_assigned && item.whole.ends_with('}');
    let may_be_typo = has_data && !is_block && item.name.len() > 4 && !item.name.has_digits();
    match may_be_typo.then(|| names::misspelt(&item.name)).flatten() {
        None | Some("tiles" | "board") => Ok(()),
        Some(_) => Err(board_file::unknown_word(item.name)),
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
