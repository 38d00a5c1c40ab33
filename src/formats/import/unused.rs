//! Checks the numbers that a reader did not use, so that none is lost silently.
//!
//! Comments and a judge's output are gone by now. Each number that is left was used, or is ignored
//! with a note that names its line, or is an error. The check does not trust the reader: a number
//! that the reader says nothing about is an error.

use super::{Section, ambiguous};
use crate::formats::native::{
    CheckedBoard, DraftJump, Format, Piece, Problem, Result, Span, Unused,
};
use crate::words::quoted;

/// `prose` is what stood around the board, such as the words outside a code fence.
pub fn check(section: &Section, prose: Vec<Piece>, boards: &mut [CheckedBoard]) -> Result<()> {
    let title = title_lines(section, boards)?;
    let mut surrounding: Vec<_> = prose.iter().map(|&line| (line, Unused::Prose)).collect();
    surrounding.extend(title.iter().map(|&line| (line, Unused::Title)));
    for board in boards {
        let unused = std::mem::take(&mut board.draft.unused).into_iter();
        let unused = unused.map(|(span, reason)| (section.whole.at(span), reason));
        // What stands above the boards goes with the first of them.
        for (piece, reason) in surrounding.drain(..).chain(unused) {
            // With `--format pairs`, the user has said what a jump is, so the rest only gets notes.
            if board.draft.format != Format::Pairs {
                ambiguous::check(piece, reason, board, section.options)?;
            }
            let draft = &mut board.draft;
            match reason {
                _ if !piece.has_digits() => {}
                Unused::Title => draft.note(piece, "read as a title"),
                _ => draft.note(piece, format!("{} is not used", quoted(&piece))),
            }
        }
    }
    Ok(())
}

/// Returns the title's lines, and refuses any other number that the reader left unmarked.
fn title_lines<'a>(section: &Section<'a>, boards: &[CheckedBoard]) -> Result<Vec<Piece<'a>>> {
    let (whole, mut covered) = (section.whole, Vec::<Span>::new());
    for CheckedBoard { draft, .. } in boards {
        covered.extend(&draft.used);
        covered.extend(draft.unused.iter().map(|(span, _)| span));
        covered.extend(stretches_of_jumps(whole, &draft.jumps));
    }
    covered.sort_by_key(|span| span.start());
    let (mut title, mut position) = (Vec::new(), whole.start);
    for span in covered.into_iter().chain([whole.after(whole.end()).span()]) {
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

/// Joins the jumps that stand on one line after another, since a board may have millions.
fn stretches_of_jumps(text: Piece<'_>, jumps: &[DraftJump]) -> impl Iterator<Item = Span> {
    let is_on_next_line = move |above: &DraftJump, below: &DraftJump| {
        let end = above.span.end();
        below.span.start() == end + 1 && text.as_bytes()[end - text.start] == b'\n'
    };
    let stretches = jumps.chunk_by(is_on_next_line);
    stretches.map(|stretch| stretch[0].span.to(stretch[stretch.len() - 1].span))
}
