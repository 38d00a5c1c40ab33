//! LeetCode 909's rows with no brackets around them.

use super::readers::Fit;
use super::rows::{Rows, cells, is_plain_cell};
use super::section::Section;
use super::{MAX_BOARDS, too_many_boards};
use crate::format::draft::Draft;
use crate::format::names::Setting;
use crate::format::scan::{Piece, Span, Token};
use crate::format::{Format, Problem};
use crate::import::signs;

/// Only a matrix has -1 in it.
pub(super) fn fit(section: &Section<'_>) -> Fit {
    let data = section.data;
    let Some(first) = data.lines().next() else {
        return Fit::No;
    };
    let has_plain_cell = || data.text.contains('-') && data.tokens().any(is_plain_cell);
    if section.options.format.is_some() || signs::has_no_words(first) && has_plain_cell() {
        return Fit::Only(read(data));
    }
    Fit::No
}

/// A line with n alone may stand above the rows, and a blank line between matrices.
fn read(section: Piece<'_>) -> Result<Vec<Draft>, Problem> {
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
            rows.add_row(line)?;
            whole = whole.to(line.span());
        }
        rows.finish(whole, &mut draft)?;
        drafts.push(draft);
    }
    Ok(drafts)
}
