//! Text to boards and back.
//!
//! Reading goes: bytes to [`text`]; [`tidy`] and [`wrapping`] blank out what is
//! not the board; [`detect`] picks a reader; the reader makes a [`draft`]; and
//! one validation turns drafts into boards. In doubt, it refuses.

mod board_file;
mod detect;
mod draft;
mod literal;
mod matrix;
mod names;
mod numbers;
mod problem;
mod rewrite;
mod scan;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tidy;
mod wrapping;
pub(crate) mod write;

use std::path::PathBuf;

pub(crate) use board_file::Statement;
pub(crate) use draft::never_fires;
use draft::{CheckedBoard, Draft, DraftJump};
pub(crate) use names::Setting;
pub use problem::ReadError;
use problem::{LineCounter, Problem};
pub(crate) use rewrite::Original;
use scan::{Piece, Span};
pub(crate) use text::{MAX_BYTES, Text};

use crate::board::{Board, Square};

const MAX_BOARDS: usize = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// Our own file: `grid 10x10`, `ladder 4 14`, or bare pairs
    Board,
    /// N, k, then k pairs
    Counted,
    /// LeetCode 909: `[[-1,-1],[-1,3]]`
    Matrix,
    /// `n = 4, jumps = "5→14, 11→2"`, or dicts from code
    Literal,
    /// `{"squares": 30, "snakes": {"17": 4}}`
    Json,
    /// CSV or TSV whose header names the columns
    Table,
    /// T, then for each board its ladders and its snakes
    Hackerrank,
    /// `L S`, then L ladders and S snakes
    Baekjoon,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Board,
        Self::Counted,
        Self::Matrix,
        Self::Literal,
        Self::Json,
        Self::Table,
        Self::Hackerrank,
        Self::Baekjoon,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What the user says that overrides the file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Options {
    pub format: Option<Format>,
    pub squares: Option<u32>,
    pub start: Option<Square>,
    pub die: Option<u32>,
}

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

/// A file's boards, and where they came from.
pub(crate) struct Opened {
    /// Safe to print.
    pub name: String,
    /// `None` for what cannot be saved to: a pipe or a built-in board.
    pub path: Option<PathBuf>,
    pub author: Author,
    pub original: Original,
    pub file: BoardFile,
}

/// Who wrote a file, and so whose words its comments are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    User,
    Builtin,
    Generator,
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

/// Reads one line of a board file, as typed at the explorer's prompt.
pub(crate) fn statement(line: &str) -> Result<Statement, ReadError> {
    let mut body = tidy::plain_characters(line);
    let whole = Span::new(0, body.len());
    let comments = tidy::comments(Piece::of(&body, whole));
    tidy::blank(&mut body, &comments);
    let checked =
        board_file::parse(Piece::of(&body, whole)).and_then(|statement| match statement {
            Statement::Jump(jump, kind) => DraftJump {
                jump,
                kind,
                span: whole,
            }
            .check_direction()
            .map(|()| statement),
            _ => Ok(statement),
        });
    checked.map_err(|problem| problem.locate(&body, line))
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
