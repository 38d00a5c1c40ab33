//! Undoes what word processors and web pages do to text, such as curly quotes.
//!
//! Every change keeps the text's length in bytes. So a span in the normalised text
//! is the same span in the original, which errors quote and saving edits.

use std::borrow::Cow;

use super::{Piece, Span};

/// Text that is plain already is borrowed, since copying a large file takes a while.
pub(crate) fn plain_characters(original: &str) -> Cow<'_, str> {
    if !Piece::whole(original).has_byte(|byte| !matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return Cow::Borrowed(original);
    }
    let mut body = String::with_capacity(original.len());
    for (at, c) in original.char_indices() {
        let plain = match c {
            '\r' if original[at + 1..].starts_with('\n') => " ",
            '\r' => "\n",
            '\x0b' | '\x0c' | '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => " ",
            c if c.is_ascii() => &original[at..=at],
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
            c if c.is_whitespace() => " ",
            _ => &original[at..at + c.len_utf8()],
        };
        // The padding goes first, so that a minus stays next to its digits.
        body.extend(std::iter::repeat_n(' ', c.len_utf8() - plain.len()));
        body.push_str(plain);
    }
    Cow::Owned(body)
}

/// Returns what the user wrote at `span`, which padding may have moved into a character.
pub(crate) fn original_of(span: Span, original: &str) -> Piece<'_> {
    let is_boundary = |&at: &usize| original.is_char_boundary(at);
    let start = (0..=span.start()).rfind(is_boundary).unwrap_or(0);
    let end = (span.end()..).find(is_boundary).unwrap_or(start);
    let end = if span.range().is_empty() { start } else { end };
    Piece::whole(original).between(start, end)
}
