//! A recording as the table that a student would fill in, with a row for each visit.

use std::collections::BTreeSet;

use super::{EntryId, Recording};
use crate::board::Square;
use crate::search::Variant;

pub struct Row {
    /// The square that was taken out.
    pub square: Square,
    pub throws: u32,
    pub added: Vec<Square>,
    /// The waiting squares that are nearest to being taken out, listed oldest first.
    pub waiting: Vec<Square>,
    /// How many more squares are waiting than are listed.
    pub unlisted: usize,
}

/// Each row lists up to `most_listed` waiting squares. Most of a board can be waiting at
/// once, so listing them all would make the table grow as the square of the board's size.
pub fn rows(recording: &Recording, most_listed: usize) -> impl Iterator<Item = Row> {
    let square_of = |id: EntryId| recording.entry(id).square;
    let mut waiting = BTreeSet::new();
    recording
        .visits
        .iter()
        .enumerate()
        .map(move |(visit, &id)| {
            let added = recording.added_during(recording.steps_of(visit));
            waiting.remove(&id);
            waiting.extend(added.clone());
            Row {
                square: square_of(id),
                throws: recording.entry(id).throws,
                added: added.map(square_of).collect(),
                waiting: next_out(&waiting, recording.variant(), most_listed)
                    .into_iter()
                    .map(square_of)
                    .collect(),
                unlisted: waiting.len().saturating_sub(most_listed),
            }
        })
}

/// Returns the front of a queue or the top of a stack, with the oldest entry first.
fn next_out(waiting: &BTreeSet<EntryId>, variant: Variant, count: usize) -> Vec<EntryId> {
    let oldest_first = waiting.iter().copied();
    match variant {
        Variant::Bfs | Variant::MarkLate => oldest_first.take(count).collect(),
        Variant::Stack => {
            let mut top: Vec<EntryId> = oldest_first.rev().take(count).collect();
            top.reverse();
            top
        }
    }
}
