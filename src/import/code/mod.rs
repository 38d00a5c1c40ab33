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
mod shape;
mod values;

use found::{Found, Guess, OfKind, no_value};
use items::{Item, Items, Joint, Value};
use jumps::Pairs;
use lexer::Group;
use meaning::Meaning;
use shape::Shape;

use super::readers::{Fit, no_known_form};
use super::section::Section;
use super::{MAX_BOARDS, too_many_boards};
use crate::board::JumpKind;
use crate::format::Piece;
use crate::format::names::{self, Keyword, Setting};
use crate::format::{Draft, Excuse};
use crate::format::{Format, Problem};
use crate::words::quoted;

/// A list that is given one of these words is empty on purpose.
const EMPTY_LISTS: &str = "null none nil new dict list make";

pub(super) fn fit(section: &Section<'_>) -> Option<Fit> {
    section.is_code.then(|| Fit::Only(read(section)))
}

fn read(section: &Section<'_>) -> Result<Vec<Draft>, Problem> {
    let is_json = section.data.text.starts_with(['[', '{']);
    let mut reader = Reader {
        format: if is_json {
            Format::Json
        } else {
            Format::Literal
        },
        found: Found::default(),
        drafts: Vec::new(),
    };
    reader.statements(section.data, true)?;
    reader.end_board(section.data)?;
    let is_matrix = |draft: &Draft| draft.format == Format::Matrix;
    if section.options.format == Some(Format::Matrix) && !reader.drafts.iter().all(is_matrix) {
        return Err(Problem::at(section.data.span(), "there is no matrix here"));
    }
    let Some(last) = reader.drafts.last_mut() else {
        return Err(no_known_form(section));
    };
    last.passed_over.append(&mut reader.found.draft.passed_over);
    Ok(reader.drafts)
}

struct Reader<'a> {
    format: Format,
    found: Found<'a>,
    drafts: Vec<Draft>,
}

/// A list with no brackets around it, such as `snakes: 16->6, 47->26`. It runs until the next name.
struct OpenList {
    kind: Option<JumpKind>,
    pairs: Pairs,
    /// Whether a new line goes on with it. Behind `snakes = {…}`, only a comma or a dot does.
    spans_lines: bool,
}

impl OpenList {
    fn starting_at(item: &Item<'_>, following: Option<&Item<'_>>) -> Option<Self> {
        let is_number = matches!(item.value, Value::Number(_));
        let is_linked = following.is_some_and(|next| next.joint >= Joint::Dash);
        let is_list = matches!(item.meaning, Meaning::Jumps(_));
        (is_list || is_number && is_linked && item.name.is_none()).then(|| Self {
            kind: item.meaning.kind(),
            pairs: Pairs::default(),
            spans_lines: is_number
                || matches!(item.value, Value::Group(group) if group.opener == '('),
        })
    }

    fn goes_on_with(&self, item: &Item<'_>) -> bool {
        match item.value {
            Value::Group(_) if item.joint == Joint::Dot => item.meaning == Meaning::Unknown,
            Value::Group(_) | Value::Number(_) => {
                item.name.is_none() && (self.spans_lines || item.joint == Joint::Comma)
            }
            _ => false,
        }
    }

    fn add(&mut self, item: &Item<'_>, draft: &mut Draft) -> Result<(), Problem> {
        if let Value::Number(number) = item.value {
            let joint = if item.name.is_some() {
                Joint::Space
            } else {
                item.joint
            };
            return self.pairs.add(joint, number.number()?, self.kind, draft);
        }
        self.pairs.finish()?;
        jumps::read(item, self.kind, false, draft)
    }
}

impl<'a> Reader<'a> {
    /// Reads the whole text, a block of statements, or the fields of an object.
    fn statements(&mut self, piece: Piece<'a>, is_outermost: bool) -> Result<(), Problem> {
        let mut open: Option<OpenList> = None;
        let mut items = Items::of(piece).peekable();
        while let Some(item) = items.next() {
            let item = settled(item?);
            if let Some(list) = open.as_mut().filter(|list| list.goes_on_with(&item)) {
                list.add(&item, &mut self.found.draft)?;
                continue;
            }
            if let Some(list) = open {
                list.pairs.finish()?;
            }
            let following = items.peek().and_then(|next| next.as_ref().ok());
            open = OpenList::starting_at(&item, following);
            values::refuse_indexed(&item)?;
            self.declare(&item, is_outermost)?;
            match (&mut open, item.value) {
                (Some(list), Value::Number(_)) => {
                    self.found.has_named_jumps = true;
                    self.found.n_is_the_side |= item.meaning == Meaning::Jumps(None);
                    list.add(&item, &mut self.found.draft)?;
                }
                _ => self.item(&item, following.is_none())?,
            }
        }
        open.map_or(Ok(()), |list| list.pairs.finish())
    }

    /// The first name of a board starts another board when it comes again. No other may be repeated.
    fn declare(&mut self, item: &Item<'a>, is_outermost: bool) -> Result<(), Problem> {
        let is_data = match (item.meaning, item.value) {
            (Meaning::Jumps(_) | Meaning::Setting(_), _) => true,
            (Meaning::Unknown | Meaning::Container, Value::Group(group)) => {
                Shape::of(group) == Shape::Jumps
            }
            _ => false,
        };
        // `snakes[0] = …` and `snakes[1] = …` fill one list, but `arr[8] = …` declares one.
        let is_whole_value =
            item.is_declared && (item.index.is_none() || item.name_text() == "arr");
        let Some(name) = item.name.filter(|_| is_data && is_whole_value) else {
            return Ok(());
        };
        if is_outermost
            && self
                .found
                .declared
                .first()
                .is_some_and(|first| first.text == name.text)
        {
            self.end_board(name)?;
        }
        if let Some(earlier) = self.found.declaration_of(name.text) {
            let cause = format!("{} is given twice", quoted(name.text));
            return Err(Problem::at(name.span(), cause)
                .after(earlier.span())
                .help("keep one, or join them"));
        }
        self.found.declared.push(name);
        self.found.count_name(name)
    }

    fn item(&mut self, item: &Item<'a>, is_last: bool) -> Result<(), Problem> {
        let found = &mut self.found;
        let has_value = item.is_assigned || item.whole.has_digits() && item.index.is_none();
        match (item.meaning, item.value) {
            (Meaning::Aside, _) => found.draft.pass_over(item.whole, Excuse::OtherData),
            (Meaning::Jumps(kind), _) if has_value => return self.named_jumps(item, kind, is_last),
            (Meaning::Setting(setting), _) if has_value => values::setting(item, setting, found)?,
            (Meaning::Count(kind), Value::Number(count)) => {
                found.count_name(item.whole)?;
                found.counts.push(OfKind {
                    kind,
                    found: count.number()?,
                });
                found.draft.used.push(count.piece.span());
            }
            (Meaning::End(end), Value::Group(group)) if group.inside.has_digits() => {
                found.remember_ends(values::list_of_ends(item, end, group)?)?;
                found.draft.used.push(item.head.span());
            }
            (Meaning::Unknown | Meaning::Container, Value::Group(group)) => {
                self.brackets(item, shape::unwrapped(group))?
            }
            _ => values::other(item, found)?,
        }
        Ok(())
    }

    fn named_jumps(
        &mut self,
        item: &Item<'a>,
        kind: Option<JumpKind>,
        is_last: bool,
    ) -> Result<(), Problem> {
        let name = item.name.unwrap_or(item.whole);
        let found = &mut self.found;
        found.has_named_jumps = true;
        found.n_is_the_side |=
            ["lad", "sn"].contains(&name.text) || matches!(item.value, Value::Text(_));
        found.draft.used.push(item.head.span());
        let holds_only_words =
            |inside: Piece<'_>| !inside.has_digits() && inside.text.contains(char::is_alphabetic);
        match item.value {
            // In YAML, `snakes:` above another name is an empty list.
            Value::Nothing if item.head.text.ends_with(':') && !is_last => {}
            Value::Nothing => {
                return Err(no_value(
                    name,
                    "list its jumps, or write `[]` if it has none",
                ));
            }
            Value::Words
                if names::parts(item.whole.text)
                    .iter()
                    .any(|part| names::is_one_of(part, EMPTY_LISTS)) => {}
            Value::Words => found.remember_unfilled(kind, name),
            Value::Group(group) if holds_only_words(group.inside) => {
                found.remember_unfilled(kind, name)
            }
            Value::Group(group) => {
                let is_whole_list = item.is_declared || group.opener != '(';
                jumps::read(item, kind, is_whole_list, &mut found.draft)?;
            }
            _ => jumps::read(item, kind, true, &mut found.draft)?,
        }
        Ok(())
    }

    /// Reads brackets whose name, if they have one, does not say what they hold.
    fn brackets(&mut self, item: &Item<'a>, group: Group<'a>) -> Result<(), Problem> {
        let is_board = item.name.is_none() || item.meaning == Meaning::Container;
        let is_call = !item.is_assigned && item.name.is_some();
        if group.inside.has_digits() {
            self.found.draft.used.push(item.head.span());
        }
        match Shape::of(group) {
            Shape::Matrix => self.matrix(item, group),
            Shape::Rows if is_board => self.matrix(item, group),
            Shape::Flat(2) | Shape::Record | Shape::Jumps if item.name.is_none() => {
                self.found.has_named_jumps = true;
                jumps::read(item, None, false, &mut self.found.draft)
            }
            Shape::Record => self.guess(item),
            Shape::Jumps if !is_call || group.opener != '(' => self.guess(item),
            Shape::Flat(3..) if is_board => {
                let problem = Problem::at(
                    group.span,
                    "a flat list does not say how its squares are numbered",
                );
                Err(problem.help("write LeetCode's rows in brackets, or each jump as a pair, as in `[[4, 14], [17, 7]]`"))
            }
            Shape::Fields if item.name.is_none() && shape::is_object(group) => self.object(group),
            Shape::Fields if holds_board(item, group) => self.statements(group.inside, false),
            _ => values::other(item, &mut self.found),
        }
    }

    /// An object with no name is a board of its own.
    fn object(&mut self, group: Group<'a>) -> Result<(), Problem> {
        self.end_board(group.inside)?;
        let before = self.drafts.len();
        self.statements(group.inside, false)?;
        if self.found.is_empty() && self.drafts.len() == before {
            let problem = Problem::at(group.span, "these brackets hold no board");
            return Err(problem.help("list every jump under `snakes`, `ladders` or `jumps`"));
        }
        self.end_board(group.inside)
    }

    fn matrix(&mut self, item: &Item<'a>, group: Group<'a>) -> Result<(), Problem> {
        if self.found.draft.format == Format::Matrix {
            self.end_board(item.whole)?;
        }
        values::matrix(group, &mut self.found.draft)
    }

    fn guess(&mut self, item: &Item<'a>) -> Result<(), Problem> {
        let name = item.name.unwrap_or(item.whole);
        let found = &mut self.found;
        values::refuse_slip(name)?;
        let first = found.draft.jumps.len();
        jumps::read(item, None, false, &mut found.draft)?;
        let jumps = first..found.draft.jumps.len();
        match found.guesses.last_mut() {
            Some(last) if last.name.text == name.text => last.jumps.end = jumps.end,
            _ => found.guesses.push(Guess { name, jumps }),
        }
        Ok(())
    }

    fn end_board(&mut self, place: Piece<'a>) -> Result<(), Problem> {
        if self.found.is_empty() {
            return Ok(());
        }
        if self.drafts.len() == MAX_BOARDS {
            return Err(too_many_boards(place.span()));
        }
        let found = std::mem::take(&mut self.found);
        self.drafts.push(found.finish(self.format)?);
        Ok(())
    }
}

/// Whether to look for a board in these brackets. The `width` of some `window` is not the board's.
fn holds_board(item: &Item<'_>, group: Group<'_>) -> bool {
    let items = shape::first_items(group);
    let is_block = group.opener == '{' && !item.is_assigned && group.inside.has_digits();
    let is_object = group.opener != '(' || items.iter().any(|field| field.is_assigned);
    let is_board = item.name.is_none() || item.meaning == Meaning::Container;
    is_block || is_board && is_object || items.iter().any(shape::names_jumps)
}

/// Settles the names whose meaning depends on their value, or on their being outside a record.
fn settled(mut item: Item<'_>) -> Item<'_> {
    let keyword = names::keyword(item.name_text());
    item.meaning = match (item.meaning, item.value) {
        (Meaning::Jumps(_), Value::Group(group))
            if item.name_text() == "arr" && Shape::of(group) == Shape::Matrix =>
        {
            Meaning::Unknown
        }
        (Meaning::Setting(Setting::Squares), Value::Group(_)) => Meaning::Unknown,
        (Meaning::Unknown, Value::Group(group)) if group.opener != '(' && item.is_assigned => {
            // A name as short as `s` or `l` speaks of jumps only before a list.
            names::kind_named(item.name_text())
                .map_or(Meaning::Unknown, |kind| Meaning::Jumps(Some(kind)))
        }
        (meaning, Value::Group(_)) => meaning,
        _ if keyword == Some(Keyword::Set(Setting::Start)) => Meaning::Setting(Setting::Start),
        (_, Value::Number(_) | Value::Grid(..)) if keyword == Some(Keyword::Grid) => {
            Meaning::Setting(Setting::Size)
        }
        (meaning, _) => meaning,
    };
    item
}
