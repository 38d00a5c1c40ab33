//! Turns lexemes into items: a value each, with the name that stands before it.
//!
//! This is where the differences between languages end. `int size = 30;`, `"size": 30` and
//! `$size => 30` are all the same item, because types and punctuation are dropped.

use super::lexer::{Group, Lexeme, Lexer};
use super::meaning::Meaning;
use crate::format::Problem;
use crate::format::{Piece, Span, Token};

/// An item ends after this many lexemes, and so does the look ahead for the end of a type.
const LONGEST_HEAD: usize = 40;
const OPERATORS: &str = "+-*/%^<>=";

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Value<'a> {
    #[default]
    Nothing,
    /// The value is given by names alone, as in `new HashMap<>()`.
    Words,
    Number(Token<'a>),
    /// Columns and rows, as in `8x8`.
    Grid(Token<'a>, Token<'a>),
    /// A number that is only a part of the value, as in `n - 1` and `1e3`.
    Formula,
    Text(Piece<'a>),
    Group(Group<'a>),
}

/// What stands between an item and the one before it. Of several marks, the last in this list counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(super) enum Joint {
    #[default]
    Space,
    Line,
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
    pub name: Option<Piece<'a>>,
    pub meaning: Meaning,
    /// Whether a `=` or the like stands before the value.
    pub is_assigned: bool,
    /// Whether `name` is what the value is assigned to, rather than a type or a call.
    pub is_declared: bool,
    /// The 3 of `next[3]`.
    pub index: Option<Piece<'a>>,
    /// Everything that stands before the value.
    pub head: Piece<'a>,
    pub whole: Piece<'a>,
    pub value: Value<'a>,
}

impl Item<'_> {
    pub fn name_text(&self) -> &str {
        self.name.map_or("", |name| name.text)
    }

    pub fn name_span(&self) -> Span {
        self.name.unwrap_or(self.whole).span()
    }
}

pub(super) struct Items<'a> {
    lexer: Lexer<'a>,
}

/// What is known of an item while its value has yet to come.
#[derive(Default)]
struct Head<'a> {
    item: Item<'a>,
    last_word: Option<Piece<'a>>,
    has_words_in_value: bool,
    has_operator: bool,
}

impl<'a> Head<'a> {
    fn add_word(&mut self, word: Piece<'a>) {
        // Go puts the type behind the name, as in `const size int = 30`.
        if word.text == "int" && self.item.name.is_some() && !self.item.is_assigned {
            return;
        }
        let meaning = Meaning::of(word.text);
        let is_weightier = match meaning {
            Meaning::Unknown => self.item.meaning == meaning && !self.item.is_assigned,
            _ => meaning.weight() >= self.item.meaning.weight(),
        };
        if is_weightier {
            self.item.name = Some(word);
            self.item.meaning = meaning;
            self.item.is_declared = false;
        }
        self.last_word = Some(word);
        self.has_words_in_value = self.item.is_assigned;
    }

    fn assign(&mut self) {
        let is_last_word = self.item.name.map(Piece::span) == self.last_word.map(Piece::span);
        // `board.margin = 40` and `dice.count = 2` give neither the board nor the die.
        if !is_last_word && !matches!(self.item.meaning, Meaning::Jumps(_) | Meaning::Aside) {
            self.item.name = self.last_word;
            self.item.meaning = Meaning::Unknown;
        }
        self.item.is_assigned = true;
        self.item.is_declared = is_last_word && !self.has_operator;
        self.has_words_in_value = false;
    }

    fn value_without_data(&self) -> Value<'a> {
        if self.has_words_in_value {
            Value::Words
        } else {
            Value::Nothing
        }
    }
}

impl<'a> Items<'a> {
    pub fn of(piece: Piece<'a>) -> Self {
        Self {
            lexer: Lexer::new(piece.trimmed()),
        }
    }

    fn read_item(&mut self) -> Result<Option<Item<'a>>, Problem> {
        let mut head = Head::default();
        head.item.joint = self.read_joint()?;
        let rest = self.lexer.rest().trimmed();
        if rest.text.is_empty() {
            return Ok(None);
        }
        let mut value = None;
        for _ in 0..LONGEST_HEAD {
            let head_end = self
                .lexer
                .rest()
                .span()
                .start()
                .clamp(rest.span().start(), rest.span().end());
            head.item.head = rest.between(rest.span().start(), head_end);
            value = self.step(&mut head)?;
            if value.is_some() {
                break;
            }
        }
        let end = self
            .lexer
            .rest()
            .span()
            .start()
            .clamp(rest.span().start(), rest.span().end());
        head.item.whole = rest.between(rest.span().start(), end);
        head.item.value = value.unwrap_or(Value::Words);
        Ok(Some(head.item))
    }

    /// Takes the marks before an item. It stops at a comma behind a link, which lacks its value.
    fn read_joint(&mut self) -> Result<Joint, Problem> {
        let mut joint = Joint::Space;
        while !self.is_at_value() {
            let mut ahead = self.lexer.clone();
            let mark = match ahead.next()? {
                Some(Lexeme::Mark(',' | ';')) if joint == Joint::Link => break,
                Some(Lexeme::Mark('\n')) => Joint::Line,
                Some(Lexeme::Mark('.')) => Joint::Dot,
                Some(Lexeme::Mark(',')) => Joint::Comma,
                Some(Lexeme::Mark(';')) => Joint::Semicolon,
                Some(Lexeme::Mark('-' | '>')) => Joint::Dash,
                Some(Lexeme::Mark(_)) => Joint::Space,
                Some(Lexeme::Assign | Lexeme::Arrow) => Joint::Link,
                Some(Lexeme::Word(word))
                    if word.text == "to"
                        && joint == Joint::Space
                        && starts_with_digit(ahead.rest()) =>
                {
                    Joint::Link
                }
                _ => break,
            };
            joint = joint.max(mark);
            self.lexer = ahead;
        }
        Ok(joint)
    }

    /// Whether a number or a bracket comes next, which spares measuring a large group twice.
    fn is_at_value(&self) -> bool {
        let rest = self.lexer.rest().text.trim_start_matches(' ');
        rest.starts_with(|c: char| c.is_ascii_digit() || "[{(".contains(c))
    }

    /// Takes one lexeme into the head, or returns the value that ends the item.
    fn step(&mut self, head: &mut Head<'a>) -> Result<Option<Value<'a>>, Problem> {
        let before = self.lexer.clone();
        let is_named = head.item.name.is_some();
        match self.lexer.next()? {
            Some(Lexeme::Word(word)) => head.add_word(word),
            Some(Lexeme::Text(key)) if self.is_at_assignment() => head.add_word(key),
            Some(Lexeme::Text(text)) => return Ok(Some(Value::Text(text))),
            Some(Lexeme::Number(number)) => return Ok(Some(self.number(number, head))),
            Some(Lexeme::Index(index)) if index.has_digits() => head.item.index = Some(index),
            // The brackets of `new HashMap<>()` and of a function's parameters hold no data.
            Some(Lexeme::Group(group))
                if group.opener == '(' && is_named && !group.inside.has_digits() =>
            {
                head.has_words_in_value = head.item.is_assigned;
            }
            Some(Lexeme::Group(group)) => return Ok(Some(Value::Group(group))),
            Some(Lexeme::Assign) => {
                head.assign();
                if before.rest().trimmed().text.starts_with(':') {
                    self.skip_type();
                }
            }
            Some(Lexeme::Mark('\n')) if head.item.is_assigned && !self.is_at_name() => {
                self.lexer = Lexer::new(self.lexer.rest().trimmed());
            }
            Some(Lexeme::Mark(',' | ';' | '\n')) | None => {
                self.lexer = before;
                return Ok(Some(head.value_without_data()));
            }
            Some(Lexeme::Mark(mark)) => head.has_operator |= OPERATORS.contains(mark),
            Some(Lexeme::Index(_) | Lexeme::Arrow) => {}
        }
        Ok(None)
    }

    fn is_at_assignment(&self) -> bool {
        matches!(self.lexer.clone().next(), Ok(Some(Lexeme::Assign)))
    }

    /// Whether the next line starts a statement of its own, rather than giving the value.
    fn is_at_name(&self) -> bool {
        let rest = self.lexer.rest().trimmed().text;
        rest.is_empty() || rest.starts_with(|c: char| c.is_alphabetic() || "$@_".contains(c))
    }

    /// Passes the type in `name: type = value`, if this is one.
    fn skip_type(&mut self) {
        let mut ahead = self.lexer.clone();
        for _ in 0..LONGEST_HEAD {
            let rest = ahead.rest().text.trim_start_matches(' ');
            match ahead.next() {
                Ok(Some(Lexeme::Assign)) if rest.starts_with('=') => self.lexer = ahead.clone(),
                Ok(Some(Lexeme::Word(_) | Lexeme::Group(_) | Lexeme::Index(_))) => continue,
                Ok(Some(Lexeme::Mark('.' | '&' | '?'))) => continue,
                _ => {}
            }
            return;
        }
    }

    /// Decides whether a number stands alone, starts a size such as `8x8`, or is in a formula.
    fn number(&mut self, number: Token<'a>, head: &Head<'a>) -> Value<'a> {
        let rest = self.lexer.rest();
        let mut after = rest.tokens();
        let next = after.next();
        if next.is_some_and(|token| token.is_word("x"))
            && let Some(rows) = after.next().filter(|token| token.is_number())
        {
            self.lexer = Lexer::new(after.rest);
            return Value::Grid(number, rows);
        }
        let has_suffix = rest.text.starts_with(|c: char| c.is_ascii_alphabetic());
        if has_suffix {
            let _suffix = self.lexer.next();
        }
        let goes_on = next.is_some_and(|token| token.is_mark("+*/%^<"))
            || next.is_some_and(|token| token.is_mark("-")) && !starts_with_digit(after.rest);
        if has_suffix || goes_on || head.has_operator || head.has_words_in_value {
            return Value::Formula;
        }
        Value::Number(number)
    }
}

fn starts_with_digit(piece: Piece<'_>) -> bool {
    piece.tokens().next().is_some_and(|token| token.is_number())
}

impl<'a> Iterator for Items<'a> {
    type Item = Result<Item<'a>, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_item().transpose()
    }
}
