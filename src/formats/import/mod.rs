//! Reads a board in any format that snl-tui knows. Text whose meaning is unclear is refused.
//!
//! There are three steps. [`clean`] blanks out comments and a judge's labels. Each of the
//! [`readers`] says how well the rest matches its format, and the best match is taken. Then
//! [`unused`] checks that no number was lost on the way.

mod ambiguous;
mod classify;
mod clean;
mod code;
mod csv_rows;
mod header;
mod lines;
mod matrix;
mod matrix_rows;
mod numbers;
mod original;
mod pairs;
mod program;
mod readers;
mod section;
mod table;
#[cfg(test)]
mod tests;
mod unused;

use std::cell::LazyCell;

use clean::Cleaned;
pub(crate) use original::{Author, Opened, Original};
use readers::Match;
use section::Section;

use crate::board::{Board, MAX_SQUARES};
use crate::formats::native::{CheckedBoard, Format, LineEnds, Options, Piece, Problem, ReadError};
use crate::formats::native::{Span, Text};

const MAX_BOARDS: usize = 100_000;

/// Reads the boards in a file's bytes, whatever their format and encoding.
pub fn read(bytes: impl Into<Vec<u8>>) -> Result<BoardFile, ReadError> {
    BoardFile::parse(&Text::decode(bytes.into())?.content, &Options::default())
}

/// The boards of one file. There is always at least one.
#[derive(Debug, Clone)]
pub struct BoardFile {
    entries: Vec<ParsedBoard>,
}

#[derive(Debug, Clone)]
struct ParsedBoard {
    checked: CheckedBoard,
    notes: Vec<String>,
    own_output: Option<i64>,
}

impl BoardFile {
    pub(crate) fn parse(text: &str, options: &Options) -> Result<Self, ReadError> {
        let cleaned = clean::clean(text);
        let locate = |problem: Problem| problem.locate(&cleaned.body, text);
        let problem = match Self::read_all(text, &cleaned, options) {
            Ok(file) => return Ok(file),
            Err(problem) => problem,
        };
        Err(if options.format == Some(Format::Pairs) {
            locate(problem)
        } else if program::is_program(&cleaned.body) {
            locate(program::refusal())
        } else if problem.is_format_in_doubt() && pairs::uses_every_number(&cleaned) {
            locate(problem).with_pairs_found(count_pairs(text, &cleaned, options))
        } else {
            locate(problem)
        })
    }

    fn read_all(text: &str, cleaned: &Cleaned, options: &Options) -> Result<Self, Problem> {
        let lines = LazyCell::new(|| LineEnds::of(&cleaned.body));
        let with_line = |(span, note): (Option<Span>, String)| match span {
            Some(span) => format!("line {}: {note}", lines.number(span.start())),
            None => note,
        };
        let mut entries = Vec::new();
        for input in &cleaned.inputs {
            let section = Section::new(Piece::whole(&cleaned.body).at(input.span), text, options);
            let mut boards = readers::read(&section)?;
            unused::check(&section, cleaned.prose_around(input), &mut boards)?;
            let own_output = input.own_output.filter(|_| boards.len() == 1);
            entries.extend(boards.into_iter().map(|mut checked| ParsedBoard {
                notes: checked.draft.notes.drain(..).map(with_line).collect(),
                checked,
                own_output,
            }));
            limit_boards(entries.len(), input.span)?;
        }
        Ok(Self { entries })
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
        self.entries[index].checked.draft.format
    }
}

/// Counts the jumps that `--format pairs` finds, on a board that is large enough for them.
fn count_pairs(text: &str, cleaned: &Cleaned, options: &Options) -> usize {
    let as_pairs = Options {
        format: Some(Format::Pairs),
        squares: options.squares.or(Some(MAX_SQUARES)),
        ..*options
    };
    let Ok(file) = BoardFile::read_all(text, cleaned, &as_pairs) else {
        return 0;
    };
    let drafts = file.entries.iter().map(|entry| &entry.checked.draft);
    let jumps = drafts.flat_map(|draft| &draft.jumps);
    jumps.filter(|drafted| drafted.moves()).count()
}

fn limit_boards(count: usize, place: Span) -> Result<(), Problem> {
    if count > MAX_BOARDS {
        let problem = Problem::at(place, "a file may hold at most 100,000 boards");
        return Err(problem.in_a_known_format());
    }
    Ok(())
}
