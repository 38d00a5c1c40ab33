//! The one reader for boards written as code or as JSON, in any language.
//!
//! Names, types and punctuation are mostly noise. What counts is which numbers sit together in a
//! bracket ([`shape`]), and whether a name beside them says snake, ladder, an end of a jump or the
//! size ([`meaning`]). JSON is read here too, because errors need spans and duplicate keys.

mod found;
mod items;
mod jumps;
mod lexer;
mod meaning;
mod records;
mod shape;
mod statements;
mod values;

use found::Found;
use items::Item;
use lazy_regex::regex_is_match;
use lexer::{Value, inside};
use meaning::Meaning;
use records::Ends;
use shape::{Shape, first_items};

use super::readers::no_known_form;
use super::{Fit, MAX_BOARDS, Section, leftover, too_many_boards};
use crate::format::{Draft, Excuse, Format, Piece, Problem};
use crate::words::quoted;

/// Each name costs many look-ups, so a board with more names than this beside its jumps is refused.
const MAX_NAMES: usize = 2_000;

pub(super) fn fit(section: &Section<'_>) -> Option<Fit> {
    section.is_code.then(|| Fit::Only(read(section)))
}

fn read(section: &Section<'_>) -> Result<Vec<Draft>, Problem> {
    let mut reader = Reader::default();
    reader.is_json = section.data.starts_with(['[', '{']);
    reader.block(section.data, true)?;
    reader.end_board(section.data)?;
    let is_matrix = |draft: &Draft| draft.format == Format::Matrix;
    if section.options.format == Some(Format::Matrix) && !reader.drafts.iter().all(is_matrix) {
        return Err(Problem::at(section.data, "there is no matrix here"));
    }
    let last = reader
        .drafts
        .last_mut()
        .ok_or_else(|| no_known_form(section))?;
    last.passed_over.append(&mut reader.found.draft.passed_over);
    Ok(reader.drafts)
}

#[derive(Default)]
struct Reader<'a> {
    is_json: bool,
    found: Found<'a>,
    drafts: Vec<Draft>,
}

impl<'a> Reader<'a> {
    /// Reads the whole text, a block of statements, or the fields of an object.
    fn block(&mut self, text: Piece<'a>, is_outermost: bool) -> Result<(), Problem> {
        for item in statements::statements(text) {
            if declares_data(&item) {
                self.declare(item.name, is_outermost)?;
            }
            let jumps = self.found.draft.jumps.len();
            self.statement(&item)?;
            self.found.idle_statements += usize::from(self.found.draft.jumps.len() == jumps);
            if self.found.idle_statements + self.found.declared.len() > MAX_NAMES {
                return Err(leftover::too_much_text(item.whole));
            }
        }
        Ok(())
    }

    /// The first name of a board starts another board when it comes again. No other may be repeated.
    fn declare(&mut self, name: Piece<'a>, is_outermost: bool) -> Result<(), Problem> {
        if is_outermost
            && self
                .found
                .declared
                .first()
                .is_some_and(|it| it.text == name.text)
        {
            self.end_board(name)?;
        }
        if let Some(earlier) = self.found.declaration_of(&name) {
            let problem = Problem::at(name, format!("{} is given twice", quoted(&name)));
            return Err(problem.after(earlier.span()).help("keep one, or join them"));
        }
        self.found.declared.push(name);
        Ok(())
    }

    fn statement(&mut self, item: &Item<'a>) -> Result<(), Problem> {
        let found = &mut self.found;
        let has_value = item.is_assigned || item.whole.has_digits() && !item.has_index;
        match (item.meaning, item.value) {
            (_, Value::Broken(place, cause)) => return Err(Problem::at(place, cause)),
            // `next[3] = 24` is square 4 in a program that counts from 0.
            _ if fills_a_cell(item) => {
                let cause = format!("{} may count squares from 0 or from 1", quoted(&item.whole));
                let help =
                    "write each jump as a pair counted from 1, as in `jumps = [[4, 14], [17, 7]]`";
                return Err(Problem::at(item.whole, cause).help(help));
            }
            (Meaning::Aside, _) => found.draft.pass_over(item.whole, Excuse::OtherData),
            (Meaning::Jumps(kind), _) if has_value => found.named_jumps(item, kind)?,
            (Meaning::Unknown, Value::List(_)) => {
                found.has_named_jumps = true;
                jumps::read(item, None, false, &mut found.draft)?;
            }
            (Meaning::Setting(setting), _) if has_value => found.setting(item, setting)?,
            (Meaning::Count(kind), Value::Number(count)) => {
                found.counts.push((kind, count.number()?))
            }
            (Meaning::End(end), Value::Group(list)) if list.has_digits() => {
                found.has_named_jumps = true;
                found.ends.push(Ends::read(item, end, &mut found.draft)?);
            }
            (Meaning::Unknown | Meaning::Container, Value::Group(group)) => {
                self.brackets(item, shape::unwrapped(group))?
            }
            _ => found.other(item)?,
        }
        Ok(())
    }

    /// Reads brackets whose name, if they have one, does not say what they hold.
    fn brackets(&mut self, item: &Item<'a>, group: Piece<'a>) -> Result<(), Problem> {
        let is_board = item.name.is_empty() || item.meaning == Meaning::Container;
        if group.has_digits() {
            self.found.draft.used.push(item.head.span());
        }
        match Shape::of(group) {
            shape @ (Shape::Matrix | Shape::Rows) if is_board || shape == Shape::Matrix => {
                if self.found.draft.format == Format::Matrix {
                    self.end_board(item.whole)?;
                }
                self.found.matrix(group)
            }
            Shape::Flat(2) | Shape::Record | Shape::Jumps if item.name.is_empty() => {
                self.found.has_named_jumps = true;
                jumps::read(item, None, false, &mut self.found.draft)
            }
            Shape::Record => self.found.guessed_jumps(item),
            Shape::Jumps if item.is_assigned || !group.starts_with('(') => {
                self.found.guessed_jumps(item)
            }
            Shape::Flat(3..) if is_board => {
                let cause = "a flat list does not say how its squares are numbered";
                let help = "write LeetCode's rows in brackets, or each jump as a pair, as in `[[4, 14], [17, 7]]`";
                Err(Problem::at(group, cause).help(help))
            }
            Shape::Fields if item.name.is_empty() && is_object(group) => self.object(group),
            Shape::Fields if holds_board(item, group, is_board) => self.block(inside(group), false),
            _ => self.found.other(item),
        }
    }

    /// An object with no name is a board of its own.
    fn object(&mut self, group: Piece<'a>) -> Result<(), Problem> {
        self.end_board(group)?;
        let before = self.drafts.len();
        self.block(inside(group), false)?;
        self.end_board(group)?;
        if self.drafts.len() == before {
            let help = "list every jump under `snakes`, `ladders` or `jumps`";
            return Err(Problem::at(group, "these brackets hold no board").help(help));
        }
        Ok(())
    }

    fn end_board(&mut self, place: Piece<'a>) -> Result<(), Problem> {
        if !self.found.is_empty() {
            let format = if self.is_json {
                Format::Json
            } else {
                Format::Literal
            };
            self.drafts
                .push(std::mem::take(&mut self.found).finish(format)?);
        }
        if self.drafts.len() > MAX_BOARDS {
            return Err(too_many_boards(place.span()));
        }
        Ok(())
    }
}

/// Whether the item gives a list or a setting the whole of its value.
fn declares_data(item: &Item<'_>) -> bool {
    // `snakes[0] = …` and `snakes[1] = …` fill one list, but `arr[8] = …` declares one.
    let is_whole_value = item.is_declared && (!item.has_index || item.name.text == "arr");
    match (item.meaning, item.value) {
        (Meaning::Unknown | Meaning::Container, Value::Group(group)) => {
            is_whole_value && Shape::of(group) == Shape::Jumps
        }
        (meaning, _) => {
            is_whole_value && matches!(meaning, Meaning::Jumps(_) | Meaning::Setting(_))
        }
    }
}

fn fills_a_cell(item: &Item<'_>) -> bool {
    let is_one_value = !matches!(item.value, Value::Group(_));
    item.has_index && is_one_value && regex_is_match!(r"^[^=]*\][[:space:]]*=", &item.head)
}

/// Whether these are the braces of `{"size": 30}`, rather than of a block of statements.
fn is_object(group: Piece<'_>) -> bool {
    let is_field = |it: Item<'_>| it.is_assigned && it.head.contains(':') && !it.head.contains('=');
    group.starts_with('{') && first_items(group).next().is_some_and(is_field)
}

/// Whether to look for a board in these brackets. The `width` of some `window` is not the board's.
fn holds_board(item: &Item<'_>, group: Piece<'_>, is_board: bool) -> bool {
    let is_block = group.starts_with('{') && !item.is_assigned && group.has_digits();
    let has_fields = !group.starts_with('(') || first_items(group).any(|it| it.is_assigned);
    is_block || is_board && has_fields || first_items(group).any(|it| shape::names_jumps(&it))
}
