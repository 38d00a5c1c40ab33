//! The words that people use for jumps, their ends and a board's settings.

use super::draft::DraftJump;
use crate::board::JumpKind;
use crate::words::nearest;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
}

impl Setting {
    pub(crate) const COUNT: usize = 7;

    pub(crate) fn is_about_size(self) -> bool {
        !matches!(self, Self::Start | Self::Die)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keyword {
    /// Jumps of one kind, or of either.
    Jumps(Option<JumpKind>),
    Grid,
    Setting(Setting),
}

/// Each keyword has its spellings beside it, divided by spaces.
const KEYWORDS: [(Keyword, &str); 11] = [
    (Keyword::Jumps(Some(JumpKind::Ladder)), "ladder ladders l"),
    (
        Keyword::Jumps(Some(JumpKind::Snake)),
        "snake snakes s chute chutes",
    ),
    (Keyword::Jumps(None), "jump jumps"),
    (Keyword::Grid, "grid board dimensions"),
    (
        Keyword::Setting(Setting::Squares),
        "squares cells tiles numsquares numcells numtiles totalsquares totalcells",
    ),
    (Keyword::Setting(Setting::Side), "side"),
    (Keyword::Setting(Setting::Size), "size boardsize gridsize n"),
    (Keyword::Setting(Setting::Columns), "columns cols width"),
    (Keyword::Setting(Setting::Rows), "rows height"),
    (
        Keyword::Setting(Setting::Start),
        "start startsquare startposition",
    ),
    (
        Keyword::Setting(Setting::Die),
        "die dice faces sides diesides dicesides diefaces dicefaces",
    ),
];

/// Whether `name` is among `words`, which spaces divide. Letter case, `_`, `-` and spaces in the
/// name do not matter: `board_size` is `boardSize`.
pub(crate) fn is_one_of(name: &str, words: &str) -> bool {
    let letters = name
        .bytes()
        .filter(|byte| !matches!(byte, b'_' | b'-' | b' '));
    let letters = letters.map(|byte| byte.to_ascii_lowercase());
    let mut words = words.as_bytes().split(|&byte| byte == b' ');
    words.any(|word| letters.clone().eq(word.iter().copied()))
}

pub(crate) fn keyword(name: &str) -> Option<Keyword> {
    // Nearly every line of a large file starts with one of these two.
    match name {
        "ladder" => Some(KEYWORDS[0].0),
        "snake" => Some(KEYWORDS[1].0),
        _ => KEYWORDS
            .iter()
            .find(|(_, words)| is_one_of(name, words))
            .map(|&(keyword, _)| keyword),
    }
}

pub(crate) fn kind_named(name: &str) -> Option<JumpKind> {
    match keyword(name)? {
        Keyword::Jumps(kind) => kind,
        _ => None,
    }
}

/// Whether a word speaks of jumps. The letters `l` and `s` do so only in a board file.
pub(crate) fn is_jump_word(word: &str) -> bool {
    word.len() > 1 && matches!(keyword(word), Some(Keyword::Jumps(_)))
}

/// Whether the words hold "snakes and ladders", which names the game and no jump.
pub(crate) fn is_name_of_the_game(words: &[String]) -> bool {
    let is_game = |pair: &[&String]| {
        is_one_of(pair[0], "snakes snake chutes") && is_one_of(pair[1], "ladders ladder")
    };
    let words: Vec<&String> = words
        .iter()
        .filter(|word| !is_one_of(word, "and n"))
        .collect();
    words.windows(2).any(is_game)
}

/// The keyword that `name` is probably a slip for.
pub(crate) fn misspelt(name: &str) -> Option<&'static str> {
    nearest(
        name,
        KEYWORDS.iter().flat_map(|(_, words)| words.split(' ')),
    )
}

/// `snakeHead`, `snake_head` and `Snake head` all give `snake`, `head`.
pub(crate) fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lowercase = false;
    for c in name.chars().take(100) {
        if follows_lowercase && c.is_uppercase() {
            spaced.push(' ');
        }
        follows_lowercase = c.is_lowercase();
        spaced.extend(if c.is_alphabetic() { c } else { ' ' }.to_lowercase());
    }
    spaced.split_whitespace().map(String::from).collect()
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
        let [word] = parts.as_slice() else {
            return None;
        };
        let (is_start, part_of) = match word.as_str() {
            "from" | "start" | "source" | "src" | "origin" | "begin" => (true, None),
            "to" | "end" | "destination" | "dest" | "dst" | "target" | "finish" => (false, None),
            "head" | "mouth" => (true, Some(JumpKind::Snake)),
            "tail" => (false, Some(JumpKind::Snake)),
            "bottom" | "foot" | "base" => (true, Some(JumpKind::Ladder)),
            "top" => (false, Some(JumpKind::Ladder)),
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
        let mut of_its_kind: Vec<usize> = (0..names.len())
            .filter(|&at| names[at].kind == self.kind)
            .collect();
        // Beside `heads` and `tails`, `bottoms` goes with `tops`.
        if of_its_kind.len() > 2 {
            of_its_kind.retain(|&at| names[at].part_of == self.part_of);
        }
        match of_its_kind[..] {
            [one, other] if names[one].is_start != names[other].is_start => {
                Some(if names[one].is_start == self.is_start {
                    other
                } else {
                    one
                })
            }
            _ => None,
        }
    }
}

/// Whether a column or key says which kind of jump its row is.
pub(crate) fn is_kind_field(name: &str) -> bool {
    is_one_of(name, "type kind jumptype")
}
