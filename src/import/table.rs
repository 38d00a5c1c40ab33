//! CSV and its kin, with a header that names the columns.

use super::header::{self, Columns, Header, ROW_BYTES};
use super::readers::Fit;
use super::section::Section;
use super::signs;
use crate::board::JumpKind;
use crate::format::draft::{Draft, DraftJump, Excuse};
use crate::format::names::{self, Keyword};
use crate::format::scan::{Piece, Span, Token, WrittenNumber};
use crate::format::{Format, Problem, board_file, tidy};
use crate::words::quoted;

pub(super) fn fit(section: &Section<'_>) -> Fit {
    match header::find(section.whole) {
        Some(header) => Fit::Only(read(section, header).map(|draft| vec![draft])),
        None => Fit::No,
    }
}

fn read<'a>(section: &Section<'a>, header: Header<'a>) -> Result<Draft, Problem> {
    let mut draft = Draft::new(Format::Table);
    let header_span = header.line.span();
    // Titles are passed over, but `grid 8x8` above the header counts.
    for line in section
        .whole
        .between(section.whole.span().start(), header_span.start())
        .lines()
    {
        if signs::is_meant_as_statement(line) {
            board_file::apply(board_file::parse(line)?, line.span(), &mut draft)?;
        } else {
            draft.pass_over(line, Excuse::Title);
        }
    }
    let first = Table::new(header, section)?;
    if let Some(header) = first.read_rows(section.whole, &mut draft)? {
        // Two tables are one board only if one holds its ladders and the other its snakes.
        let second = Table::new(header, section)?;
        let is_other_half =
            matches!((first.kind(), second.kind()), (Some(one), Some(other)) if one != other);
        if !is_other_half || second.read_rows(section.whole, &mut draft)?.is_some() {
            return Err(Problem::at(
                second.header.line.span(),
                "it is not clear whether these tables are one board",
            )
            .help("join them, or keep two under the headings `Ladders` and `Snakes`"));
        }
    }
    if draft.is_empty() {
        return Err(Problem::at(
            header_span,
            "no row below this header holds a jump",
        ));
    }
    Ok(draft)
}

struct Table<'a> {
    header: Header<'a>,
    columns: Vec<Columns>,
    kind_column: Option<usize>,
    /// What the line above the header calls the jumps, as in `## Snakes`.
    heading: Option<JumpKind>,
}

impl<'a> Table<'a> {
    fn new(header: Header<'a>, section: &Section<'_>) -> Result<Self, Problem> {
        // A Markdown heading looks like a comment, so it is only in the original.
        let above = section
            .original
            .get(..header.line.span().start())
            .unwrap_or_default();
        let words = names::parts(
            above
                .trim_end()
                .rsplit(['\n', '\r'])
                .next()
                .unwrap_or_default(),
        );
        let heading = words
            .last()
            .filter(|word| names::is_jump_word(word) && !names::is_name_of_the_game(&words));
        Ok(Self {
            columns: header.jump_columns()?,
            kind_column: header
                .names
                .iter()
                .position(|name| names::is_kind_field(name)),
            heading: heading.and_then(|word| names::kind_named(word)),
            header,
        })
    }

    fn kind(&self) -> Option<JumpKind> {
        let name = self.columns.first()?.name;
        name.kind.or(self.heading).or(name.part_of)
    }

    /// Reads to the end of the text, or to the next header, which it returns.
    fn read_rows(&self, text: Piece<'a>, draft: &mut Draft) -> Result<Option<Header<'a>>, Problem> {
        draft.mark_used(self.header.line.span());
        let rows = text.starting_at(self.header.line.span().end());
        let mut reader = header::reader(rows, self.header.delimiter);
        let mut record = csv::StringRecord::new();
        loop {
            let start = rows.span().start() + reader.position().byte() as usize;
            reader.get_mut().set_limit(ROW_BYTES);
            let has_row = reader.read_record(&mut record);
            if reader.get_ref().limit() == 0 {
                let row = rows.starting_at(start).trimmed();
                return Err(Problem::at(
                    row.span(),
                    "this row is over the limit of 1 MiB",
                ));
            }
            if !has_row.map_err(|error| Problem::at(None, error))? {
                return Ok(None);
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
            if !row.has_digits()
                && let Some(header) = header::find(row)
            {
                return Ok(Some(header));
            }
            let cells = locate(header::cells(&record, self.header.delimiter), row);
            self.read_row(row, &cells, draft)?;
        }
    }

    fn read_row(
        &self,
        row: Piece<'_>,
        cells: &[Piece<'_>],
        draft: &mut Draft,
    ) -> Result<(), Problem> {
        let cell = |at: usize| cells.get(at).copied().unwrap_or(row.first(0));
        let is_blank = |at: usize| cell(at).text.chars().all(|c| "-:".contains(c));
        let has_start = self
            .columns
            .iter()
            .any(|columns| number(cell(columns.start)).is_ok());
        let is_comment = row.text.starts_with(['#', '/']) && !tidy::comments(row).is_empty();
        if !has_start && is_comment || board_file::heading_kind(row).is_some() {
            draft.mark_used(row.span());
            return Ok(());
        }
        let stated_kind = self
            .kind_column
            .and_then(|at| names::kind_named(cell(at).text));
        let mut used = Vec::new();
        for &Columns { start, end, name } in &self.columns {
            if is_blank(start) && is_blank(end) {
                continue;
            }
            let read = |at: usize| {
                let help = || format!("look at the {} column", quoted(&self.header.names[at]));
                number(cell(at)).map_err(|problem| problem.help(help()))
            };
            let drafted = DraftJump::new(read(start)?, read(end)?, name.kind.or(stated_kind));
            draft.push(name.orient(drafted, drafted.kind.or(self.heading)))?;
            used.extend([start, end]);
        }
        if used.is_empty() {
            draft.pass_over(row, Excuse::Prose);
            return Ok(());
        }
        for (at, &cell) in cells
            .iter()
            .enumerate()
            .filter(|(at, _)| !used.contains(at))
        {
            if let Some(name) = self.header.names.get(at) {
                let may_be_size =
                    cell.has_digits() && matches!(names::keyword(name), Some(Keyword::Setting(_)));
                draft.pass_over(
                    cell,
                    if may_be_size {
                        Excuse::Name
                    } else {
                        Excuse::OtherData
                    },
                );
            } else if number(cell).is_ok() {
                return Err(Problem::at(
                    row.span(),
                    "this row has more numbers than the header has columns",
                ));
            } else if cell.has_digits() {
                draft.pass_over(cell, Excuse::Prose);
            }
        }
        Ok(())
    }
}

/// Finds where each cell's text is in the row. The `csv` crate gives only the text.
fn locate<'a, 'b>(cells: impl Iterator<Item = &'b str>, row: Piece<'a>) -> Vec<Piece<'a>> {
    let mut rest = row;
    let mut located = Vec::new();
    for cell in cells {
        // A quote inside a cell is doubled in the row, so the parts between quotes are found in turn.
        let mut span: Option<Span> = None;
        for part in cell.split('"') {
            let start = rest.span().start() + rest.text.find(part).unwrap_or(rest.text.len());
            let found = Span::new(start, rest.span().end().min(start + part.len()));
            span = Some(span.map_or(found, |so_far| so_far.to(found)));
            rest = rest.starting_at(found.end());
        }
        located.extend(span.map(|span| row.between(span.start(), span.end())));
    }
    located
}

fn number(cell: Piece<'_>) -> Result<WrittenNumber, Problem> {
    // A spreadsheet that divides cells with semicolons writes 12.0 as `12,0`.
    let digits = cell
        .text
        .strip_suffix(",0")
        .or(cell.text.strip_suffix(",00"))
        .unwrap_or(cell.text);
    let mut tokens = cell.first(digits.len()).tokens();
    let first = tokens.next();
    let extra = tokens.find(|token| !token.is_mark(",;"));
    match (first, extra.filter(|token| !token.is_mark("#"))) {
        (Some(token), None) if token.is_number() => Token {
            span: cell.span(),
            ..token
        }
        .stated(),
        (None, _) => Err(Problem::at(
            cell.span(),
            "this row gives only one end of its jump",
        )),
        _ => Err(Problem::at(
            cell.span(),
            format!("{} is not a square's number", quoted(cell.text)),
        )),
    }
}
