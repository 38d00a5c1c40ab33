//! Quick looks at a line, which tell code, data and titles apart without reading them.

use crate::format::board_file;
use crate::format::names::{self, Keyword};
use crate::format::scan::{Kind, Piece, Token, every_byte, is_only_numbers};

/// Whether any line shows the text to be code or JSON.
pub(super) fn is_code(text: Piece<'_>) -> bool {
    // A list of pairs in round brackets has no other sign, so it counts only at the very top.
    let starts_with_pairs =
        |line: Piece<'_>| line.text.starts_with('(') && line.text.matches('(').count() > 1;
    has_code_marks(text)
        && (text.lines().any(is_code_line) || text.lines().next().is_some_and(starts_with_pairs))
}

/// Every sign of code has one of these marks, so a large plain file needs no closer look.
fn has_code_marks(text: Piece<'_>) -> bool {
    !every_byte(text.text, |byte| {
        !matches!(byte, b'[' | b'{' | b'(' | b'=' | b':' | b'>' | 0x80..)
    })
}

pub(super) fn is_code_line(line: Piece<'_>) -> bool {
    if !has_code_marks(line) {
        return false;
    }
    let mut tokens = line.tokens().peekable();
    let (mut name, mut link): (Option<Token<'_>>, Option<Token<'_>>) = (None, None);
    let (mut arrows, mut has_call, mut has_equals) = (0, false, false);
    while let Some(token) = tokens.next() {
        let follows_link = link.is_some_and(|link| link.is_mark("=:"));
        let is_value_of =
            |words: &[&str]| follows_link && name.is_some_and(|name| name.is_word(words));
        let touches_word =
            link.is_some_and(|word| is_word(word) && word.span.end() == token.span.start());
        arrows += usize::from(token.kind == Kind::Arrow);
        has_equals |= token.is_mark("=");
        has_call |= token.is_mark("(") && (touches_word || has_equals);
        // The `[draft]` or `{draft}` of a title is no data.
        let is_where_values_are = has_equals || link.is_none_or(|link| link.is_mark(":(!,]"));
        let holds_word = tokens.peek().is_some_and(|&next| is_word(next));
        let opens_list = token.is_mark("[") && (is_where_values_are || touches_word) && !holds_word;
        let opens_map = token.is_mark("{") && (is_where_values_are || !holds_word);
        let is_n = is_value_of(&["n"]) && token.is_number();
        let is_list = is_value_of(&["jumps", "snakes", "ladders", "chutes"])
            && (token.is_number() || token.is_mark("\"'("));
        if opens_list || opens_map || arrows > 1 || is_n || is_list {
            return true;
        }
        (name, link) = (link, Some(token));
    }
    // `ladder(4, 14)` is a line of a board file, and `Homework(3)` is a title.
    let is_statement = has_equals && line.has_digits()
        || line.text.contains(';')
        || line.text.contains(',') && line.text.ends_with([')', ',']);
    has_call && is_statement && board_file::parse(line).is_err()
}

fn is_word(token: Token<'_>) -> bool {
    matches!(token.kind, Kind::Word(_))
}

/// The `to` of `5 to 14` does not count as a word.
pub(super) fn has_no_words(piece: Piece<'_>) -> bool {
    is_only_numbers(piece.text)
        || !piece
            .tokens()
            .any(|token| is_word(token) && !token.is_link())
}

/// Whether an opening line is part of no form at all.
pub(super) fn is_title(line: Piece<'_>) -> bool {
    let opens_assignment = line.text.contains('=') && line.text.contains(char::is_alphabetic)
        || line.text.ends_with(':') && board_file::heading_kind(line).is_some();
    !is_data(line) && !is_code_line(line) && !opens_assignment && !line.text.starts_with("#define")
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
pub(super) fn is_data(line: Piece<'_>) -> bool {
    is_meant_as_statement(line) || is_spreadsheet_row(line)
}

pub(super) fn is_meant_as_statement(line: Piece<'_>) -> bool {
    if !line.has_digits() {
        return false;
    }
    if !line.text.contains(char::is_alphabetic) || board_file::parse(line).is_ok() {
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
