//! Decides whether text that no reader used could be a jump, a size or a setting.
//!
//! If it could, passing over it might give the answer for another board, so it is an error.

use lazy_regex::regex_captures;

use crate::format::names::{self, EndName, has_part};
use crate::format::{CheckedBoard, DraftJump, Excuse, Format, Kind, Options, Piece, Problem};
use crate::format::{Setting, Token, board_file};
use crate::words::quoted;

/// A number behind one of these is a label, as in `Week 3`.
const LABELS: &str = "week class homework hw lab test example case sample version v year grade \
    level page problem question exercise task assignment lesson unit part chapter section room \
    group set sheet table figure of no player round edition attempt day period term ages board";
/// A number before one of these is a count, as in `3 ladders`.
const COUNTED: &str = "ladders snakes chutes jumps players throws rolls moves turns rows columns \
    squares cells sided st nd rd th";
const SIZE_WORDS: &str = "size boardsize gridsize squares cells tiles side columns cols width \
    rows height dim dimension goal last";
/// A size beside one of these is the size of something in a picture, as in `CELL_SIZE`.
const DRAWN_THINGS: &str = "cell tile font window screen line snake ladder player token";
const YEARS: std::ops::Range<u32> = 1900..2200;
/// Text with numbers that is longer than this many bytes is refused rather than weighed.
const LONGEST: usize = 100_000;

/// A number, and the words on either side of it.
struct Mention<'a> {
    value: u32,
    before: &'a str,
    after: &'a str,
}

impl Mention<'_> {
    fn is_beside(&self, words: &str) -> bool {
        has_part(self.before, words) || has_part(self.after, words)
    }
}

struct Leftover<'a> {
    piece: Piece<'a>,
    excuse: Excuse,
    board: &'a CheckedBoard,
    mentions: Vec<Mention<'a>>,
    /// The columns and rows of an `8x8` in the text.
    grid: Option<[u32; 2]>,
}

pub(super) fn check(
    piece: Piece<'_>,
    excuse: Excuse,
    board: &CheckedBoard,
    options: &Options,
) -> Result<(), Problem> {
    match excuse {
        Excuse::OtherData => return Ok(()),
        _ if board_file::is_setting_without_number(piece) => {
            return Err(board_file::no_number(piece));
        }
        _ if !piece.has_digits() => return Ok(()),
        _ if piece.len() > LONGEST => return Err(too_much_text(piece)),
        _ => {}
    }
    let leftover = Leftover {
        piece,
        excuse,
        board,
        mentions: mentions(piece, excuse),
        grid: grid(&piece),
    };
    let has_size = options.squares.is_some() || board.draft.has_size();
    let has_die = options.die.is_some() || board.draft.get(Setting::Die).is_some();
    let text = quoted(&piece);
    let refuse = |cause: String, help: &str| {
        let help = format!("{help}; if it is no part of the board, remove it");
        Err(Problem::at(piece, cause).help(help))
    };
    if !has_size && let Some(squares) = leftover.possible_size() {
        let cause = format!("no size is given, and {text} may be one");
        refuse(cause, &format!("if it is, use --squares {squares}"))
    } else if !has_die && leftover.may_be_the_die() {
        let cause = format!("{text} may say what the die is");
        refuse(cause, "there is one die; give its faces with --die")
    } else if leftover.may_be_a_jump() {
        let cause = format!("{text} may hold a jump, and is not understood");
        refuse(cause, "write a jump like the others")
    } else {
        Ok(())
    }
}

pub(super) fn too_much_text(place: Piece<'_>) -> Problem {
    let problem = Problem::at(place, "there is too much text around the board");
    problem.help("keep just the board's data")
}

impl Leftover<'_> {
    /// Returns the number of squares that the text may give, if that is not what was assumed.
    fn possible_size(&self) -> Option<u32> {
        let is_named = self.excuse == Excuse::Name;
        let least = self.board.highest_square.max(2);
        let squares_in = |mention @ &Mention {
                              value,
                              before,
                              after,
                          }: &Mention<'_>| {
            let is_called_size = mention.is_beside(SIZE_WORDS) && !has_part(before, DRAWN_THINGS)
                || has_part(after, "square")
                || is_named && has_part(before, "board grid");
            if value >= least && (is_called_size || is_named || has_part(before, "board")) {
                return Some(value);
            }
            is_called_size.then(|| value.saturating_mul(value))
        };
        let differs = |&squares: &u32| squares > 1 && squares != self.board.rules.squares();
        match self.grid {
            Some([columns, rows]) => Some(columns.saturating_mul(rows)).filter(differs),
            None => self.mentions.iter().filter_map(squares_in).find(differs),
        }
    }

    fn may_be_the_die(&self) -> bool {
        self.mentions.iter().any(|mention| {
            mention.is_beside("die dice sided faces d")
                && ![1, self.board.rules.die()].contains(&mention.value)
                && !has_part(mention.before, "size width height x y")
        })
    }

    fn may_be_a_jump(&self) -> bool {
        let CheckedBoard { draft, rules, .. } = self.board;
        let has_jump_word = |text| names::parts(text).into_iter().any(names::is_jump_word);
        let speaks_of_jumps = has_jump_word(&self.piece) && !names::names_the_game(&self.piece);
        let has_arrow = self.piece.tokens().any(|token| token.kind == Kind::Arrow);
        let has_link = has_arrow || has_part(&self.piece, "to");
        let is_year = |value: u32| YEARS.contains(&value) && value > rules.squares();
        let is_dated = self.mentions.iter().any(|mention| is_year(mention.value));
        if (is_dated || self.excuse == Excuse::Label) && !speaks_of_jumps && !has_link {
            return false;
        }
        let squares = self.possible_squares(has_arrow);
        let values: Vec<u32> = squares.iter().map(|square| square.value).collect();
        // Every release has saved board files, with their size, below their titles. Those have to open.
        if self.excuse == Excuse::Title && draft.format == Format::Board && draft.has_size() {
            let ends = |listed: &DraftJump| [listed.jump.from, listed.jump.to];
            let is_listed = |pair| draft.jumps.iter().any(|jump| ends(jump).starts_with(pair));
            if !speaks_of_jumps && !has_arrow || values.chunks(2).all(is_listed) {
                return false;
            }
        }
        match squares[..] {
            [] => false,
            [&Mention { value, before, .. }] => {
                let is_an_end = names::parts(before)
                    .into_iter()
                    .any(|part| EndName::parse(part).is_some());
                let is_a_rule = [rules.start(), rules.squares()].contains(&value);
                is_an_end && !is_a_rule || speaks_of_jumps && names::is_jump_word(before)
            }
            // Prose often says that the squares run from 1 to 100.
            _ => speaks_of_jumps || values != [1, rules.squares()],
        }
    }

    /// Leaves out the numbers that are the sides of a grid, or labels, or counts.
    fn possible_squares(&self, has_arrow: bool) -> Vec<&Mention<'_>> {
        let may_be_square = |&&Mention {
                                 value,
                                 before,
                                 after,
                             }: &&Mention<'_>| {
            let is_side = self.grid.is_some_and(|sides| sides.contains(&value));
            let is_count =
                has_part(after, COUNTED) || value == 1 && has_part(after, "snake ladder");
            !is_side && (has_arrow || !has_part(before, LABELS) && !is_count)
        };
        self.mentions.iter().filter(may_be_square).collect()
    }
}

fn grid(text: &str) -> Option<[u32; 2]> {
    let (_, columns, rows) = regex_captures!("([0-9]+) *(?:[xX*]|by|-by-) *([0-9]+)", text)?;
    Some([columns.parse().ok()?, rows.parse().ok()?])
}

/// Finds the whole numbers in `piece`, but not those in names such as `u32` or in dates such as `1/2/26`.
fn mentions(piece: Piece<'_>, excuse: Excuse) -> Vec<Mention<'_>> {
    let is_kept = |token: &Token<'_>| !matches!(token.kind, Kind::Mark(_)) || token.is_mark(",/\n");
    let tokens: Vec<Token<'_>> = piece.tokens().filter(is_kept).collect();
    let text_at = |at: usize| tokens.get(at).map_or("", |token| token.piece.text);
    let mut mentions = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (text_at(at.wrapping_sub(1)), text_at(at + 1));
        let is_named = names::keyword(before).is_some() && !after.starts_with(char::is_alphabetic);
        let touches_word = at > 0
            && tokens[at - 1].kind == Kind::Word
            && piece.before(token.piece.start).ends_with(before);
        let is_in_name = touches_word && !is_named && !names::is_one_of(before, "x d to");
        if let Kind::Number(value) = token.kind
            && !is_in_name
            && ![before, after].contains(&"/")
        {
            let value = value.unsigned_abs();
            mentions.push(Mention {
                value,
                before,
                after,
            });
        }
    }
    // In code, every word of `var size int = 8` may be the one that names the number.
    if let ([only], Excuse::Name) = (&mut mentions[..], excuse) {
        only.before = piece.text;
    }
    mentions
}
