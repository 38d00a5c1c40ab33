//! The words that people use for jumps, their ends and a board's settings.

use Keyword::{Grid, Jumps, Set};
use regex::regex;

use super::{DraftJump, Piece, Problem, Result, StatedKind};
use crate::board::JumpKind::{self, Ladder, Snake};
use crate::words::{nearest, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub(crate) enum Setting {
    Squares,
    /// The side of a square board.
    Side,
    /// Either of those two, whichever the jumps fit.
    Size,
    Columns,
    Rows,
    Start,
    Die,
    /// A `dice` that is so small that it counts dice, and not faces.
    Dice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keyword {
    /// Jumps of one kind, or of either.
    Jumps(Option<JumpKind>),
    Grid,
    Set(Setting),
}

const LADDERS: &str = "ladder ladders l";
const SNAKES: &str = "snake snakes s chute chutes";
const SQUARES: &str = "squares cells tiles numsquares numcells numtiles totalsquares totalcells";
const DIE: &str = "die dice faces sides diesides dicesides diefaces dicefaces";
/// These make a name such as `num_snakes` a count.
pub(crate) const COUNT_WORDS: &str = "num number of no count total";

/// Each keyword has its spellings beside it, divided by spaces.
const KEYWORDS: [(Keyword, &str); 11] = [
    (Jumps(Some(Ladder)), LADDERS),
    (Jumps(Some(Snake)), SNAKES),
    (Jumps(None), "jump jumps"),
    (Grid, "grid board dimensions"),
    (Set(Setting::Squares), SQUARES),
    (Set(Setting::Side), "side"),
    (Set(Setting::Size), "size boardsize gridsize n"),
    (Set(Setting::Columns), "columns cols width"),
    (Set(Setting::Rows), "rows height"),
    (Set(Setting::Start), "start startsquare startposition"),
    (Set(Setting::Die), DIE),
];

/// Whether `name` is among `words`, which spaces divide. Letter case, `_`, `-` and spaces in the
/// name do not matter: `board_size` is `boardSize`.
pub(crate) fn is_one_of(name: &str, words: &str) -> bool {
    let letters = name.bytes().filter(|byte| !b"_- ".contains(byte));
    let letters = letters.map(|byte| byte.to_ascii_lowercase());
    let mut words = words.as_bytes().split(|&byte| byte == b' ');
    words.any(|word| letters.clone().eq(word.iter().copied()))
}

/// `snakeHead`, `snake_head` and `Snake head` all have two parts. Only the first 20 are returned.
pub(crate) fn parts(name: &str) -> Vec<&str> {
    let parts = regex!("[A-Z]*[a-zß-öø-ÿ]+|[A-Z]+").find_iter(name);
    parts.take(20).map(|part| part.as_str()).collect()
}

pub(crate) fn has_part(name: &str, words: &str) -> bool {
    parts(name).iter().any(|part| is_one_of(part, words))
}

pub(crate) fn keyword(name: &str) -> Option<Keyword> {
    let entry = KEYWORDS.iter().find(|(_, words)| is_one_of(name, words));
    entry.map(|&(keyword, _)| keyword)
}

pub(crate) fn kind_named(name: &str) -> Option<JumpKind> {
    let is_ladder = is_one_of(name, LADDERS).then_some(Ladder);
    is_ladder.or(is_one_of(name, SNAKES).then_some(Snake))
}

/// Returns the kind of jump that the text speaks of, unless it speaks of both or of neither.
pub(crate) fn only_kind_in(text: &str) -> Option<JumpKind> {
    let words = parts(text).into_iter().filter(|word| is_jump_word(word));
    let mut kinds = words.filter_map(kind_named);
    let first = kinds.next()?;
    kinds.all(|other| other == first).then_some(first)
}

/// Reads the value of a `type` column or key. It may leave the kind open, but it has to be a jump.
pub(crate) fn kind_in_field(value: Piece<'_>) -> Result<StatedKind> {
    if let Some(kind) = kind_named(&value) {
        return Ok(Some(kind));
    }
    let is_blank = !value.contains(char::is_alphanumeric);
    let speaks_of_jumps = parts(&value).into_iter().any(is_jump_word);
    if is_blank || speaks_of_jumps || is_one_of(&value, "up down slide") {
        return Ok(None);
    }
    let problem = Problem::at(value, format!("{} is no kind of jump", quoted(&value)));
    let help = "write `ladder` or `snake` here, or remove what is not a jump";
    Err(problem.help(help).in_a_known_format())
}

/// Whether a word speaks of jumps. The letters `l` and `s` do so only in a board file.
pub(crate) fn is_jump_word(word: &str) -> bool {
    word.len() > 1 && matches!(keyword(word), Some(Jumps(_)))
}

/// Whether the text holds "snakes and ladders", which names the game and no jump.
pub(crate) fn names_the_game(text: &str) -> bool {
    regex!(r"(?i-u)(snakes?|chutes)[[:punct:] ]*(and|n)?[[:punct:] ]*ladder").is_match(text)
}

/// Whether a column or key says which kind of jump its row is.
pub(crate) fn is_kind_field(name: &str) -> bool {
    is_one_of(name, "type kind jumptype")
}

/// Returns the keyword that `name` is probably a typo for. A keyword is no typo.
pub(crate) fn misspelt(name: &str) -> Option<&'static str> {
    if keyword(name).is_some() {
        return None;
    }
    let spellings = KEYWORDS.iter().flat_map(|(_, words)| words.split(' '));
    nearest(name, spellings)
}

/// A column or key that gives one end of a jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct EndName {
    pub is_start: bool,
    /// The kind that the name states, as in `snake_start`.
    pub kind: Option<JumpKind>,
    /// The kind whose parts it borrows: `head` is a snake's, `top` a ladder's.
    pub part_of: Option<JumpKind>,
}

impl EndName {
    pub fn parse(name: &str) -> Option<Self> {
        const FILLER: &str = "square position pos cell tile id at point jump";
        let mut parts = parts(name);
        let kind = parts.iter().find_map(|part| kind_named(part));
        parts.retain(|part| kind_named(part).is_none() && !is_one_of(part, FILLER));
        let (is_start, part_of) = match parts.join(" ").to_lowercase().as_str() {
            "from" | "start" | "source" | "src" | "origin" | "begin" => (true, None),
            "to" | "end" | "destination" | "dest" | "dst" | "target" | "finish" => (false, None),
            "head" | "mouth" => (true, Some(Snake)),
            "tail" => (false, Some(Snake)),
            "bottom" | "foot" | "base" => (true, Some(Ladder)),
            "top" => (false, Some(Ladder)),
            _ => return None,
        };
        Some(Self {
            is_start,
            kind,
            part_of,
        })
    }

    /// A snake given by `bottom` and `top` runs downwards, whichever name holds which number.
    pub fn orient(self, mut drafted: DraftJump, kind: Option<JumpKind>) -> DraftJump {
        if let (Some(borrowed), Some(kind)) = (self.part_of, kind)
            && borrowed != kind
            && drafted.jump.kind() != kind
        {
            std::mem::swap(&mut drafted.jump.from, &mut drafted.jump.to);
        }
        drafted
    }

    /// Finds the name of the other end, if `names` has exactly one for each end of this kind.
    pub fn partner_among(self, names: &[Self]) -> Option<usize> {
        let mut candidates: Vec<usize> = (0..names.len()).collect();
        let may_match = |other: Self| names.len() == 2 && other.kind.xor(self.kind).is_some();
        candidates.retain(|&at| names[at].kind == self.kind || may_match(names[at]));
        // Beside `heads` and `tails`, `bottoms` goes with `tops`.
        if candidates.len() > 2 {
            candidates.retain(|&at| names[at].part_of == self.part_of);
        }
        let is_pair = candidates.len() == 2;
        candidates.retain(|&at| names[at].is_start != self.is_start);
        candidates.pop().filter(|_| is_pair)
    }
}
