//! The table of readers, and the choice between them.
//!
//! Each reader says how well a section fits it, and knows nothing of the others. One that fits
//! and gives valid boards wins. A form that states a count and only just misses it stops the
//! search, or a file that has lost a line would be read as a different board.

use super::numbers::{counted, judges};
use super::section::Section;
use super::{code, lines, matrix, table};
use crate::format::Format::{
    self, Baekjoon, Board, Counted, Geeksforgeeks, Hackerrank, Json, Literal, Matrix, Players,
    Table,
};
use crate::format::draft::{CheckedBoard, Draft};
use crate::format::{Options, Problem};

/// How well a section suits one reader.
pub(super) enum Fit {
    No,
    /// The text has marks that only this form has, so this is the result, good or bad.
    Only(Result<Vec<Draft>, Problem>),
    /// The counts add up. The boards may still be invalid.
    Exactly(Vec<Draft>),
    /// The file is surely of this form, but its count is wrong.
    Nearly(Problem),
    /// It looks like this form, and this is what to say if nothing else fits.
    Badly(Problem),
}

struct Reader {
    /// The values of `--format` that ask for this reader.
    formats: &'static [Format],
    fit: fn(&Section<'_>) -> Fit,
}

const fn reader(formats: &'static [Format], fit: fn(&Section<'_>) -> Fit) -> Reader {
    Reader { formats, fit }
}

/// The readers of one tier are equals. A lower tier is tried only if none of them fits.
const TIERS: [&[Reader]; 4] = [
    // These forms have marks of their own.
    &[
        reader(&[Table], table::fit),
        reader(&[Literal, Json, Matrix], code::fit),
        reader(&[Matrix], matrix::fit),
    ],
    // These state counts that must add up.
    &[
        reader(&[Hackerrank], |text| text.fit(judges::hackerrank)),
        reader(&[Counted], |text| text.fit(counted::size_count_pairs)),
        reader(&[Counted], |text| text.fit(counted::count_pairs)),
        reader(&[Baekjoon], |text| text.fit(judges::baekjoon)),
        reader(&[Geeksforgeeks], |text| text.fit(judges::geeksforgeeks)),
        reader(&[Players], judges::players_below),
    ],
    &[reader(&[Counted], |text| text.fit(counted::size_pairs))],
    &[reader(&[Board], lines::fit)],
];

/// One board, both as the file gives it and as it was checked.
pub(super) struct Reading {
    pub draft: Draft,
    pub checked: CheckedBoard,
    /// What the user's program printed for it, if the file says.
    pub own_output: Option<i64>,
}

pub(super) fn read(section: &Section<'_>) -> Result<Vec<Reading>, Problem> {
    let options = section.options;
    let is_wanted = |reader: &&Reader| {
        options
            .format
            .is_none_or(|wanted| reader.formats.contains(&wanted))
    };
    let (mut near_miss, mut invalid, mut misfit) = (None, None, None);
    for tier in TIERS {
        let mut valid = Vec::new();
        for reader in tier.iter().filter(is_wanted) {
            match (reader.fit)(section) {
                Fit::No => {}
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

fn validate_all(drafts: Vec<Draft>, options: &Options) -> Result<Vec<Reading>, Problem> {
    let mut boards = Vec::with_capacity(drafts.len());
    for mut draft in drafts {
        let checked = draft.validate(options)?;
        boards.push(Reading {
            draft,
            checked,
            own_output: None,
        });
    }
    Ok(boards)
}

fn refuse_rivals(boards: &[Reading], rivals: &[Vec<Reading>]) -> Result<(), Problem> {
    let is_same = |(one, other): (&Reading, &Reading)| one.checked.build() == other.checked.build();
    for rival in rivals {
        if rival.len() != boards.len() || !rival.iter().zip(boards).all(is_same) {
            let (one, other) = (rival[0].draft.format.name(), boards[0].draft.format.name());
            let cause = format!("this reads as {one} and as {other}, and the boards differ");
            return Err(Problem::at(None, cause)
                .help(format!("choose with --format {one} or --format {other}")));
        }
    }
    Ok(())
}

/// In a file of pairs, the first could be a header or a jump, so either reading is a guess.
fn note_first_line(section: &Section<'_>, draft: &mut Draft, header_was_invalid: bool) {
    if section.options.format.is_some() || !section.is_all_pairs() || draft.jumps.is_empty() {
        return;
    }
    let note = match draft.format {
        Board if header_was_invalid => "read as a jump: as a header it gives no valid board".into(),
        Board => return,
        format => format!(
            "read as a {} header; `--format board` makes it a jump",
            format.name()
        ),
    };
    draft.note(section.data.span(), || note);
}

/// The one message for text that no reader can make anything of.
pub(super) fn no_known_form(section: &Section<'_>) -> Problem {
    let Some(line) = section.data.lines().chain(section.title.lines()).next() else {
        return Problem::at(None, "there is no board here: it is empty");
    };
    let cause = match section.options.format {
        Some(format) => format!("this is not a board in the {} form", format.name()),
        None => "this is not a board in any form that snl-tui knows".into(),
    };
    Problem::at(line.span(), cause)
        .help("a board file looks like this:\ngrid 10x10\nladder 4 14\nsnake 17 7")
}
