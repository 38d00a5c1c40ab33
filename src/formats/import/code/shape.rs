//! What a pair of brackets holds, judged by a look at its first items.

use super::Value::{Group, Number};
use super::{Item, Items, Meaning, Separator, inside};
use crate::formats::import::matrix_rows::is_plain_cell;
use crate::formats::native::{Piece, Token, TokenKind, names};

/// A record or a board shows what it is within this many items.
const ITEMS_LOOKED_AT: usize = 50;
/// A matrix shows a -1 within this many numbers.
const NUMBERS_LOOKED_AT: usize = 1_000;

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

impl Shape {
    pub fn of(group: Piece<'_>) -> Self {
        let items: Vec<Item<'_>> = first_items(group).collect();
        let is_bare = |item: &Item<'_>| item.name.is_empty() && matches!(item.value, Number(_));
        match &items[..] {
            _ if items.iter().any(is_far_end) && !items.iter().any(names_jumps) => Self::Record,
            [key, value, ..] if is_bare(key) && value.separator == Separator::Link => Self::Jumps,
            _ if items.iter().all(is_bare) => Self::Flat(items.len()),
            [first, ..] if !first.is_assigned && !names_jumps(first) => match first.value {
                Group(row) => Self::of_list(group, unwrapped(row)),
                _ => Self::Fields,
            },
            _ => Self::Fields,
        }
    }

    fn of_list(list: Piece<'_>, first: Piece<'_>) -> Self {
        let numbers = || list.numbers().take(NUMBERS_LOOKED_AT);
        // Two pairs that stay within four squares are a 2×2 matrix, even with no -1.
        let is_small = |cell: Token<'_>| matches!(cell.kind, TokenKind::Number(..=4));
        match Self::of(first) {
            Self::Flat(1..) if numbers().any(is_plain_cell) => Self::Matrix,
            Self::Fields if inside(first).trim_start().starts_with("-1") => Self::Matrix,
            Self::Flat(2) if numbers().count() == 4 && numbers().all(is_small) => Self::Matrix,
            Self::Flat(2) | Self::Record => Self::Jumps,
            Self::Flat(1..) => Self::Rows,
            _ => Self::Fields,
        }
    }
}

pub(super) fn first_items(group: Piece<'_>) -> impl Iterator<Item = Item<'_>> {
    Items::of(inside(group)).take(ITEMS_LOOKED_AT)
}

/// Looks through wrappers such as `np.array(…)`, which hold one group and nothing else.
pub(super) fn unwrapped(group: Piece<'_>) -> Piece<'_> {
    if group.starts_with('(')
        && let [only] = first_items(group).take(2).collect::<Vec<_>>()[..]
        && let (Meaning::Unknown, Group(inner)) = (only.meaning, only.value)
        && !only.is_assigned
        && !is_computed(&only)
    {
        return unwrapped(inner);
    }
    group
}

/// Whether this is a call such as `zip([6, 31], [44, 72])`, whose brackets are not the jumps.
pub(super) fn is_computed(item: &Item<'_>) -> bool {
    const COMPUTING: &str = "zip containers combine cbind transpose remove erase resize fill";
    !item.head.is_empty() && names::has_part(&item.head, COMPUTING)
}

pub(super) fn names_jumps(item: &Item<'_>) -> bool {
    matches!((item.meaning, item.value), (Meaning::Jumps(_), Group(_)))
}

/// A `to` or a `tail` makes a record of its brackets. A `start` alone may be where play starts.
fn is_far_end(item: &Item<'_>) -> bool {
    matches!((item.meaning, item.value), (Meaning::End(end), Number(_)) if !end.is_start)
}
