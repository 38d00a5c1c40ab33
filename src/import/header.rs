//! Finds the line that names a table's columns.

use std::io::{Read, Take};

use super::signs;
use crate::format::Problem;
use crate::format::names::{self, EndName};
use crate::format::scan::{Piece, is_only_numbers};
use crate::words::quoted;

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// How far below the top, and how long, a header may be.
const HEADER_LINES: usize = 30;
const HEADER_BYTES: usize = 20_000;
/// A row of nothing but commas takes many times its size in memory.
pub(super) const ROW_BYTES: u64 = 1 << 20;

pub(super) struct Header<'a> {
    pub line: Piece<'a>,
    pub delimiter: u8,
    pub names: Vec<String>,
}

/// The two columns that give one jump. Snakes and ladders may each have their own.
pub(super) struct Columns {
    pub start: usize,
    pub end: usize,
    pub name: EndName,
}

pub(super) fn find(section: Piece<'_>) -> Option<Header<'_>> {
    if is_only_numbers(section.text) {
        return None;
    }
    let lines = section
        .lines()
        .take(HEADER_LINES)
        .take_while(|&line| !signs::is_code_line(line));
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

    pub fn jump_columns(&self) -> Result<Vec<Columns>, Problem> {
        let named = self.names.iter().enumerate();
        let (places, ends): (Vec<usize>, Vec<EndName>) = named
            .filter_map(|(at, name)| Some((at, EndName::parse(name)?)))
            .unzip();
        let mut columns = Vec::new();
        for (&at, &name) in places.iter().zip(&ends) {
            let Some(partner) = name.partner_among(&ends) else {
                let cause = format!(
                    "it is not clear which column goes with {}",
                    quoted(&self.names[at])
                );
                return Err(Problem::at(self.line.span(), cause)
                    .help("name one column `from` and one `to`"));
            };
            if name.is_start {
                columns.push(Columns {
                    start: at,
                    end: places[partner],
                    name,
                });
            }
        }
        Ok(columns)
    }
}

pub(super) fn reader(piece: Piece<'_>, delimiter: u8) -> csv::Reader<Take<&[u8]>> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(piece.text.as_bytes().take(ROW_BYTES))
}

pub(super) fn cells(record: &csv::StringRecord, delimiter: u8) -> impl Iterator<Item = &str> {
    let cells = record
        .iter()
        .map(|cell| cell.trim_matches([' ', '\t', '"', '\'']));
    cells.filter(move |cell| delimiter != b' ' || !cell.is_empty())
}
