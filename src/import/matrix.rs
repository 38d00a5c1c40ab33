//! LeetCode 909's form: n rows of n cells, each -1 or the square that a jump leads to.

use super::{Format, MAX_BOARDS, Problem, too_many_boards};
use crate::board::{BoardError, Jump, MAX_SQUARES, Place, Rules};
use crate::format::draft::{Draft, DraftJump};
use crate::format::names::Setting;
use crate::format::scan::{Kind, Piece, Span, Token, WrittenNumber};
use crate::words::counted;

pub(super) fn is_plain_cell(token: Token<'_>) -> bool {
    token.kind == Kind::Number(-1)
}

/// Collects rows, whether brackets or line ends divide them.
#[derive(Default)]
pub(super) struct Rows {
    /// The length and the place of each row.
    rows: Vec<(u32, Span)>,
    /// The cells that are not -1, with rows counted from the top.
    jumps: Vec<(Place, WrittenNumber)>,
    open_row: Option<(u32, Span)>,
}

impl Rows {
    pub fn cell(&mut self, token: Token<'_>) -> Result<(), Problem> {
        let (length, span) = self.open_row.get_or_insert((0, token.span));
        check_side(*length, token.span)?;
        if !is_plain_cell(token) {
            let end = token
                .stated()
                .map_err(|problem| problem.help("a cell is -1 or a square's number"))?;
            self.jumps.push((
                Place {
                    row: self.rows.len() as u32,
                    column: *length,
                },
                end,
            ));
        }
        (*length, *span) = (*length + 1, span.to(token.span));
        Ok(())
    }

    /// `close` marks the row if it has no cells.
    pub fn end_row(&mut self, close: Span) -> Result<(), Problem> {
        check_side(self.rows.len() as u32, close)?;
        self.rows.push(self.open_row.take().unwrap_or((0, close)));
        Ok(())
    }

    fn is_square(&self) -> bool {
        self.rows
            .first()
            .is_some_and(|&(length, _)| length as usize == self.rows.len())
    }

    pub fn finish(self, whole: Span, draft: &mut Draft) -> Result<(), Problem> {
        let side = self.rows.len() as u32;
        let length_of = |row: usize| self.rows.get(row).map_or(side, |&(length, _)| length);
        let usual = if length_of(0) == length_of(1) || length_of(0) == length_of(2) {
            length_of(0)
        } else {
            length_of(1)
        };
        let usual = if side == 2 && length_of(0) != length_of(1) {
            side
        } else {
            usual
        };
        if let Some((row, &(length, span))) = (1..)
            .zip(&self.rows)
            .find(|(_, row)| row.0 != usual)
            .filter(|_| side > 1)
        {
            return Err(Problem::at(
                span,
                format!(
                    "row {row} has {}, the others {usual}",
                    counted(length, "cell")
                ),
            ));
        }
        if length_of(0) != side {
            let shape = format!(
                "{} of {}",
                counted(side, "row"),
                counted(length_of(0), "cell")
            );
            let help = match length_of(0) {
                2 => "if these are jumps, label them `jumps = `",
                _ => "a row may be missing",
            };
            return Err(
                Problem::at(whole, format!("a matrix is square, but this has {shape}")).help(help),
            );
        }
        let rules = Rules::grid(side, side).map_err(|error| Problem::at(whole, error))?;
        draft.format = Format::Matrix;
        draft.frame = Some(whole);
        draft.set(
            Setting::Side,
            WrittenNumber {
                value: side,
                span: whole,
            },
        )?;
        draft.jumps.reserve(self.jumps.len());
        for (Place { row, column }, end) in self.jumps {
            let from = rules
                .square_at(Place {
                    row: side - 1 - row,
                    column,
                })
                .unwrap_or_default();
            let jump = Jump {
                from,
                to: end.value,
            };
            if let Err(
                error @ (BoardError::JumpFromLast(_) | BoardError::OffBoard { square: 0, .. }),
            ) = rules.check_jump(jump)
            {
                let help = format!("board[{row}][{column}] is square {from}; a plain square is -1");
                return Err(Problem::at(end.span, error).help(help));
            }
            draft.push(DraftJump {
                jump,
                kind: None,
                span: end.span,
            })?;
        }
        Ok(())
    }
}

/// The first row shows that a matrix is too large, long before the last is read.
fn check_side(so_far: u32, span: Span) -> Result<(), Problem> {
    const LONGEST: u32 = MAX_SQUARES.isqrt();
    if so_far == LONGEST {
        return Err(Problem::at(
            span,
            format!("a side longer than {LONGEST} is over the limit of 10,000,000 squares"),
        ));
    }
    Ok(())
}

/// Rows with no brackets. A line with n alone may stand above them, and a blank line between matrices.
pub(super) fn read_plain(section: Piece<'_>) -> Result<Vec<Draft>, Problem> {
    let mut drafts = Vec::new();
    let mut lines = section
        .lines()
        .filter(|line| !line.tokens().all(Token::is_separator))
        .peekable();
    while let Some(&first) = lines.peek() {
        if drafts.len() == MAX_BOARDS {
            return Err(too_many_boards(first.span()));
        }
        let mut draft = Draft::new(Format::Matrix);
        let mut top = cells(first);
        if let (Some(side), None) = (top.next().filter(|&side| !is_plain_cell(side)), top.next()) {
            draft.set(Setting::Side, side.stated()?)?;
            lines.next();
        }
        let mut rows = Rows::default();
        let mut whole = lines.peek().unwrap_or(&first).span();
        let is_apart = |above: Span, line: &Piece<'_>| {
            let gap = section.between(above.end(), line.span().start());
            gap.text.matches('\n').count() > 1 || cells(*line).nth(1).is_none()
        };
        while let Some(line) = lines.next_if(|line| !(rows.is_square() && is_apart(whole, line))) {
            cells(line).try_for_each(|cell| rows.cell(cell))?;
            rows.end_row(line.span())?;
            whole = whole.to(line.span());
        }
        rows.finish(whole, &mut draft)?;
        drafts.push(draft);
    }
    Ok(drafts)
}

fn cells(line: Piece<'_>) -> impl Iterator<Item = Token<'_>> {
    line.tokens().filter(|token| !token.is_mark(",;|\"'"))
}
