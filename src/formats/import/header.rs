//! Finds the line that names a table's columns.

use regex::regex;

use super::{classify, csv_rows};
use crate::formats::native::names::{self, EndName};
use crate::formats::native::{Piece, Problem, Result, board_file};
use crate::words::quoted;

const DELIMITERS: &str = ",;\t| ";
/// How far below the top, and how long, a header may be.
const HEADER_LINES: usize = 30;
const HEADER_BYTES: usize = 20_000;

pub(super) struct Header<'a> {
    pub line: Piece<'a>,
    pub delimiter: u8,
    pub names: Vec<Piece<'a>>,
    pub kind_column: Option<usize>,
    /// The columns that give an end of a jump.
    ends: Vec<(usize, EndName)>,
}

/// The two columns that give one jump. Snakes and ladders may each have their own.
pub(super) struct JumpColumns {
    pub start: usize,
    pub end: usize,
    pub name: EndName,
}

pub(super) fn find(text: Piece<'_>) -> Option<Header<'_>> {
    let lines = text.lines().take(HEADER_LINES);
    let lines = lines.take_while(|&line| !classify::is_code_line(line));
    let lines = lines.filter(|line| line.len() < HEADER_BYTES && line.has_letters());
    // Starting a CSV reader takes a while, and each edit has a board file read back.
    let mut candidates = lines.filter(|&line| board_file::parse(line).is_err());
    candidates.find_map(|line| {
        // Leading tabs are empty cells, so the header starts where its line does.
        let above = text.before(line.start).text.trim_end_matches([' ', '\t']);
        let line = text.between(text.start + above.len(), line.end());
        let mut delimiters = DELIMITERS.chars().filter(|&mark| line.contains(mark));
        delimiters.find_map(|delimiter| Header::parse(line, delimiter as u8))
    })
}

impl<'a> Header<'a> {
    fn parse(line: Piece<'a>, delimiter: u8) -> Option<Self> {
        let names = csv_rows::split(line, delimiter).next()?.cells;
        let end_in = |at: usize| Some((at, EndName::parse(&names[at])?));
        let ends: Vec<_> = (0..names.len()).filter_map(end_in).collect();
        let starts = ends.iter().filter(|(_, end)| end.is_start).count();
        let kind_column = names.iter().position(|name| names::is_kind_field(name));
        let first = names.first()?.text;
        let is_comment = first.starts_with(['#', '/']) && (first != "#" || delimiter == b' ');
        let is_prose = delimiter == b' ' && ends.len() + kind_column.iter().len() < names.len();
        let is_value = |name: &Piece<'_>| regex!("^[0-9]+$|[:=].*[0-9]|[0-9].*[:=]").is_match(name);
        let has_both_ends = starts > 0 && starts < ends.len();
        if !has_both_ends || is_comment || is_prose || names.iter().any(is_value) {
            return None;
        }
        Some(Self {
            line,
            delimiter,
            names,
            kind_column,
            ends,
        })
    }

    pub fn jump_columns(&self) -> Result<Vec<JumpColumns>> {
        let names: Vec<EndName> = self.ends.iter().map(|&(_, name)| name).collect();
        let mut columns = Vec::new();
        for &(start, name) in &self.ends {
            let Some((end, _)) = name.partner_among(&names).map(|at| self.ends[at]) else {
                let name = quoted(&self.names[start]);
                return Err(unclear(self.line, &format!("column goes with {name}")));
            };
            columns.extend(name.is_start.then_some(JumpColumns { start, end, name }));
        }
        Ok(columns)
    }
}

/// `Ziel;Start` above pairs would pass for a title, and every jump would be read backwards.
pub(super) fn refuse_half_known(line: Piece<'_>) -> Result<()> {
    let cells = line.split([',', ';', '\t']);
    let names = cells.filter(|name| !name.trim().is_empty()).take(3);
    let is_start = |name| EndName::parse(name).map(|end| end.is_start);
    if let [Some(false), _] | [_, Some(true)] = names.map(is_start).collect::<Vec<_>>()[..] {
        return Err(unclear(line, "of these columns a jump starts from"));
    }
    Ok(())
}

fn unclear(header: Piece<'_>, question: &str) -> Problem {
    let problem = Problem::at(header, format!("it is not clear which {question}"));
    let help = "name one column `from` and one `to`";
    problem.help(help).in_a_known_format()
}
