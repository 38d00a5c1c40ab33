//! CSV and its kin, with a header that names the columns.

use std::io::{Read, Take};

use super::{Format, Problem, board_file, literal, tidy};
use crate::format::draft::{Draft, DraftJump};
use crate::format::names::{self, EndName};
use crate::format::scan::{Piece, Span, WrittenNumber};
use crate::words::quoted;

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// How far below the top, and how long, a header may be.
const HEADER_LINES: usize = 30;
const HEADER_BYTES: usize = 20_000;
/// A row of nothing but commas takes many times its size in memory.
const ROW_BYTES: u64 = 1 << 20;

pub(super) struct Header<'a> {
    line: Piece<'a>,
    delimiter: u8,
    names: Vec<String>,
}

/// The two columns that give one jump. Snakes and ladders may each have their own.
struct Columns {
    start: usize,
    end: usize,
    name: EndName,
}

pub(super) fn find_header(section: Piece<'_>) -> Option<Header<'_>> {
    let lines = section
        .lines()
        .take(HEADER_LINES)
        .take_while(|&line| !literal::is_sign(line));
    let mut candidates = lines
        .filter(|line| line.text.len() < HEADER_BYTES && line.text.contains(char::is_alphabetic));
    candidates.find_map(|line| {
        // Leading tabs are empty cells, so the header starts where its line does.
        let above = section.between(section.span().start(), line.span().start());
        let indent = above.text.len() - above.text.trim_end_matches([' ', '\t']).len();
        let line = section.between(line.span().start() - indent, line.span().end());
        DELIMITERS
            .into_iter()
            .find_map(|delimiter| Header::parse(line, delimiter))
    })
}

pub(super) fn no_header(section: Piece<'_>) -> Problem {
    Problem::at(
        section.lines().next().map(Piece::span),
        "no header names a jump's two ends",
    )
    .help("name one column `from` and one `to`")
}

impl<'a> Header<'a> {
    fn parse(line: Piece<'a>, delimiter: u8) -> Option<Self> {
        if !line.text.contains(char::from(delimiter)) {
            return None;
        }
        let record = reader(line, delimiter).into_records().next()?.ok()?;
        let names: Vec<String> = cells(&record, delimiter).map(String::from).collect();
        let ends: Vec<EndName> = names
            .iter()
            .filter_map(|name| EndName::parse(name))
            .collect();
        let is_comment = names.first().is_some_and(|first| {
            first.starts_with(['#', '/']) && (first != "#" || delimiter == b' ')
        });
        let has_numbers = names.iter().any(|name| {
            name.contains([':', '=']) && name.contains(char::is_numeric)
                || name.parse::<u64>().is_ok()
        });
        let is_prose = delimiter == b' '
            && ends.len() + names.iter().filter(|n| names::is_kind_field(n)).count() < names.len();
        let has_both_ends =
            ends.iter().any(|end| end.is_start) && ends.iter().any(|end| !end.is_start);
        (has_both_ends && !is_comment && !has_numbers && !is_prose).then_some(Self {
            line,
            delimiter,
            names,
        })
    }

    pub fn span(&self) -> Span {
        self.line.span()
    }

    fn jump_columns(&self) -> Result<Vec<Columns>, Problem> {
        let ends: Vec<(usize, EndName)> = self
            .names
            .iter()
            .enumerate()
            .filter_map(|(at, name)| Some((at, EndName::parse(name)?)))
            .collect();
        let mut columns = Vec::new();
        for &(at, name) in &ends {
            let of_its_kind = |is_start: bool| {
                let mut found = ends
                    .iter()
                    .filter(|(_, other)| other.kind == name.kind && other.is_start == is_start);
                found
                    .next()
                    .filter(|_| found.next().is_none())
                    .map(|&(at, _)| at)
            };
            let (Some(start), Some(end)) = (of_its_kind(true), of_its_kind(false)) else {
                let cause = format!(
                    "it is not clear which column goes with {}",
                    quoted(&self.names[at])
                );
                return Err(Problem::at(self.line.span(), cause)
                    .help("name one column `from` and one `to`"));
            };
            if name.is_start {
                columns.push(Columns { start, end, name });
            }
        }
        Ok(columns)
    }
}

pub(super) fn read(section: Piece<'_>, header: &Header<'_>) -> Result<Draft, Problem> {
    let mut draft = Draft::new(Format::Table);
    read_lines_above(
        section.between(section.span().start(), header.line.span().start()),
        &mut draft,
    )?;

    let columns = header.jump_columns()?;
    let kind_column = header
        .names
        .iter()
        .position(|name| names::is_kind_field(name));
    let rows = section.starting_at(header.line.span().end());
    let mut reader = reader(rows, header.delimiter);
    let mut record = csv::StringRecord::new();
    loop {
        let start = rows.span().start() + reader.position().byte() as usize;
        reader.get_mut().set_limit(ROW_BYTES);
        let has_row = reader
            .read_record(&mut record)
            .map_err(|error| Problem::at(None, error));
        if reader.get_ref().limit() == 0 {
            return Err(Problem::at(
                rows.starting_at(start).trimmed().span(),
                "this row is over the limit of 1 MiB",
            ));
        }
        if !has_row? {
            return if draft.is_empty() {
                Err(Problem::at(
                    header.span(),
                    "no row below this header holds a jump",
                ))
            } else {
                Ok(draft)
            };
        }
        let row = rows
            .between(
                start,
                rows.span().start() + reader.position().byte() as usize,
            )
            .trimmed();
        if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
            return Err(Problem::at(
                row.span(),
                "a quote opens in this row and never closes",
            ));
        }
        let cells: Vec<&str> = cells(&record, header.delimiter).collect();
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let stated_kind = kind_column.and_then(|at| names::kind_named(cell(at)));
        for &Columns { start, end, name } in &columns {
            let is_blank = |at: usize| cell(at).chars().all(|c| "-:".contains(c));
            let is_comment = row.text.starts_with(['#', '/'])
                && !tidy::comments(row).is_empty()
                && number(cell(start), row.span()).is_err();
            if is_comment || is_blank(start) && is_blank(end) {
                continue;
            }
            if cells
                .iter()
                .skip(header.names.len())
                .any(|extra| extra.parse::<u64>().is_ok())
            {
                return Err(Problem::at(
                    row.span(),
                    "this row has more numbers than the header has columns",
                ));
            }
            let read = |at: usize| {
                number(cell(at), row.span()).map_err(|p| {
                    p.help(format!("look at the {} column", quoted(&header.names[at])))
                })
            };
            let mut drafted = DraftJump::new(read(start)?, read(end)?, name.kind.or(stated_kind));
            drafted.jump = name.orient(drafted.jump, drafted.kind);
            draft.push(drafted)?;
        }
    }
}

/// Titles are passed over, but `grid 8x8` above the header counts.
fn read_lines_above(above: Piece<'_>, draft: &mut Draft) -> Result<(), Problem> {
    for line in above.lines() {
        let end = tidy::comments(line)
            .first()
            .map_or(line.span().end(), |comment| comment.start());
        let line = line.between(line.span().start(), end);
        if board_file::is_meant_as_statement(line) {
            board_file::apply(board_file::parse(line)?, line.span(), draft)?;
        }
    }
    Ok(())
}

fn reader(piece: Piece<'_>, delimiter: u8) -> csv::Reader<Take<&[u8]>> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(piece.text.as_bytes().take(ROW_BYTES))
}

fn cells(record: &csv::StringRecord, delimiter: u8) -> impl Iterator<Item = &str> {
    let cells = record
        .iter()
        .map(|cell| cell.trim_matches([' ', '\t', '"', '\'']));
    cells.filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

fn number(cell: &str, row: Span) -> Result<WrittenNumber, Problem> {
    // A spreadsheet that divides cells with semicolons writes 12.0 as `12,0`.
    let digits = cell
        .strip_suffix(",0")
        .or(cell.strip_suffix(",00"))
        .unwrap_or(cell);
    let mut tokens = Piece::of(digits, Span::new(0, digits.len())).tokens();
    match (
        tokens.next(),
        tokens
            .find(|token| !token.is_mark(",;"))
            .filter(|token| !token.is_mark("#")),
    ) {
        (Some(mut token), None) if token.is_number() => {
            token.span = row;
            token.stated()
        }
        (None, _) => Err(Problem::at(row, "this row gives only one end of its jump")),
        _ => Err(Problem::at(
            row,
            format!("{} is not a square's number", quoted(cell)),
        )),
    }
}

/// `Ziel;Start` above pairs would pass for a title, and every jump would be read backwards.
pub(super) fn refuse_half_known_header(line: Piece<'_>) -> Result<(), Problem> {
    let names: Vec<&str> = line
        .text
        .split([',', ';', '\t'])
        .filter(|name| !name.trim().is_empty())
        .take(3)
        .collect();
    let [first, second] = names[..] else {
        return Ok(());
    };
    let is_start = |name| EndName::parse(name).map(|end| end.is_start);
    if is_start(first) == Some(false) || is_start(second) == Some(true) {
        let problem = Problem::at(
            line.span(),
            "it is not clear which of these columns a jump starts from",
        );
        return Err(problem.help("name one column `from` and one `to`"));
    }
    Ok(())
}
