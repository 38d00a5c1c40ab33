//! Jumps whose ends have names: records such as `{from: 16, to: 6}`, and parallel lists.

use super::items::{Item, Items};
use super::jumps::not_a_jump;
use super::lexer::{Value, inside};
use super::meaning::Meaning;
use super::shape::{Shape, unwrapped};
use crate::board::JumpKind;
use crate::format::names::{self, EndName};
use crate::format::{Draft, DraftJump, Excuse, Piece, Problem, WrittenNumber};
use crate::import::rows::cells;
use crate::words::quoted;

/// One end of a record's jump, or one of two parallel lists such as `starts = [6, 31]`.
pub(super) struct Ends<'a> {
    name: Piece<'a>,
    end: EndName,
    squares: Vec<WrittenNumber>,
}

impl<'a> Ends<'a> {
    pub fn read(item: &Item<'a>, end: EndName, draft: &mut Draft) -> Result<Self, Problem> {
        let squares = match item.value {
            Value::Number(token) => vec![token.number()?],
            Value::Group(list) => cells(inside(unwrapped(list)))
                .map(|cell| cell.number())
                .collect::<Result<_, _>>()?,
            _ => return Err(not_a_jump(item)),
        };
        draft.used.push(item.whole.span());
        Ok(Self {
            name: item.name,
            end,
            squares,
        })
    }
}

/// Reads a record. Its fields other than the ends and the kind are passed over.
pub(super) fn read(
    record: Piece<'_>,
    mut kind: Option<JumpKind>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let mut ends = Vec::new();
    for field in Items::of(inside(record)) {
        let may_hold_jumps = match (field.meaning, field.value) {
            (Meaning::Jumps(_), _) | (_, Value::Broken(..)) => true,
            (_, Value::Group(inner)) if Shape::of(inner) == Shape::Record => true,
            _ => !field.is_assigned,
        };
        match (field.meaning, field.value) {
            (Meaning::End(end), _) => ends.push(Ends::read(&field, end, draft)?),
            (Meaning::Jumps(named), Value::Words) => kind = kind.or(named),
            (_, Value::Text(text)) if names::is_kind_field(&field.name) => {
                kind = kind.or(names::kind_named(&text))
            }
            _ if may_hold_jumps && field.whole.has_digits() => return Err(not_a_jump(&field)),
            _ => draft.pass_over(field.whole, Excuse::OtherData),
        }
    }
    join(&ends, kind, draft)
}

/// Pairs each list of starts with the one list of ends of its kind.
pub(super) fn join(
    lists: &[Ends<'_>],
    kind: Option<JumpKind>,
    draft: &mut Draft,
) -> Result<(), Problem> {
    let names: Vec<EndName> = lists.iter().map(|list| list.end).collect();
    for Ends { name, end, squares } in lists {
        let partner = end.partner_among(&names).map(|at| &lists[at]);
        let Some(partner) = partner.filter(|other| other.squares.len() == squares.len()) else {
            let cause = format!(
                "{} needs the other end beside it, once and of the same length",
                quoted(name)
            );
            let help = "name the two ends from/to, start/end, head/tail or bottom/top";
            return Err(Problem::at(*name, cause).help(help));
        };
        let kind = end.kind.or(partner.end.kind).or(kind);
        for (&from, &to) in squares
            .iter()
            .zip(&partner.squares)
            .filter(|_| end.is_start)
        {
            // The two numbers may be far apart, and what stands between them is not yet used.
            let mut drafted = DraftJump::new(from, to, kind);
            drafted.span = from.span;
            draft.push(end.orient(drafted, kind))?;
        }
    }
    Ok(())
}
