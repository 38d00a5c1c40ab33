//! `--format pairs`, for text that no other reader knows.
//!
//! It understands no words, so it is never chosen by a file's content: the user has to ask for it.

use super::{Cleaned, Match, Section, ambiguous, header};
use crate::formats::native::names::{self, Keyword};
use crate::formats::native::{
    Draft, DraftJump, Format, Piece, Problem, Unused, board_file, comments,
};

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

/// Whether reading the text as pairs would use every number, and go against none of its words.
/// Otherwise the result might be another board, so a refusal must not offer it.
pub(super) fn uses_every_number(cleaned: &Cleaned<'_>) -> bool {
    let body = Piece::whole(&cleaned.body);
    let inputs = cleaned.inputs.iter();
    let mut prose = inputs.flat_map(|input| cleaned.prose_around(input));
    // A table's header may put the end of a jump before its start.
    header::find(body).is_none()
        && !prose.any(Piece::has_digits)
        && body.lines().all(is_clearly_a_jump_or_only_words)
}

fn is_clearly_a_jump_or_only_words(line: Piece<'_>) -> bool {
    if !line.has_digits() {
        return !board_file::is_setting_without_number(line);
    }
    let names_a_setting = names::parts(&line).into_iter().any(|word| {
        let is_setting = matches!(names::keyword(word), Some(Keyword::Grid | Keyword::Set(_)));
        is_setting && !names::is_one_of(word, "start") || names::is_one_of(word, "players")
    });
    let is_jump = |drafted: DraftJump| drafted.moves() && !goes_against_its_name(drafted, line);
    // `+8` says how far a jump goes, and not where it ends.
    let has_offset = line.contains('+');
    !names_a_setting && !has_offset && jump_in(line).is_some_and(is_jump)
}

/// A line such as `snake: tail 3, head 12` has its ends the other way round.
fn goes_against_its_name(drafted: DraftJump, line: Piece<'_>) -> bool {
    names::only_kind_in(&line).is_some_and(|named| named != drafted.jump.kind())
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

    if goes_against_its_name(drafted, line) {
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
