//! Files of one statement a line: our own board file, and its looser relatives.

use super::{Match, Section, classify, header};
use crate::formats::native::{Draft, Piece, Problem, Result, Statement, board_file, names};

pub(super) fn try_read(section: &Section<'_>) -> Option<Match> {
    match &section.scanned {
        _ if section.data.is_empty() => return None,
        None => {}
        Some(Ok(numbers)) if numbers.is_all_pairs() || numbers.is_all_linked() => {}
        Some(Ok(numbers)) if numbers.is_all_pairs_but_one() => {
            return read(section).err().map(Match::Weak);
        }
        Some(_) => return None,
    }
    let has_keyword = |line| classify::is_data(line) && classify::has_words(line);
    let is_statement = |line| has_keyword(line) || board_file::parse(line).is_ok();
    match read(section) {
        Ok(draft) => Some(Match::Exact(vec![draft])),
        Err(problem) if section.data.lines().any(is_statement) => Some(Match::Miscounted(problem)),
        Err(_) => None,
    }
}

fn read(section: &Section<'_>) -> Result<Draft> {
    refuse_counts_alone(section.data)?;
    let (above, first) = (section.title.lines().last(), section.data.lines().next());
    let mut draft = board_file::read(section.data, above.and_then(board_file::heading_kind))?;
    if let Some(line) = above.filter(|_| !first.is_some_and(classify::has_words)) {
        header::refuse_half_known(line)?;
    }
    read_bare_size(section.data, &mut draft)?;
    Ok(draft)
}

/// A file of settings and lines such as `number_of_snakes: 2` does not say where its jumps are.
fn refuse_counts_alone(data: Piece<'_>) -> Result<()> {
    let is_setting = |line: &Piece<'_>| {
        let statement = board_file::parse(*line);
        matches!(statement, Ok(Statement::Set(..) | Statement::Grid { .. }))
    };
    let mut others = data.lines().filter(|line| !is_setting(line));
    match others.next() {
        Some(first) if is_count(first) && others.all(is_count) => {
            let problem = Problem::at(first, "this is only a count, and no jumps are listed");
            Err(problem.help("list every jump in its place, as in `ladder 4 14` or `snake 17 7`"))
        }
        _ => Ok(()),
    }
}

fn is_count(line: Piece<'_>) -> bool {
    let speaks_of_jumps = names::parts(&line).into_iter().any(names::is_jump_word);
    speaks_of_jumps && names::has_part(&line, names::COUNT_WORDS) && line.numbers().count() == 1
}

/// A first line `5 8` above `L` and `S` lines gives rows and columns. So does `8 8` above
/// any named jumps, since it cannot be a jump.
fn read_bare_size(data: Piece<'_>, draft: &mut Draft) -> Result<()> {
    let [first, others @ ..] = &draft.jumps[..] else {
        return Ok(());
    };
    let is_only_bare_pair = first.kind.is_none() && others.iter().all(|other| other.kind.is_some());
    if !is_only_bare_pair || others.is_empty() || draft.has_size() {
        return Ok(());
    }
    let (rows, columns, span) = (first.jump.from, first.jump.to, first.span);
    let mut first_words = data.lines().filter_map(|line| line.tokens().next());
    if rows != columns && !first_words.any(|word| word.is_word("l s")) {
        let guess = format!("`{rows} {columns}` is read as a jump");
        let note = format!("{guess}; for a size, write `grid {columns}x{rows}`");
        draft.note(span, note);
        return Ok(());
    }
    draft.jumps.remove(0);
    draft.note(span, format!("read as {rows} rows of {columns} columns"));
    board_file::apply(Statement::Grid { columns, rows }, span, draft)
}
