//! The table of readers, and the choice between them.
//!
//! Each reader says how well a section fits it, and knows nothing of the others. One that fits
//! and gives valid boards wins. A form that states a count and only just misses it stops the
//! search, or a file that has lost a line would be read as a different board.

use super::numbers::{counted, judges};
use super::{Section, code, lines, matrix, pairs, table};
use crate::formats::native::{CheckedBoard, Draft, Format, Options, Problem, Result};

/// How well a section suits one reader. A reader that it does not suit at all returns `None`.
pub(super) enum Fit {
    /// The text has marks that only this form has, so this is the result, good or bad.
    Only(Result<Vec<Draft>>),
    /// The counts add up. The boards may still be invalid.
    Exactly(Vec<Draft>),
    /// The file is surely of this form, but its count is wrong.
    Nearly(Problem),
    /// It looks like this form, and this is what to say if nothing else fits.
    Badly(Problem),
}

type Reader = fn(&Section<'_>) -> Option<Fit>;

/// The readers of one tier are equals, and a lower tier is tried only if none of them fits.
/// Beside each reader are the values of `--format` that ask for it.
const TIERS: [&[(Reader, &[Format])]; 4] = [
    // These forms have marks of their own, or else have to be asked for.
    &[
        (pairs::fit, &[Format::Pairs]),
        (table::fit, &[Format::Table]),
        (code::fit, &[Format::Literal, Format::Json, Format::Matrix]),
        (matrix::fit, &[Format::Matrix]),
    ],
    // These state counts that must add up.
    &[
        (judges::hackerrank, &[Format::Hackerrank]),
        (counted::size_count_pairs, &[Format::Counted]),
        (counted::count_pairs, &[Format::Counted]),
        (judges::baekjoon, &[Format::Baekjoon]),
        (judges::geeksforgeeks, &[Format::Geeksforgeeks]),
        (judges::players, &[Format::Players]),
    ],
    &[(counted::size_pairs, &[Format::Counted])],
    &[(lines::fit, &[Format::Board])],
];

pub(super) fn read(section: &Section<'_>) -> Result<Vec<CheckedBoard>> {
    let options = section.options;
    let is_wanted = |formats: &[Format]| options.format.is_none_or(|one| formats.contains(&one));
    let (mut near_miss, mut invalid, mut misfit) = (None, None, section.not_a_number());
    for tier in TIERS {
        let mut valid = Vec::new();
        let readers = tier.iter().filter(|(_, formats)| is_wanted(formats));
        for fit in readers.filter_map(|(reader, _)| reader(section)) {
            match fit {
                Fit::Only(drafts) => return validate_all(drafts?, options),
                Fit::Nearly(problem) => near_miss = near_miss.or(Some(problem)),
                Fit::Badly(problem) => misfit = misfit.or(Some(problem)),
                Fit::Exactly(drafts) => match validate_all(drafts, options) {
                    Ok(boards) => valid.push(boards),
                    Err(problem) => invalid = invalid.or(Some(problem)),
                },
            }
        }
        if let Some(mut boards) = valid.pop() {
            refuse_rivals(&boards, &valid)?;
            note_first_line(section, &mut boards[0].draft, invalid.is_some());
            return Ok(boards);
        }
        if let Some(problem) = near_miss {
            return Err(invalid.unwrap_or(problem));
        }
    }
    Err(invalid.or(misfit).unwrap_or_else(|| no_known_form(section)))
}

fn validate_all(drafts: Vec<Draft>, options: &Options) -> Result<Vec<CheckedBoard>> {
    let validate = |draft: Draft| draft.validate(options).map_err(Problem::in_a_known_form);
    drafts.into_iter().map(validate).collect()
}

fn refuse_rivals(boards: &[CheckedBoard], rivals: &[Vec<CheckedBoard>]) -> Result<()> {
    for rival in rivals {
        let built = boards.iter().map(CheckedBoard::build);
        if built.ne(rival.iter().map(CheckedBoard::build)) {
            let (one, other) = (rival[0].draft.format, boards[0].draft.format);
            let cause = format!("this reads as {one} and as {other}, and the boards differ");
            let help = format!("choose with --format {one} or --format {other}");
            return Err(Problem::at(None, cause).help(help));
        }
    }
    Ok(())
}

/// In a file of pairs, the first could be a header or a jump, so either reading is a guess.
fn note_first_line(section: &Section<'_>, draft: &mut Draft, header_was_invalid: bool) {
    if section.options.format.is_some() || !section.is_all_pairs() || draft.jumps.is_empty() {
        return;
    }
    if draft.format != Format::Board {
        let form = draft.format;
        let note = format!("read as a {form} header; `--format board` makes it a jump");
        draft.note(section.data, note);
    } else if header_was_invalid {
        let note = "read as a jump: as a header it gives no valid board";
        draft.note(section.data, note);
    }
}

/// This is the one message for text that no reader can make anything of.
pub(super) fn no_known_form(section: &Section<'_>) -> Problem {
    let Some(line) = section.data.lines().chain(section.title.lines()).next() else {
        return Problem::at(None, "there is no board here: it is empty");
    };
    let cause = match section.options.format {
        Some(format) => format!("this is not a board in the {format} form"),
        None if section.numbers().is_some() => {
            "these numbers are not laid out in any form that snl-tui knows".into()
        }
        None => "this is not a board in any form that snl-tui knows".into(),
    };
    let example = "a board file looks like this:\ngrid 10x10\nladder 4 14\nsnake 17 7";
    Problem::at(line, cause).help(example)
}
