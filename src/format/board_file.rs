//! Our own board file: one statement a line.

use super::draft::{Draft, DraftJump};
use super::names::{self, Keyword, Setting};
use super::scan::{Kind, Piece, Span, Token, WrittenNumber};
use super::{Format, Problem};
use crate::board::{Jump, JumpKind};
use crate::words::{counted, quoted};

/// What one line of a board file says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Statement {
    Jump(Jump, Option<JumpKind>),
    Grid { columns: u32, rows: u32 },
    Set(Setting, u32),
}

pub(crate) fn read(section: Piece<'_>) -> Result<Draft, Problem> {
    let mut draft = Draft::new(Format::Board);
    let mut heading = None;
    let (mut bare_pairs, mut has_letter_lines) = (0, false);
    for line in section.lines() {
        if !line.has_digits() {
            heading = read_heading(line, &mut draft)?;
            continue;
        }
        let mut statement = parse(line)?;
        match &mut statement {
            Statement::Jump(_, kind @ None) => {
                *kind = heading;
                bare_pairs += 1;
            }
            Statement::Jump(..) if !has_letter_lines => {
                has_letter_lines = line
                    .tokens()
                    .next()
                    .is_some_and(|first| first.is_word(&["l", "s"]));
            }
            _ => {}
        }
        apply(statement, line.span(), &mut draft)?;
    }
    if bare_pairs == 1 && draft.size_spans().is_empty() {
        read_bare_size(has_letter_lines, &mut draft)?;
    }
    Ok(draft)
}

pub(crate) fn apply(statement: Statement, span: Span, draft: &mut Draft) -> Result<(), Problem> {
    match statement {
        Statement::Jump(jump, kind) => draft.push(DraftJump { jump, kind, span }),
        Statement::Set(setting, value) => draft.set(setting, WrittenNumber { value, span }),
        Statement::Grid { columns, rows } => {
            draft.set(
                Setting::Columns,
                WrittenNumber {
                    value: columns,
                    span,
                },
            )?;
            draft.set(Setting::Rows, WrittenNumber { value: rows, span })
        }
    }
}

/// A first line `5 8` above `L` and `S` lines gives rows and columns. So does `8 8` above
/// any named jumps, since it cannot be a jump.
fn read_bare_size(has_letter_lines: bool, draft: &mut Draft) -> Result<(), Problem> {
    let [
        DraftJump {
            jump: Jump {
                from: rows,
                to: columns,
            },
            kind: None,
            span,
        },
        _,
        ..,
    ] = draft.jumps[..]
    else {
        return Ok(());
    };
    if !has_letter_lines && rows != columns {
        draft.note(span, || {
            format!(
                "`{rows} {columns}` is read as a jump; for a size, write `grid {columns}x{rows}`"
            )
        });
        return Ok(());
    }
    draft.jumps.remove(0);
    draft.note(span, || format!("read as {rows} rows of {columns} columns"));
    apply(Statement::Grid { columns, rows }, span, draft)
}

/// A line with no number. `Snakes:` says what the bare pairs below it are.
fn read_heading(line: Piece<'_>, draft: &mut Draft) -> Result<Option<JumpKind>, Problem> {
    let heading = heading_kind(line);
    let Some(first) = line
        .tokens()
        .find(|token| matches!(token.kind, Kind::Word(_)))
    else {
        return Ok(None);
    };
    if heading.is_none() && !draft.is_empty() {
        if first.is_word(&["ladder", "snake", "grid", "squares", "start", "die"]) {
            return Err(
                Problem::at(line.span(), "this line has no number").help("write numbers as digits")
            );
        }
        draft.note(line.span(), || {
            "this line has no number, so it is passed over".into()
        });
    }
    Ok(heading)
}

pub(crate) fn heading_kind(line: Piece<'_>) -> Option<JumpKind> {
    names::kind_named(line.text.trim_matches(|c: char| !c.is_alphanumeric()))
}

pub(crate) fn parse(line: Piece<'_>) -> Result<Statement, Problem> {
    let mut keyword = None;
    let (mut numbers, mut count) = ([0; 2], 0);
    for token in line.tokens() {
        match token.kind {
            Kind::Number(_) | Kind::Fraction => {
                let value = token.stated()?.value;
                numbers[count.min(1)] = value;
                count += 1;
            }
            Kind::Word(word) if keyword.is_none() && count != 1 && !token.is_word(&["from"]) => {
                keyword = Some((
                    word,
                    names::keyword(word).ok_or_else(|| unknown_word(word, token.span))?,
                ));
            }
            _ if is_filler(token, keyword.map(|(_, keyword)| keyword), count) => {}
            _ => {
                let text = line.between(token.span.start(), token.span.end()).text;
                let problem = Problem::at(
                    token.span,
                    format!("{} is not understood here", quoted(text)),
                );
                return Err(problem.help("a comment starts with #"));
            }
        }
    }
    let [first, second] = numbers;
    let (wanted, example) = match (keyword.map(|(_, keyword)| keyword), count) {
        (None, 2) => {
            return Ok(Statement::Jump(
                Jump {
                    from: first,
                    to: second,
                },
                None,
            ));
        }
        (Some(Keyword::Jumps(kind)), 2) => {
            return Ok(Statement::Jump(
                Jump {
                    from: first,
                    to: second,
                },
                kind,
            ));
        }
        (Some(Keyword::Grid | Keyword::Setting(Setting::Size)), 2) => {
            return Ok(Statement::Grid {
                columns: first,
                rows: second,
            });
        }
        (Some(Keyword::Setting(setting)), 1) => return Ok(Statement::Set(setting, first)),
        (None | Some(Keyword::Jumps(_)), _) => {
            (2, "write a jump as `ladder 4 14`, a size as `squares 30`")
        }
        (Some(Keyword::Grid), _) => (2, "write columns and rows, as in `grid 10x10`"),
        (Some(Keyword::Setting(_)), _) => (1, "write one setting a line, with digits only"),
    };
    let subject = keyword.map_or_else(|| "a jump".into(), |(word, _)| quoted(word));
    let cause = format!("{subject} takes {}, not {count}", counted(wanted, "number"));
    Err(Problem::at(line.span(), cause).help(example))
}

fn is_filler(token: Token<'_>, keyword: Option<Keyword>, numbers_so_far: usize) -> bool {
    let is_times = || token.is_word(&["x", "by"]) || token.is_mark("*");
    token.is_separator()
        || token.is_mark("=")
        || token.is_word(&["from"])
        || numbers_so_far == 0 && token.is_mark("*•")
        || match keyword {
            Some(Keyword::Grid | Keyword::Setting(Setting::Size)) => is_times(),
            Some(Keyword::Setting(Setting::Die)) => token.is_word(&["d"]) && numbers_so_far == 0,
            _ => false,
        }
}

pub(crate) fn unknown_word(word: &str, span: Span) -> Problem {
    match names::misspelt(word) {
        Some(meant) => Problem::at(span, format!("{}: did you mean `{meant}`?", quoted(word))),
        None => Problem::at(span, format!("{} is not a keyword", quoted(word))).help(
            "use ladder, snake, grid, squares, columns, start or die; a comment starts with #",
        ),
    }
}

pub(crate) fn is_statement(line: Piece<'_>) -> bool {
    parse(line).is_ok()
}

/// `n/a,22` is a row with a bad cell.
fn is_spreadsheet_row(line: Piece<'_>) -> bool {
    let cells = || {
        line.text
            .split([',', ';', '\t'])
            .filter(|cell| !cell.is_empty())
    };
    cells().all(|cell| !cell.contains(' ')) && cells().any(|cell| cell.parse::<i32>().is_ok())
}

/// Whether a line is meant as part of the board, rightly written or not, and so is no title.
pub(crate) fn is_data(line: Piece<'_>) -> bool {
    is_meant_as_statement(line) || is_spreadsheet_row(line)
}

pub(crate) fn is_meant_as_statement(line: Piece<'_>) -> bool {
    if !line.has_digits() {
        return false;
    }
    if !line.text.contains(char::is_alphabetic) || is_statement(line) {
        return true;
    }
    let mut tokens = line
        .tokens()
        .filter(|token| !token.is_separator() && !token.is_mark("="));
    let (
        Some(Token {
            kind: Kind::Word(word),
            ..
        }),
        Some(second),
    ) = (tokens.next(), tokens.next())
    else {
        return false;
    };
    let is_alone = tokens.next().is_none();
    second.is_number()
        && match names::keyword(word) {
            // `Board 2` is a title.
            Some(Keyword::Grid) => !is_alone || word.eq_ignore_ascii_case("grid"),
            Some(_) => true,
            None => names::misspelt(word).is_some_and(|meant| meant != "board"),
        }
}
