//! Decides whether text that no reader used could be a jump, a size or a setting.
//!
//! If it could, ignoring it might give the answer for another board, so it is an error.

use std::cell::LazyCell;

use regex::regex;

use crate::formats::native::names::{self, EndName, Keyword, has_part, is_one_of, parts};
use crate::formats::native::{
    CheckedBoard, DraftJump, Format, Options, Piece, Problem, TokenKind, Unused,
};
use crate::formats::native::{Result, Setting, Token, board_file};
use crate::words::quoted;

/// A number behind one of these is a label, as in `Week 3`.
const LABELS: &str = "week class homework hw lab test example case sample version v year grade \
    level page problem question exercise task assignment lesson unit part chapter section room \
    group set sheet table figure of no player round edition attempt day period term ages board";
/// A number before one of these is a count, as in `3 ladders`.
const COUNTED: &str = "ladders snakes chutes jumps players throws rolls moves turns rows columns \
    squares cells sided st nd rd th";
/// A size beside one of these is the size of something in a picture, as in `CELL_SIZE`.
const DRAWN_THINGS: &str = "cell tile font window screen line snake ladder player token";
const YEARS: std::ops::Range<u32> = 1900..2200;
/// Text with numbers that is longer than this many bytes is refused without being examined.
const LONGEST: usize = 100_000;

/// A number, and the words on its left and on its right.
struct NumberInText<'a> {
    value: u32,
    left: &'a str,
    right: &'a str,
}

impl NumberInText<'_> {
    fn is_beside(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let words = [parts(self.left), parts(self.right)].concat();
        words.into_iter().any(is_wanted)
    }

    fn may_give_die(&self, assumed: u32) -> bool {
        let is_drawn = has_part(self.left, "size width height x y");
        let names_die = self.is_beside(|word| is_one_of(word, "die dice sided faces d"));
        names_die && !is_drawn && ![1, assumed].contains(&self.value)
    }

    fn is_label_or_count(&self) -> bool {
        let is_one_jump = self.value == 1 && has_part(self.right, "snake ladder");
        has_part(self.left, LABELS) || has_part(self.right, COUNTED) || is_one_jump
    }
}

pub fn check(piece: Piece, reason: Unused, board: &CheckedBoard, options: &Options) -> Result<()> {
    if reason == Unused::OtherData {
        return Ok(());
    } else if board_file::is_setting_without_number(piece) {
        return Err(board_file::no_number(piece));
    } else if piece.len() > LONGEST && piece.has_digits() {
        return Err(too_much_text(piece));
    }
    let has_size = options.squares.is_some() || board.draft.has_size();
    let stated_die = options.die.is_some() || board.draft.get(Setting::Die).is_some();
    let has_die = stated_die || is_saved_title(reason, board);
    let gives_die = |number: NumberInText<'_>| number.may_give_die(board.rules.die());
    let text = quoted(&piece);
    let refuse = |cause: String, help: &str| {
        let help = format!("{help}; if it is no part of the board, remove it");
        Err(Problem::at(piece, cause).help(help))
    };
    if !has_size && may_be_a_size(piece, reason, board) {
        // One number may be the squares, a side, or one of two sides. Only `8x8` leaves no doubt.
        let help = match squares_in_grid(&piece) {
            Some(squares) => format!("if it is, use --squares {squares}"),
            None => "if it is, give the number of squares with --squares".into(),
        };
        refuse(format!("no size is given, and {text} may be one"), &help)
    } else if !has_die && numbers_in(piece, reason).into_iter().any(gives_die) {
        let cause = format!("{text} may say what the die is");
        refuse(cause, "there is one die; give its faces with --die")
    } else if may_be_a_jump(piece, reason, board) {
        let cause = format!("{text} may hold a jump, and is not understood");
        refuse(cause, "write a jump like the others")
    } else {
        Ok(())
    }
}

/// Saving keeps a title above a board file that gives its size, so such a file has to open.
fn is_saved_title(reason: Unused, board: &CheckedBoard) -> bool {
    reason == Unused::Title && board.draft.format == Format::Board && board.draft.has_size()
}

pub(super) fn too_much_text(place: Piece<'_>) -> Problem {
    let problem = Problem::at(place, "there is too much text around the board");
    problem.help("keep just the board's data")
}

/// Whether the text may give another number of squares than was assumed.
fn may_be_a_size(piece: Piece<'_>, reason: Unused, board: &CheckedBoard) -> bool {
    let (numbers, is_named) = (numbers_in(piece, reason), reason == Unused::Variable);
    let least = LazyCell::new(|| board.draft.highest_square().max(2));
    let squares_in = |number: &NumberInText<'_>| {
        let &NumberInText { value, left, right } = number;
        let is_called_size = number.is_beside(is_size_word) && !has_part(left, DRAWN_THINGS)
            || has_part(right, "square")
            || is_named && has_part(left, "board grid");
        if (is_called_size || is_named || has_part(left, "board")) && value >= *least {
            return Some(value);
        }
        is_called_size.then(|| value.saturating_mul(value))
    };
    let differs = |squares: u32| squares > 1 && squares != board.rules.squares();
    match squares_in_grid(&piece) {
        Some(squares) => differs(squares),
        None => numbers.iter().filter_map(squares_in).any(differs),
    }
}

fn may_be_a_jump(piece: Piece<'_>, reason: Unused, board: &CheckedBoard) -> bool {
    let signs = JumpSigns::of(piece);
    let numbers = numbers_in(piece, reason);
    let is_year = |number: &NumberInText<'_>| {
        YEARS.contains(&number.value) && number.value > board.rules.squares()
    };
    let is_date_or_string = numbers.iter().any(is_year) || reason == Unused::String;
    if is_date_or_string && !signs.has_any() {
        return false;
    }

    let squares = possible_squares(numbers, piece, signs);
    if is_saved_title(reason, board) {
        let is_plain_title = !signs.speaks_of_jumps && !signs.has_arrow;
        if is_plain_title || repeats_listed_jumps(&squares, board) {
            return false;
        }
    }
    match &squares[..] {
        [] => false,
        [only] => may_be_one_end(only, signs, board),
        [first, last] if is_range_of_board(first, last, board) => signs.speaks_of_jumps,
        _ => true,
    }
}

/// What a text has, besides numbers, that suggests a jump.
#[derive(Clone, Copy)]
struct JumpSigns {
    /// It says `snake`, `ladder` or the like, and not only as the game's name.
    speaks_of_jumps: bool,
    has_arrow: bool,
    has_word_to: bool,
}

impl JumpSigns {
    fn of(piece: Piece<'_>) -> Self {
        let has_jump_word = parts(&piece).into_iter().any(names::is_jump_word);
        Self {
            speaks_of_jumps: has_jump_word && !names::names_the_game(&piece),
            has_arrow: piece.tokens().any(|token| token.kind == TokenKind::Arrow),
            has_word_to: has_part(&piece, "to"),
        }
    }

    fn has_any(self) -> bool {
        self.speaks_of_jumps || self.has_arrow || self.has_word_to
    }
}

/// Drops the numbers that are plainly something else: the sides of an `8x8`, labels and counts.
fn possible_squares<'a>(
    mut numbers: Vec<NumberInText<'a>>,
    piece: Piece<'_>,
    signs: JumpSigns,
) -> Vec<NumberInText<'a>> {
    if let Some(sides) = grid(&piece) {
        numbers.retain(|number| !sides.contains(&number.value));
    }
    if !signs.has_arrow {
        numbers.retain(|number| !number.is_label_or_count());
    }
    numbers
}

/// Whether the squares, two at a time, are jumps that the board has anyway.
fn repeats_listed_jumps(squares: &[NumberInText<'_>], board: &CheckedBoard) -> bool {
    let values: Vec<u32> = squares.iter().map(|square| square.value).collect();
    let ends = |listed: &DraftJump| [listed.jump.from, listed.jump.to];
    let is_listed = |pair| {
        board
            .draft
            .jumps
            .iter()
            .any(|it| ends(it).starts_with(pair))
    };
    values.chunks(2).all(is_listed)
}

/// Whether a lone number is like `head 17` or `snake 17`. `start 1` only states a rule.
fn may_be_one_end(number: &NumberInText<'_>, signs: JumpSigns, board: &CheckedBoard) -> bool {
    let is_end_name = |word: &&str| EndName::parse(word).is_some();
    let follows_end_name = parts(number.left).iter().any(is_end_name);
    let states_a_rule = [board.rules.start(), board.rules.squares()].contains(&number.value);
    let follows_jump_word = signs.speaks_of_jumps && names::is_jump_word(number.left);
    follows_jump_word || (follows_end_name && !states_a_rule)
}

/// Prose often says that the squares run from 1 to 100.
fn is_range_of_board(first: &NumberInText, last: &NumberInText, board: &CheckedBoard) -> bool {
    first.value == 1 && last.value == board.rules.squares()
}

fn is_size_word(word: &str) -> bool {
    match names::keyword(word) {
        Some(Keyword::Set(Setting::Start | Setting::Die)) => false,
        Some(Keyword::Set(_)) => !is_one_of(word, "n"),
        _ => is_one_of(word, "dim dimension goal last"),
    }
}

fn squares_in_grid(text: &str) -> Option<u32> {
    grid(text).map(|[columns, rows]| columns.saturating_mul(rows))
}

/// Finds the columns and rows of an `8x8`.
pub(super) fn grid(text: &str) -> Option<[u32; 2]> {
    let sides = regex!("([0-9]+) *(?:[xX*]|by|-by-) *([0-9]+)").captures(text)?;
    Some([sides[1].parse().ok()?, sides[2].parse().ok()?])
}

/// Finds the whole numbers, but not those in names such as `u32` or in dates such as `1/2/26`.
fn numbers_in(piece: Piece<'_>, reason: Unused) -> Vec<NumberInText<'_>> {
    let is_kept =
        |token: &Token<'_>| !matches!(token.kind, TokenKind::Mark(_)) || token.is_mark(",/\n");
    let tokens: Vec<Token<'_>> = piece.tokens().filter(is_kept).collect();
    let text_at = |at: usize| tokens.get(at).map_or("", |token| token.piece.text);
    let mut numbers = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let (left, right) = (text_at(at.wrapping_sub(1)), text_at(at + 1));
        let may_touch = is_one_of(left, "x d to")
            || names::keyword(left).is_some() && !right.starts_with(char::is_alphabetic);
        let before = piece.before(token.piece.start);
        let is_in_name = before.ends_with(char::is_alphabetic) && !may_touch;
        if let TokenKind::Number(value) = token.kind
            && !is_in_name
            && ![left, right].contains(&"/")
        {
            let value = value.unsigned_abs();
            numbers.push(NumberInText { value, left, right });
        }
    }
    // In code, every word of `var size int = 8` may be the one that names the number.
    if let ([only], Unused::Variable) = (&mut numbers[..], reason) {
        only.left = piece.text;
    }
    numbers
}
