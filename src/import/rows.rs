//! Makes a board of LeetCode 909's rows: n of n cells, each -1 or the square that a jump leads to.

use crate::board::{BoardError, Jump, MAX_SQUARES, Place, Rules};
use crate::format::draft::{Draft, DraftJump};
use crate::format::names::Setting;
use crate::format::scan::{Kind, Piece, Span, Token, WrittenNumber};
use crate::format::{Format, Problem};
use crate::words::counted;

pub(super) fn cells(row: Piece<'_>) -> impl Iterator<Item = Token<'_>> {
    row.tokens().filter(|token| {
        !matches!(
            token.kind,
            Kind::Newline | Kind::Mark(',' | ';' | '|' | '"' | '\'')
        )
    })
}

pub(super) fn is_plain_cell(token: Token<'_>) -> bool {
    token.kind == Kind::Number(-1)
}

/// Collects rows, whether brackets or line ends divide them.
#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    /// The cells that are not -1, with rows counted from the top.
    jumps: Vec<(Place, WrittenNumber)>,
}

struct Row {
    length: u32,
    span: Span,
}

impl Rows {
    pub fn add_row(&mut self, text: Piece<'_>) -> Result<(), Problem> {
        let row = self.rows.len() as u32;
        check_side(row, text.span())?;
        let mut column = 0;
        for token in cells(text) {
            check_side(column, token.span)?;
            if !is_plain_cell(token) {
                let end = token
                    .stated()
                    .map_err(|problem| problem.help("a cell is -1 or a square's number"))?;
                self.jumps.push((Place { row, column }, end));
            }
            column += 1;
        }
        self.rows.push(Row {
            length: column,
            span: text.trimmed().span(),
        });
        Ok(())
    }

    pub fn is_square(&self) -> bool {
        self.rows
            .first()
            .is_some_and(|row| row.length as usize == self.rows.len())
    }

    /// Blames the row that differs from most of the first three, or else the whole matrix.
    fn check_shape(&self, whole: Span) -> Result<(), Problem> {
        let side = self.rows.len() as u32;
        let usual = match &self.rows[..] {
            [first, second] if first.length != second.length => side,
            [_, second, third, ..] if second.length == third.length => second.length,
            [first, ..] => first.length,
            [] => 0,
        };
        if let Some((number, row)) = (1..).zip(&self.rows).find(|(_, row)| row.length != usual) {
            let cause = format!(
                "row {number} has {}, the others {usual}",
                counted(row.length, "cell")
            );
            return Err(Problem::at(row.span, cause));
        }
        if usual != side {
            let shape = format!("{} of {}", counted(side, "row"), counted(usual, "cell"));
            return Err(
                Problem::at(whole, format!("a matrix is square, but this has {shape}"))
                    .help("a row may be missing"),
            );
        }
        Ok(())
    }

    pub fn finish(self, whole: Span, draft: &mut Draft) -> Result<(), Problem> {
        self.check_shape(whole)?;
        let side = self.rows.len() as u32;
        let rules = Rules::grid(side, side).map_err(|error| Problem::at(whole, error))?;
        draft.format = Format::Matrix;
        draft.frame = Some(whole);
        draft.set(Setting::Side, WrittenNumber::new(side, whole))?;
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
