//! A recording as the table that a student would fill in, with a row for each square taken out.

use super::recording::VisitKind;
use super::{Entry, Recording};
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
    let visits = recording.visits.iter().enumerate();
    let takes = visits.filter(|(_, visit)| visit.kind == VisitKind::Take);
    takes.map(move |(index, visit)| {
        let position = recording.step_position_of(index);
        let next_out = recording.frontier_at(position).take(most_listed);
        let mut held: Vec<Entry> = next_out.map(|id| recording.entry(id)).collect();
        if recording.description().container.works_at_the_back() {
            held.reverse();
        }
        let children = recording.children(visit.entry, recording.end_position);
        TraceRow {
            taken: recording.entry(visit.entry),
            added: children
                .iter()
                .map(|&id| recording.entry(id).square)
                .collect(),
            unlisted: recording.frontier_len(position) - held.len(),
            held,
        }
    })
}
