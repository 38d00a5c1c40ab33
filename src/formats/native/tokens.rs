//! Splits text into numbers, words, arrows and marks, in the same way for every reader.

use super::{Piece, Problem, Result, Span};
use crate::board::MAX_SQUARES;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// A whole number, such as `12` or `12.0`. One too large for an `i32` is the largest.
    Number(i32),
    /// `12.5`, or `1.000`, which may mean one or a thousand.
    Fraction,
    Word,
    Arrow,
    /// Any other character, and the end of a line.
    Mark(char),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    pub piece: Piece<'a>,
}

/// A number that the file gives, and where.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WrittenNumber {
    pub value: u32,
    pub span: Span,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Number(_) | TokenKind::Fraction)
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, TokenKind::Mark(mark) if marks.contains(mark))
    }

    pub fn is_word(&self, words: &str) -> bool {
        self.kind == TokenKind::Word && super::names::is_one_of(&self.piece, words)
    }

    /// Whether it says "from this number to that one".
    pub fn is_link(&self) -> bool {
        self.kind == TokenKind::Arrow || self.is_mark(":->") || self.is_word("to")
    }

    /// Whether it may stand between numbers and mean nothing more.
    pub fn is_separator(&self) -> bool {
        self.is_link() || self.is_mark(",;|\"'()")
    }

    /// Whether it may be a snake's length below zero. -1 is how a matrix says "no jump".
    pub fn is_offset(&self) -> bool {
        matches!(self.kind, TokenKind::Number(..-1))
    }

    /// Reads the token as a size, a die or a count, where a minus cannot mean an offset.
    pub fn amount(self) -> Result<WrittenNumber> {
        match self.kind {
            TokenKind::Number(..0) => {
                Err(Problem::at(self.piece, "this number cannot be negative"))
            }
            _ => self.number(),
        }
    }

    /// Reads the token as a square, or as a number that may be one.
    #[inline]
    pub fn number(self) -> Result<WrittenNumber> {
        let span = self.piece.span();
        let cause = match self.kind {
            TokenKind::Number(..0) => return Err(negative_square(span)),
            TokenKind::Number(value) if value.unsigned_abs() <= MAX_SQUARES => {
                let value = value.unsigned_abs();
                return Ok(WrittenNumber { value, span });
            }
            TokenKind::Number(_) => {
                "this number is over the limit: a board has 2 to 10,000,000 squares"
            }
            TokenKind::Fraction => "this is not clearly a whole number; write it with digits only",
            _ => "expected a number here",
        };
        Err(Problem::at(span, cause))
    }
}

fn negative_square(span: Span) -> Problem {
    let problem = Problem::at(
        span,
        "a square cannot be negative, and offsets are not read",
    );
    let help = "give the square where a jump ends, not how far it goes";
    problem.help(help).in_a_known_format()
}

impl<'a> Piece<'a> {
    pub fn tokens(mut self) -> impl Iterator<Item = Token<'a>> {
        let mut is_after_number = false;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let token = self.first_token(is_after_number)?;
                is_after_number = token.is_number();
                self = self.after(token.piece.end());
                Some(token)
            },
        )
    }

    #[inline(always)]
    pub fn first_token(self, is_after_number: bool) -> Option<Token<'a>> {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t');
        let spaces = self.bytes().take_while(is_space).count();
        let rest = self.after(self.start + spaces);
        let (kind, length) = match rest.as_bytes() {
            digits @ [b'0'..=b'9', ..] => number(digits),
            // In `5-14` the dash joins two numbers.
            signed @ [b'-', b'0'..=b'9', ..] if spaces > 0 || !is_after_number => number(signed),
            [mark @ (b'\n' | b','), ..] => (TokenKind::Mark(char::from(*mark)), 1),
            _ => word_or_mark(&rest)?,
        };
        let piece = rest.first(length);
        Some(Token { kind, piece })
    }

    pub fn numbers(self) -> impl Iterator<Item = Token<'a>> {
        self.tokens().filter(Token::is_number)
    }

    /// Returns the number that is all of this piece, if it is one.
    pub fn lone_number(self) -> Option<Token<'a>> {
        let mut tokens = self.tokens();
        let first = tokens.next().filter(Token::is_number);
        first.filter(|_| tokens.next().is_none())
    }
}

/// Reads the number that `bytes` starts with, and measures it.
#[inline(always)]
fn number(bytes: &[u8]) -> (TokenKind, usize) {
    let (sign, mut length) = if bytes[0] == b'-' { (-1, 1) } else { (1, 0) };
    let mut value: i64 = 0;
    while let Some(&byte) = bytes.get(length) {
        if byte.is_ascii_digit() {
            value = (value * 10 + i64::from(byte - b'0')).min(i32::MAX.into());
        } else if !matches!(bytes[length..], [b'_', b'0'..=b'9', ..]) {
            break;
        }
        length += 1;
    }
    let whole = TokenKind::Number(sign * value as i32);
    let [b'.', b'0'..=b'9', ..] = bytes[length..] else {
        return (whole, length);
    };
    let after_point = bytes[length + 1..].iter();
    let mut decimals = after_point.take_while(|byte| byte.is_ascii_digit());
    let places = decimals.clone().count();
    let is_whole = places != 3 && decimals.all(|&digit| digit == b'0');
    let kind = if is_whole { whole } else { TokenKind::Fraction };
    (kind, length + 1 + places)
}

fn word_or_mark(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    if first.is_alphabetic() {
        let end = text.find(|c: char| !c.is_alphabetic() && c != '_');
        return Some((TokenKind::Word, end.unwrap_or(text.len())));
    }
    let arrows = ["->", "→", "=>", "-->", "⇒", "⟶", "➔"];
    match arrows.into_iter().find(|arrow| text.starts_with(arrow)) {
        Some(arrow) => Some((TokenKind::Arrow, arrow.len())),
        None => Some((TokenKind::Mark(first), first.len_utf8())),
    }
}
