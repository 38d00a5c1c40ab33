//! Quick tests that say whether a line is code, data or a title.

use regex::regex;

use crate::formats::native::names::{self, Keyword};
use crate::formats::native::{Piece, Token, TokenKind, board_file};

/// Whether any line shows the text to be code or JSON.
pub(super) fn is_code(text: Piece<'_>) -> bool {
    // A list of pairs in round brackets has no other sign, so it counts only at the very top.
    let starts_with_pairs = || regex!(r"^\(.*\(").is_match(text.trim_ascii_start());
    has_code_marks(text) && (text.lines().any(is_code_line) || starts_with_pairs())
}

/// Every sign of code has one of these marks, so a large plain file needs no closer look.
fn has_code_marks(text: Piece<'_>) -> bool {
    text.has_byte(|byte| matches!(byte, b'[' | b'{' | b'(' | b'=' | b':' | b'>' | 0x80..))
}

pub(super) fn is_code_line(line: Piece<'_>) -> bool {
    let value = regex!(
        r#"(?x)
        # A bracket opens where a value can stand. The [draft] or {draft} of a title is no value.
          ( ^ | =([^>].*)? | [:(!,\]][\ \t]* ) ( \{ | \[ [\ \t]* ([[:punct:]0-9]|$) )
        | ( [a-zA-Z]\[ | \{ ) [\ \t]* ([[:punct:]0-9]|$)
        # The line has several arrows, or it gives a value to n or to a list.
        | ([-=]>|[→⇒⟶➔]) .* ([-=]>|[→⇒⟶➔])
        | (?i-u: \b n \s*[=:]\s* -?\d | \b _?(jumps|snakes|ladders|chutes) \s*[=:]\s* -?[\d"'(] )
        "#
    );
    has_code_marks(line) && (value.is_match(&line) || has_a_call(line))
}

/// `ladder(4, 14)` is a line of a board file, and `Homework(3)` is a title.
fn has_a_call(line: Piece<'_>) -> bool {
    let is_statement = line.contains('=') && line.has_digits()
        || line.contains(';')
        || line.contains(',') && line.ends_with([')', ','])
        || regex!(r"^[a-z]+\([0-9, ]+\)\.$").is_match(&line);
    let has_brackets = || regex!(r"([a-zA-Z]|=([^>].*)?)\(").is_match(&line);
    is_statement && has_brackets() && board_file::parse(line).is_err()
}

/// The `to` of `5 to 14` does not count as a word.
pub(super) fn has_words(piece: Piece<'_>) -> bool {
    let is_word = |token: Token<'_>| token.kind == TokenKind::Word && !token.is_link();
    !piece.is_only_numbers() && piece.tokens().any(is_word)
}

/// Whether an opening line is part of no format at all.
pub(super) fn is_title(line: Piece<'_>) -> bool {
    let opens_assignment = line.contains('=') && line.has_letters()
        || line.ends_with(':') && board_file::heading_kind(line).is_some();
    !is_data(line) && !is_code_line(line) && !opens_assignment && !line.starts_with("#define")
}

/// Whether a line is meant as part of the board, rightly written or not, and so is no title.
pub(super) fn is_data(line: Piece<'_>) -> bool {
    // `n/a,22` is a spreadsheet's row with a bad cell.
    let is_square = |cell: &str| cell.parse::<i32>().is_ok();
    is_meant_as_statement(line)
        || !line.contains(' ') && line.split([',', ';', '\t']).any(is_square)
}

pub(super) fn is_meant_as_statement(line: Piece<'_>) -> bool {
    if !line.has_digits() || !line.has_letters() || board_file::parse(line).is_ok() {
        return line.has_digits();
    }
    let is_kept = |token: &Token<'_>| !token.is_separator() && !token.is_mark("=");
    let tokens: Vec<Token<'_>> = line.tokens().filter(is_kept).take(3).collect();
    let [word, number, rest @ ..] = &tokens[..] else {
        return false;
    };
    let is_keyword = match names::keyword(&word.piece) {
        // `Board 2` is a title.
        Some(Keyword::Grid) => !rest.is_empty() || word.is_word("grid"),
        Some(_) => true,
        None => names::misspelt(&word.piece).is_some_and(|meant| meant != "board"),
    };
    is_keyword && number.is_number()
}
