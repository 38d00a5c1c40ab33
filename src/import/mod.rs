//! Everyone else's forms.

mod detect;
mod literal;
mod matrix;
mod numbers;
mod original;
mod table;
#[cfg(test)]
mod tests;
mod wrapping;

pub(crate) use original::{Author, Opened, Original};

use crate::board::Board;
use crate::format::draft::{CheckedBoard, Draft};
use crate::format::problem::LineCounter;
use crate::format::scan::{Piece, Span};
use crate::format::{Format, Options, Problem, ReadError, Text, board_file, tidy};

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
}

impl BoardFile {
    pub(crate) fn parse(text: &str, options: &Options) -> Result<Self, ReadError> {
        let Parsed { body, boards } = Parsed::new(text, options)?;
        let mut lines = LineCounter::new(&body);
        let entries = boards.into_iter().map(|(draft, checked)| {
            let notes = draft.notes.into_iter().map(|note| match note.span {
                Some(span) => format!("line {}: {}", lines.line_of(span), note.text),
                None => note.text,
            });
            Entry {
                checked,
                format: draft.format,
                notes: notes.collect(),
            }
        });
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

    pub(crate) fn format(&self, index: usize) -> Format {
        self.entries[index].format
    }
}

/// Everything that reading learns, with the spans that saving needs.
struct Parsed {
    body: String,
    boards: Vec<(Draft, CheckedBoard)>,
}

impl Parsed {
    fn new(text: &str, options: &Options) -> Result<Self, ReadError> {
        let mut body = tidy::plain_characters(text);
        match read_sections(&mut body, options) {
            Ok(boards) => Ok(Self { body, boards }),
            Err(problem) => Err(problem.locate(&body, text)),
        }
    }
}

fn read_sections(
    body: &mut String,
    options: &Options,
) -> Result<Vec<(Draft, CheckedBoard)>, Problem> {
    let wrapping = wrapping::find(body);
    if let Some(&section) = wrapping.sections.get(MAX_BOARDS) {
        return Err(too_many_boards(section));
    }
    tidy::blank(body, &wrapping.spans);

    // A table's cells may hold `#`, so it is read before comments are looked for.
    let may_be_table = options.format.is_none_or(|format| format == Format::Table);
    let (mut tables, mut comments) = (Vec::new(), Vec::new());
    for &span in &wrapping.sections {
        let section = Piece::of(body, span);
        tables.push(
            match may_be_table.then(|| table::find_header(section)).flatten() {
                Some(header) => Some(table::read(section, &header)?),
                None if options.format == Some(Format::Table) => {
                    return Err(table::no_header(section));
                }
                None => {
                    comments.extend(tidy::comments(section));
                    None
                }
            },
        );
    }
    tidy::blank(body, &comments);

    let mut boards = Vec::new();
    for (span, table) in wrapping.sections.into_iter().zip(tables) {
        boards.extend(match table {
            Some(draft) => validate_all(vec![draft], options)?,
            None => detect::read(Piece::of(body, span), options)?,
        });
        if boards.len() > MAX_BOARDS {
            return Err(too_many_boards(span));
        }
    }
    Ok(boards)
}

fn validate_all(
    drafts: Vec<Draft>,
    options: &Options,
) -> Result<Vec<(Draft, CheckedBoard)>, Problem> {
    drafts
        .into_iter()
        .map(|mut draft| draft.validate(options).map(|checked| (draft, checked)))
        .collect()
}

fn too_many_boards(span: Span) -> Problem {
    Problem::at(span, "this is over the limit of 100,000 boards in a file")
}

/// A file's title and comments, in order and without their markers.
pub(crate) fn remarks(text: &str) -> Vec<String> {
    let mut body = tidy::plain_characters(text);
    let wrapping = wrapping::find(&body);
    tidy::blank(&mut body, &wrapping.spans);
    let whole = Span::new(0, body.len());
    let mut spans = tidy::comments(Piece::of(&body, whole));
    tidy::blank(&mut body, &spans);

    let rest = Piece::of(&body, whole);
    let header = table::find_header(rest).map(|header| header.span());
    let is_title = |line: &Piece<'_>| {
        detect::is_title(*line) && header.is_none_or(|header| line.span().end() < header.start())
    };
    spans.extend(rest.lines().take_while(is_title).map(Piece::span));
    spans.sort_by_key(|span| span.start());
    let lines = spans.into_iter().flat_map(|span| {
        text.get(span.range())
            .unwrap_or(&body[span.range()])
            .lines()
    });
    lines
        .map(|line| {
            line.trim_start_matches(['#', '/', '*'])
                .trim_end_matches("*/")
                .trim()
                .to_owned()
        })
        .collect()
}
