//! Places in the file's text, which let an error point at what the user wrote.

use std::ops::{Deref, Range};

/// A range of bytes in the file's text. It is small, because every jump has one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        let (start, end) = (start as u32, end as u32);
        Self { start, end }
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

    /// Returns the smallest span that holds both.
    #[inline]
    pub fn to(self, other: Self) -> Self {
        Self::new(self.start().min(other.start()), self.end().max(other.end()))
    }
}

/// A piece of the text that knows where in the file it is. It has all the methods of a `str`.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Piece<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Deref for Piece<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl From<Piece<'_>> for Option<Span> {
    fn from(piece: Piece<'_>) -> Self {
        Some(piece.span())
    }
}

impl<'a> Piece<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn end(self) -> usize {
        self.start + self.len()
    }

    pub fn span(self) -> Span {
        Span::new(self.start, self.end())
    }

    /// Returns the part between two positions in the file.
    pub fn between(self, start: usize, end: usize) -> Self {
        let text = &self.text[start - self.start..end - self.start];
        Self { text, start }
    }

    pub fn at(self, span: Span) -> Self {
        self.between(span.start(), span.end())
    }

    pub fn first(self, length: usize) -> Self {
        self.before(self.start + length)
    }

    pub fn before(self, position: usize) -> Self {
        self.between(self.start, position)
    }

    pub fn after(self, position: usize) -> Self {
        self.between(position, self.end())
    }

    /// Gives its place to a slice of this piece, such as `trim` or a regular expression returns.
    pub fn part(self, slice: &'a str) -> Self {
        let start = self.start + (slice.as_ptr().addr() - self.as_ptr().addr());
        Self { text: slice, start }
    }

    pub fn trimmed(self) -> Self {
        self.part(self.text.trim_ascii())
    }

    /// Returns the lines that are not blank, trimmed.
    pub fn lines(self) -> impl Iterator<Item = Piece<'a>> + Clone {
        let lines = self.text.split('\n').map(str::trim_ascii);
        let filled = lines.filter(|line| !line.is_empty());
        filled.map(move |line| self.part(line))
    }

    /// Digits of any script count, so that a line of numbers we cannot read is never ignored.
    pub fn has_digits(self) -> bool {
        self.contains(char::is_numeric)
    }

    pub fn has_letters(self) -> bool {
        self.contains(char::is_alphabetic)
    }

    /// A fold has no early exit, so unlike `any` it can look at many bytes at a time.
    pub fn has_byte(self, is_wanted: impl Fn(u8) -> bool) -> bool {
        let is_in = |chunk: &[u8]| chunk.iter().fold(false, |is, &byte| is | is_wanted(byte));
        self.as_bytes().chunks(4096).any(is_in)
    }

    /// Letters, square brackets and braces all sort above `;`.
    pub fn is_only_numbers(self) -> bool {
        !self.has_byte(|byte| byte > b';')
    }
}
