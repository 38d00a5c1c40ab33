//! Boards written as data: JSON, assignments in code, and a matrix in brackets.

mod cursor;
mod fields;
mod jumps;

use cursor::Cursor;
use fields::Fields;

use super::matrix::Rows;
use super::{Format, MAX_BOARDS, Options, Problem, too_many_boards};
use crate::format::draft::Draft;
use crate::format::names::{self, Keyword};
use crate::format::scan::{Kind, Piece, Token};

/// Names whose value is a whole board, or a part of one with fields of its own.
const CONTAINERS: [&str; 10] = [
    "board", "boards", "matrix", "grid", "game", "config", "settings", "rules", "data", "level",
];

/// Whether this line shows the file to be of this family.
pub(super) fn is_sign(line: Piece<'_>) -> bool {
    if !line
        .text
        .bytes()
        .any(|byte| matches!(byte, b'[' | b'{' | b'=' | b':' | b'>' | 0x80..))
    {
        return false;
    }
    let mut tokens = line.tokens();
    let (mut before, mut arrows): ([Option<Token<'_>>; 2], _) = ([None; 2], 0);
    while let Some(token) = tokens.next() {
        let [name, link] = before;
        let follows_link = link.is_some_and(|link| link.is_mark("=:"));
        let is_named =
            |words: &[&str]| follows_link && name.is_some_and(|name| name.is_word(words));
        arrows += usize::from(token.kind == Kind::Arrow);
        // `[draft]` in a title is no data.
        let opens_data = token.is_mark("[{")
            && link.is_none_or(|link| link.is_mark("=:(!,]"))
            && (token.is_mark("{")
                || !matches!(
                    tokens.clone().next(),
                    Some(Token {
                        kind: Kind::Word(_),
                        ..
                    })
                ));
        if opens_data
            || arrows > 1
            || is_named(&["n"]) && token.is_number()
            || is_named(&["jumps", "snakes", "ladders", "chutes"])
                && (token.is_number() || token.is_mark("\"'("))
        {
            return true;
        }
        before = [link, Some(token)];
    }
    false
}

pub(super) fn read(section: Piece<'_>, options: &Options) -> Result<Vec<Draft>, Problem> {
    let mut cursor = Cursor::new(section);
    let format = if cursor.is_at("[{") {
        Format::Json
    } else {
        Format::Literal
    };
    let mut reader = Reader {
        options,
        format,
        fields: Fields::new(format),
        drafts: Vec::new(),
    };
    while let Some(token) = cursor.peek() {
        reader.fields.count_item(token.span)?;
        if let Some(name) = declaration(&mut cursor)? {
            if reader
                .fields
                .names
                .first()
                .is_some_and(|first| first.text == name.text)
            {
                reader.end_board(&cursor)?;
            }
            reader.named_value(name, &mut cursor)?;
        } else if token.is_mark("[{") {
            reader.board_value(&mut cursor)?;
        } else if token.is_number() {
            let mut ahead = cursor.clone();
            ahead.next();
            if !ahead.next().is_some_and(Token::is_link) {
                return Err(cursor
                    .problem("this number belongs to nothing")
                    .help("a comment starts with #"));
            }
            reader.fields.has_jump_list = true;
            jumps::read(&mut cursor, None, &mut reader.fields.draft)?;
        } else if token.is_mark("]}") {
            return Err(cursor
                .problem("this bracket closes nothing")
                .help("the start may be cut off"));
        } else if !matches!(token.kind, Kind::Word(_)) {
            cursor.next();
        }
    }
    reader.end_board(&cursor)?;
    Ok(reader.drafts)
}

/// Takes `name =`, `name:`, `name[6][6] =`, `name: List[int] =` or `grid` before a number.
/// A word that declares nothing, such as `const` or `int[][]`, is taken too.
fn declaration<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Piece<'a>>, Problem> {
    let mut ahead = cursor.clone();
    if ahead.is_at("\"") {
        return Ok(ahead.key().ok().inspect(|_| *cursor = ahead));
    }
    let rest = ahead.scanner.rest();
    let Some(span) = ahead.name() else {
        return Ok(None);
    };
    let name = rest.between(span.start(), span.end());
    while ahead.scanner.rest().text.starts_with('[')
        && !ahead.inside().is_some_and(|inside| inside.is_at("["))
    {
        ahead.skip_value()?;
    }
    *cursor = ahead.clone();
    if ahead.take(":") {
        // A type is short, and has no numbers or quotes of its own.
        let is_type =
            |token: &Token<'_>| matches!(token.kind, Kind::Word(_)) || token.is_mark("[]<>,.");
        let mut typed = ahead.scanner.clone();
        if typed
            .by_ref()
            .take(20)
            .find(|token| !is_type(token))
            .is_some_and(|token| token.is_mark("="))
        {
            ahead.scanner = typed;
        }
    } else if !ahead.take("=") {
        let is_setting = matches!(
            names::keyword(name.text),
            Some(Keyword::Grid | Keyword::Setting(_))
        );
        return Ok((is_setting && ahead.is_at_number()).then_some(name));
    }
    *cursor = ahead;
    Ok(Some(name))
}

struct Reader<'a> {
    options: &'a Options,
    format: Format,
    fields: Fields<'a>,
    drafts: Vec<Draft>,
}

impl<'a> Reader<'a> {
    fn named_value(&mut self, name: Piece<'a>, cursor: &mut Cursor<'a>) -> Result<(), Problem> {
        self.fields.count_item(name.span())?;
        cursor.skip_constructor();
        let stem = name.text.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_container = names::is_one_of(stem, &CONTAINERS) && cursor.is_at("[{");
        if is_container
            || names::keyword(name.text).is_none() && is_at_matrix_with_plain_cell(cursor)
        {
            return self.contents(cursor);
        }
        // `Note: n = 4` has a label with no value of its own.
        if !cursor.is_at("\"")
            && declaration(&mut cursor.clone())?.is_some()
            && names::keyword(name.text).is_none()
        {
            return Ok(());
        }
        self.fields.read(name, cursor)
    }

    /// A value with no name. An object is a board of its own.
    fn board_value(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Problem> {
        if !is_at_object(cursor) {
            return self.contents(cursor);
        }
        self.end_board(cursor)?;
        let before = self.drafts.len();
        self.contents(cursor)?;
        if self.fields.is_empty() && self.drafts.len() == before {
            let problem = Problem::at(cursor.last, "the object that ends here holds no board");
            return Err(problem.help("give it `snakes`, `ladders` or `jumps`"));
        }
        self.end_board(cursor)
    }

    fn contents(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Problem> {
        let Some(inside) = cursor.inside() else {
            return Err(cursor.problem("expected a board here"));
        };
        let innermost = inside.inside();
        let is_rows = innermost.as_ref().is_some_and(Cursor::is_at_number) && !inside.is_at("(");
        let is_map = cursor.is_at_map();
        let wants_pairs = matches!(self.options.format, Some(Format::Json | Format::Literal))
            && !is_at_matrix_with_plain_cell(cursor);

        if is_rows && !wants_pairs {
            self.matrix(cursor)
        } else if is_map || is_rows || inside.is_at("(") || jumps::is_at_object(&inside) {
            self.fields.has_jump_list = true;
            jumps::read(cursor, None, &mut self.fields.draft)
        } else if is_at_object(cursor) {
            cursor
                .each(|field| self.named_value(field.key()?, field))
                .map(drop)
        } else if innermost.is_some() {
            cursor.each(|board| self.board_value(board)).map(drop)
        } else if inside.is_at_number() {
            let help = "give a matrix as rows in brackets, or label pairs `jumps = `";
            Err(cursor
                .problem("a flat list does not say how its squares are numbered")
                .help(help))
        } else {
            Err(cursor
                .problem("there is no board in these brackets")
                .help("the smallest matrix is 2×2"))
        }
    }

    fn matrix(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Problem> {
        if self.fields.draft.format == Format::Matrix {
            self.end_board(cursor)?;
        }
        let mut rows = Rows::default();
        let whole = cursor.each(|row| {
            let span = row.each(|cell| rows.cell(cell.number_token()?))?;
            rows.end_row(span)
        })?;
        rows.finish(whole, &mut self.fields.draft)
    }

    fn end_board(&mut self, cursor: &Cursor<'a>) -> Result<(), Problem> {
        if self.fields.is_empty() {
            return Ok(());
        }
        if self.drafts.len() == MAX_BOARDS {
            return Err(too_many_boards(cursor.last));
        }
        let fields = std::mem::replace(&mut self.fields, Fields::new(self.format));
        self.drafts.push(fields.finish(self.options)?);
        Ok(())
    }
}

fn is_at_object(cursor: &Cursor<'_>) -> bool {
    let mut inside = cursor.clone();
    inside.take("{") && !inside.is_at_number() && inside.key().is_ok()
}

/// Under an unknown name, only a -1 in its first rows shows a list of lists to be a matrix.
fn is_at_matrix_with_plain_cell(cursor: &Cursor<'_>) -> bool {
    let Some(row) = cursor.inside().and_then(|rows| rows.inside()) else {
        return false;
    };
    let mut tokens = row.scanner.take_while(|token| {
        token.is_number() || token.is_mark("[]{},") || token.kind == Kind::Newline
    });
    tokens.by_ref().take(1000).any(super::matrix::is_plain_cell)
}
