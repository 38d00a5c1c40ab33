//! What a pair of brackets holds, judged by a look at its first items.

use super::items::{Item, Items, Joint, Value};
use super::lexer::Group;
use super::meaning::Meaning;
use crate::format::names;
use crate::format::{Kind, Token};
use crate::import::rows::is_plain_cell;

const COMPUTING_CALLS: &str = "zip containers combine cbind transpose remove erase resize fill";
/// A record or a board shows what it is within this many items.
const ITEMS_LOOKED_AT: usize = 50;
/// A matrix shows a -1 within this many tokens.
const TOKENS_LOOKED_AT: usize = 2_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Numbers alone: `[6, 44, 31, 72]`. It holds how many, up to [`ITEMS_LOOKED_AT`].
    Flat(usize),
    /// `{from: 6, to: 44}`
    Record,
    /// A map of numbers, or a list of pairs or of records.
    Jumps,
    /// Rows with a -1 among them.
    Matrix,
    /// Rows of numbers that are not pairs, and have no -1.
    Rows,
    /// Anything else, such as an object or a block of statements.
    Fields,
}

/// Looks through wrappers such as `np.array(…)`, which hold one group and nothing else.
pub(super) fn unwrapped(group: Group<'_>) -> Group<'_> {
    if group.opener == '('
        && let [only] = first_items(group)[..]
        && let Value::Group(inner) = only.value
        && only.meaning == Meaning::Unknown
        && !only.is_assigned
        && !is_computed(&only)
    {
        return unwrapped(inner);
    }
    group
}

/// Whether this is a call such as `zip([6, 31], [44, 72])`, whose brackets are not the jumps.
pub(super) fn is_computed(item: &Item<'_>) -> bool {
    let words = names::parts(item.head.text);
    words
        .iter()
        .any(|word| names::is_one_of(word, COMPUTING_CALLS))
}

/// An error is left for the reading itself to report.
pub(super) fn first_items(group: Group<'_>) -> Vec<Item<'_>> {
    Items::of(group.inside)
        .take(ITEMS_LOOKED_AT)
        .map_while(Result::ok)
        .collect()
}

pub(super) fn names_jumps(item: &Item<'_>) -> bool {
    matches!(item.meaning, Meaning::Jumps(_)) && matches!(item.value, Value::Group(_))
}

/// Whether these are the braces of `{"size": 30}`, rather than of a block of statements.
pub(super) fn is_object(group: Group<'_>) -> bool {
    let is_field = |first: &Item<'_>| {
        first.is_assigned && first.head.text.contains(':') && !first.head.text.contains('=')
    };
    group.opener == '{' && first_items(group).first().is_some_and(is_field)
}

pub(super) fn is_record(items: &[Item<'_>]) -> bool {
    let is_far_end = |item: &Item<'_>| matches!((item.meaning, item.value), (Meaning::End(end), Value::Number(_)) if !end.is_start);
    items.iter().any(is_far_end) && !items.iter().any(names_jumps)
}

impl Shape {
    pub fn of(group: Group<'_>) -> Self {
        let items = first_items(group);
        let is_bare_number =
            |item: &Item<'_>| item.name.is_none() && matches!(item.value, Value::Number(_));
        match &items[..] {
            _ if is_record(&items) => Self::Record,
            [key, value, ..] if is_bare_number(key) && value.joint == Joint::Link => Self::Jumps,
            _ if items.iter().all(is_bare_number) => Self::Flat(items.len()),
            [first, ..] if !first.is_assigned && !names_jumps(first) => match first.value {
                Value::Group(row) => Self::of_list(group, unwrapped(row)),
                _ => Self::Fields,
            },
            _ => Self::Fields,
        }
    }

    fn of_list(list: Group<'_>, first: Group<'_>) -> Self {
        let mut tokens = list.inside.tokens().take(TOKENS_LOOKED_AT);
        match Self::of(first) {
            Self::Flat(1..) if tokens.any(is_plain_cell) => Self::Matrix,
            Self::Fields if first.inside.tokens().next().is_some_and(is_plain_cell) => Self::Matrix,
            Self::Flat(2) if is_smallest_matrix(list) => Self::Matrix,
            Self::Flat(2) | Self::Record => Self::Jumps,
            Self::Flat(1..) => Self::Rows,
            _ => Self::Fields,
        }
    }
}

/// Two pairs that stay within four squares are a 2×2 matrix, even with no -1.
fn is_smallest_matrix(list: Group<'_>) -> bool {
    let numbers = list.inside.tokens().filter(|token| token.is_number());
    let cells: Vec<Token<'_>> = numbers.take(5).collect();
    cells.len() == 4
        && cells
            .iter()
            .all(|cell| matches!(cell.kind, Kind::Number(..=4)))
}
