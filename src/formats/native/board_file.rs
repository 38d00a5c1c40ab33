//! Our own board file: one statement a line, or a row of bare jumps.

use regex::regex;

use super::names::{self, Keyword};
use super::{
    Draft, DraftJump, Format, Piece, Problem, ReadError, Result, Setting, Span, TokenKind,
};
use super::{Token, WrittenNumber, comments, normalise};
use crate::board::{Board, BoardError, Jump, JumpKind, Rules};
use crate::words::{counted, quoted};

pub(crate) const KEYWORDS_TO_SUGGEST: &str = "ladder, snake, grid, squares, columns, start or die";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve \
    twenty thirty forty fifty sixty seventy eighty ninety hundred";

/// What one line of a board file says.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Statement {
    Jump(DraftJump),
    Grid { columns: u32, rows: u32 },
    Set(Setting, u32),
}

impl Statement {
    /// Returns what `rules` become after this line. A jump leaves them as they are.
    pub fn changed_rules(self, rules: Rules) -> Result<Rules, BoardError> {
        let shape = match self {
            Self::Jump(_) | Self::Set(Setting::Dice, _) => return Ok(rules),
            Self::Set(Setting::Start, square) => return rules.with_start(square),
            Self::Set(Setting::Die, faces) => return rules.with_die(faces),
            Self::Grid { columns, rows } => Rules::grid(columns, rows)?,
            Self::Set(Setting::Columns, columns) => rules.with_columns(columns)?,
            Self::Set(Setting::Rows, rows) => Rules::grid(rules.columns(), rows)?,
            Self::Set(Setting::Side, side) => Rules::grid(side, side)?,
            Self::Set(Setting::Squares | Setting::Size, squares) => Rules::new(squares)?,
        };
        Ok(rules.with_shape_of(shape))
    }

    /// Changes a board as this line says. A jump replaces one that starts on the same square.
    pub fn apply_to(self, board: &mut Board) -> Result<(), BoardError> {
        match self {
            Self::Jump(drafted) => board.set_jump(drafted.jump).map(drop),
            _ => board.set_rules(self.changed_rules(board.rules())?),
        }
    }
}

/// Reads every line. `heading` says what the bare pairs at the top are, as `Snakes:` does below.
pub(crate) fn read(section: Piece<'_>, mut heading: Option<JumpKind>) -> Result<Draft> {
    let mut draft = Draft::new(Format::Board);
    for line in section.lines() {
        if !line.has_digits() {
            heading = read_heading(line, &mut draft)?;
            continue;
        }
        let mut read_statement = |text: Piece<'_>| {
            let mut statement = parse(text)?;
            if let Statement::Jump(drafted) = &mut statement {
                drafted.kind = drafted.kind.or(heading);
            }
            apply(statement, text.span(), &mut draft)
        };
        match read_statement(line) {
            Err(_) if is_row_of_jumps(line) => {
                let pairs = regex!("[0-9]+ *[-:] *[0-9]+").find_iter(line.text);
                let mut pairs = pairs.map(|pair| line.part(pair.as_str()));
                pairs.try_for_each(read_statement)?;
            }
            result => result?,
        }
    }
    Ok(draft)
}

/// Whether the line is like `3-22 17-4`, where a dash or a colon shows which numbers go together.
pub(crate) fn is_row_of_jumps(line: Piece<'_>) -> bool {
    let row = regex!(r"^(?:[0-9]+(?:-| +- +|: *)[0-9]+(?:[ \t,;|]+|$)){2,}$");
    line.contains(['-', ':']) && row.is_match(&line)
}

/// Reads one line, as typed at the explorer's prompt.
pub(crate) fn statement(line: &str) -> Result<Statement, ReadError> {
    let mut body = normalise::plain_characters(line);
    let comments = comments::find(Piece::whole(&body));
    comments::blank(&mut body, &comments);
    let locate = |problem: Problem| problem.locate(&body, line);
    let statement = parse(Piece::whole(&body)).map_err(locate)?;
    match statement {
        Statement::Jump(drafted) => drafted.check_direction().map_err(locate)?,
        Statement::Set(Setting::Dice, count) => {
            let problem = count_of_dice(Piece::whole(&body).span(), count);
            return Err(locate(
                problem.help("there is one die; give its faces, as in `die 6`"),
            ));
        }
        Statement::Set(..) | Statement::Grid { .. } => {}
    }
    Ok(statement)
}

pub(crate) fn apply(statement: Statement, span: Span, draft: &mut Draft) -> Result<()> {
    let written = |value| WrittenNumber { value, span };
    match statement {
        Statement::Jump(drafted) => draft.jumps.push(drafted),
        Statement::Set(setting, value) => draft.set(setting, written(value))?,
        Statement::Grid { columns, rows } => {
            draft.set(Setting::Columns, written(columns))?;
            draft.set(Setting::Rows, written(rows))?;
        }
    }
    Ok(())
}

pub(crate) fn parse(line: Piece<'_>) -> Result<Statement> {
    let (mut name, mut keyword, mut numbers) = ("", None, Vec::new());
    for token in line.tokens() {
        let may_be_keyword = keyword.is_none() && numbers.len() != 1 && !token.is_word("from");
        if token.is_number() {
            let number = match keyword {
                Some(Keyword::Grid | Keyword::Set(_)) => token.amount()?,
                Some(Keyword::Jumps(_)) | None => token.number()?,
            };
            numbers.push(number.value);
        } else if token.kind == TokenKind::Word && may_be_keyword {
            name = token.piece.text;
            keyword = Some(names::keyword(name).ok_or_else(|| unknown_word(token.piece))?);
        } else if !is_filler(token, keyword, numbers.is_empty()) {
            let cause = format!("{} is not understood here", quoted(&token.piece));
            return Err(Problem::at(token.piece, cause).help("a comment starts with #"));
        }
    }
    let (wanted, example) = match (keyword.unwrap_or(Keyword::Jumps(None)), &numbers[..]) {
        (Keyword::Jumps(kind), &[from, to]) => {
            let (jump, span) = (Jump { from, to }, line.span());
            return Ok(Statement::Jump(DraftJump { jump, kind, span }));
        }
        (Keyword::Grid | Keyword::Set(Setting::Size), &[columns, rows]) => {
            return Ok(Statement::Grid { columns, rows });
        }
        (Keyword::Set(_), &[count @ ..=2]) if names::is_one_of(name, "dice") => {
            return Ok(Statement::Set(Setting::Dice, count));
        }
        (Keyword::Set(setting), &[value]) => return Ok(Statement::Set(setting, value)),
        (Keyword::Jumps(_), _) => (2, "write a jump as `ladder 4 14`, a size as `squares 30`"),
        (Keyword::Grid, _) => (2, "write columns and rows, as in `grid 10x10`"),
        (Keyword::Set(_), _) => (1, "write one setting a line, with digits only"),
    };
    let subject = match (keyword, names::kind_named(name)) {
        (None, _) => "a jump".into(),
        (_, Some(kind)) if name.len() == 1 => {
            format!("{} is read as `{}`, which", quoted(name), kind.name())
        }
        _ => quoted(name),
    };
    let (wanted, given) = (counted(wanted, "number"), numbers.len());
    Err(Problem::at(line, format!("{subject} takes {wanted}, not {given}")).help(example))
}

fn is_filler(token: Token<'_>, keyword: Option<Keyword>, is_before_numbers: bool) -> bool {
    let is_grid = matches!(keyword, Some(Keyword::Grid | Keyword::Set(Setting::Size)));
    let is_die = keyword == Some(Keyword::Set(Setting::Die));
    token.is_separator()
        || token.is_mark("=")
        || token.is_word("from")
        || is_grid && (token.is_word("x by") || token.is_mark("*"))
        || is_before_numbers && (token.is_mark("*•") || is_die && token.is_word("d"))
}

pub(crate) fn heading_kind(line: Piece<'_>) -> Option<JumpKind> {
    names::kind_named(line.trim_matches(|c: char| !c.is_alphanumeric()))
}

/// Reads a line with no number. `Snakes:` says what the bare pairs below it are.
fn read_heading(line: Piece<'_>, draft: &mut Draft) -> Result<Option<JumpKind>> {
    let heading = heading_kind(line).filter(|_| !line.ends_with('='));
    let first = line.tokens().find(|token| token.kind == TokenKind::Word);
    if let Some(first) = first.filter(|_| heading.is_none()) {
        if is_setting_without_number(line) || first.is_word("ladder snake grid squares start die") {
            return Err(no_number(line));
        }
        draft.note(line, "this line has no number, so it is ignored");
    }
    Ok(heading)
}

/// Finds `die four` and `size =`, wherever they stand. `Snake game` and `Board one` are titles.
pub(crate) fn is_setting_without_number(line: Piece<'_>) -> bool {
    let keyword =
        |word: &str| names::keyword(word).filter(|_| !names::is_one_of(word, "board l s n"));
    let is_setting = |word: &str| matches!(keyword(word), Some(Keyword::Set(_)));
    match names::parts(&line)[..] {
        _ if line.has_digits() || names::names_the_game(&line) => false,
        [only] if keyword(only).is_some() && line.ends_with('=') => true,
        [first, ..] if is_setting(first) && line.contains(['=', ':']) => true,
        [first, .., last] if keyword(first).is_some() || is_setting(last) => {
            names::has_part(&line, NUMBER_WORDS)
        }
        _ => false,
    }
}

pub(crate) fn no_number(line: Piece<'_>) -> Problem {
    Problem::at(line, "this line has no number").help("write numbers as digits")
}

/// `dice 2` more likely means two dice than a die with two faces.
pub(super) fn count_of_dice(place: Span, count: u32) -> Problem {
    Problem::at(place, format!("`dice` of {count} may count dice or faces"))
}

pub(crate) fn unknown_word(word: Piece<'_>) -> Problem {
    let help = format!("use {KEYWORDS_TO_SUGGEST}; a comment starts with #");
    match names::misspelt(&word) {
        Some(meant) => Problem::at(word, format!("{}: did you mean `{meant}`?", quoted(&word))),
        None => Problem::at(word, format!("{} is not a keyword", quoted(&word))).help(help),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn lines_change_a_board_one_at_a_time() {
        let mut changed = board(16, &[(5, 14), (11, 2)]);
        for line in ["die 4", "grid 5x5", "ladder 5 20 # longer", "snake 22 3"] {
            statement(line).unwrap().apply_to(&mut changed).unwrap();
        }
        let expected = board(25, &[(5, 20), (11, 2), (22, 3)]).with_die(4).unwrap();
        assert_eq!(changed, expected);
        for line in ["squares 16", "ladder 2 26", "die 0"] {
            assert!(statement(line).unwrap().apply_to(&mut changed).is_err());
        }
        assert_eq!(changed, expected);
    }
}
