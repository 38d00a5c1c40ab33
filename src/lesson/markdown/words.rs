//! The words inside a paragraph: their styles, and formulas and links.

use std::mem::take;

use regex::regex;

use super::MarkdownReader;
use super::html::without_comments;
use crate::formats::native::Piece;
use crate::lesson::text::Phrase;
use crate::words::printable;

impl<'a> MarkdownReader<'a> {
    pub(super) fn phrase(&self, text: &str) -> Phrase {
        Phrase {
            is_bold: self.bold > 0,
            is_italic: self.italic > 0,
            ..Phrase::plain(printable(&text.replace('\n', " ")))
        }
    }

    pub(super) fn add_words(&mut self, text: &str) {
        self.phrases.push(self.phrase(text));
    }

    /// Adds the typed text, and ignores the events inside it.
    pub(super) fn take_as_typed(&mut self, place: Piece<'a>) {
        self.add_uncommented(place);
        self.passed_over = place.start..place.end().max(self.passed_over.end);
    }

    fn add_uncommented(&mut self, place: Piece<'a>) {
        for piece in self.uncommented(place) {
            self.add_words(&piece);
        }
    }

    pub(super) fn add_text(&mut self, text: &str, place: Piece<'a>) {
        // It was typed another way, as `&lt;` is.
        if text.len() != place.len() {
            return self.add_words(text);
        }
        // In `\(n\)` and `\{1, 2\}` the backslash belongs to a formula, and escapes nothing.
        let is_escaped = self.source.before(place.start).ends_with('\\');
        let is_backslash_shown = (self.phrases.last()).is_some_and(|it| it.text.ends_with('\\'));
        if is_escaped && !is_backslash_shown && text.starts_with(['(', ')', '{', '}']) {
            self.add_words("\\");
        }
        self.add_uncommented(place);
    }

    pub(super) fn add_code_span(&mut self, code: &str, place: Piece<'a>) {
        if self.is_passed_over(place.start) {
            return self.add_uncommented(place);
        }
        self.phrases.push(Phrase {
            is_code: true,
            ..self.phrase(code)
        });
    }

    /// A formula is shown as it was typed.
    pub(super) fn add_formula(&mut self, dollars: &str, formula: &str, place: Piece<'a>) {
        if self.is_passed_over(place.start) {
            return self.add_uncommented(place);
        }
        let formula = without_comments(formula);
        self.add_words(&format!("{dollars}{formula}{dollars}"));
    }

    /// `stars` is `*` for italics and `**` for bold, even if underscores were typed.
    pub(super) fn start_emphasis(&mut self, place: Piece<'a>, stars: &str) {
        if !self.is_emphasis(place, stars) {
            self.add_uncommented(place.first(stars.len()));
        } else if stars == "*" {
            self.italic += 1;
        } else {
            self.bold += 1;
        }
    }

    pub(super) fn end_emphasis(&mut self, place: Piece<'a>, stars: &str) {
        if !self.is_emphasis(place, stars) {
            self.add_uncommented(place.after(place.end() - stars.len()));
        } else if stars == "*" {
            self.italic -= 1;
        } else {
            self.bold -= 1;
        }
    }

    /// The stars of `6*n*n` and `2**k` are signs, and the underscores of `__init__` are its name.
    fn is_emphasis(&self, place: Piece<'a>, stars: &str) -> bool {
        let after = self.source.after(place.end());
        let starts_as_a_sign = place.starts_with('*') && self.follows_an_operand(place);
        let ends_as_a_sign = stars == "*" && after.starts_with(is_in_a_name);
        let is_python_name = regex!(r"\A__[a-z]+__\z").is_match(&place);
        !(starts_as_a_sign || ends_as_a_sign || is_python_name)
    }

    /// Whether a name, a number or a bracket stands just before this, with no space.
    fn follows_an_operand(&self, place: Piece<'a>) -> bool {
        let before = self.source.before(place.start).text;
        // In `a***b***`, the bold starts after the star of the italics.
        let before = before.strip_suffix('*').unwrap_or(before);
        before.ends_with(|c| is_in_a_name(c) || matches!(c, ')' | ']' | '}'))
    }

    /// `moves[s](roll)` is code, and no link.
    pub(super) fn start_link(&mut self, place: Piece<'a>, address: &str, title: &str) {
        let is_call = place.ends_with(')') && self.follows_an_operand(place);
        if is_call {
            self.take_as_typed(place);
        } else if !self.is_passed_over(place.start) {
            self.link = Some((address.into(), title.into()));
        }
    }

    /// Neither a projector nor paper can follow a link, so its address is written out.
    pub(super) fn end_link(&mut self, place: Piece<'a>) {
        let link = take(&mut self.link).filter(|_| !self.is_passed_over(place.end() - 1));
        let Some((address, title)) = link else {
            return;
        };
        let address = Phrase {
            is_link: regex!("^https?://").is_match(&address),
            ..self.phrase(&address)
        };
        match self.phrases.last_mut() {
            Some(words) if words.text == address.text => *words = address,
            _ => self
                .phrases
                .extend([Phrase::plain(" ("), address, Phrase::plain(")")]),
        }
        if !title.is_empty() {
            self.add_words(&format!(" ({title})"));
        }
    }
}

/// Chinese and Japanese have no spaces round their bold words, so their letters do not count.
fn is_in_a_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, 'α'..='ω')
}

/// Joins typed lines, without the `>` that they start with in a quotation.
pub fn on_one_line(typed: &str) -> String {
    let line = regex!(r"\s*\n[\s>]*").replace_all(typed, " ");
    line.trim().into()
}
