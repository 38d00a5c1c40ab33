//! Makes a board of LeetCode 909's rows: n of n cells, each -1 or the square that a jump leads to.

use crate::board::{Jump, MAX_SQUARES, Place, Rules};
use crate::formats::native::WrittenNumber;
use crate::formats::native::{
    Draft, DraftJump, Format, Piece, Problem, Result, Setting, Span, Token, TokenKind,
};
use crate::words::counted;

pub(super) fn cells(row: Piece<'_>) -> impl Iterator<Item = Token<'_>> {
    row.tokens().filter(|token| !token.is_mark(",;|\"'\n"))
}

pub(super) fn is_plain_cell(token: Token<'_>) -> bool {
    token.kind == TokenKind::Number(-1)
}

/// Collects rows, whether brackets or line ends divide them.
#[derive(Default)]
pub(super) struct MatrixRows {
    /// The number of cells in each row, with the row's place in the file.
    lengths: Vec<WrittenNumber>,
    /// The cells that are not -1, with rows counted from the top.
    jumps: Vec<(Place, WrittenNumber)>,
}

impl MatrixRows {
    pub fn add_row(&mut self, text: Piece<'_>) -> Result<()> {
        let (row, mut column) = (self.lengths.len() as u32, 0);
        for token in cells(text) {
            if row.max(column) >= const { MAX_SQUARES.isqrt() } {
                let cause = "the matrix is over the limit of 10,000,000 squares";
                return Err(Problem::at(token.piece, cause));
            } else if !is_plain_cell(token) {
                let help = "a cell is -1, or the square where its jump ends";
                let end = token.number().map_err(|problem| problem.help(help))?;
                self.jumps.push((Place { row, column }, end));
            }
            column += 1;
        }
        let (value, span) = (column, text.trimmed().span());
        self.lengths.push(WrittenNumber { value, span });
        Ok(())
    }

    pub fn is_square(&self) -> bool {
        self.lengths.first().map(|first| first.value as usize) == Some(self.lengths.len())
    }

    /// Blames the row that differs from most of the first three, or else the whole matrix.
    fn check_shape(&self, side: u32, whole: Span) -> Result<()> {
        let usual = match &self.lengths[..] {
            [first, second] if first.value != second.value => side,
            [_, second, third, ..] if second.value == third.value => second.value,
            rows => rows.first().map_or(0, |first| first.value),
        };
        if let Some((number, row)) = (1..).zip(&self.lengths).find(|(_, row)| row.value != usual) {
            let cells = counted(row.value, "cell");
            let cause = format!("row {number} has {cells}, the others {usual}");
            return Err(Problem::at(row.span, cause));
        }
        if usual != side {
            let (rows, cells) = (counted(side, "row"), counted(usual, "cell"));
            let cause = format!("a matrix is square, but this has {rows} of {cells}");
            return Err(Problem::at(whole, cause).help("a row may be missing"));
        }
        Ok(())
    }

    /// Whether 0 stands where LeetCode has -1. If no jump ends above the bottom row, the numbers
    /// are more likely to be flags, such as 1 for a ladder and 2 for a snake.
    fn uses_zero_for_plain(&self, side: u32) -> bool {
        let values = || self.jumps.iter().map(|(_, end)| end.value);
        let has_no_minus_one = self.jumps.len() == (side * side) as usize;
        let is_mostly_zeros = || 2 * values().filter(|&end| end == 0).count() > self.jumps.len();
        side > 2 && has_no_minus_one && is_mostly_zeros() && values().any(|end| end > side)
    }

    pub fn finish(mut self, span: Span, draft: &mut Draft) -> Result<()> {
        let side = self.lengths.len() as u32;
        self.check_shape(side, span)?;
        let rules = Rules::grid(side, side).map_err(|error| Problem::at(span, error))?;
        (draft.format, draft.frame) = (Format::Matrix, Some(span));
        draft.set(Setting::Side, WrittenNumber { value: side, span })?;
        if self.uses_zero_for_plain(side) {
            self.jumps.retain(|(_, end)| end.value != 0);
            let guess = "0 is read as no jump, and other cells as the square where a jump ends";
            draft.note(span, guess);
        }
        for (mut place, WrittenNumber { value: to, span }) in self.jumps {
            let Place { row, column } = place;
            place.row = side - 1 - row;
            let from = rules.square_at(place).unwrap_or_default();
            let (jump, kind) = (Jump { from, to }, None);
            let is_mistyped_cell = to == 0 || from == rules.squares() && to < from;
            if let (Err(error), true) = (rules.check_jump(jump), is_mistyped_cell) {
                let help = format!("board[{row}][{column}] is square {from}; a plain square is -1");
                return Err(Problem::at(span, error).help(help));
            }
            draft.jumps.push(DraftJump { jump, kind, span });
        }
        Ok(())
    }
}
