//! A recording as the table that a student would fill in, with a row for each visit.

use std::collections::BTreeSet;

use super::{EntryId, Recording};
use crate::board::Square;

pub struct Row {
    /// The square that was taken out.
    pub square: Square,
    pub throws: u32,
    pub added: Vec<Square>,
    /// The oldest of the squares that are waiting afterwards.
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
                waiting: waiting
                    .iter()
                    .copied()
                    .take(most_listed)
                    .map(square_of)
                    .collect(),
                unlisted: waiting.len().saturating_sub(most_listed),
            }
        })
}
