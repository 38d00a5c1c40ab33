//! Spans, lines and tokens: the scanning that every reader shares.

use std::ops::Range;

use super::Problem;
use crate::board::MAX_SQUARES;

/// A range of bytes in the file's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// The smallest span that holds both.
    pub fn to(self, other: Self) -> Self {
        Self {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }
}

/// A piece of the text that knows where in the file it is.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Piece<'a> {
    pub text: &'a str,
    offset: usize,
}

impl<'a> Piece<'a> {
    pub fn of(whole: &'a str, span: Span) -> Self {
        Self {
            text: &whole[span.range()],
            offset: span.start(),
        }
    }

    pub fn whole(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// The part that is this many bytes long, from the start.
    pub fn first(self, length: usize) -> Self {
        self.between(self.offset, self.offset + length)
    }

    pub fn span(self) -> Span {
        Span::new(self.offset, self.offset + self.text.len())
    }

    /// The part between two positions in the file.
    pub fn between(self, start: usize, end: usize) -> Self {
        Self {
            text: &self.text[start - self.offset..end - self.offset],
            offset: start,
        }
    }

    pub fn starting_at(self, start: usize) -> Self {
        self.between(start, self.span().end())
    }

    pub fn trimmed(self) -> Self {
        let text = self.text.trim_ascii_start();
        Self {
            text: text.trim_ascii_end(),
            offset: self.offset + self.text.len() - text.len(),
        }
    }

    /// The lines that are not blank, trimmed.
    pub fn lines(self) -> impl Iterator<Item = Piece<'a>> + Clone {
        let mut rest = self.trimmed();
        std::iter::from_fn(move || {
            let length = rest
                .text
                .bytes()
                .position(|b| b == b'\n')
                .unwrap_or(rest.text.len());
            let line = rest.between(rest.offset, rest.offset + length).trimmed();
            rest = rest.starting_at(rest.offset + length).trimmed();
            (length > 0).then_some(line)
        })
    }

    pub fn tokens(self) -> Scanner<'a> {
        Scanner { piece: self, at: 0 }
    }

    /// In any script, so that a line of numbers we cannot read is never passed over.
    pub fn has_digits(self) -> bool {
        self.text.chars().any(char::is_numeric)
    }
}

/// Folding has no early exit, so unlike `all` it can take many bytes at a time.
pub(crate) fn every_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.as_bytes().chunks(4096).all(|chunk| {
        chunk
            .iter()
            .fold(true, |so_far, &byte| so_far & is_wanted(byte))
    })
}

/// Whether the text has no letters, square brackets or braces, all of which sort above `;`.
pub(crate) fn is_only_numbers(text: &str) -> bool {
    every_byte(text, |byte| byte <= b';')
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind<'a> {
    /// A whole number; `12.0` is one. Sticks at the ends of `i32`.
    Number(i32),
    /// `12.5`, or `1.000`, which may mean one or a thousand.
    Fraction,
    Word(&'a str),
    /// `->`, `=>` or `→`.
    Arrow,
    Newline,
    Mark(char),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub kind: Kind<'a>,
    pub span: Span,
}

/// A number that the file gives, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct WrittenNumber {
    pub value: u32,
    pub span: Span,
}

impl WrittenNumber {
    pub fn new(value: u32, span: Span) -> Self {
        Self { value, span }
    }
}

impl Token<'_> {
    pub fn is_number(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Fraction)
    }

    pub fn is_mark(self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.chars().any(|wanted| wanted == mark))
    }

    pub fn is_word(self, words: &[&str]) -> bool {
        matches!(self.kind, Kind::Word(word) if words.iter().any(|w| w.eq_ignore_ascii_case(word)))
    }

    /// Whether it says "from this number to that one".
    pub fn is_link(self) -> bool {
        self.kind == Kind::Arrow || self.is_mark(":->") || self.is_word(&["to"])
    }

    /// Whether it may stand between numbers and mean nothing more.
    pub fn is_separator(self) -> bool {
        self.is_link() || self.is_mark(",;|\"'()")
    }

    /// The token as a square, a size or a count.
    #[inline]
    pub fn stated(self) -> Result<WrittenNumber, Problem> {
        const LARGEST: i32 = MAX_SQUARES as i32;
        let cause = match self.kind {
            Kind::Number(value @ 0..=LARGEST) => {
                return Ok(WrittenNumber::new(value.unsigned_abs(), self.span));
            }
            Kind::Number(0..) => {
                "this number is over the limit: a board has 2 to 10,000,000 squares"
            }
            Kind::Number(_) => "this number cannot be negative",
            Kind::Fraction => "this is not plainly a whole number; write it with digits only",
            _ => "expected a number here",
        };
        Err(Problem::at(self.span, cause))
    }
}

/// Cheap to clone, which is how readers look ahead.
#[derive(Debug, Clone)]
pub(crate) struct Scanner<'a> {
    piece: Piece<'a>,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// The text not yet scanned.
    pub fn rest(&self) -> Piece<'a> {
        self.piece.starting_at(self.piece.offset + self.at)
    }

    /// Moves on to a position in the file.
    pub fn skip_to(&mut self, position: usize) {
        self.at = position - self.piece.offset;
    }

    #[inline]
    fn byte(&self, at: usize) -> u8 {
        self.piece.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn number(&mut self, sign: i64) -> Kind<'a> {
        let mut value: i64 = 0;
        loop {
            match self.byte(self.at) {
                digit @ b'0'..=b'9' => {
                    value = (value * 10 + i64::from(digit - b'0')).min(i32::MAX.into())
                }
                b'_' if self.byte(self.at + 1).is_ascii_digit() => {}
                b'.' if self.byte(self.at + 1).is_ascii_digit() && !self.take_zero_decimals() => {
                    return Kind::Fraction;
                }
                _ => return Kind::Number((sign * value) as i32),
            }
            self.at += 1;
        }
    }

    /// Takes a point and its digits, and says whether they leave the number plainly whole.
    fn take_zero_decimals(&mut self) -> bool {
        self.at += 1;
        let decimals = self.take_while(|c| c.is_ascii_digit());
        decimals.len() != 3 && decimals.bytes().all(|digit| digit == b'0')
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.piece.text[self.at..];
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn word_or_mark(&mut self) -> Option<Kind<'a>> {
        let rest = &self.piece.text[self.at..];
        let first = rest.chars().next()?;
        if first.is_alphabetic() {
            return Some(Kind::Word(
                self.take_while(|c| c.is_alphabetic() || c == '_'),
            ));
        }
        let arrow = ["->", "→", "=>", "-->", "⇒", "⟶", "➔"]
            .into_iter()
            .find(|a| rest.starts_with(a));
        self.at += arrow.map_or(first.len_utf8(), str::len);
        Some(arrow.map_or(Kind::Mark(first), |_| Kind::Arrow))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        while matches!(self.byte(self.at), b' ' | b'\t') {
            self.at += 1;
        }
        let start = self.at;
        let kind = match self.byte(start) {
            b'0'..=b'9' => self.number(1),
            b'\n' => {
                self.at += 1;
                Kind::Newline
            }
            mark @ (b',' | b'[' | b']' | b'{' | b'}' | b':' | b'"') => {
                self.at += 1;
                Kind::Mark(mark.into())
            }
            // In `5-14` the dash joins two numbers.
            b'-' if self.byte(start + 1).is_ascii_digit()
                && !self.byte(start.wrapping_sub(1)).is_ascii_digit() =>
            {
                self.at += 1;
                self.number(-1)
            }
            _ => self.word_or_mark()?,
        };
        Some(Token {
            kind,
            span: Span::new(self.piece.offset + start, self.piece.offset + self.at),
        })
    }
}
