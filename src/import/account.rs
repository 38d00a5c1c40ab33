//! Accounts for every number in the input, whichever reader read it.
//!
//! Comments and a judge's output are gone by now. Each number that is left was used, or is passed
//! over with a note that names its line, or is an error. A reader need not be trusted for this: a
//! number that it forgets to mention is an error.

use super::leftover::Leftover;
use super::readers::Reading;
use super::section::Section;
use crate::format::Problem;
use crate::format::draft::Excuse;
use crate::format::scan::{Piece, Span};
use crate::words::quoted;

/// Text with numbers that is longer than this many bytes is refused rather than weighed.
const LONGEST_LEFTOVER: usize = 100_000;

/// `prose` is what stood around the board, such as the words outside a code fence.
pub(super) fn check(
    section: &Section<'_>,
    prose: &[Piece<'_>],
    boards: &mut [Reading],
) -> Result<(), Problem> {
    let mut claimed: Vec<Span> = Vec::new();
    for board in boards.iter() {
        claimed.extend(board.draft.claimed_spans());
    }
    claimed.sort_by_key(|span| span.start());
    let title = unclaimed_title(section, &claimed)?;

    for (index, board) in boards.iter_mut().enumerate() {
        if index == 0 {
            for &line in prose {
                pass_over(line, Excuse::Prose, section, board)?;
            }
            for &line in &title {
                pass_over(line, Excuse::Title, section, board)?;
            }
        }
        for passed in std::mem::take(&mut board.draft.passed_over) {
            let piece = section
                .whole
                .between(passed.span.start(), passed.span.end());
            pass_over(piece, passed.excuse, section, board)?;
        }
    }
    Ok(())
}

/// Walks the gaps between the claimed spans. It returns the title's lines, and refuses any other number.
fn unclaimed_title<'a>(section: &Section<'a>, claimed: &[Span]) -> Result<Vec<Piece<'a>>, Problem> {
    let whole = section.whole;
    let end = Span::new(whole.span().end(), whole.span().end());
    let mut title = Vec::new();
    let mut position = whole.span().start();
    for span in claimed.iter().chain([&end]) {
        let gap = whole.between(position, span.start().max(position));
        position = position.max(span.end());
        if gap.span().start() >= section.title.span().end() && !gap.has_digits() {
            continue;
        }
        for line in gap.lines() {
            if line.span().end() <= section.title.span().end() {
                title.push(line);
            } else if line.has_digits() {
                let cause = format!(
                    "it is not clear what the number in {} means",
                    quoted(line.text)
                );
                let help = "write a jump as `ladder 4 14`; if it is no part of the board, start its line with #";
                return Err(Problem::at(line.span(), cause).help(help));
            }
        }
    }
    Ok(title)
}

fn pass_over(
    piece: Piece<'_>,
    excuse: Excuse,
    section: &Section<'_>,
    board: &mut Reading,
) -> Result<(), Problem> {
    if excuse != Excuse::OtherData {
        if piece.text.len() > LONGEST_LEFTOVER && piece.has_digits() {
            return Err(
                Problem::at(piece.span(), "there is too much text around the board")
                    .help("keep just the board's data"),
            );
        }
        Leftover::new(piece, excuse, board, section.options).check()?;
    }
    if piece.has_digits() {
        board.draft.note(piece.span(), || match excuse {
            Excuse::Title => "read as a title".into(),
            _ => format!("{} is not used", quoted(piece.text)),
        });
    }
    Ok(())
}
