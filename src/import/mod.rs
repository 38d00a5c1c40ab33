//! Reads a board in anyone's form. In doubt, it refuses.
//!
//! There are three steps. [`clean`] blanks out comments and a judge's labels. Each of the
//! [`readers`] says how well the rest fits it, and the best is taken. Then [`account`] makes sure
//! that no number was lost on the way.

mod account;
mod clean;
mod code;
mod header;
mod leftover;
mod lines;
mod matrix;
mod numbers;
mod original;
mod readers;
mod rows;
mod section;
mod signs;
mod table;
#[cfg(test)]
mod tests;

use clean::Cleaned;
pub(crate) use original::{Author, Opened, Original};
use readers::Reading;
use section::Section;

use crate::board::Board;
use crate::format::draft::CheckedBoard;
use crate::format::problem::LineCounter;
use crate::format::scan::{Piece, Span};
use crate::format::{Format, Options, Problem, ReadError, Text};

const MAX_BOARDS: usize = 100_000;

/// Reads the boards in a file's bytes, whatever their form and encoding.
pub fn read(bytes: impl Into<Vec<u8>>) -> Result<BoardFile, ReadError> {
    BoardFile::parse(&Text::decode(bytes.into())?.content, &Options::default())
}

/// The boards of one file. There is always at least one.
#[derive(Debug, Clone)]
pub struct BoardFile {
    entries: Vec<Entry>,
}

#[derive(Debug, Clone)]
struct Entry {
    checked: CheckedBoard,
    format: Format,
    notes: Vec<String>,
    own_output: Option<i64>,
}

impl BoardFile {
    pub(crate) fn parse(text: &str, options: &Options) -> Result<Self, ReadError> {
        let cleaned = clean::clean(text);
        let boards = read_cleaned(&cleaned, text, options)?;
        let mut lines = LineCounter::new(&cleaned.body);
        let entries = boards.into_iter().map(
            |Reading {
                 draft,
                 checked,
                 own_output,
             }| {
                let notes = draft.notes.into_iter().map(|note| match note.span {
                    Some(span) => format!("line {}: {}", lines.line_of(span), note.text),
                    None => note.text,
                });
                Entry {
                    checked,
                    format: draft.format,
                    notes: notes.collect(),
                    own_output,
                }
            },
        );
        Ok(Self {
            entries: entries.collect(),
        })
    }

    /// Each board in turn. They are built as they are asked for.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board> + '_ {
        self.entries.iter().map(|entry| entry.checked.build())
    }

    /// The guesses made in reading the board at `index`, and anything odd about it.
    pub fn notes(&self, index: usize) -> &[String] {
        self.entries.get(index).map_or(&[], |entry| &entry.notes)
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn board(&self, index: usize) -> Board {
        self.entries[index].checked.build()
    }

    /// What the user's program printed for this board, if the file is a judge's report on a run.
    pub(crate) fn own_output(&self, index: usize) -> Option<i64> {
        self.entries[index].own_output
    }

    pub(crate) fn format(&self, index: usize) -> Format {
        self.entries[index].format
    }
}

/// Reads every board in `cleaned`, which was made from `text`.
fn read_cleaned(
    cleaned: &Cleaned<'_>,
    text: &str,
    options: &Options,
) -> Result<Vec<Reading>, ReadError> {
    let locate = |problem: Problem| problem.locate(&cleaned.body, text);
    let mut boards = Vec::new();
    for input in &cleaned.inputs {
        let section = Section::new(Piece::of(&cleaned.body, input.span), text, options);
        let mut found = readers::read(&section).map_err(locate)?;
        let prose: Vec<Piece<'_>> = input
            .prose
            .iter()
            .map(|&span| Piece::of(&cleaned.with_prose, span))
            .collect();
        account::check(&section, &prose, &mut found).map_err(locate)?;
        if let [only] = &mut found[..] {
            only.own_output = input.own_output;
        }
        boards.append(&mut found);
        if boards.len() > MAX_BOARDS {
            return Err(locate(too_many_boards(input.span)));
        }
    }
    Ok(boards)
}

fn too_many_boards(span: Span) -> Problem {
    Problem::at(span, "this is over the limit of 100,000 boards in a file")
}
