//! Turns lexemes into items: a value each, with the name that stands before it.
//!
//! This is where the differences between languages end. `int size = 30;`, `"size": 30` and
//! `$size => 30` are all the same item, because types and punctuation are dropped.

use std::iter::Peekable;

use super::lexer::{Lexeme, Lexer, Value};
use super::meaning::Meaning;
use crate::format::Piece;

/// An item ends after this many lexemes.
const LONGEST_ITEM: usize = 40;

/// What stands between an item and the one before it. Of several marks, the last in this list counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) enum Joint {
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
    pub joint: Joint,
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
}

impl<'a> Item<'a> {
    fn add_word(&mut self, word: Piece<'a>) {
        let meaning = Meaning::of(&word);
        let is_weightier = match meaning {
            Meaning::Unknown => self.meaning == meaning && !self.is_assigned,
            _ => meaning.weight() >= self.meaning.weight(),
        };
        if is_weightier {
            (self.name, self.meaning, self.is_declared) = (word, meaning, false);
        }
        self.value = if self.is_assigned {
            Value::Words
        } else {
            Value::Nothing
        };
    }

    fn assign(&mut self, target: Piece<'a>, has_operator: bool) {
        let is_the_name = self.name.span() == target.span();
        // `board.margin = 40` and `dice.count = 2` give neither the board nor the die.
        if !is_the_name && !matches!(self.meaning, Meaning::Jumps(_) | Meaning::Aside) {
            (self.name, self.meaning) = (target, Meaning::Unknown);
        }
        (self.is_assigned, self.is_declared) = (true, is_the_name && !has_operator);
        self.value = Value::Nothing;
    }
}

pub(super) struct Items<'a> {
    text: Piece<'a>,
    lexemes: Peekable<Lexer<'a>>,
}

impl<'a> Items<'a> {
    pub fn of(text: Piece<'a>) -> Self {
        let lexemes = Lexer::new(text).peekable();
        Self { text, lexemes }
    }

    /// Takes the marks before an item. It stops at a comma behind a link, which lacks its value.
    fn read_joint(&mut self) -> Joint {
        let mut joint = Joint::Space;
        while let Some((lexeme, _)) = self.lexemes.peek() {
            joint = joint.max(match lexeme {
                Lexeme::Mark(',' | ';') if joint == Joint::Link => break,
                Lexeme::Mark('.') => Joint::Dot,
                Lexeme::Mark(',') => Joint::Comma,
                Lexeme::Mark(';') => Joint::Semicolon,
                Lexeme::Mark('-' | '>') => Joint::Dash,
                Lexeme::Mark(_) => Joint::Space,
                Lexeme::Assign | Lexeme::Arrow => Joint::Link,
                Lexeme::Word | Lexeme::Index | Lexeme::Value(_) => break,
            });
            self.lexemes.next();
        }
        joint
    }

    /// Takes a lexeme, unless it ends the item. A value may stand on the line below its `=`.
    fn next_in(&mut self, item: &Item<'a>) -> Option<(Lexeme<'a>, Piece<'a>)> {
        let starts_name = |c: char| c.is_alphabetic() || "$@_".contains(c);
        self.lexemes.next_if(|(lexeme, piece)| match lexeme {
            Lexeme::Mark('\n') => {
                item.is_assigned
                    && self
                        .text
                        .after(piece.end())
                        .starts_with(|c| !starts_name(c))
            }
            _ => !matches!(lexeme, Lexeme::Mark(',' | ';')),
        })
    }

    /// Passes the type in `name: type = value`, if this is one.
    fn skip_type(&mut self) {
        let mut ahead = self.lexemes.clone();
        let end = ahead.find(|(lexeme, _)| {
            !matches!(
                lexeme,
                Lexeme::Word
                    | Lexeme::Index
                    | Lexeme::Value(Value::Group(_))
                    | Lexeme::Mark('.' | '&' | '?')
            )
        });
        if matches!(end, Some((Lexeme::Assign, mark)) if mark.starts_with('=')) {
            self.lexemes = ahead;
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let mut item = Item {
            joint: self.read_joint(),
            ..Item::default()
        };
        let empty = self.lexemes.peek()?.1.first(0);
        (item.name, item.head, item.whole) = (empty, empty, empty);
        let (mut last_word, mut has_operator) = (empty, false);
        for _ in 0..LONGEST_ITEM {
            let Some((lexeme, piece)) = self.next_in(&item) else {
                break;
            };
            item.head = self.text.between(empty.start, piece.start);
            item.whole = self.text.between(empty.start, piece.end());
            let is_named = !item.name.is_empty();
            match lexeme {
                // Go puts the type behind the name, as in `const size int = 30`.
                Lexeme::Word if piece.text == "int" && is_named && !item.is_assigned => {}
                Lexeme::Word => {
                    last_word = piece;
                    item.add_word(piece);
                }
                Lexeme::Value(Value::Text(key))
                    if matches!(self.lexemes.peek(), Some((Lexeme::Assign, _))) =>
                {
                    last_word = key;
                    item.add_word(key);
                }
                // The brackets of `new HashMap<>()` and of a function's parameters hold no data.
                Lexeme::Value(Value::Group(group))
                    if is_named && group.starts_with('(') && !group.has_digits() =>
                {
                    item.value = if item.is_assigned {
                        Value::Words
                    } else {
                        Value::Nothing
                    };
                }
                Lexeme::Value(value) => {
                    let is_in_formula = has_operator || matches!(item.value, Value::Words);
                    let is_number = matches!(value, Value::Number(_));
                    item.value = if is_number && is_in_formula {
                        Value::Formula
                    } else {
                        value
                    };
                    return Some(item);
                }
                Lexeme::Assign => {
                    item.assign(last_word, has_operator);
                    if piece.text == ":" {
                        self.skip_type();
                    }
                }
                Lexeme::Index => item.has_index |= piece.starts_with('[') && piece.has_digits(),
                Lexeme::Mark(mark) => has_operator |= "+-*/%^<>=".contains(mark),
                Lexeme::Arrow => {}
            }
        }
        item.head = item.whole;
        Some(item)
    }
}
