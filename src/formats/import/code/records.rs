//! Jumps whose ends have names: records such as `{from: 16, to: 6}`, and parallel lists.

use super::Value::{Broken, Group, Number, Text, Words};
use super::{Item, Items, Meaning, Shape, inside, jumps::not_a_jump, unwrapped};
use crate::formats::import::matrix_rows::cells;
use crate::formats::native::names::{self, EndName};
use crate::formats::native::{
    Draft, DraftJump, Piece, Problem, Result, StatedKind, Unused, WrittenNumber,
};
use crate::words::quoted;

/// Reads a record. Its fields other than the ends and the kind are ignored.
pub(super) fn read(record: Piece<'_>, mut kind: StatedKind, draft: &mut Draft) -> Result<()> {
    let mut ends = Vec::new();
    let has_lists = std::cell::LazyCell::new(|| Shape::of(record) != Shape::Record);
    for field in Items::of(inside(record)) {
        let may_hold_jumps = match (field.meaning, field.value) {
            (Meaning::Jumps(_), _) | (_, Broken(..)) => true,
            (_, Group(inner)) if Shape::of(inner) == Shape::Record => true,
            // A size beside lists of ends may be the board's.
            (Meaning::Setting(_), _) if *has_lists => true,
            _ => !field.is_assigned,
        };
        let gives_kind = names::is_kind_field(&field.name);
        match (field.meaning, field.value) {
            (Meaning::End(end), _) => ends.push((end, field)),
            (Meaning::Jumps(named), Words) => kind = kind.or(named),
            (_, Text(text)) if gives_kind => kind = kind.or(names::kind_in_field(text)?),
            _ if may_hold_jumps && field.whole.has_digits() => return Err(not_a_jump(&field)),
            _ => draft.mark_unused(field.whole, Unused::OtherData),
        }
    }
    join(&ends, kind, draft)
}

/// Pairs each start, or list of starts, with the one end or list of ends of its kind.
pub(super) fn join(
    ends: &[(EndName, Item<'_>)],
    kind: StatedKind,
    draft: &mut Draft,
) -> Result<()> {
    let names: Vec<EndName> = ends.iter().map(|&(name, _)| name).collect();
    for (name, item) in ends {
        let partner = name.partner_among(&names).map(|at| squares(&ends[at].1));
        let own = squares(item)?;
        let Some(other) = partner.transpose()?.filter(|list| list.len() == own.len()) else {
            let cause = quoted(&item.name) + " needs one other end, of the same length";
            let help = "name the two ends from/to, start/end, head/tail or bottom/top";
            return Err(Problem::at(item.name, cause).help(help));
        };
        draft.used.push(item.whole.span());
        for (from, to) in std::iter::zip(own, other).filter(|_| name.is_start) {
            // The two numbers may be far apart, and what stands between them is not yet used.
            let mut drafted = DraftJump::new(from, to, name.kind.or(kind));
            drafted.span = from.span;
            draft.jumps.push(name.orient(drafted, drafted.kind));
        }
    }
    Ok(())
}

fn squares(item: &Item<'_>) -> Result<Vec<WrittenNumber>> {
    let read = |list| cells(list).map(|cell| cell.number()).collect();
    match item.value {
        Number(token) => Ok(vec![token.number()?]),
        Group(list) => read(inside(unwrapped(list))),
        _ => Err(not_a_jump(item)),
    }
}
