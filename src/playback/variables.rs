//! What the search's own variables hold at a player's step: its container, `dist` and `parent`.

use super::{Entry, EntryId, Event, Player, RollResult};
use crate::board::Square;

/// What `dist` and `parent` hold for a square that has been seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub dist: u32,
    /// The start has none.
    pub parent: Option<Square>,
}

impl Player {
    /// How many entries are in the queue, the stack or the heap, or on the path.
    pub fn held_count(&self) -> usize {
        if self.holds_a_path() {
            self.recording().entry(self.entry_written()).throws as usize + 1
        } else {
            self.waiting().len()
        }
    }

    /// The entry that has `index` others before it. Those near either end are quick to find.
    pub fn held_at(&self, index: usize) -> Entry {
        let recording = self.recording();
        let after = self.held_count() - 1 - index;
        let id = if self.holds_a_path() {
            recording.ancestors(self.entry_written()).nth(after)
        } else if index <= after {
            recording.waiting_after(self.step()).nth(index)
        } else {
            recording.waiting_after(self.step()).nth_back(after)
        };
        recording.entry(id.unwrap_or_default())
    }

    /// How far away the search takes an entry to be: its cost, or else its throws.
    pub fn dist_of(&self, entry: Entry) -> u32 {
        self.description().dist_of(entry)
    }

    /// Whether the search has found a cheaper way to the entry's square, and so will skip it.
    pub fn is_stale(&self, entry: Entry) -> bool {
        let known = self.known_of(entry.square);
        self.description().minds_costs && known.is_some_and(|known| known.dist < entry.cost)
    }

    pub fn known_of(&self, square: Square) -> Option<Known> {
        let recording = self.recording();
        let id = recording.best_entry(square, self.step())?;
        Some(Known {
            dist: recording.dist(id),
            parent: recording.throw_to(id).map(|throw| throw.from),
        })
    }

    /// The square whose `dist` and `parent` this step writes, or else the one that it reads.
    pub fn square_written(&self) -> Square {
        match self.event() {
            Event::WalkBack(_) => self.focus(),
            _ => self.square_of(self.entry_written()),
        }
    }

    fn entry_written(&self) -> EntryId {
        match self.event() {
            Event::Roll(_, _, RollResult::Added(id)) => id,
            _ => self.current_entry(),
        }
    }
}
