//! Reads brackets or text that are known to hold jumps: maps, pairs, records and flat lists.

use super::items::{Item, Items, Joint, Value};
use super::lexer::Group;
use super::meaning::Meaning;
use super::shape::{Shape, first_items, is_computed, is_record, unwrapped};
use crate::board::JumpKind;
use crate::format::Problem;
use crate::format::names;
use crate::format::{Draft, DraftJump, Excuse};
use crate::format::{Piece, WrittenNumber};
use crate::words::quoted;

const WRITE_PAIRS: &str = "write each jump as a pair, as in `jumps = [[4, 14], [17, 7]]`";

/// Makes jumps of numbers that come one at a time.
#[derive(Default)]
pub(super) struct Pairs {
    start: Option<WrittenNumber>,
    has_links: bool,
    numbers: usize,
}

impl Pairs {
    pub fn add(
        &mut self,
        joint: Joint,
        number: WrittenNumber,
        kind: Option<JumpKind>,
        draft: &mut Draft,
    ) -> Result<(), Problem> {
        self.has_links |= joint == Joint::Link;
        self.numbers += 1;
        // With arrows about, a comma ends a jump, so `5→14, 11, 7` is not two jumps.
        if joint == Joint::Semicolon || joint == Joint::Comma && self.has_links {
            self.finish()?;
        }
        match self.start.take() {
            Some(start) => return draft.push(DraftJump::new(start, number, kind)),
            None if joint == Joint::Link => {
                return Err(Problem::at(
                    number.span,
                    "the jump to this square has no start of its own",
                ));
            }
            None => self.start = Some(number),
        }
        Ok(())
    }

    pub fn finish(&self) -> Result<(), Problem> {
        match self.start {
            Some(start) => Err(Problem::at(
                start.span,
                format!("the jump from {} has no end", start.value),
            )),
            None => Ok(()),
        }
    }
}

/// Reads the value of `item`. Only a whole list may be flat; a part of one, or a call, is one jump.
pub(super) fn read(
    item: &Item<'_>,
    kind: Option<JumpKind>,
    is_whole_list: bool,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let kind = item.meaning.kind().or(kind);
    let group = match item.value {
        Value::Text(text) => return read_items(text, kind, false, draft).map(drop),
        Value::Group(group) if !is_computed(item) => unwrapped(group),
        _ => return Err(not_a_jump(item)),
    };
    // Digits in the name of a type or a call are part of that name.
    draft.used.push(item.head.span());
    let items = first_items(group);
    if is_record(&items) {
        return read_record(group, kind, draft);
    }
    refuse_two_rows(group)?;
    let pairs = read_items(group.inside, kind, true, draft)?;
    if pairs.numbers > 2 && !pairs.has_links && !is_whole_list {
        let cause = format!("a jump has 2 numbers, not {}", pairs.numbers);
        return Err(Problem::at(group.span, cause).help(WRITE_PAIRS));
    }
    Ok(())
}

fn read_items(
    piece: Piece<'_>,
    mut kind: Option<JumpKind>,
    is_in_brackets: bool,
    draft: &mut Draft,
) -> Result<Pairs, Problem> {
    let mut pairs = Pairs::default();
    let mut items = Items::of(piece).peekable();
    while let Some(item) = items.next() {
        let item = item?;
        let is_key = matches!(items.peek(), Some(Ok(next)) if next.joint == Joint::Link);
        let value = if is_key {
            without_brackets(item.value)
        } else {
            item.value
        };
        let is_unnamed = item.name.is_none();
        match (value, item.meaning) {
            _ if item.joint == Joint::Dash && is_in_brackets => return Err(not_a_jump(&item)),
            (Value::Number(number), _) if is_unnamed => {
                pairs.add(item.joint, number.number()?, kind, draft)?
            }
            (Value::Nothing, _) if is_unnamed => pairs.finish()?,
            // `(LADDER, 6, 44)` and `("ladder", 6, 44)` name the kind beside the numbers.
            (Value::Nothing, Meaning::Jumps(Some(stated))) if pairs.start.is_none() => {
                kind = Some(stated)
            }
            (Value::Text(text), _) if names::is_jump_word(text.text) => {
                kind = names::kind_named(text.text)
            }
            (_, Meaning::End(_)) => return Err(not_a_jump(&item)),
            _ => {
                pairs.finish()?;
                read(&item, kind, item.is_assigned, draft)?;
            }
        }
    }
    pairs.finish()?;
    Ok(pairs)
}

/// C# and Lua put a map's keys in brackets, as in `{[16] = 6}`.
fn without_brackets(value: Value<'_>) -> Value<'_> {
    if let Value::Group(key) = value
        && key.opener == '['
    {
        let mut tokens = key.inside.tokens();
        if let (Some(number), None) = (tokens.next(), tokens.next())
            && number.is_number()
        {
            return Value::Number(number);
        }
    }
    value
}

/// Reads `{from: 16, to: 6}`, whose other fields are passed over.
fn read_record(
    group: Group<'_>,
    mut kind: Option<JumpKind>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let (mut start, mut end) = (None, None);
    for field in Items::of(group.inside) {
        let field = field?;
        match (field.meaning, field.value) {
            (Meaning::End(name), Value::Number(number)) => {
                let slot = if name.is_start { &mut start } else { &mut end };
                if slot.replace((name, number.number()?)).is_some() {
                    return Err(Problem::at(
                        field.name_span(),
                        "this end of the jump is given twice",
                    ));
                }
                kind = kind.or(name.kind);
            }
            (Meaning::Jumps(stated), Value::Words) => kind = kind.or(stated),
            (_, Value::Text(text)) if names::is_kind_field(field.name_text()) => {
                kind = kind.or(names::kind_named(text.text));
            }
            (Meaning::End(_), _) => return Err(not_a_jump(&field)),
            (Meaning::Jumps(_), _) if field.whole.has_digits() => return Err(not_a_jump(&field)),
            (_, Value::Group(inner)) if Shape::of(inner) == Shape::Record => {
                return Err(not_a_jump(&field));
            }
            _ if field.is_assigned => draft.pass_over(field.whole, Excuse::OtherData),
            _ if field.whole.has_digits() => return Err(not_a_jump(&field)),
            _ => {}
        }
    }
    let (Some((name, from)), Some((_, to))) = (start, end) else {
        let help = "name its ends from/to, start/end, head/tail or bottom/top";
        return Err(Problem::at(group.span, "this does not give both ends of a jump").help(help));
    };
    draft.push(name.orient(DraftJump::new(from, to, kind), kind))
}

/// MATLAB's `[3 6 20 36; 51 57 70 95]` is as likely to be starts above ends as four pairs.
fn refuse_two_rows(group: Group<'_>) -> Result<(), Problem> {
    let text = group.inside.text.trim().trim_end_matches(';');
    let divider = if text.contains([';', ',']) { ';' } else { '\n' };
    let Some((upper, lower)) = text.split_once(divider) else {
        return Ok(());
    };
    let length = |row: &str| {
        row.split([' ', ',', '\t', '\n'])
            .filter(|cell| !cell.is_empty())
            .count()
    };
    let is_flat = !text.contains(['[', '{', '(', ':', '=', '>', '→']) && !lower.contains(divider);
    if is_flat && length(upper) > 2 && length(upper) == length(lower) {
        let cause = "these two rows may be pairs, or starts above their ends";
        return Err(Problem::at(group.span, cause).help(WRITE_PAIRS));
    }
    Ok(())
}

fn not_a_jump(item: &Item<'_>) -> Problem {
    let cause = format!(
        "{} is not plainly a square or a jump",
        quoted(item.whole.text)
    );
    Problem::at(item.whole.span(), cause).help(WRITE_PAIRS)
}
