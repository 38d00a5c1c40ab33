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

pub(crate) const KEYWORDS_TO_SUGGEST: &str = "ladder, snake, grid, squares, columns, start or die";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve \
    twenty thirty forty fifty sixty seventy eighty ninety hundred";

/// Reads every line. `heading` says what the bare pairs at the top are, as `Snakes:` does below.
pub(crate) fn read(section: Piece<'_>, mut heading: Option<JumpKind>) -> Result<Draft, Problem> {
    let mut draft = Draft::new(Format::Board);
    for line in section.lines() {
        if !line.has_digits() {
            heading = read_heading(line, &mut draft)?;
            continue;
        }
        let statement = match parse(line)? {
            Statement::Jump(jump, None) => Statement::Jump(jump, heading),
            statement => statement,
        };
        apply(statement, line.span(), &mut draft)?;
    }
    Ok(draft)
}

pub(crate) fn apply(statement: Statement, span: Span, draft: &mut Draft) -> Result<(), Problem> {
    match statement {
        Statement::Jump(jump, kind) => draft.push(DraftJump { jump, kind, span }),
        Statement::Set(setting, value) => draft.set(setting, WrittenNumber { value, span }),
        Statement::Grid { columns, rows } => {
            draft.set(Setting::Columns, WrittenNumber::new(columns, span))?;
            draft.set(Setting::Rows, WrittenNumber { value: rows, span })
        }
    }
}

/// Reads a line with no number. `Snakes:` says what the bare pairs below it are.
fn read_heading(line: Piece<'_>, draft: &mut Draft) -> Result<Option<JumpKind>, Problem> {
    let heading = heading_kind(line).filter(|_| !line.text.ends_with('='));
    let first = line
        .tokens()
        .find(|token| matches!(token.kind, Kind::Word(_)));
    if let Some(first) = first.filter(|_| heading.is_none()) {
        refuse_setting_without_number(line)?;
        if first.is_word(&["ladder", "snake", "grid", "squares", "start", "die"]) {
            return Err(no_number(line));
        }
        draft.note(line.span(), || {
            "this line has no number, so it is passed over".into()
        });
    }
    Ok(heading)
}

/// Refuses `die four` and `size =`, wherever they stand. `Snake game` and `Board one` are titles.
pub(crate) fn refuse_setting_without_number(line: Piece<'_>) -> Result<(), Problem> {
    let words = names::parts(line.text);
    let keyword =
        |word: &String| names::keyword(word).filter(|_| word.len() > 1 && word != "board");
    let is_setting = |word: &String| matches!(keyword(word), Some(Keyword::Setting(_)));
    let has_number_word = words
        .iter()
        .any(|word| names::is_one_of(word, NUMBER_WORDS));
    let lacks_number = match &words[..] {
        _ if line.has_digits() || names::is_name_of_the_game(&words) => false,
        [only] if keyword(only).is_some() && line.text.ends_with('=') => true,
        [first, ..] if is_setting(first) && line.text.contains(['=', ':']) => true,
        [first, .., last] => has_number_word && (keyword(first).is_some() || is_setting(last)),
        _ => false,
    };
    if lacks_number {
        Err(no_number(line))
    } else {
        Ok(())
    }
}

fn no_number(line: Piece<'_>) -> Problem {
    Problem::at(line.span(), "this line has no number").help("write numbers as digits")
}

/// Refuses `dice 2`, which more likely means two dice than a die with two faces.
pub(crate) fn refuse_count_of_dice(
    name: &str,
    stated: WrittenNumber,
    most_dice: u32,
) -> Result<(), Problem> {
    if names::is_one_of(name, "dice") && stated.value <= most_dice {
        let cause = format!("`dice` of {} may count dice or faces", stated.value);
        return Err(Problem::at(stated.span, cause)
            .help("snl-tui plays with one die; give its faces, as in `die 6`"));
    }
    Ok(())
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
    let jump = Jump {
        from: first,
        to: second,
    };
    let (wanted, example) = match (keyword.map(|(_, keyword)| keyword), count) {
        (None, 2) => return Ok(Statement::Jump(jump, None)),
        (Some(Keyword::Jumps(kind)), 2) => return Ok(Statement::Jump(jump, kind)),
        (Some(Keyword::Grid | Keyword::Setting(Setting::Size)), 2) => {
            return Ok(Statement::Grid {
                columns: first,
                rows: second,
            });
        }
        (Some(Keyword::Setting(setting)), 1) => {
            let name = keyword.map_or("", |(word, _)| word);
            refuse_count_of_dice(name, WrittenNumber::new(first, line.span()), 2)?;
            return Ok(Statement::Set(setting, first));
        }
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
        None => Problem::at(span, format!("{} is not a keyword", quoted(word))).help(format!(
            "use {KEYWORDS_TO_SUGGEST}; a comment starts with #"
        )),
    }
}
