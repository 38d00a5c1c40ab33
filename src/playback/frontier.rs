//! What a search holds at any position: its queue, its stack, its heap or its path.
//!
//! Millions of entries can be waiting at once, and only a few are ever shown. So they are listed
//! lazily, from the end where the search works.

use std::iter;

use super::{Container, Entry, EntryId, Event, Player, Position, Recording, RollResult};
use crate::board::Square;
use crate::words::{capitalised, cost_label};

/// A [`Frontier`] has enough of its entries to fill a row of this many places.
const MOST_SLOTS: usize = 60;

/// The search's container, ready to be drawn as a row of boxes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frontier {
    /// `Queue`
    pub name: String,
    /// The words for its left end and its right end. A heap's right end has none.
    pub ends: [&'static str; 2],
    pub len: usize,
    container: Container,
    /// Some items from the left end, and some from the right. Both are in order from the left.
    left: Vec<FrontierItem>,
    right: Vec<FrontierItem>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FrontierItem {
    pub square: Square,
    /// The cost of getting there, if costs are shown.
    pub cost: Option<u32>,
    /// The layer whose colour it has. A search by cost has no layers.
    pub layer: Option<u32>,
    /// The last press added it.
    pub is_new: bool,
    /// A cheaper way to its square has been found, so the search will throw it away.
    pub is_stale: bool,
    /// The search should have taken it out, and took a worse one.
    pub is_missed: bool,
}

/// One place in the row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Item(FrontierItem),
    /// It stands for the items that are left out.
    More,
}

impl FrontierItem {
    /// `14`, or `14 $4`.
    pub fn label(&self) -> String {
        match self.cost {
            Some(cost) => format!("{} {}", self.square, cost_label(cost)),
            None => self.square.to_string(),
        }
    }
}

impl Slot {
    pub fn label(&self) -> String {
        match self {
            Self::Item(item) => item.label(),
            Self::More => "…".into(),
        }
    }
}

impl Frontier {
    /// How many characters a box needs, with one to spare for a mark.
    pub fn widest_label(&self) -> usize {
        let items = self.left.iter().chain(&self.right);
        1 + items.map(|item| item.label().len()).fold(2, usize::max)
    }

    /// What to draw in `room` places, from left to right. The ends where the search works stay.
    pub fn slots(&self, room: usize) -> Vec<Slot> {
        let room = room.clamp(3, MOST_SLOTS);
        let shown = if self.len <= room { self.len } else { room - 1 };
        let on_the_right = match self.container {
            Container::Stack | Container::Path => shown,
            Container::Queue => shown / 2,
            Container::Heap => 0,
        };
        let left = &self.left[..shown - on_the_right];
        let right = &self.right[self.right.len() - on_the_right..];

        let mut slots: Vec<Slot> = left.iter().copied().map(Slot::Item).collect();
        if shown < self.len {
            slots.push(Slot::More);
        }
        slots.extend(right.iter().copied().map(Slot::Item));
        slots
    }
}

impl Player {
    pub(super) fn frontier(&self) -> Frontier {
        let (recording, position) = (self.recording(), self.position());
        let container = self.description().container;
        let len = recording.frontier_len(position);
        let (added, missed) = (self.just_added(), self.missed());
        let item = |id: EntryId| {
            let entry = recording.entry(id);
            FrontierItem {
                square: entry.square,
                cost: self.shows_costs().then_some(entry.cost),
                layer: self.layer_of(entry),
                is_new: added.contains(&id),
                is_stale: self.is_stale(entry),
                is_missed: missed == Some(id),
            }
        };

        let next_out = recording.frontier_at(position).take(MOST_SLOTS).map(item);
        let (left, mut right): (Vec<_>, Vec<_>) = match container {
            Container::Stack | Container::Path => (Vec::new(), next_out.collect()),
            Container::Heap => (next_out.collect(), Vec::new()),
            Container::Queue => {
                let newest = recording.added_during(0..position + 1).rev();
                let back = newest.take(len.min(MOST_SLOTS)).map(item);
                (next_out.collect(), back.collect())
            }
        };
        right.reverse();
        Frontier {
            name: capitalised(container.name()),
            ends: container.ends(),
            len,
            container,
            left,
            right,
        }
    }

    /// Whether the search has found a cheaper way to the entry's square, and so will skip it.
    pub fn is_stale(&self, entry: Entry) -> bool {
        let known = self.known_of(entry.square);
        self.description().uses_costs && known.is_some_and(|known| known.dist < entry.cost)
    }
}

/// What is worked out once, so that the entries at any position can be listed quickly.
#[derive(Debug, Default)]
pub(super) struct FrontierIndex {
    /// A heap's entries in the order in which they leave: by cost, and of equals the oldest first.
    by_cost: Vec<EntryId>,
    /// For each entry of a stack, the one that lies under it.
    under: Vec<Option<EntryId>>,
}

impl FrontierIndex {
    pub fn of(recording: &Recording) -> Self {
        let ids = 0..recording.entries.len() as EntryId;
        let mut index = Self::default();
        match recording.description().container {
            Container::Queue | Container::Path => {}
            Container::Heap => {
                index.by_cost = ids.collect();
                index.by_cost.sort_by_key(|&id| recording.entry(id).cost);
            }
            Container::Stack => {
                index.under.push(None);
                for id in ids.skip(1) {
                    let parent = recording.entry(id).parent;
                    let has_older_sibling = id > 1 && recording.entry(id - 1).parent == parent;
                    // A first child takes the place that its parent has just left.
                    index.under.push(if has_older_sibling {
                        Some(id - 1)
                    } else {
                        index.under[parent as usize]
                    });
                }
            }
        }
        index
    }
}

impl Recording {
    pub(super) fn frontier_len(&self, position: Position) -> usize {
        match self.description().container {
            Container::Path => self.entry(self.entry_written_at(position)).throws as usize + 1,
            Container::Queue | Container::Stack | Container::Heap => {
                self.added_during(0..position + 1).len() - self.removed_by(position)
            }
        }
    }

    /// The entries that the search holds after `position`, beginning with the next to leave.
    pub(super) fn frontier_at(&self, position: Position) -> Box<dyn Iterator<Item = EntryId> + '_> {
        match self.description().container {
            Container::Queue => {
                let added = self.added_during(0..position + 1);
                Box::new(self.removed_by(position) as EntryId..added.end)
            }
            Container::Stack => Box::new(self.stack_at(position)),
            Container::Heap => Box::new(self.heap_at(position)),
            Container::Path => Box::new(self.ancestors(self.entry_written_at(position))),
        }
    }

    fn stack_at(&self, position: Position) -> impl Iterator<Item = EntryId> {
        let under = |&id: &EntryId| self.frontier_index.under[id as usize];
        let newest = self.added_during(0..position + 1).end - 1;
        let top = if self.taken_at(newest) > position {
            Some(newest)
        } else {
            under(&self.entry_at(position))
        };
        iter::successors(top, under)
    }

    fn heap_at(&self, position: Position) -> impl Iterator<Item = EntryId> {
        let mut rest = &self.frontier_index.by_cost[self.removed_by(position)..];
        let waiting = iter::from_fn(move || {
            loop {
                let (&id, later) = rest.split_first()?;
                let entry = self.entry(id);
                if entry.added_at <= position {
                    rest = later;
                    return Some(id);
                }
                // The others of this cost are newer still, so none of them has been added yet.
                rest = &rest[rest.partition_point(|&id| self.entry(id).cost == entry.cost)..];
            }
        });
        waiting.take(self.frontier_len(position))
    }

    /// How many entries have been taken out, stale ones included.
    fn removed_by(&self, position: Position) -> usize {
        self.step_at(position) + self.stale.count_up_to(position)
    }

    /// The entry that is added at `position`, or else the one that the search has turned to.
    pub(super) fn entry_written_at(&self, position: Position) -> EntryId {
        match self.event_at(position) {
            Event::Roll(_, _, RollResult::Added(id)) => id,
            _ => self.entry_at(position),
        }
    }
}
