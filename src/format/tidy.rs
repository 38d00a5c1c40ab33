//! Undoes what word processors and web pages do to text, and finds comments.
//!
//! Every change keeps the text's length in bytes. So a span in the tidied text
//! is the same span in the original, which errors quote and saving edits.

use std::borrow::Cow;

use super::scan::{Piece, Span, every_byte};

/// A spreadsheet's errors stand where a number should, and C's `#define` may give the size.
const NOT_COMMENTS: [&str; 8] = [
    "#define ", "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
];

/// Text that is plain already is borrowed, since copying a large file takes a while.
pub(crate) fn plain_characters(original: &str) -> Cow<'_, str> {
    if every_byte(original, |byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return Cow::Borrowed(original);
    }
    let mut body = String::with_capacity(original.len());
    for (at, c) in original.char_indices() {
        let plain = match c {
            '\r' if original[at + 1..].starts_with('\n') => " ",
            '\r' => "\n",
            '\x0b' | '\x0c' | '\x1a' => " ",
            c if c.is_ascii() => {
                body.push(c);
                continue;
            }
            '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
            // A quote opens a CSV cell only as its first character, so these are padded behind.
            '“' | '„' => "\"  ",
            '«' => "\" ",
            '”' | '»' => "\"",
            '‘' | '’' => "'",
            '−' | '‐'..='—' | '－' if body.ends_with(|c: char| c.is_ascii_digit()) => " - ",
            '−' | '‐'..='—' | '－' => "-",
            '×' => "x",
            '，' => ",",
            '：' => ":",
            '；' => ";",
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => " ",
            c if c.is_whitespace() => " ",
            _ => &original[at..at + c.len_utf8()],
        };
        // The padding goes first, so that a minus stays next to its digits.
        body.extend(std::iter::repeat_n(' ', c.len_utf8() - plain.len()));
        body.push_str(plain);
    }
    Cow::Owned(body)
}

/// Overwrites each span, which must be in order, with spaces. Line ends stay.
pub(crate) fn blank(body: &mut Cow<'_, str>, spans: &[Span]) {
    if spans.is_empty() {
        return;
    }
    let mut blanked = String::with_capacity(body.len());
    for span in spans {
        blanked.push_str(&body[blanked.len()..span.start()]);
        blanked.extend(
            body[span.range()]
                .bytes()
                .map(|b| if b == b'\n' { '\n' } else { ' ' }),
        );
    }
    blanked.push_str(&body[blanked.len()..]);
    *body = Cow::Owned(blanked);
}

/// Finds the `#`, `//`, `/* */`, `%` and `--` comments that are outside quotes.
pub(crate) fn comments(piece: Piece<'_>) -> Vec<Span> {
    let mut found = Vec::new();
    if every_byte(piece.text, |byte| !matches!(byte, b'#' | b'/' | b'%'))
        && !piece.text.contains("-- ")
    {
        return found;
    }
    let (bytes, offset) = (piece.text.as_bytes(), piece.span().start());
    let (mut at, mut quote) = (0, None);
    while let Some(&byte) = bytes.get(at) {
        let next = bytes.get(at + 1).copied();
        let rest = || &piece.text[at..];
        let length = match (quote, byte, next) {
            (None, b'#', _) if NOT_COMMENTS.iter().any(|word| rest().starts_with(word)) => None,
            (None, b'%' | b'-', _) if !starts_rarer_comment(&piece.text[..at], rest()) => None,
            (None, b'#' | b'%' | b'-', _) | (None, b'/', Some(b'/')) => {
                rest().find('\n').or(Some(rest().len()))
            }
            (None, b'/', Some(b'*')) => match rest().find("*/") {
                Some(end) => Some(end + 2),
                // Left in place, it is an error rather than a silent loss of the rest.
                None => break,
            },
            _ => None,
        };
        let follows_word = at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        match (quote, byte) {
            (_, b'\n') => quote = None,
            (Some(_), b'\\') if next != Some(b'\n') => at += 1,
            (Some(open), _) if open == byte => quote = None,
            (None, b'"') => quote = Some(byte),
            (None, b'\'') if !follows_word => quote = Some(byte),
            _ => {}
        }
        found.extend(length.map(|length| Span::new(offset + at, offset + at + length)));
        at += length.unwrap_or(1);
    }
    found
}

/// MATLAB's `%` and Lua's `--` start a comment where a statement could start. Perl's
/// `%snakes = (…)` is a name, and `-- 5 14` is an item of a list.
fn starts_rarer_comment(before: &str, rest: &str) -> bool {
    let line_has = |marks: &[u8]| {
        let mut line = rest.bytes().take(100).take_while(|&byte| byte != b'\n');
        line.any(|byte| marks.contains(&byte))
    };
    let is_marker = rest.starts_with("% ")
        || rest.starts_with('%') && !line_has(b"({")
        || rest.starts_with("-- ") && line_has(b"={(");
    let before = before.trim_end_matches([' ', '\t']);
    is_marker && (before.is_empty() || before.ends_with(['\n', ';', ',', ']', '}']))
}
