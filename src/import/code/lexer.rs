//! Splits code in any language into words, numbers, strings, bracketed groups and marks.
//!
//! A group is handed over as a piece of text, to be split in its turn. No tree is built, so a
//! large board takes no memory here.

use lazy_regex::{regex_captures, regex_find, regex_is_match};

use crate::format::{Kind, Piece, Token, Tokens};

const MAX_DEPTH: usize = 32;
const TOO_DEEP: &str = "brackets are nested past the limit of 32";
const NEVER_OPENED: &str = "this bracket closes nothing; the start may be cut off";
const NEVER_CLOSED: &str = "this bracket is never closed; the end may be cut off";

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Value<'a> {
    #[default]
    Nothing,
    /// The value is given by names alone, as in `new HashMap<>()`.
    Words,
    /// A number, whether it is in quotes or not.
    Number(Token<'a>),
    /// Columns and rows, as in `8x8`.
    Grid(Token<'a>, Token<'a>),
    /// A number that is only a part of the value, as in `n - 1` and `1e3`.
    Formula,
    /// A string, without its quotes.
    Text(Piece<'a>),
    /// A list with no brackets around it, as in `snakes: 16->6, 47->26`.
    List(Piece<'a>),
    /// A pair of brackets and what they hold.
    Group(Piece<'a>),
    /// A bracket or a quote that has no partner, and what to say about it.
    Broken(Piece<'a>, &'static str),
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Lexeme<'a> {
    Value(Value<'a>),
    Word,
    /// Brackets that belong to a name, as in `next[3]`, `[]int` and `Map<int, int>`.
    Index,
    /// `=`, `:`, `=>` or `<-`.
    Assign,
    Arrow,
    /// Any other character. One line end stands for all the blank space behind it.
    Mark(char),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    tokens: Tokens<'a>,
    previous: Lexeme<'a>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: Piece<'a>) -> Self {
        let (tokens, previous) = (text.tokens(), Lexeme::Mark('\n'));
        Self { tokens, previous }
    }

    /// Finds the lexeme that starts with `token`, and measures it. `rest` starts with it too.
    fn measure(&self, token: Token<'a>, rest: Piece<'a>, touches: bool) -> (Lexeme<'a>, usize) {
        let touches_name = touches && matches!(self.previous, Lexeme::Word | Lexeme::Index);
        let follows_number = matches!(self.previous, Lexeme::Value(Value::Number(_)));
        match token.kind {
            Kind::Number(_) | Kind::Fraction => number(token, rest),
            Kind::Word if follows_number && regex_is_match!("^to[ \t]*[0-9]", &rest) => {
                (Lexeme::Arrow, 2)
            }
            Kind::Word => {
                let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
                (Lexeme::Word, end.unwrap_or(rest.len()))
            }
            Kind::Mark('[' | '{' | '(') => group(rest, touches_name),
            Kind::Mark(']' | '}' | ')') => broken(rest, NEVER_OPENED),
            Kind::Mark('\'') if touches_name => (Lexeme::Mark('\''), 1),
            Kind::Mark('"' | '\'') => string(rest),
            Kind::Mark('\n') => (
                Lexeme::Mark('\n'),
                rest.len() - rest.trim_ascii_start().len(),
            ),
            // JSON writers spell an arrow as `\u2192`.
            _ if rest.starts_with("\\u2192") => (Lexeme::Arrow, 6),
            _ if rest.starts_with("::") => (Lexeme::Mark('.'), 2),
            _ if rest.starts_with("==") => (Lexeme::Mark('='), 2),
            _ if rest.starts_with("<-") => (Lexeme::Assign, 2),
            Kind::Mark('<') => generics_length(&rest)
                .map_or((Lexeme::Mark('<'), 1), |length| (Lexeme::Index, length)),
            _ if rest.starts_with(['=', ':']) => (Lexeme::Assign, token.piece.len()),
            Kind::Arrow => (Lexeme::Arrow, token.piece.len()),
            Kind::Mark(mark) => (Lexeme::Mark(mark), token.piece.len()),
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Lexeme<'a>, Piece<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let before = self.tokens.rest;
        let token = self.tokens.next()?;
        let rest = before.after(token.piece.start);
        let (lexeme, length) = self.measure(token, rest, rest.start == before.start);
        (self.previous, self.tokens.rest) = (lexeme, rest.after(rest.start + length));
        Some((lexeme, rest.first(length)))
    }
}

/// Returns what stands between the brackets of a group, or between the quotes of a string.
pub(super) fn inside(group: Piece<'_>) -> Piece<'_> {
    group.between(group.start + 1, group.end() - 1)
}

fn broken<'a>(rest: Piece<'a>, cause: &'static str) -> (Lexeme<'a>, usize) {
    (
        Lexeme::Value(Value::Broken(rest.first(1), cause)),
        rest.len(),
    )
}

/// Decides whether a number stands alone, starts a size such as `8x8`, or is in a formula.
fn number<'a>(number: Token<'a>, rest: Piece<'a>) -> (Lexeme<'a>, usize) {
    let after = rest.after(number.piece.end());
    let (value, more) = if let Some((times, rows)) =
        regex_captures!("^ *[xX] *([0-9.]+)", after.text)
        && let Some(rows) = after.part(rows).lone_number()
    {
        (Value::Grid(number, rows), times)
    } else if let Some(suffix) = regex_find!("^[a-zA-Z][[:word:]]*", &after) {
        (Value::Formula, suffix)
    } else if regex_is_match!("^ *(?:[+*/%^<]|- *(?:[^-0-9> ]|$))", &after) {
        (Value::Formula, "")
    } else {
        (Value::Number(number), "")
    };
    (Lexeme::Value(value), number.piece.len() + more.len())
}

fn string(rest: Piece<'_>) -> (Lexeme<'_>, usize) {
    let Some(length) = string_length(&rest) else {
        return broken(rest, "this quote is never closed");
    };
    let text = inside(rest.first(length)).trimmed();
    let value = text.lone_number().map_or(Value::Text(text), Value::Number);
    (Lexeme::Value(value), length)
}

fn group(rest: Piece<'_>, touches_name: bool) -> (Lexeme<'_>, usize) {
    let group = match group_length(rest.text) {
        Ok(length) => rest.first(length),
        Err(cause) => return broken(rest, cause),
    };
    let after = rest.after(group.end());
    let leads_type = after.starts_with(char::is_alphabetic) || rest.starts_with("[][");
    if group.starts_with('[') && (touches_name || leads_type) && !group[1..].contains([',', '[']) {
        return (Lexeme::Index, group.len());
    }
    (Lexeme::Value(Value::Group(group)), group.len())
}

/// Measures the `<…>` of a generic type, which is short and has no statement in it.
fn generics_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(100) {
        match byte {
            b'<' => depth += 1,
            b'>' if depth == 1 => return Some(at + 1),
            b'>' => depth -= 1,
            b'\n' | b'=' | b';' | b'-' | b'{' => break,
            _ => {}
        }
    }
    None
}

/// Measures the string that `text` starts with, quotes included.
fn string_length(text: &str) -> Option<usize> {
    regex_find!(r#"(?s)^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"#, text).map(str::len)
}

/// Measures the group that `text` starts with, brackets included.
fn group_length(text: &str) -> Result<usize, &'static str> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0);
    loop {
        match bytes.get(at).ok_or(NEVER_CLOSED)? {
            b'[' | b'{' | b'(' if depth == MAX_DEPTH => return Err(TOO_DEEP),
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth == 1 => return Ok(at + 1),
            b']' | b'}' | b')' => depth -= 1,
            b'\'' if bytes[at - 1].is_ascii_alphabetic() => {}
            b'"' | b'\'' => at += string_length(&text[at..]).ok_or(NEVER_CLOSED)? - 1,
            _ => {}
        }
        at += 1;
    }
}
