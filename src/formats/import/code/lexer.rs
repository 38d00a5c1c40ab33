//! Splits code in any language into words, numbers, strings, bracketed groups and marks.
//!
//! A group is handed over as a piece of text, to be split in its turn. No tree is built, so a
//! large board takes no memory here.

use Lexeme::{Arrow, Assign, Data, Index, Mark, Word};
use regex::regex;

use crate::formats::native::{Piece, Token, TokenKind};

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
    /// A number that is only a part of the value, as in `n - 1`, `1e3` and `8x8`.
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
    Data(Value<'a>),
    /// A name, which may be a key in quotes.
    Word(Piece<'a>),
    /// Brackets that belong to a name, as in `next[3]`, `[]int` and `Map<int, int>`.
    Index,
    /// `=`, `:`, `=>` or `<-`.
    Assign,
    Arrow,
    /// Any other character. One line end stands for all the blank space behind it.
    Mark(char),
}

/// A lexeme and its length in bytes.
type Measured<'a> = (Lexeme<'a>, usize);

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: Piece<'a>,
    previous: Lexeme<'a>,
}

pub(super) fn lexemes(rest: Piece<'_>) -> Lexer<'_> {
    let previous = Mark('\n');
    Lexer { rest, previous }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Lexeme<'a>, Piece<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let follows_number = matches!(self.previous, Data(Value::Number(_)));
        let token = self.rest.first_token(follows_number)?;
        let rest = self.rest.after(token.piece.start);
        let touches_name =
            matches!(self.previous, Word(_) | Index) && rest.start == self.rest.start;
        let (lexeme, length) = match token.kind {
            TokenKind::Number(_) | TokenKind::Fraction => number(token, rest),
            TokenKind::Word if follows_number && regex!("^to[ \t]*[0-9]").is_match(&rest) => {
                (Arrow, 2)
            }
            TokenKind::Word => word(rest),
            TokenKind::Mark('[' | '{' | '(') => group(rest, touches_name),
            TokenKind::Mark(']' | '}' | ')') => broken(rest, NEVER_OPENED),
            TokenKind::Mark('\'') if touches_name => (Mark('\''), 1),
            TokenKind::Mark('"' | '\'') => string(rest),
            TokenKind::Mark('\n') => (Mark('\n'), rest.len() - rest.trim_ascii_start().len()),
            // JSON writers spell an arrow as `\u2192`.
            _ if rest.starts_with("\\u2192") => (Arrow, 6),
            _ if rest.starts_with("::") => (Mark('.'), 2),
            _ if rest.starts_with("==") => (Mark('='), 2),
            _ if rest.starts_with("<-") => (Assign, 2),
            _ if rest.starts_with(['=', ':']) => (Assign, token.piece.len()),
            TokenKind::Mark('<') => generics(&rest).unwrap_or((Mark('<'), 1)),
            TokenKind::Arrow => (Arrow, token.piece.len()),
            TokenKind::Mark(mark) => (Mark(mark), token.piece.len()),
        };
        self.previous = lexeme;
        self.rest = rest.after(rest.start + length);
        Some((lexeme, rest.first(length)))
    }
}

/// Returns what stands between the brackets of a group, or between the quotes of a string.
pub(super) fn inside(group: Piece<'_>) -> Piece<'_> {
    group.between(group.start + 1, group.end() - 1)
}

fn broken<'a>(rest: Piece<'a>, cause: &'static str) -> Measured<'a> {
    (Data(Value::Broken(rest.first(1), cause)), rest.len())
}

fn word(rest: Piece<'_>) -> Measured<'_> {
    let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let word = rest.first(rest.len() - after.len());
    (Word(word), word.len())
}

/// Decides whether a number stands alone or is in a formula.
fn number<'a>(mut number: Token<'a>, rest: Piece<'a>) -> Measured<'a> {
    let after = &rest[number.piece.len()..];
    let suffix = regex!("^( *[xX] *[0-9]+|[[:word:]]+)").find(after);
    let suffix = suffix.map_or("", |found| found.as_str());
    number.piece = rest.first(number.piece.len() + suffix.len());
    // A type behind the digits, as in `17L` and `17u8`, leaves the number as it is.
    let is_plain = suffix.is_empty() || regex!("^_?([uUlL]+|[iu]([0-9]+|size))$").is_match(suffix);
    if is_plain && !regex!("^ *([+*/%^<]|- *([^-0-9> ]|$))").is_match(&after[suffix.len()..]) {
        return (Data(Value::Number(number)), number.piece.len());
    }
    (Data(Value::Formula), number.piece.len())
}

fn string(rest: Piece<'_>) -> Measured<'_> {
    let Some(length) = string_length(&rest) else {
        return broken(rest, "this quote is never closed");
    };
    let text = inside(rest.first(length)).trimmed();
    match text.lone_number() {
        Some(number) => (Data(Value::Number(number)), length),
        None if regex!("^[ \t]*[:=]").is_match(&rest[length..]) => (Word(text), length),
        None => (Data(Value::Text(text)), length),
    }
}

fn group(rest: Piece<'_>, touches_name: bool) -> Measured<'_> {
    let length = match group_length(&rest) {
        Ok(length) => length,
        Err(cause) => return broken(rest, cause),
    };
    let is_dimension = regex!(r"^\[[[:word:]]*\]\[").is_match(&rest);
    let leads_type = is_dimension || rest[length..].starts_with(char::is_alphabetic);
    let holds_list = rest[1..length].contains([',', '[']);
    if rest.starts_with('[') && (touches_name || leads_type) && !holds_list {
        return (Index, length);
    }
    (Data(Value::Group(rest.first(length))), length)
}

/// Finds the `<…>` of a generic type, which is short and has no statement in it.
fn generics<'a>(text: &str) -> Option<Measured<'a>> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(100) {
        match byte {
            b'<' => depth += 1,
            b'>' if depth == 1 => return Some((Index, at + 1)),
            b'>' => depth -= 1,
            b'\n' | b'=' | b';' | b'-' | b'{' => break,
            _ => {}
        }
    }
    None
}

/// Measures the string that `text` starts with, quotes included.
fn string_length(text: &str) -> Option<usize> {
    let string = regex!(r#"(?s)^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"#).find(text)?;
    Some(string.len())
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
