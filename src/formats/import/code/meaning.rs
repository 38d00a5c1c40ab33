//! What a name in code says about the value beside it.

use crate::board::JumpKind;
use crate::formats::native::names::{self, COUNT_WORDS, EndName, Keyword, Setting, is_one_of};

const CONTAINERS: &str = "board boards matrix grid game config settings rules data level";
/// These may hold numbers, but never jumps.
const UNRELATED: &str = "players meta metadata colors colours style theme";
/// These may stand beside `snake` or `ladder` in the name of a list, or of a call that adds to one.
const LIST_WORDS: &str = "and n map dict list array pairs table data positions pos locations \
    board game my all default add put set new create make place insert with k m";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Meaning {
    #[default]
    Unknown,
    /// The value is a whole board, or a part of one with fields of its own.
    Container,
    Unrelated,
    /// The value says how many jumps there are, as in `num_snakes`.
    Count(Option<JumpKind>),
    Setting(Setting),
    /// The value is one end of a jump, or a list of such ends.
    End(EndName),
    Jumps(Option<JumpKind>),
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        let singular = name.strip_suffix(['s', 'S']);
        if let Some(end) = singular.and_then(EndName::parse).or(EndName::parse(name)) {
            return Self::End(end);
        }
        match (names::keyword(name), name) {
            (Some(Keyword::Set(setting)), _) => Self::Setting(setting),
            // GeeksforGeeks uses these three names.
            (_, "arr") => Self::Jumps(None),
            (_, "lad") => Self::Jumps(Some(JumpKind::Ladder)),
            (_, "sn") => Self::Jumps(Some(JumpKind::Snake)),
            _ if is_one_of(name, CONTAINERS) => Self::Container,
            _ if is_one_of(name, UNRELATED) => Self::Unrelated,
            _ => Self::of_parts(names::parts(name)),
        }
    }

    /// Reads a name such as `snake_map`, `addLadder` or `numSnakes`.
    fn of_parts(mut parts: Vec<&str>) -> Self {
        let jump_words = parts.extract_if(.., |part| names::is_jump_word(part));
        let kinds = jump_words.map(names::kind_named);
        let are_all = |parts: &[&str], words| parts.iter().all(|part| is_one_of(part, words));
        // `snakesAndLadders` holds jumps of either kind.
        match kinds.reduce(|one, other| one.filter(|_| one == other)) {
            Some(kind) if are_all(&parts, LIST_WORDS) => Self::Jumps(kind),
            Some(kind) if are_all(&parts, COUNT_WORDS) => Self::Count(kind),
            _ => Self::Unknown,
        }
    }

    /// `snake.from` is an end of a snake, but `board.margin` is not the board.
    pub fn of_field(self, field: &str) -> Self {
        match (self, Self::of(field)) {
            (Self::Jumps(kind), Self::End(end)) => Self::End(EndName { kind, ..end }),
            (Self::Jumps(_) | Self::Unrelated, _) => self,
            _ => Self::Unknown,
        }
    }

    /// Of several names before one value, as in `game.snakes.put(…)`, the highest counts.
    pub fn priority(self) -> u8 {
        match self {
            Self::Unknown => 0,
            Self::Container => 1,
            Self::Jumps(Some(_)) => 3,
            _ => 2,
        }
    }
}
