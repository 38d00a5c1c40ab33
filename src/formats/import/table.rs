//! CSV and its kin, with a header that names the columns.

use super::csv_rows::{self, CsvRow, ROW_BYTES};
use super::header::{self, Header, JumpColumns};
use super::{Match, Section, classify};
use crate::board::JumpKind;
use crate::formats::native::names::{self, Keyword};
use crate::formats::native::{
    Draft, DraftJump, Format, Piece, Problem, Result, Unused, WrittenNumber,
};
use crate::formats::native::{board_file, comments};
use crate::words::quoted;

const TOTALS: &str = "total totals subtotal grandtotal sum average";

pub(super) fn try_read(section: &Section<'_>) -> Option<Match> {
    let header = header::find(section.whole)?;
    Some(Match::Certain(
        read(section, header).map(|draft| vec![draft]),
    ))
}

fn read<'a>(section: &Section<'a>, header: Header<'a>) -> Result<Draft> {
    let mut draft = Draft::new(Format::Table);
    // Titles are ignored, but `grid 8x8` above the header counts.
    for line in section.whole.before(header.line.start).lines() {
        if classify::is_meant_as_statement(line) {
            board_file::apply(board_file::parse(line)?, line.span(), &mut draft)?;
        } else {
            draft.mark_unused(line, Unused::Title);
        }
    }
    let first = Table::new(header, section)?;
    if let Some(header) = first.read_rows(section.whole, &mut draft)? {
        // Two tables are one board only if one holds its ladders and the other its snakes.
        let second = Table::new(header, section)?;
        let kinds = first.kind().zip(second.kind());
        let is_other_half = kinds.is_some_and(|(one, other)| one != other);
        if !is_other_half || second.read_rows(section.whole, &mut draft)?.is_some() {
            let cause = "it is not clear whether these tables are one board";
            let help = "join them, or keep two under the headings `Ladders` and `Snakes`";
            return Err(Problem::at(second.header.line, cause).help(help));
        }
    }
    if draft.is_empty() {
        let cause = "no row below this header holds a jump";
        return Err(Problem::at(first.header.line, cause));
    }
    Ok(draft)
}

struct Table<'a> {
    header: Header<'a>,
    columns: Vec<JumpColumns>,
    /// What the line above the header calls the jumps, as in `## Snakes`.
    heading: Option<JumpKind>,
}

impl<'a> Table<'a> {
    fn new(header: Header<'a>, section: &Section<'_>) -> Result<Self> {
        // A Markdown heading looks like a comment, so it is only in the original.
        let above = section.original.get(..header.line.start).unwrap_or("");
        let line = above.trim_end().rsplit(['\n', '\r']).next().unwrap_or("");
        let word = names::parts(line).pop().filter(|word| word.len() > 1);
        let word = word.filter(|_| !names::names_the_game(line));
        Ok(Self {
            columns: header.jump_columns()?,
            heading: word.and_then(names::kind_named),
            header,
        })
    }

    fn kind(&self) -> Option<JumpKind> {
        let name = self.columns.first()?.name;
        name.kind.or(self.heading).or(name.part_of)
    }

    /// Reads to the end of the text, or to the next header, which it returns.
    fn read_rows(&self, text: Piece<'a>, draft: &mut Draft) -> Result<Option<Header<'a>>> {
        draft.used.push(self.header.line.span());
        for row in csv_rows::split(text.after(self.header.line.end()), self.header.delimiter) {
            let line = row.line;
            if line.len() > ROW_BYTES {
                return Err(Problem::at(line, "this row is over the limit of 1 MiB"));
            } else if line.contains('\n') && line.matches('"').count() % 2 == 1 {
                return Err(Problem::at(line, "a quote in this row never closes"));
            } else if !line.has_digits()
                && let Some(header) = header::find(line)
            {
                return Ok(Some(header));
            }
            self.read_row(&row, draft)?;
        }
        Ok(None)
    }

    fn read_row(&self, row: &CsvRow<'_>, draft: &mut Draft) -> Result<()> {
        if self.is_remark(row) {
            draft.used.push(row.line.span());
            return Ok(());
        }
        let is_blank = |at: usize| row.cell(at).chars().all(|c| "-:".contains(c));
        let kind_cell = self.header.kind_column.map(|at| row.cell(at));
        let mut used = Vec::new();
        for &JumpColumns { start, end, name } in &self.columns {
            if !is_blank(start) || !is_blank(end) {
                let (from, to) = (self.square(row, start)?, self.square(row, end)?);
                let kind = match (name.kind, kind_cell) {
                    (None, Some(cell)) => names::kind_in_field(cell)?,
                    (kind, _) => kind,
                };
                let drafted = name.orient(DraftJump::new(from, to, kind), kind.or(self.heading));
                draft.jumps.push(drafted);
                used.extend([start, end]);
            }
        }
        if used.is_empty() {
            draft.mark_unused(row.line, Unused::Prose);
            return Ok(());
        }
        refuse_totals(row)?;
        for (at, &cell) in row.cells.iter().enumerate() {
            if !used.contains(&at) && cell.has_digits() {
                draft.mark_unused(cell, self.reason_unused(row, at)?);
            }
        }
        Ok(())
    }

    /// Whether the row is a comment, or a heading such as `Snakes`.
    fn is_remark(&self, row: &CsvRow<'_>) -> bool {
        let is_comment = row.line.starts_with(['#', '/']) && !comments::find(row.line).is_empty();
        let has_start = |columns: &JumpColumns| number(row.cell(columns.start)).is_ok();
        is_comment && !self.columns.iter().any(has_start)
            || row.line.has_letters() && board_file::heading_kind(row.line).is_some()
    }

    fn square(&self, row: &CsvRow<'_>, at: usize) -> Result<WrittenNumber> {
        let help = || format!("look at the {} column", quoted(&self.header.names[at]));
        number(row.cell(at)).map_err(|problem| problem.help(help()).in_a_known_format())
    }

    /// Says why a cell that has digits but is no end of a jump may be ignored.
    fn reason_unused(&self, row: &CsvRow<'_>, at: usize) -> Result<Unused> {
        let cell = row.cell(at);
        match self.header.names.get(at) {
            Some(name) if matches!(names::keyword(name), Some(Keyword::Set(_))) => {
                Ok(Unused::Variable)
            }
            // A stray quote can swallow the rows below it.
            Some(_) if cell.contains('\n') && cell.contains('"') => Ok(Unused::Prose),
            Some(_) => Ok(Unused::OtherData),
            None if number(cell).is_err() => Ok(Unused::Prose),
            None => {
                let cause = "this row has more numbers than the header has columns";
                Err(Problem::at(row.line, cause))
            }
        }
    }
}

/// A spreadsheet's last row may add up the columns, and its two sums are no jump.
fn refuse_totals(row: &CsvRow<'_>) -> Result<()> {
    let is_label = |cell: &&Piece<'_>| names::is_one_of(cell.trim_matches([':', '*']), TOTALS);
    match row.cells.iter().find(is_label) {
        Some(&label) => {
            let problem = Problem::at(label, format!("a {} row is not a jump", quoted(&label)));
            Err(problem.help("remove this row").in_a_known_format())
        }
        None => Ok(()),
    }
}

fn number(cell: Piece<'_>) -> Result<WrittenNumber> {
    // A spreadsheet that divides cells with semicolons writes 12.0 as `12,0`.
    let digits = [",0", ",00"].iter().find_map(|end| cell.strip_suffix(end));
    let mut tokens = cell.first(digits.unwrap_or(&cell).len()).tokens();
    let (first, extra) = (tokens.next(), tokens.find(|token| !token.is_mark(",;")));
    let cause = match first {
        Some(mut token) if token.is_number() && extra.is_none_or(|next| next.is_mark("#")) => {
            token.piece = cell;
            return token.number();
        }
        Some(_) => format!("{} is not a square's number", quoted(&cell)),
        None => "this row gives only one end of its jump".into(),
    };
    Err(Problem::at(cell, cause))
}
