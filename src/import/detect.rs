//! Passes over a title, and hands the rest to the reader that its content calls for.

use super::{Format, Options, Problem, board_file, literal, matrix, numbers, table, validate_all};
use crate::format::draft::{CheckedBoard, Draft};
use crate::format::scan::{Kind, Piece, Token, is_only_numbers};

/// `section` has had its wrapping and its comments blanked out.
pub(super) fn read(
    section: Piece<'_>,
    options: &Options,
) -> Result<Vec<(Draft, CheckedBoard)>, Problem> {
    let is_literal = match options.format {
        Some(Format::Literal | Format::Json) => true,
        None | Some(Format::Matrix) => {
            could_be_literal(section) && section.lines().any(literal::is_sign)
        }
        Some(_) => false,
    };
    let is_data = |line: Piece<'_>| {
        if is_literal {
            !is_title(line)
        } else {
            board_file::is_data(line)
        }
    };
    let opening = section.lines().take_while(|&line| !is_data(line));
    let Some(first) = section.lines().find(|&line| is_data(line)) else {
        return Err(no_board(section));
    };
    let data = section.starting_at(first.span().start());
    let is_plain_matrix = || match options.format {
        Some(format) => format == Format::Matrix,
        None => is_numbers(first) && numbers::is_matrix(data),
    };
    if is_literal {
        validate_all(read_literal(data, options)?, options)
    } else if is_plain_matrix() {
        validate_all(matrix::read_plain(data)?, options)
    } else {
        read_lines(section, opening, first, options)
    }
}

fn read_literal(data: Piece<'_>, options: &Options) -> Result<Vec<Draft>, Problem> {
    let drafts = literal::read(data, options)?;
    let is_as_told =
        |draft: &Draft| options.format != Some(Format::Matrix) || draft.format == Format::Matrix;
    if drafts.is_empty() || !drafts.iter().all(is_as_told) {
        let wanted = options.format.map_or("known".into(), Format::name);
        return Err(Problem::at(
            data.span(),
            format!("there is no board here in any {wanted} form"),
        ));
    }
    Ok(drafts)
}

/// A board file or bare numbers. Here a title could be taken for data, so the rules for one are strict.
fn read_lines<'a>(
    section: Piece<'a>,
    opening: impl Iterator<Item = Piece<'a>> + Clone,
    first: Piece<'a>,
    options: &Options,
) -> Result<Vec<(Draft, CheckedBoard)>, Problem> {
    let data = section.starting_at(first.span().start());
    let title = numbered_title(opening.clone())?;
    let has_heading = opening
        .clone()
        .any(|line| board_file::heading_kind(line).is_some());
    let starts_with_pair = first
        .tokens()
        .filter(|token| token.is_number())
        .take(3)
        .count()
        == 2;
    let is_board_file = match options.format {
        Some(format) => format == Format::Board,
        None => !is_numbers(first) || starts_with_pair && (has_heading || !is_numbers(data)),
    };
    let mut boards = if is_board_file {
        let below_title = title.map_or(section, |title| section.starting_at(title.span().end()));
        validate_all(vec![board_file::read(below_title)?], options)?
    } else {
        numbers::read(data, options)?
    };
    if let Some((draft, _)) = boards.first_mut() {
        if let Some(title) = title {
            note_title(title, draft, options)?;
        }
        if let Some(header) = opening
            .last()
            .filter(|_| draft.format == Format::Board && starts_with_pair)
        {
            table::refuse_half_known_header(header)?;
        }
    }
    Ok(boards)
}

/// A quick look that spares large plain files the pass over their lines.
fn could_be_literal(section: Piece<'_>) -> bool {
    !section.text.is_ascii()
        || ['[', '{', '=', ':', '>']
            .into_iter()
            .any(|sign| section.text.contains(sign))
}

/// Whether an opening line is part of no form at all.
pub(super) fn is_title(line: Piece<'_>) -> bool {
    !(board_file::is_data(line) || literal::is_sign(line) || opens_assignment(line))
}

fn opens_assignment(line: Piece<'_>) -> bool {
    line.text.contains('=') && line.text.contains(char::is_alphabetic)
        || line.text.ends_with(':') && board_file::heading_kind(line).is_some()
}

fn is_numbers(piece: Piece<'_>) -> bool {
    let is_word = |token: Token<'_>| matches!(token.kind, Kind::Word(_)) && !token.is_link();
    is_only_numbers(piece.text) || !piece.tokens().any(is_word)
}

/// Only the very first line may be a title with a number in it, and not if it ends in two.
fn numbered_title<'a>(
    mut opening: impl Iterator<Item = Piece<'a>>,
) -> Result<Option<Piece<'a>>, Problem> {
    let title = opening.next().filter(|line| line.has_digits());
    let ends_in_two_numbers = |line: &Piece<'_>| {
        let tokens = line.tokens().filter(|token| !token.is_separator());
        tokens.fold(0, |run, token| if token.is_number() { run + 1 } else { 0 }) >= 2
    };
    match title
        .filter(ends_in_two_numbers)
        .or_else(|| opening.find(|line| line.has_digits()))
    {
        Some(line) => board_file::parse(line).map(|_| title),
        None => Ok(title),
    }
}

fn note_title(title: Piece<'_>, draft: &mut Draft, options: &Options) -> Result<(), Problem> {
    let tokens: Vec<_> = title.tokens().take(100).collect();
    let is_grid = |three: &[Token<'_>]| {
        three[0].is_number() && three[1].is_word(&["x", "by"]) && three[2].is_number()
    };
    if let Some(grid) = tokens.windows(3).find(|three| is_grid(three))
        && draft.size_spans().is_empty()
        && options.squares.is_none()
        && [grid[0].kind, grid[2].kind] != [Kind::Number(10); 2]
    {
        let problem = Problem::at(grid[0].span.to(grid[2].span), "only the title gives a size");
        return Err(problem.help("add a line such as `grid 8x8`, or use --squares"));
    }
    draft.note(title.span(), || "read as a title".into());
    Ok(())
}

fn no_board(section: Piece<'_>) -> Problem {
    match section
        .lines()
        .find(|line| line.has_digits())
        .or(section.lines().next())
    {
        Some(line) if line.has_digits() => board_file::parse(line)
            .err()
            .unwrap_or_else(|| Problem::at(line.span(), "there is no board here")),
        Some(line) => Problem::at(line.span(), "there is no board here: no line has a number"),
        None => Problem::at(None, "there is no board here: it is empty"),
    }
}
