//! The one reader for boards written as code or as JSON, in any language.
//!
//! Names, types and punctuation are mostly noise. What counts is which numbers sit together in a
//! bracket ([`shape`]), and whether a name beside them says snake, ladder, an end of a jump or the
//! size ([`meaning`]). JSON is read here too, because errors need spans and duplicate keys.

mod items;
mod jumps;
mod lexer;
mod meaning;
mod partial_board;
mod records;
mod shape;
mod statements;
mod values;

use items::{Item, Items, Separator};
use lexer::{Value, Value::Group, inside};
use meaning::Meaning::{self, Container, Unknown};
use partial_board::PartialBoard;
use shape::{Shape, first_items, unwrapped};

use super::{Match, Section, ambiguous, limit_boards, readers};
use crate::formats::native::Format::{self, Json, Literal, Matrix};
use crate::formats::native::{Draft, Piece, Problem, Result, Token};
use crate::words::quoted;

/// Each name costs many look-ups, so code with more names than this is refused.
const MAX_NAMES: usize = 2_000;

pub(super) fn try_read(section: &Section<'_>) -> Option<Match> {
    section.is_code.then(|| Match::Certain(read(section)))
}

fn read(section: &Section<'_>) -> Result<Vec<Draft>> {
    let (mut reader, data) = (CodeReader::default(), section.data);
    let is_json = data.starts_with(['[', '{']);
    reader.format = if is_json { Json } else { Literal };
    reader.block(data, true)?;
    reader.end_board(data)?;
    let is_all_matrices = reader.drafts.iter().all(|draft| draft.format == Matrix);
    if section.options.format == Some(Matrix) && !is_all_matrices {
        return Err(Problem::at(data, "there is no matrix here"));
    }
    let Some(last) = reader.drafts.last_mut() else {
        return Err(readers::no_known_format(section));
    };
    last.unused.append(&mut reader.board.draft.unused);
    Ok(reader.drafts)
}

#[derive(Default)]
struct CodeReader<'a> {
    format: Format,
    board: PartialBoard<'a>,
    drafts: Vec<Draft>,
}

impl<'a> CodeReader<'a> {
    /// Reads the whole text, a block of statements, or the fields of an object.
    fn block(&mut self, text: Piece<'a>, is_outermost: bool) -> Result<()> {
        for item in statements::statements(text) {
            if values::fills_a_cell(&item) {
                return Err(filled_cells(&item, text));
            }
            if declares_data(&item) {
                self.declare(item.name, is_outermost)?;
            }
            let jumps = self.board.draft.jumps.len();
            match (item.meaning, item.value) {
                (Unknown | Container, Group(group)) => self.brackets(&item, unwrapped(group))?,
                _ => self.board.add(&item)?,
            }
            self.board.statements_without_jumps +=
                usize::from(self.board.draft.jumps.len() == jumps);
            if self.board.statements_without_jumps + self.board.declared.len() > MAX_NAMES {
                return Err(ambiguous::too_much_text(item.whole));
            }
        }
        Ok(())
    }

    /// A board's first name starts another board when it comes again. No other may be repeated.
    fn declare(&mut self, name: Piece<'a>, is_outermost: bool) -> Result<()> {
        let declared = &self.board.declared;
        match declared.iter().position(|old| old.text == name.text) {
            Some(0) if is_outermost => self.end_board(name)?,
            Some(earlier) => {
                let problem = Problem::at(name, format!("{} is given twice", quoted(&name)));
                let problem = problem.after(declared[earlier].span());
                return Err(problem.help("keep one, or join them"));
            }
            None => {}
        }
        self.board.declared.push(name);
        Ok(())
    }

    /// Reads brackets whose name, if they have one, does not say what they hold.
    fn brackets(&mut self, item: &Item<'a>, group: Piece<'a>) -> Result<()> {
        let (board, is_unnamed) = (&mut self.board, item.name.is_empty());
        let is_board = is_unnamed || item.meaning == Container;
        let is_call = !item.is_assigned && group.starts_with('(');
        if group.has_digits() {
            board.draft.used.push(item.head.span());
        }
        match Shape::of(group) {
            shape @ (Shape::Matrix | Shape::Rows) if is_board || shape == Shape::Matrix => {
                if board.draft.format == Matrix {
                    self.end_board(item.whole)?;
                }
                self.board.matrix(group)
            }
            Shape::Flat(2) | Shape::Record | Shape::Jumps if is_unnamed => board.bare_jumps(item),
            Shape::Record => board.guessed_jumps(item),
            Shape::Jumps if !is_call => board.guessed_jumps(item),
            Shape::Flat(3..) if is_board => {
                let cause = "a flat list does not say how its squares are numbered";
                let help = "write LeetCode's rows in brackets, \
                    or each jump as a pair, as in `[[4, 14], [17, 7]]`";
                Err(offset_in(group).unwrap_or_else(|| Problem::at(group, cause).help(help)))
            }
            Shape::Fields if is_unnamed && is_object(group) => self.object(group),
            Shape::Fields if holds_board(item, group, is_board) => self.block(inside(group), false),
            _ => board.ignore(item),
        }
    }

    /// An object with no name is a board of its own.
    fn object(&mut self, group: Piece<'a>) -> Result<()> {
        self.end_board(group)?;
        let before = self.drafts.len();
        self.block(inside(group), false)?;
        if self.board.is_empty() && self.drafts.len() == before {
            let help = "list every jump under `snakes`, `ladders` or `jumps`";
            return Err(Problem::at(group, "these brackets hold no board").help(help));
        }
        self.end_board(group)
    }

    fn end_board(&mut self, place: Piece<'a>) -> Result<()> {
        if !self.board.is_empty() {
            let board = std::mem::take(&mut self.board);
            self.drafts.push(board.finish(self.format)?);
        }
        limit_boards(self.drafts.len(), place.span())
    }
}

/// `next[3] = 24` is square 4 in a program that counts from 0, and square 3 in one that does not.
/// If another cell in the block is negative, then 24 is no square at all.
fn filled_cells(first: &Item<'_>, block: Piece<'_>) -> Problem {
    let mut cells = statements::statements(block).filter(values::fills_a_cell);
    if let Some(problem) = cells.find_map(|cell| offset_in(cell.whole)) {
        return problem;
    }
    let cause = format!(
        "{} may count squares from 0 or from 1",
        quoted(&first.whole)
    );
    jumps::unclear(first.whole, cause)
}

fn offset_in(text: Piece<'_>) -> Option<Problem> {
    text.numbers().find(Token::is_offset)?.number().err()
}

/// Whether the item gives a list or a setting the whole of its value.
fn declares_data(item: &Item<'_>) -> bool {
    let is_data = || match (item.meaning, item.value) {
        (Unknown | Container, Group(group)) => Shape::of(group) == Shape::Jumps,
        (meaning, _) => matches!(meaning, Meaning::Jumps(_) | Meaning::Setting(_)),
    };
    // `snakes[0] = …` and `snakes[1] = …` fill one list, but `arr[8] = …` declares one.
    item.is_declared && (!item.has_index || item.name.text == "arr") && is_data()
}

/// Whether these are the braces of `{"size": 30}`, rather than of a block of statements.
fn is_object(group: Piece<'_>) -> bool {
    let is_field = |it: Item<'_>| it.is_assigned && it.head.contains(':') && !it.head.contains('=');
    group.starts_with('{') && first_items(group).next().is_some_and(is_field)
}

/// Whether to look for a board in these brackets. The `width` of some `window` is not the board's.
fn holds_board(item: &Item<'_>, group: Piece<'_>, is_board: bool) -> bool {
    let is_block = group.starts_with('{') && !item.is_assigned && group.has_digits();
    let has_fields = !group.starts_with('(') || first_items(group).any(|item| item.is_assigned);
    is_block || is_board && has_fields || first_items(group).any(|item| shape::names_jumps(&item))
}
