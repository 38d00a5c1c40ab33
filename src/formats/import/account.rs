//! Accounts for every number in the input, whichever reader read it.
//!
//! Comments and a judge's output are gone by now. Each number that is left was used, or is passed
//! over with a note that names its line, or is an error. A reader need not be trusted for this: a
//! number that it forgets to mention is an error.

use super::{Section, leftover};
use crate::formats::native::{CheckedBoard, Excuse, Format, Piece, Problem, Result, Span};
use crate::words::quoted;

/// `prose` is what stood around the board, such as the words outside a code fence.
pub fn check(section: &Section, prose: Vec<Piece>, boards: &mut [CheckedBoard]) -> Result<()> {
    let title = unclaimed_title(section, boards)?;
    let mut leftovers: Vec<_> = prose.iter().map(|&line| (line, Excuse::Prose)).collect();
    leftovers.extend(title.iter().map(|&line| (line, Excuse::Title)));
    for board in boards {
        let passed_over = std::mem::take(&mut board.draft.passed_over).into_iter();
        let passed_over = passed_over.map(|(span, excuse)| (section.whole.at(span), excuse));
        // What stands above the boards goes with the first of them.
        for (piece, excuse) in leftovers.drain(..).chain(passed_over) {
            // With `--format pairs`, the user has said what a jump is, so the rest only gets notes.
            if board.draft.format != Format::Pairs {
                leftover::check(piece, excuse, board, section.options)?;
            }
            let draft = &mut board.draft;
            match excuse {
                _ if !piece.has_digits() => {}
                Excuse::Title => draft.note(piece, "read as a title"),
                _ => draft.note(piece, format!("{} is not used", quoted(&piece))),
            }
        }
    }
    Ok(())
}

/// Returns the title's lines, and refuses any other number in the text that no reader claimed.
fn unclaimed_title<'a>(section: &Section<'a>, boards: &[CheckedBoard]) -> Result<Vec<Piece<'a>>> {
    let (whole, mut claimed) = (section.whole, Vec::<Span>::new());
    for CheckedBoard { draft, .. } in boards {
        claimed.extend(&draft.used);
        claimed.extend(draft.passed_over.iter().map(|(span, _)| span));
        claimed.extend(draft.jumps.iter().map(|drafted| drafted.span));
    }
    claimed.sort_by_key(|span| span.start());
    let (mut title, mut position) = (Vec::new(), whole.start);
    for span in claimed.into_iter().chain([whole.after(whole.end()).span()]) {
        let gap = whole.between(position, span.start().max(position));
        position = position.max(span.end());
        if gap.start >= section.title.end() && !gap.has_digits() {
            continue;
        }
        for line in gap.lines() {
            if line.end() <= section.title.end() {
                title.push(line);
            } else if line.has_digits() {
                let cause = format!("it is not clear what the number in {} means", quoted(&line));
                let help = "write a jump as `ladder 4 14`; \
                    if it is no part of the board, start its line with #";
                return Err(Problem::at(line, cause).help(help));
            }
        }
    }
    Ok(title)
}
