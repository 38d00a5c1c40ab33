//! Reads brackets or text that are known to hold jumps: maps, pairs, records and flat lists.

use super::items::{Item, Items, Joint};
use super::lexer::{Value, inside};
use super::meaning::Meaning;
use super::records;
use super::shape::{Shape, is_computed, unwrapped};
use crate::board::JumpKind;
use crate::format::{Draft, DraftJump, Piece, Problem, WrittenNumber, names};
use crate::words::quoted;

const WRITE_PAIRS: &str = "write each jump as a pair, as in `jumps = [[4, 14], [17, 7]]`";

/// Reads the value of `item`. Only a whole list may be flat; a part of one, or a call, is one jump.
pub(super) fn read(
    item: &Item<'_>,
    mut kind: Option<JumpKind>,
    is_whole_list: bool,
    draft: &mut Draft,
) -> Result<(), Problem> {
    if let Meaning::Jumps(named) = item.meaning {
        kind = named.or(kind);
    }
    // Digits in the name of a type or a call are part of that name.
    draft
        .used
        .extend(item.head.has_digits().then_some(item.head.span()));
    let group = match item.value {
        _ if is_computed(item) => return Err(not_a_jump(item)),
        Value::Text(text) | Value::List(text) => {
            return read_list(text, kind, false, draft).map(drop);
        }
        Value::Group(group) => unwrapped(group),
        _ => return Err(not_a_jump(item)),
    };
    if group.has_letters() && Shape::of(group) == Shape::Record {
        return records::read(group, kind, draft);
    }
    refuse_two_rows(group)?;
    match read_list(inside(group), kind, true, draft)? {
        loose @ 3.. if !is_whole_list => {
            Err(unclear(group, format!("a jump has 2 numbers, not {loose}")))
        }
        _ => Ok(()),
    }
}

/// Makes jumps of a list's numbers, two at a time. It returns how many it read with no link between them.
fn read_list(
    list: Piece<'_>,
    mut kind: Option<JumpKind>,
    is_in_brackets: bool,
    draft: &mut Draft,
) -> Result<usize, Problem> {
    let (mut start, mut has_links, mut numbers) = (None, false, 0);
    let mut items = Items::of(list).peekable();
    while let Some(mut item) = items.next() {
        // C# and Lua put a map's keys in brackets, as in `{[16] = 6}`.
        if let Value::Group(key) = item.value
            && items.peek().is_some_and(|next| next.joint == Joint::Link)
        {
            item.value = inside(key).lone_number().map_or(item.value, Value::Number);
        }
        match (item.value, item.meaning) {
            _ if item.joint == Joint::Dash && is_in_brackets => return Err(not_a_jump(&item)),
            (Value::Number(token), _) if item.name.is_empty() => {
                (has_links, numbers) = (has_links || item.joint == Joint::Link, numbers + 1);
                // With arrows about, a comma ends a jump, so `5→14, 11, 7` is not two jumps.
                if item.joint == Joint::Semicolon || item.joint == Joint::Comma && has_links {
                    refuse_unfinished(start)?;
                }
                match start.take() {
                    Some(from) => draft.push(DraftJump::new(from, token.number()?, kind))?,
                    None if item.joint != Joint::Link => start = Some(token.number()?),
                    None => {
                        return Err(Problem::at(
                            token.piece,
                            "the jump to this square has no start of its own",
                        ));
                    }
                }
            }
            (Value::Nothing, _) if item.name.is_empty() => refuse_unfinished(start)?,
            // `(LADDER, 6, 44)` and `("ladder", 6, 44)` name the kind beside the numbers.
            (Value::Nothing, Meaning::Jumps(named @ Some(_))) if start.is_none() => kind = named,
            (Value::Text(text), _) if names::is_jump_word(&text) => kind = names::kind_named(&text),
            (_, Meaning::End(_)) => return Err(not_a_jump(&item)),
            _ => refuse_unfinished(start)
                .and_then(|()| read(&item, kind, item.is_assigned, draft))?,
        }
    }
    refuse_unfinished(start)?;
    Ok(if has_links { 0 } else { numbers })
}

fn refuse_unfinished(start: Option<WrittenNumber>) -> Result<(), Problem> {
    let Some(WrittenNumber { value, span }) = start else {
        return Ok(());
    };
    Err(Problem::at(
        span,
        format!("the jump from {value} has no end"),
    ))
}

/// MATLAB's `[3 6 20 36; 51 57 70 95]` is as likely to be starts above ends as four pairs.
fn refuse_two_rows(group: Piece<'_>) -> Result<(), Problem> {
    let text = inside(group).text.trim().trim_end_matches(';');
    let divider = if text.contains([';', ',']) { ';' } else { '\n' };
    let lengths = text
        .split(divider)
        .map(|row| group.part(row).numbers().count());
    if !text.contains(['[', '{', '(', ':', '=', '>', '→'])
        && text.contains(divider)
        && matches!(lengths.take(3).collect::<Vec<_>>()[..], [upper, lower] if upper == lower && upper > 2)
    {
        return Err(unclear(
            group,
            "these two rows may be pairs, or starts above their ends",
        ));
    }
    Ok(())
}

pub(super) fn not_a_jump(item: &Item<'_>) -> Problem {
    unclear(
        item.whole,
        format!("{} is not plainly a square or a jump", quoted(&item.whole)),
    )
}

pub(super) fn unclear(place: Piece<'_>, cause: impl ToString) -> Problem {
    Problem::at(place, cause).help(WRITE_PAIRS)
}
