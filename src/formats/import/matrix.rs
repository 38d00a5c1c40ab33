//! LeetCode 909's rows with no brackets around them.

use super::matrix_rows::{MatrixRows, cells, is_plain_cell};
use super::{Match, Section, classify, limit_boards};
use crate::formats::native::{Draft, Format, Piece, Result, Setting, Span, TokenKind};

/// This many numbers are enough to show whether most of them are 0.
const NUMBERS_LOOKED_AT: usize = 1_000;

pub(super) fn try_read(section: &Section<'_>) -> Option<Match> {
    let data = section.data;
    let starts_with_numbers = !classify::has_words(data.lines().next()?);
    // Only a matrix has -1 in it.
    let has_minus_one = || data.contains('-') && data.tokens().any(is_plain_cell);
    let is_matrix = starts_with_numbers && (has_minus_one() || is_grid_of_zeros(data));
    (is_matrix || section.options.format.is_some()).then(|| Match::Certain(read(data)))
}

/// Whether the text starts with long rows, and most of its numbers are 0.
fn is_grid_of_zeros(data: Piece<'_>) -> bool {
    // The first line may give the side.
    let rows = data.lines().filter(|row| row.has_digits()).take(3);
    if rows.filter(|row| row.numbers().nth(2).is_some()).count() < 2 {
        return false;
    }
    let first_numbers = || data.numbers().take(NUMBERS_LOOKED_AT);
    let zeros = first_numbers().filter(|cell| cell.kind == TokenKind::Number(0));
    2 * zeros.count() > first_numbers().count()
}

/// A line with n alone may stand above the rows, and a blank line between matrices.
fn read(data: Piece<'_>) -> Result<Vec<Draft>> {
    let is_filled = |line: &Piece<'_>| !line.tokens().all(|token| token.is_separator());
    let is_one_cell = |line: Piece<'_>| cells(line).nth(1).is_none();
    let is_apart = |above: Span, line: Piece<'_>| {
        is_one_cell(line) || data.between(above.end(), line.start).matches('\n').count() > 1
    };
    let (mut lines, mut drafts) = (data.lines().filter(is_filled).peekable(), Vec::new());
    while let Some(&first) = lines.peek() {
        limit_boards(drafts.len() + 1, first.span())?;
        let mut draft = Draft::new(Format::Matrix);
        let side = cells(first).next().filter(|_| is_one_cell(first));
        if let Some(side) = side.filter(|&side| !is_plain_cell(side)) {
            draft.set(Setting::Side, side.number()?)?;
            lines.next();
        }
        let (mut rows, mut whole) = (MatrixRows::default(), lines.peek().unwrap_or(&first).span());
        while let Some(line) = lines.next_if(|&line| !(rows.is_square() && is_apart(whole, line))) {
            rows.add_row(line)?;
            whole = whole.to(line.span());
        }
        rows.finish(whole, &mut draft)?;
        drafts.push(draft);
    }
    Ok(drafts)
}
