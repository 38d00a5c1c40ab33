//! The table of readers, and the choice between them.
//!
//! Each reader says how well a section matches its format, and knows nothing of the others. A match
//! that gives valid boards wins. A file that states a count and only just misses it is an error at
//! once. Otherwise a file that has lost a line would be read as a different board.

use super::numbers::{counted, judges};
use super::{Section, code, lines, matrix, pairs, table};
use crate::formats::native::{CheckedBoard, Draft, Format, Options, Problem, Result};

/// How well a section matches one reader's format. If it does not match at all, there is `None`.
pub(super) enum Match {
    /// The text has marks that only this format has, so this is the result, good or bad.
    Certain(Result<Vec<Draft>>),
    /// The counts add up. The boards may still be invalid.
    Exact(Vec<Draft>),
    /// The file is surely of this format, but its count is wrong.
    Miscounted(Problem),
    /// It looks like this format, and this is what to say if nothing else matches.
    Weak(Problem),
}

type FormatReader = fn(&Section<'_>) -> Option<Match>;

/// The readers of one tier are equals, and a lower tier is tried only if none of them matches.
/// Beside each reader are the values of `--format` that ask for it.
const TIERS: [&[(FormatReader, &[Format])]; 4] = [
    // These formats have marks of their own, or else have to be asked for.
    &[
        (pairs::try_read, &[Format::Pairs]),
        (table::try_read, &[Format::Table]),
        (
            code::try_read,
            &[Format::Literal, Format::Json, Format::Matrix],
        ),
        (matrix::try_read, &[Format::Matrix]),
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
    &[(lines::try_read, &[Format::Board])],
];

pub(super) fn read(section: &Section<'_>) -> Result<Vec<CheckedBoard>> {
    let options = section.options;
    let is_wanted = |formats: &[Format]| options.format.is_none_or(|one| formats.contains(&one));
    let (mut miscounted, mut invalid, mut weak_match) = (None, None, section.scan_error());
    for tier in TIERS {
        let mut valid = Vec::new();
        let readers = tier.iter().filter(|(_, formats)| is_wanted(formats));
        for matched in readers.filter_map(|(reader, _)| reader(section)) {
            match matched {
                Match::Certain(drafts) => return validate_all(drafts?, options),
                Match::Miscounted(problem) => miscounted = miscounted.or(Some(problem)),
                Match::Weak(problem) => weak_match = weak_match.or(Some(problem)),
                Match::Exact(drafts) => match validate_all(drafts, options) {
                    Ok(boards) => valid.push(boards),
                    Err(problem) => invalid = invalid.or(Some(problem)),
                },
            }
        }
        if let Some(mut boards) = valid.pop() {
            refuse_two_readings(&boards, &valid)?;
            note_first_line(section, &mut boards[0].draft, invalid.is_some());
            return Ok(boards);
        }
        if let Some(problem) = miscounted {
            return Err(invalid.unwrap_or(problem));
        }
    }
    Err(invalid
        .or(weak_match)
        .unwrap_or_else(|| no_known_format(section)))
}

fn validate_all(drafts: Vec<Draft>, options: &Options) -> Result<Vec<CheckedBoard>> {
    let validate = |draft: Draft| draft.validate(options).map_err(Problem::in_a_known_format);
    drafts.into_iter().map(validate).collect()
}

fn refuse_two_readings(boards: &[CheckedBoard], others: &[Vec<CheckedBoard>]) -> Result<()> {
    for other_reading in others {
        let built = boards.iter().map(CheckedBoard::build);
        if built.ne(other_reading.iter().map(CheckedBoard::build)) {
            let (one, other) = (other_reading[0].draft.format, boards[0].draft.format);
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
pub(super) fn no_known_format(section: &Section<'_>) -> Problem {
    let Some(line) = section.data.lines().chain(section.title.lines()).next() else {
        return Problem::at(None, "there is no board here: it is empty");
    };
    let cause = match section.options.format {
        Some(format) => format!("this is not a board in the {format} format"),
        None if section.numbers().is_some() => {
            "these numbers are not laid out in any format that snl-tui knows".into()
        }
        None => "this is not a board in any format that snl-tui knows".into(),
    };
    let example = "a board file looks like this:\ngrid 10x10\nladder 4 14\nsnake 17 7";
    Problem::at(line, cause).help(example)
}
