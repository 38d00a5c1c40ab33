//! Small pieces of English, and making users' text safe to show.

mod board;
pub mod table;

use std::fmt::Display;

pub use board::{
    cost_label, headline, jump_label, jump_phrase, matrix_cell, never_fires, summary, throw_line,
    throw_sentence,
};

/// `1 throw`, `7 throws`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `7 throws`, or `no route`.
pub fn answer(throws: Option<usize>) -> String {
    throws.map_or_else(|| "no route".into(), |throws| counted(throws, "throw"))
}

/// `1,000,000`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// How many characters a number takes when it is written with no commas.
pub fn digits_in(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .map(|first| first.to_uppercase().chain(chars).collect())
        .unwrap_or_default()
}

/// Replaces whatever could drive a terminal, reorder a line or break XML.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| match c {
            '\t' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
            c if c.is_control() => char::REPLACEMENT_CHARACTER,
            c => c,
        })
        .collect()
}

/// A short, safe piece of a user's text, in backticks.
pub fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// The start of a user's text, made safe to print.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 30;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// The word that `typed` is most likely a typo for.
pub fn nearest<'a>(typed: &str, words: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    words
        .into_iter()
        .filter(|word| word.len() > 2 && word.len().abs_diff(typed.len()) <= 2)
        .map(|word| (strsim::damerau_levenshtein(&typed, word), word))
        .filter(|&(edits, word)| edits <= if word.len() > 5 { 2 } else { 1 })
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, word)| word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!(
            [answer(Some(1)), answer(Some(7)), answer(None)],
            ["1 throw", "7 throws", "no route"]
        );
        assert_eq!([grouped(999), grouped(1_002_030)], ["999", "1,002,030"]);
    }

    #[test]
    fn escape_sequences_are_replaced() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}é"),
            "a\u{fffd}[2J\u{fffd}\u{fffd}é"
        );
    }
}
