//! `--format pairs`, for text that no other reader knows.
//!
//! It understands no words, so it is never chosen by a file's content: the user has to ask for it.

use super::{Match, Section, ambiguous};
use crate::formats::native::{Draft, DraftJump, Format, Piece, Problem, Unused, comments, names};

pub(super) fn try_read(section: &Section<'_>) -> Option<Match> {
    if section.options.format != Some(Format::Pairs) {
        return None;
    }
    let mut draft = Draft::new(Format::Pairs);
    for line in section.whole.lines().filter(|line| line.has_digits()) {
        read_line(line, &mut draft);
    }
    if draft.jumps.is_empty() {
        let problem = Problem::at(None, "no line here has exactly two whole numbers");
        return Some(Match::Certain(Err(problem)));
    }
    Some(Match::Certain(Ok(vec![draft])))
}

fn read_line(mut line: Piece<'_>, draft: &mut Draft) {
    // Below a table's header, the comments have not been cleaned away.
    if let Some(&comment) = comments::find(line).first() {
        draft.used.push(line.after(comment.start()).span());
        line = line.before(comment.start());
    }
    let Some(drafted) = jump_in(line) else {
        draft.mark_unused(line, Unused::Prose);
        return;
    };
    draft.used.push(line.span());
    draft.jumps.push(drafted);

    // A line such as `snake: tail 3, head 12` has its ends the other way round.
    let kind = drafted.jump.kind();
    if names::only_kind_in(&line).is_some_and(|called| called != kind) {
        let jump = drafted.jump;
        let note = format!("read as {jump}, because the first number is the start");
        draft.note(line, note);
    }
}

fn jump_in(line: Piece<'_>) -> Option<DraftJump> {
    let [start, end] = line.numbers().take(3).collect::<Vec<_>>()[..] else {
        return None;
    };
    // `8x6` is a size, and not a snake from 8 to 6.
    if ambiguous::grid(&line).is_some() {
        return None;
    }
    Some(DraftJump::new(
        start.number().ok()?,
        end.number().ok()?,
        None,
    ))
}
