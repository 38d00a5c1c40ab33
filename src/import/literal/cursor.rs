//! Stepping through brackets, strings and keys, the same way for JSON and for code.
//!
//! JSON is read here rather than by `serde_json` because it shares its syntax
//! with dicts in code, and because errors need spans and duplicate keys.

use crate::format::Problem;
use crate::format::scan::{Kind, Piece, Scanner, Span, Token, WrittenNumber};

/// In words. Without a bound, a long line of them would be scanned again from each.
const LONGEST_CONSTRUCTOR: usize = 4;
const MAX_DEPTH: usize = 32;
pub(super) const OPENERS: &str = "[{(";
pub(super) const QUOTES: &str = "\"'";
const CLOSERS: &str = "]})";

#[derive(Clone)]
pub(super) struct Cursor<'a> {
    pub scanner: Scanner<'a>,
    depth: usize,
    /// The token taken last.
    pub last: Span,
}

impl<'a> Cursor<'a> {
    pub fn new(piece: Piece<'a>) -> Self {
        let start = piece.span().start();
        Self {
            scanner: piece.tokens(),
            depth: 0,
            last: Span::new(start, start),
        }
    }

    /// The next token that is not a line end.
    pub fn next(&mut self) -> Option<Token<'a>> {
        self.scanner
            .find(|token| token.kind != Kind::Newline)
            .inspect(|token| self.last = token.span)
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    pub fn is_at(&self, marks: &str) -> bool {
        self.peek().is_some_and(|token| token.is_mark(marks))
    }

    pub fn take_if(&mut self, wanted: impl Fn(Token<'a>) -> bool) -> Option<Token<'a>> {
        let mut ahead = self.clone();
        let token = ahead.next().filter(|&token| wanted(token))?;
        *self = ahead;
        Some(token)
    }

    pub fn take(&mut self, marks: &str) -> bool {
        self.take_if(|token| token.is_mark(marks)).is_some()
    }

    /// A problem at the next token, or at the last one if the text has ended.
    pub fn problem(&self, cause: impl ToString) -> Problem {
        Problem::at(self.peek().map_or(self.last, |token| token.span), cause)
    }

    /// What stands between the next pair of quotes.
    pub fn string(&mut self) -> Result<Option<Piece<'a>>, Problem> {
        self.take_if(|token| token.is_mark(QUOTES))
            .map(|quote| self.rest_of_string(quote))
            .transpose()
    }

    fn rest_of_string(
        &mut self,
        Token { kind: quote, span }: Token<'a>,
    ) -> Result<Piece<'a>, Problem> {
        let rest = self.scanner.rest();
        let mut is_escaped = false;
        let length = rest.text.find(|c| {
            let is_end = Kind::Mark(c) == quote && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        let end =
            span.end() + length.ok_or_else(|| Problem::at(span, "this quote is never closed"))?;
        self.scanner.skip_to(end + 1);
        self.last = Span::new(end, end + 1);
        Ok(rest.between(span.end(), end).trimmed())
    }

    /// A number, in quotes or not.
    pub fn number_token(&mut self) -> Result<Token<'a>, Problem> {
        let (token, extra) = match self.next() {
            Some(quote) if quote.is_mark(QUOTES) => {
                let mut inside = self.rest_of_string(quote)?.tokens();
                (inside.next(), inside.next())
            }
            token => (token, None),
        };
        token
            .filter(|token| token.is_number() && extra.is_none())
            .ok_or_else(|| {
                Problem::at(
                    token.map_or(self.last, |token| token.span),
                    "expected a number here",
                )
            })
    }

    pub fn number(&mut self) -> Result<WrittenNumber, Problem> {
        self.number_token()?.stated()
    }

    pub fn is_at_number(&self) -> bool {
        let mut ahead = self.clone();
        ahead.take(QUOTES);
        ahead.next().is_some_and(Token::is_number)
    }

    /// Whether the next brackets hold `number: …`.
    pub fn is_at_map(&self) -> bool {
        self.inside()
            .is_some_and(|mut inside| inside.number_token().is_ok() && inside.take_link())
    }

    /// Takes the `:`, `=` or `=>` between a key and its value.
    pub fn take_link(&mut self) -> bool {
        self.take_if(|token| token.kind == Kind::Arrow || token.is_mark(":="))
            .is_some()
    }

    /// Takes `name:` or `"name":`.
    pub fn key(&mut self) -> Result<Piece<'a>, Problem> {
        let rest = self.scanner.rest();
        let name = match self.string()? {
            Some(name) => Some(name),
            None => self
                .name()
                .map(|span| rest.between(span.start(), span.end())),
        };
        name.filter(|_| self.take_link())
            .ok_or_else(|| self.problem("expected a name and a colon here"))
    }

    /// Takes a word, and any digits and words that touch it.
    pub fn name(&mut self) -> Option<Span> {
        let mut span = self
            .take_if(|token| matches!(token.kind, Kind::Word(_)))?
            .span;
        while let Some(more) = self.take_if(|token| {
            token.span.start() == span.end()
                && matches!(token.kind, Kind::Word(_) | Kind::Number(0..))
        }) {
            span = span.to(more.span);
        }
        Some(span)
    }

    /// Passes what code puts before a value's bracket: `vec!`, `np.array(`, `new int[][]`.
    pub fn skip_constructor(&mut self) {
        let mut ahead = self.clone();
        for _ in 0..LONGEST_CONSTRUCTOR {
            if ahead.name().is_none() {
                return;
            }
            while ahead.take(".!") || ahead.take_empty_brackets() {}
            if ahead.is_at("(") {
                let mut inside = ahead.clone();
                inside.next();
                if inside.is_at("[{") {
                    ahead = inside;
                }
            }
            if ahead.is_at("[{") {
                *self = ahead;
                return;
            }
            if ahead
                .scanner
                .clone()
                .next()
                .is_none_or(|token| token.kind == Kind::Newline)
            {
                return;
            }
        }
    }

    fn take_empty_brackets(&mut self) -> bool {
        let mut ahead = self.clone();
        let found = ahead.take("[") && ahead.take("]") && ahead.is_at("[{");
        if found {
            *self = ahead;
        }
        found
    }

    /// The cursor just inside the next bracket, for a look at what it holds.
    pub fn inside(&self) -> Option<Self> {
        let mut ahead = self.clone();
        ahead.take(OPENERS).then(|| {
            ahead.skip_constructor();
            ahead
        })
    }

    /// Calls `item` for each thing between the next pair of brackets, and returns their span.
    pub fn each(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), Problem>,
    ) -> Result<Span, Problem> {
        self.skip_constructor();
        let open = self
            .take_if(|token| token.is_mark(OPENERS))
            .ok_or_else(|| self.problem("expected a bracket here"))?;
        if self.depth == MAX_DEPTH {
            return Err(Problem::at(
                open.span,
                format!("brackets are nested past the limit of {MAX_DEPTH}"),
            ));
        }
        self.depth += 1;
        loop {
            let mut ahead = self.clone();
            match ahead.next() {
                None => {
                    return Err(Problem::at(open.span, "this bracket is never closed")
                        .help("the end may be cut off"));
                }
                Some(token) if token.is_mark(",;") => *self = ahead,
                Some(token) if token.is_mark(CLOSERS) => {
                    *self = Self {
                        depth: self.depth - 1,
                        ..ahead
                    };
                    return Ok(open.span.to(token.span));
                }
                Some(_) => item(self)?,
            }
        }
    }

    /// Passes one value, and counts the numbers in it.
    pub fn skip_value(&mut self) -> Result<usize, Problem> {
        self.skip_constructor();
        if self.is_at(OPENERS) {
            let mut numbers = 0;
            self.each(|inner| inner.skip_value().map(|found| numbers += found))?;
            return Ok(numbers);
        }
        if let Some(text) = self.string()? {
            let is_numeric = text
                .tokens()
                .all(|token| token.is_number() || token.is_separator());
            // Pairs of numbers may be jumps; a date or a time has three.
            let numbers = if is_numeric {
                text.tokens().filter(|token| token.is_number()).count()
            } else {
                0
            };
            return Ok(if numbers % 2 == 1 { 1 } else { numbers });
        }
        Ok(usize::from(
            self.name().is_none() && self.next().is_some_and(Token::is_number),
        ))
    }
}
