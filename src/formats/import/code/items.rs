//! Turns lexemes into items: a value each, with the name that stands before it.
//!
//! This is where the differences between languages end. `int size = 30;`, `"size": 30` and
//! `$size => 30` are all the same item, because types and punctuation are dropped.

use std::iter::Peekable;

use regex::regex;

use super::Meaning::Jumps;
use super::Value::{self, Formula, Group, Number, Words};
use super::lexer::Lexeme::{self, Arrow, Assign, Data, Index, Mark, Word};
use super::{Meaning, lexer::Lexer, lexer::lexemes};
use crate::formats::native::{Piece, names};

/// An item ends after this many lexemes.
const LONGEST_ITEM: usize = 40;

/// What stands between an item and the one before it. Of several marks, the lowest here counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) enum Separator {
    #[default]
    Space,
    Dot,
    Comma,
    Semicolon,
    /// `-` or `>`, which is a link in plain text and arithmetic in brackets.
    Dash,
    Link,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Item<'a> {
    pub separator: Separator,
    /// The name is empty if the value has none.
    pub name: Piece<'a>,
    pub meaning: Meaning,
    /// Whether a `=` or the like stands before the value.
    pub is_assigned: bool,
    /// Whether `name` is what the value is assigned to, rather than a type or a call.
    pub is_declared: bool,
    /// Whether the name has a number in square brackets, as `next[3]` has.
    pub has_index: bool,
    /// Everything that stands before the value.
    pub head: Piece<'a>,
    pub whole: Piece<'a>,
    pub value: Value<'a>,
    /// The last word of the head so far, and whether arithmetic has stood in it.
    last_word: Piece<'a>,
    has_operator: bool,
}

impl<'a> Item<'a> {
    /// Returns the value if it is a size such as `8x8`, in quotes or not.
    pub fn grid(&self) -> Option<Piece<'a>> {
        let value = self.whole.after(self.head.end());
        regex!(r#"^["' ]*[0-9]+ *[xX] *[0-9]+["' ]*$"#)
            .is_match(&value)
            .then_some(value)
    }

    /// Adds a lexeme to the head, unless it is the value, which it returns.
    fn add(&mut self, lexeme: Lexeme<'a>, piece: Piece<'a>) -> Option<Value<'a>> {
        let is_named = !self.name.is_empty();
        let is_call = is_named && piece.starts_with('(');
        let is_in_formula = self.has_operator || matches!(self.value, Words);
        match lexeme {
            // Go puts the type behind the name, as in `const size int = 30`.
            Word(word) if word.text == "int" && is_named && !self.is_assigned => {}
            Word(word) => self.add_word(word),
            // The brackets of `new HashMap<>()` and of a function's parameters hold no data.
            Data(Group(_)) if is_call && !regex!("[^[:word:]][0-9]").is_match(&piece) => {}
            Data(Number(_)) if is_in_formula => return Some(Formula),
            Data(value) => return Some(value),
            Assign => self.assign(),
            Index => self.has_index |= piece.starts_with('[') && piece.has_digits(),
            Mark(mark) => self.has_operator |= "+-*/%^<>=".contains(mark),
            Arrow => {}
        }
        if self.is_assigned && matches!(lexeme, Word(_) | Data(_)) {
            self.value = Words;
        }
        None
    }

    fn add_word(&mut self, word: Piece<'a>) {
        let follows_and = names::is_one_of(&self.last_word, "and n");
        self.last_word = word;
        let mut meaning = Meaning::of(&word);
        // R writes one name with dots, as in `snakes.and.ladders`. It holds jumps of either kind.
        if follows_and && matches!((self.meaning, meaning), (Jumps(_), Jumps(_))) {
            meaning = Jumps(None);
            self.meaning = meaning;
        }
        let is_better_name = match meaning {
            Meaning::Unknown => self.meaning == meaning && !self.is_assigned,
            _ => meaning.priority() >= self.meaning.priority(),
        };
        if is_better_name {
            (self.name, self.meaning) = (word, meaning);
            self.is_declared = false;
        }
    }

    fn assign(&mut self) {
        let is_the_name = self.name.span() == self.last_word.span();
        if !is_the_name {
            self.name = self.last_word;
            self.meaning = self.meaning.of_field(&self.last_word);
        }
        self.is_assigned = true;
        self.is_declared = is_the_name && !self.has_operator;
        self.value = Value::Nothing;
    }
}

pub(super) struct Items<'a> {
    text: Piece<'a>,
    lexemes: Peekable<Lexer<'a>>,
}

impl<'a> Items<'a> {
    pub fn of(text: Piece<'a>) -> Self {
        let lexemes = lexemes(text).peekable();
        Self { text, lexemes }
    }

    /// Takes the marks before an item. It stops at a comma behind a link, which lacks its value.
    fn read_separator(&mut self) -> Separator {
        let mut separator = Separator::Space;
        while let Some((lexeme, _)) = self.lexemes.peek() {
            separator = separator.max(match lexeme {
                Mark(',' | ';') if separator == Separator::Link => break,
                Mark('.') => Separator::Dot,
                Mark(',') => Separator::Comma,
                Mark(';') => Separator::Semicolon,
                Mark('-' | '>') => Separator::Dash,
                Mark(_) => Separator::Space,
                Assign | Arrow => Separator::Link,
                Word(_) | Index | Data(_) => break,
            });
            self.lexemes.next();
        }
        separator
    }

    /// Takes a lexeme, unless it ends the item. A value may stand on the line below its `=`.
    fn next_in(&mut self, item: &Item<'a>) -> Option<(Lexeme<'a>, Piece<'a>)> {
        let call = regex!(r"^(new |vec!|[[:word:].:]+(?i:of|from|asList)\()");
        let goes_on = |below: Piece<'_>| {
            below.starts_with(|c: char| !c.is_alphabetic() && !"$@_".contains(c))
                || item.whole.ends_with('=') && call.is_match(&below)
        };
        self.lexemes.next_if(|&(lexeme, at)| match lexeme {
            Mark('\n') => item.is_assigned && goes_on(self.text.after(at.end())),
            _ => !matches!(lexeme, Mark(',' | ';')),
        })
    }

    /// Passes the type in `name: type = value`, if `mark` is that colon, and returns the `=`.
    fn skip_type(&mut self, mark: Piece<'a>) -> Option<Piece<'a>> {
        if mark.text != ":" {
            return None;
        }
        let mut ahead = self.lexemes.clone();
        let is_type = |it| matches!(it, Word(_) | Index | Data(Group(_)) | Mark('.' | '&' | '?'));
        let (_, after_type) = ahead.find(|&(lexeme, _)| !is_type(lexeme))?;
        let equals = Some(after_type).filter(|end| ["=", "=>"].contains(&end.text))?;
        self.lexemes = ahead;
        Some(equals)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let separator = self.read_separator();
        let &(_, first) = self.lexemes.peek()?;
        let mut item = Item {
            separator,
            whole: first.first(0),
            ..Item::default()
        };
        for _ in 0..LONGEST_ITEM {
            let Some((lexeme, piece)) = self.next_in(&item) else {
                break;
            };
            let last = self.skip_type(piece).unwrap_or(piece);
            item.whole = self.text.between(first.start, last.end());
            if let Some(value) = item.add(lexeme, piece) {
                item.head = item.whole.before(piece.start);
                item.value = value;
                return Some(item);
            }
        }
        item.head = item.whole;
        Some(item)
    }
}
