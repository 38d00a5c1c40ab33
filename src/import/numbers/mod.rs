//! Files of bare numbers, where only the counts and the line breaks tell the layouts apart.
//!
//! Each layout says whether the numbers fit it. One that fits and gives valid
//! boards wins. A layout that states a count and only just misses it stops the
//! search, or a file that has lost a line would be read as a different board.

mod counted;
mod judges;
mod list;

use list::Numbers;

use super::{Format, Options, Problem, board_file, matrix};
use crate::format::draft::{CheckedBoard, Draft};
use crate::format::scan::Piece;

/// How the numbers suit one layout.
enum Fit {
    No,
    /// The counts add up. The boards may still be invalid.
    Exactly(Vec<Draft>),
    /// The file is surely of this layout, but its count is wrong.
    Nearly(Problem),
    /// It looks like this layout, and this is what to say if nothing else fits.
    Badly(Problem),
}

type Reader = fn(&Numbers) -> Fit;

/// Those whose counts must add up, and below them those that state no count.
const READERS: [&[(Format, Reader)]; 2] = [
    &[
        (Format::Hackerrank, judges::hackerrank),
        (Format::Counted, counted::size_count_pairs),
        (Format::Counted, counted::count_pairs),
        (Format::Baekjoon, judges::baekjoon),
    ],
    &[(Format::Counted, counted::size_pairs)],
];

pub(super) fn read(
    section: Piece<'_>,
    options: &Options,
) -> Result<Vec<(Draft, CheckedBoard)>, Problem> {
    let numbers = Numbers::scan(section)?;
    let is_wanted = |format| options.format.is_none_or(|wanted| wanted == format);
    let (mut near_miss, mut invalid, mut misfit) = (None, None, None);

    for tier in READERS {
        let mut valid: Vec<Vec<(Draft, CheckedBoard)>> = Vec::new();
        for (_, layout) in tier.iter().filter(|&&(format, _)| is_wanted(format)) {
            match layout(&numbers) {
                Fit::No => {}
                Fit::Nearly(problem) => near_miss = near_miss.or(Some(problem)),
                Fit::Badly(problem) => misfit = misfit.or(Some(problem)),
                Fit::Exactly(drafts) => match super::validate_all(drafts, options) {
                    Ok(boards) => valid.push(boards),
                    Err(problem) => invalid = invalid.or(Some(problem)),
                },
            }
        }
        if let Some(mut boards) = valid.pop() {
            refuse_rivals(&boards, &valid)?;
            if options.format.is_none() && numbers.is_all_pairs() {
                note_header(&mut boards, &numbers);
            }
            return Ok(boards);
        }
        if let Some(problem) = near_miss {
            return Err(invalid.unwrap_or(problem));
        }
    }
    if options.format.is_none() && numbers.is_all_pairs() {
        let mut draft = board_file::read(section)?;
        if invalid.is_some() {
            draft.note(numbers.first_line(), || {
                "read as a jump: as a header it gives no valid board".into()
            });
        }
        return super::validate_all(vec![draft], options)
            .map_err(|problem| invalid.unwrap_or(problem));
    }
    Err(invalid.or(misfit).unwrap_or_else(|| {
        let form = options
            .format
            .map_or("any form that snl-tui knows".into(), |f| {
                format!("the {} form", f.name())
            });
        Problem::at(
            numbers.first_line(),
            format!("these numbers do not fit {form}"),
        )
        .help("`snl-tui solve --help` lists the forms, and --format names one")
    }))
}

fn refuse_rivals(
    boards: &[(Draft, CheckedBoard)],
    others: &[Vec<(Draft, CheckedBoard)>],
) -> Result<(), Problem> {
    let differs = |other: &&Vec<(Draft, CheckedBoard)>| {
        !other.iter().map(|b| &b.1).eq(boards.iter().map(|b| &b.1))
    };
    let (Some((ours, _)), Some((theirs, _))) = (
        boards.first(),
        others.iter().find(differs).and_then(|b| b.first()),
    ) else {
        return Ok(());
    };
    let (one, other) = (theirs.format.name(), ours.format.name());
    Err(Problem::at(
        None,
        format!("this reads as {one} and as {other}, and the boards differ"),
    )
    .help(format!("choose with --format {one} or --format {other}")))
}

/// The first line could have been a jump, so taking it as a header is a guess.
fn note_header(boards: &mut [(Draft, CheckedBoard)], numbers: &Numbers) {
    if let Some((draft, _)) = boards
        .first_mut()
        .filter(|(draft, _)| !draft.jumps.is_empty())
    {
        let format = draft.format.name();
        draft.note(numbers.first_line(), || {
            format!("read as a {format} header; `--format board` makes it a jump")
        });
    }
}

/// Only a matrix has -1 in it.
pub(super) fn is_matrix(section: Piece<'_>) -> bool {
    section.text.contains('-') && section.tokens().any(matrix::is_plain_cell)
}
