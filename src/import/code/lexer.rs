//! Splits code in any language into words, numbers, strings, bracketed groups and marks.
//!
//! A group is handed over as a piece of text, to be split in its turn. No tree is built, so a
//! large board takes no memory here.

use crate::format::Problem;
use crate::format::{Kind, Piece, Span, Token, Tokens};

const MAX_DEPTH: usize = 32;
/// The search for the `>` of `Map<Integer, Integer>` gives up after this many bytes.
const LONGEST_TYPE: usize = 100;

/// A pair of brackets and what they hold.
#[derive(Debug, Clone, Copy)]
pub(super) struct Group<'a> {
    pub opener: char,
    pub inside: Piece<'a>,
    pub span: Span,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Lexeme<'a> {
    Word(Piece<'a>),
    /// A number, whether it is in quotes or not.
    Number(Token<'a>),
    Text(Piece<'a>),
    Group(Group<'a>),
    /// Brackets that belong to a name, as in `next[3]`, `int[][]` and `[]int`.
    Index(Piece<'a>),
    /// `=`, `:`, `=>` or `<-`.
    Assign,
    Arrow,
    /// Any other character, and the end of a line.
    Mark(char),
}

/// A lexer is cheap to clone, which is how its users look ahead.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    scanner: Tokens<'a>,
    is_after_name: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(piece: Piece<'a>) -> Self {
        Self {
            scanner: piece.tokens(),
            is_after_name: false,
        }
    }

    pub fn rest(&self) -> Piece<'a> {
        self.scanner.rest
    }

    pub fn next(&mut self) -> Result<Option<Lexeme<'a>>, Problem> {
        let before = self.rest();
        let Some(token) = self.scanner.next() else {
            return Ok(None);
        };
        let rest = before.after(token.piece.span().start());
        let touches_name =
            self.is_after_name && token.piece.span().start() == before.span().start();
        let lexeme = match token.kind {
            Kind::Number(_) | Kind::Fraction => Lexeme::Number(token),
            Kind::Word => Lexeme::Word(self.word(rest)),
            Kind::Mark('\n') => Lexeme::Mark('\n'),
            Kind::Arrow if rest.text.starts_with('=') => Lexeme::Assign,
            Kind::Arrow => Lexeme::Arrow,
            Kind::Mark('\'') if touches_name => Lexeme::Mark('\''),
            Kind::Mark('"' | '\'') => self.string(rest)?,
            Kind::Mark(opener @ ('[' | '{' | '(')) => self.group(opener, rest, touches_name)?,
            Kind::Mark(']' | '}' | ')') => {
                let problem = Problem::at(token.piece.span(), "this bracket closes nothing");
                return Err(problem.help("the start may be cut off"));
            }
            Kind::Mark(mark) => self.mark(mark, rest),
        };
        self.is_after_name = matches!(lexeme, Lexeme::Word(_) | Lexeme::Index(_));
        Ok(Some(lexeme))
    }

    /// Takes the first `length` bytes of `rest`.
    fn take(&mut self, rest: Piece<'a>, length: usize) -> Piece<'a> {
        let taken = rest.before(rest.start + length);
        self.scanner = rest.after(taken.end()).tokens();
        taken
    }

    /// Takes a name with its digits, and passes the `<…>` of a generic type behind it.
    fn word(&mut self, rest: Piece<'a>) -> Piece<'a> {
        let end = rest.text.find(|c: char| !c.is_alphanumeric() && c != '_');
        let word = self.take(rest, end.unwrap_or(rest.text.len()));
        self.take(self.rest(), generics_length(self.rest().text));
        word
    }

    fn mark(&mut self, mark: char, rest: Piece<'a>) -> Lexeme<'a> {
        // JSON writers spell an arrow as `\u2192`.
        let longer = [
            ("\\u2192", Lexeme::Arrow),
            ("<-", Lexeme::Assign),
            ("::", Lexeme::Mark('.')),
            ("==", Lexeme::Mark('=')),
        ];
        for (spelling, lexeme) in longer {
            if rest.text.starts_with(spelling) {
                self.take(rest, spelling.len());
                return lexeme;
            }
        }
        match mark {
            '=' | ':' => Lexeme::Assign,
            _ => Lexeme::Mark(mark),
        }
    }

    fn string(&mut self, rest: Piece<'a>) -> Result<Lexeme<'a>, Problem> {
        let Some(length) = string_length(rest.text.as_bytes()) else {
            return Err(Problem::at(
                rest.before(rest.start + 1).span(),
                "this quote is never closed",
            ));
        };
        let inside = without_ends(self.take(rest, length)).trimmed();
        let mut tokens = inside.tokens();
        Ok(match (tokens.next(), tokens.next()) {
            (Some(token), None) if token.is_number() => Lexeme::Number(token),
            _ => Lexeme::Text(inside),
        })
    }

    fn group(
        &mut self,
        opener: char,
        rest: Piece<'a>,
        touches_name: bool,
    ) -> Result<Lexeme<'a>, Problem> {
        let whole = self.take(rest, group_length(rest)?);
        let inside = without_ends(whole);
        let after = self.rest().text;
        let leads_type = after.starts_with(char::is_alphabetic)
            || inside.text.is_empty() && after.starts_with('[');
        let holds_a_list = inside.text.contains([',', '[']);
        if opener == '[' && (touches_name || leads_type) && !holds_a_list {
            return Ok(Lexeme::Index(inside));
        }
        Ok(Lexeme::Group(Group {
            opener,
            inside,
            span: whole.span(),
        }))
    }
}

fn without_ends(piece: Piece<'_>) -> Piece<'_> {
    piece.between(piece.span().start() + 1, piece.span().end() - 1)
}

/// Measures the `<…>` that `text` starts with, if it starts with one.
fn generics_length(text: &str) -> usize {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(LONGEST_TYPE) {
        match byte {
            b'<' => depth += 1,
            b'>' if depth == 1 => return at + 1,
            b'>' if depth > 1 => depth -= 1,
            b'\n' | b'=' | b';' | b'-' | b'{' => break,
            _ if depth == 0 => break,
            _ => {}
        }
    }
    0
}

/// Measures the string that `bytes` starts with, quotes included.
fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// Measures the group that `rest` starts with, brackets included.
fn group_length(rest: Piece<'_>) -> Result<usize, Problem> {
    let bytes = rest.text.as_bytes();
    let opener = rest.before(rest.start + 1).span();
    let (mut at, mut depth) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        let is_apostrophe = byte == b'\'' && bytes[at - 1].is_ascii_alphabetic();
        match byte {
            b'[' | b'{' | b'(' if depth == MAX_DEPTH => {
                let cause = format!("brackets are nested past the limit of {MAX_DEPTH}");
                return Err(Problem::at(opener, cause));
            }
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth == 1 => return Ok(at + 1),
            b']' | b'}' | b')' => depth -= 1,
            b'"' | b'\'' if !is_apostrophe => match string_length(&bytes[at..]) {
                Some(length) => at += length - 1,
                None => break,
            },
            _ => {}
        }
        at += 1;
    }
    Err(Problem::at(opener, "this bracket is never closed").help("the end may be cut off"))
}
