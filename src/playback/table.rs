//! A recording as the table that a student would fill in, with a row for each square taken out.

use std::collections::BTreeSet;

use super::recording::VisitKind;
use super::{Container, Entry, EntryId, Recording};
use crate::board::Square;

pub struct TraceRow {
    pub taken: Entry,
    pub added: Vec<Square>,
    /// What the container then holds, near the end where the search works. A heap's entries are
    /// listed cheapest first, and any other's oldest first.
    pub held: Vec<Entry>,
    /// How many more entries it holds than are listed.
    pub unlisted: usize,
}

/// Each row lists up to `most_listed` entries. Most of a board can be waiting at once, so
/// listing them all would make the table grow as the square of the board's size.
pub fn rows(recording: &Recording, most_listed: usize) -> impl Iterator<Item = TraceRow> {
    let container = recording.description().container;
    let place_of = move |id: EntryId| match container {
        Container::Heap => (recording.entry(id).cost, id),
        Container::Queue | Container::Stack | Container::Path => (0, id),
    };
    let mut waiting = BTreeSet::new();
    recording.visits.iter().filter_map(move |visit| {
        waiting.remove(&place_of(visit.entry));
        if visit.kind != VisitKind::Take {
            return None;
        }
        let taken = recording.entry(visit.entry);
        let children = recording.children(visit.entry, recording.end_step);
        waiting.extend(children.iter().map(|&id| place_of(id)));

        let in_order = waiting.iter().map(|&(_, id)| id);
        let (held, count) = match container {
            Container::Queue | Container::Heap => {
                (in_order.take(most_listed).collect(), waiting.len())
            }
            Container::Stack => (newest(in_order.rev(), most_listed), waiting.len()),
            Container::Path => {
                let path = newest(recording.ancestors(visit.entry), most_listed);
                (path, taken.throws as usize + 1)
            }
        };
        Some(TraceRow {
            taken,
            added: children
                .iter()
                .map(|&id| recording.entry(id).square)
                .collect(),
            unlisted: count - held.len(),
            held: held.into_iter().map(|id| recording.entry(id)).collect(),
        })
    })
}

/// The step at which the table has this many rows, and the last row's rolls have been tried.
/// A recursion tries its rolls between other rows, so there it is the step that begins the row.
pub fn step_after_rows(recording: &Recording, rows: usize) -> u32 {
    let visits = recording.visits.iter().enumerate();
    let mut takes = visits.filter(|(_, visit)| visit.kind == VisitKind::Take);
    let Some((index, visit)) = rows.checked_sub(1).and_then(|last| takes.nth(last)) else {
        return 0;
    };
    match recording.description().container {
        Container::Path => visit.step,
        Container::Queue | Container::Stack | Container::Heap => {
            recording.steps_of(index).last().unwrap_or(visit.step)
        }
    }
}

/// Takes `count` entries, and turns them round so that the oldest is first.
fn newest(newest_first: impl Iterator<Item = EntryId>, count: usize) -> Vec<EntryId> {
    let mut ids: Vec<EntryId> = newest_first.take(count).collect();
    ids.reverse();
    ids
}
