//! Files of one statement a line: our own board file, and its looser relatives.

use super::readers::Fit;
use super::section::Section;
use super::signs;
use crate::format::Problem;
use crate::format::board_file::{self, Statement};
use crate::format::draft::Draft;
use crate::format::names::EndName;
use crate::format::scan::Piece;

pub(super) fn fit(section: &Section<'_>) -> Fit {
    if section.data.text.is_empty() || section.is_numbers() && !section.is_all_pairs() {
        return Fit::No;
    }
    match read(section) {
        Ok(draft) => Fit::Exactly(vec![draft]),
        Err(_)
            if !section.data.lines().any(|line| {
                signs::is_data(line) && !signs::has_no_words(line)
                    || board_file::parse(line).is_ok()
            }) =>
        {
            Fit::No
        }
        Err(problem) => Fit::Nearly(problem),
    }
}

fn read(section: &Section<'_>) -> Result<Draft, Problem> {
    let above = section.title.lines().last();
    let mut draft = board_file::read(section.data, above.and_then(board_file::heading_kind))?;
    let first = section
        .data
        .lines()
        .next()
        .filter(|&line| signs::has_no_words(line));
    if let Some(header) = above.filter(|_| first.is_some()) {
        refuse_half_known_header(header)?;
    }
    read_bare_size(section.data, &mut draft)?;
    Ok(draft)
}

/// A first line `5 8` above `L` and `S` lines gives rows and columns. So does `8 8` above
/// any named jumps, since it cannot be a jump.
fn read_bare_size(data: Piece<'_>, draft: &mut Draft) -> Result<(), Problem> {
    let [first, others @ ..] = &draft.jumps[..] else {
        return Ok(());
    };
    let is_the_only_bare_pair =
        first.kind.is_none() && others.iter().all(|other| other.kind.is_some());
    if !is_the_only_bare_pair || others.is_empty() || draft.has_size() {
        return Ok(());
    }
    let (rows, columns, span) = (first.jump.from, first.jump.to, first.span);
    let starts_with_letter = |line: Piece<'_>| {
        line.tokens()
            .next()
            .is_some_and(|word| word.is_word(&["l", "s"]))
    };
    if rows != columns && !data.lines().any(starts_with_letter) {
        draft.note(span, || {
            format!(
                "`{rows} {columns}` is read as a jump; for a size, write `grid {columns}x{rows}`"
            )
        });
        return Ok(());
    }
    draft.jumps.remove(0);
    draft.note(span, || format!("read as {rows} rows of {columns} columns"));
    board_file::apply(Statement::Grid { columns, rows }, span, draft)
}

/// `Ziel;Start` above pairs would pass for a title, and every jump would be read backwards.
fn refuse_half_known_header(line: Piece<'_>) -> Result<(), Problem> {
    let names: Vec<&str> = line
        .text
        .split([',', ';', '\t'])
        .filter(|name| !name.trim().is_empty())
        .take(3)
        .collect();
    let [first, second] = names[..] else {
        return Ok(());
    };
    let is_start = |name| EndName::parse(name).map(|end| end.is_start);
    if is_start(first) == Some(false) || is_start(second) == Some(true) {
        let problem = Problem::at(
            line.span(),
            "it is not clear which of these columns a jump starts from",
        );
        return Err(problem.help("name one column `from` and one `to`"));
    }
    Ok(())
}
