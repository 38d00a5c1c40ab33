//! Finds the entries that are waiting at any step, without listing them all.
//!
//! Millions can be waiting at once, and a screen shows only a few from each end. So the entries
//! are put in the order in which they are shown and cut into blocks, and a block in which
//! nothing is waiting is passed over whole.

use std::ops::Range;

use super::{Container, EntryId, Recording};

const BLOCK: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct WaitingIndex {
    /// A heap's entries, cheapest first. Any other container's are shown oldest first, which is
    /// the order of their ids.
    by_cost: Option<Vec<EntryId>>,
    blocks: Vec<Block>,
}

#[derive(Debug)]
struct Block {
    /// From the step that adds the first of its entries to the one that takes out the last.
    steps: Range<u32>,
    least_cost: u32,
}

impl WaitingIndex {
    pub fn of(recording: &Recording) -> Self {
        let count = recording.entries.len();
        let mut index = Self::default();
        if recording.description().container == Container::Heap {
            let mut ids: Vec<EntryId> = (0..count as EntryId).collect();
            // This sort keeps entries of equal cost in the order in which they came.
            ids.sort_by_key(|&id| recording.entry(id).cost);
            index.by_cost = Some(ids);
        }
        for first in (0..count).step_by(BLOCK) {
            let (mut first_added, mut last_taken, mut least_cost) = (u32::MAX, 0, u32::MAX);
            for position in first..count.min(first + BLOCK) {
                let id = index.id_at(position);
                first_added = first_added.min(recording.entry(id).added_at);
                least_cost = least_cost.min(recording.entry(id).cost);
                last_taken = last_taken.max(recording.taken_at(id));
            }
            index.blocks.push(Block {
                steps: first_added..last_taken,
                least_cost,
            });
        }
        index
    }

    fn id_at(&self, position: usize) -> EntryId {
        match &self.by_cost {
            Some(ids) => ids[position],
            None => position as EntryId,
        }
    }
}

impl Recording {
    /// The entries that are waiting after `step`: cheapest first in a heap, and else oldest first.
    pub(super) fn waiting_after(&self, step: u32) -> WaitingEntries<'_> {
        let added = self.added_during(0..step + 1).len();
        let gone = self.counts_at(step).taken + self.stale.count_up_to(step);
        WaitingEntries {
            recording: self,
            step,
            positions: 0..self.entries.len(),
            left: added - gone,
        }
    }

    /// The cheapest entry that is waiting after `step`, if it costs less than `limit`.
    pub(super) fn cheapest_waiting_below(&self, mut limit: u32, step: u32) -> Option<EntryId> {
        let index = &self.waiting_index;
        let mut cheapest = None;
        for (first, block) in (0..).step_by(BLOCK).zip(&index.blocks) {
            if block.least_cost >= limit || !block.steps.contains(&step) {
                continue;
            }
            for position in first..self.entries.len().min(first + BLOCK) {
                let id = index.id_at(position);
                if self.entry(id).cost < limit && self.is_waiting(id, step) {
                    limit = self.entry(id).cost;
                    cheapest = Some(id);
                }
            }
        }
        cheapest
    }

    fn is_waiting(&self, id: EntryId, step: u32) -> bool {
        self.entry(id).added_at <= step && step < self.taken_at(id)
    }
}

pub(super) struct WaitingEntries<'a> {
    recording: &'a Recording,
    step: u32,
    /// The part of the index that has not been looked at yet.
    positions: Range<usize>,
    /// How many waiting entries are in that part.
    left: usize,
}

impl WaitingEntries<'_> {
    fn is_in_idle_block(&self, position: usize) -> bool {
        let block = &self.recording.waiting_index.blocks[position / BLOCK];
        !block.steps.contains(&self.step)
    }

    fn take_if_waiting(&mut self, position: usize) -> Option<EntryId> {
        let id = self.recording.waiting_index.id_at(position);
        if !self.recording.is_waiting(id, self.step) {
            return None;
        }
        self.left -= 1;
        Some(id)
    }
}

impl Iterator for WaitingEntries<'_> {
    type Item = EntryId;

    fn next(&mut self) -> Option<EntryId> {
        while self.left > 0 {
            let position = self.positions.next()?;
            if self.is_in_idle_block(position) {
                self.positions.start = (position / BLOCK + 1) * BLOCK;
            } else if let Some(id) = self.take_if_waiting(position) {
                return Some(id);
            }
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl DoubleEndedIterator for WaitingEntries<'_> {
    fn next_back(&mut self) -> Option<EntryId> {
        while self.left > 0 {
            let position = self.positions.next_back()?;
            if self.is_in_idle_block(position) {
                self.positions.end = position / BLOCK * BLOCK;
            } else if let Some(id) = self.take_if_waiting(position) {
                return Some(id);
            }
        }
        None
    }
}

impl ExactSizeIterator for WaitingEntries<'_> {}
