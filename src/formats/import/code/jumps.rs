//! Reads brackets or text that are known to hold jumps: maps, pairs, records and flat lists.

use super::Meaning::{End, Jumps};
use super::Value::{Group, List, Nothing, Number, Text};
use super::{Item, Items, Separator, inside, records, shape, unwrapped};
use crate::formats::native::{
    Draft, DraftJump, Piece, Problem, Result, StatedKind, WrittenNumber, names,
};
use crate::words::quoted;

/// Reads the value of `item`. Only a whole list may be flat; a part of one, or a call, is one jump.
pub fn read(item: &Item, kind: StatedKind, is_whole: bool, draft: &mut Draft) -> Result<()> {
    let kind = match item.meaning {
        Jumps(named) => named.or(kind),
        _ => kind,
    };
    // Digits in the name of a type or a call are part of that name.
    if item.head.has_digits() {
        draft.used.push(item.head.span());
    }
    let group = match item.value {
        _ if shape::is_computed(item) => return Err(not_a_jump(item)),
        Text(text) | List(text) => return read_list(text, kind, false, draft).map(drop),
        Group(group) => unwrapped(group),
        _ => return Err(not_a_jump(item)),
    };
    let names_an_end = |item: Item<'_>| matches!(item.meaning, End(_)) && !is_default_arm(&item);
    if group.has_letters() && shape::first_items(group).any(names_an_end) {
        return records::read(group, kind, draft);
    } else if is_two_rows(inside(group)) {
        let cause = "these two rows may be pairs, or starts above their ends";
        return Err(unclear(group, cause));
    }
    match read_list(inside(group), kind, true, draft)? {
        ListStyle::Flat { numbers } if numbers > 2 && !is_whole => Err(unclear(
            group,
            format!("a jump has 2 numbers, not {numbers}"),
        )),
        _ => Ok(()),
    }
}

/// How a list shows which of its numbers go together.
enum ListStyle {
    /// An arrow or a colon joins each start to its end.
    Linked,
    /// The numbers only follow each other.
    Flat { numbers: usize },
}

/// Makes jumps of a list's numbers, two at a time.
fn read_list(
    list: Piece,
    mut kind: StatedKind,
    in_brackets: bool,
    draft: &mut Draft,
) -> Result<ListStyle> {
    let (mut start, mut has_links, mut numbers) = (None, false, 0);
    let mut items = Items::of(list).peekable();
    while let Some(mut item) = items.next() {
        // C# and Lua put a map's keys in brackets, as in `{[16] = 6}`.
        if let (Group(key), Some(Separator::Link)) =
            (item.value, items.peek().map(|next| next.separator))
        {
            item.value = inside(key).lone_number().map_or(item.value, Number);
        }
        match (item.value, item.meaning) {
            _ if item.separator == Separator::Dash && in_brackets => return Err(not_a_jump(&item)),
            (Number(token), _) if item.name.is_empty() => {
                has_links |= item.separator == Separator::Link;
                numbers += 1;
                // With arrows about, a comma ends a jump, so `5→14, 11, 7` is not two jumps.
                if item.separator == Separator::Semicolon
                    || item.separator == Separator::Comma && has_links
                {
                    refuse_unfinished(start)?;
                }
                match start.take() {
                    Some(from) => draft
                        .jumps
                        .push(DraftJump::new(from, token.number()?, kind)),
                    None if item.separator != Separator::Link => start = Some(token.number()?),
                    None => return Err(unclear(token.piece, "the jump to here has no start")),
                }
            }
            (Nothing, _) if item.name.is_empty() => refuse_unfinished(start)?,
            // `(LADDER, 6, 44)` and `("ladder", 6, 44)` name the kind beside the numbers.
            (Nothing, Jumps(named @ Some(_))) if start.is_none() => kind = named,
            (Text(text), _) if names::is_jump_word(&text) => kind = names::kind_named(&text),
            _ if start.is_none() && has_links && is_default_arm(&item) => {}
            (_, End(_)) => return Err(not_a_jump(&item)),
            _ => refuse_unfinished(start).and(read(&item, kind, item.is_assigned, draft))?,
        }
    }
    refuse_unfinished(start)?;
    Ok(if has_links {
        ListStyle::Linked
    } else {
        ListStyle::Flat { numbers }
    })
}

/// A `match` that lists jumps ends with `_ => square`, `else -> square` or `other => other`.
fn is_default_arm(item: &Item<'_>) -> bool {
    match names::parts(&item.whole)[..] {
        _ if item.whole.has_digits() => false,
        [square, same] => square == same || names::is_one_of(square, "else default"),
        ref words => words.len() == 1 && item.separator == Separator::Link,
    }
}

fn refuse_unfinished(start: Option<WrittenNumber>) -> Result<()> {
    start.map_or(Ok(()), |start| {
        let cause = format!("the jump from {} has no end", start.value);
        Err(Problem::at(start.span, cause))
    })
}

/// MATLAB's `[3 6 20 36; 51 57 70 95]` is as likely to be starts above ends as four pairs.
fn is_two_rows(list: Piece<'_>) -> bool {
    let text = list.text.trim().trim_end_matches(';');
    let divider = if text.contains([';', ',']) { ';' } else { '\n' };
    let length = |row| list.part(row).numbers().count();
    text.split_once(divider).is_some_and(|(upper, lower)| {
        let is_flat = !text.contains(['[', '{', '(', ':', '=', '>', '→']);
        is_flat && !lower.contains(divider) && length(upper) > 2 && length(upper) == length(lower)
    })
}

pub(super) fn not_a_jump(item: &Item<'_>) -> Problem {
    let cause = format!(
        "{} is not a square or a jump that can be read",
        quoted(&item.whole)
    );
    unclear(item.whole, cause)
}

pub(super) fn unclear(place: Piece<'_>, cause: impl ToString) -> Problem {
    let help = "write each jump as a pair counted from 1, as in `jumps = [[4, 14], [17, 7]]`";
    Problem::at(place, cause).help(help)
}
