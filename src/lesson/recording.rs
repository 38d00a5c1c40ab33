//! The steps of one search, stored so that any of them can be looked up.
//!
//! Step 0 is the start. Then each square that is taken out has one step, followed by one for
//! each roll that is tried from it. Only the rolls that add something are stored one by one,
//! so the memory used grows with the squares and not with the faces of the die.
//!
//! Nothing here assumes a queue, or that a square is added only once.

use std::ops::Range;

use crate::board::{Board, BySquare, Square, Throw};
use crate::search::{Outcome, Route, Variant};

/// An entry's place in the order in which entries were added.
pub type EntryId = u32;

/// One addition of a square to those that are waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub square: Square,
    /// The throws that it took to get here.
    pub throws: u32,
    /// The entry whose roll added this one. The start is its own parent.
    pub parent: EntryId,
    pub added_at: u32,
}

pub(super) const NO_ENTRY: EntryId = EntryId::MAX;
/// The step at which an entry is taken out, if it is still waiting when the search ends.
pub(super) const NEVER: u32 = u32::MAX;

/// What happened in one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Start,
    /// An entry was taken out, to have its rolls tried.
    Take(EntryId),
    /// A roll was tried from this entry.
    Roll(EntryId, Throw, RollResult),
    /// The entry that was taken out is the last square.
    Finish(EntryId),
    /// The walk from the finish through the parents has found this many throws.
    WalkBack(usize),
    /// Nothing is waiting, and the last square was never seen.
    RanOut,
    GaveUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollResult {
    PastTheEnd,
    AlreadySeen,
    Added(EntryId),
}

#[derive(Debug)]
pub struct Recording {
    /// The board that was searched. This is a copy, so that an edit cannot make the two differ.
    pub(super) board: Board,
    pub(super) variant: Variant,
    pub(super) entries: Vec<Entry>,
    /// For each entry, the step at which it was taken out.
    pub(super) taken_at: Vec<u32>,
    /// The entries in the order in which they were taken out. Each taking is called a visit.
    pub(super) visits: Vec<EntryId>,
    /// Each square's first entry, or else [`NO_ENTRY`].
    pub(super) first_entry: BySquare<Vec<EntryId>>,
    /// The step that ends the search. The walk back comes after it.
    pub(super) end_step: u32,
    pub(super) outcome: Outcome,
}

impl Recording {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// How many times a square was taken out, the last square included.
    pub fn visit_count(&self) -> usize {
        self.visits.len()
    }

    pub fn entry(&self, id: EntryId) -> Entry {
        self.entries[id as usize]
    }

    pub fn route(&self) -> Option<&Route> {
        self.outcome.route()
    }

    pub fn last_step(&self) -> u32 {
        self.end_step + self.route().map_or(0, Route::len) as u32
    }

    pub fn event_at(&self, step: u32) -> Event {
        let board = &self.board;
        if step > self.end_step {
            return Event::WalkBack((step - self.end_step) as usize);
        }
        let Some(visit) = self.visit_at(step) else {
            return Event::Start;
        };
        let id = self.visits[visit];
        if step == self.end_step {
            return match self.outcome {
                Outcome::Found(_) => Event::Finish(id),
                Outcome::NoRoute => Event::RanOut,
                Outcome::GaveUp => Event::GaveUp,
            };
        }
        let roll = step - self.taken_at(id);
        if roll == 0 {
            return Event::Take(id);
        }
        let throw = board.unchecked_throw(self.entry(id).square, roll);
        let result = match self.added_during(step..step + 1).next() {
            Some(added) => RollResult::Added(added),
            None if throw.to > board.squares() => RollResult::PastTheEnd,
            None => RollResult::AlreadySeen,
        };
        Event::Roll(id, throw, result)
    }

    pub(super) fn rolls_during(&self, steps: Range<u32>) -> Vec<(Throw, RollResult)> {
        let roll_at = |step| match self.event_at(step) {
            Event::Roll(_, throw, result) => Some((throw, result)),
            _ => None,
        };
        steps.filter_map(roll_at).collect()
    }

    pub(super) fn taken_at(&self, id: EntryId) -> u32 {
        self.taken_at[id as usize]
    }

    /// The latest visit that had begun by `step`.
    pub(super) fn visit_at(&self, step: u32) -> Option<usize> {
        let begun = self.visits.partition_point(|&id| self.taken_at(id) <= step);
        begun.checked_sub(1)
    }

    /// The steps of a visit: its taking out, and then its rolls.
    pub(super) fn steps_of(&self, visit: usize) -> Range<u32> {
        let next = self.visits.get(visit + 1);
        self.taken_at(self.visits[visit])..next.map_or(self.end_step, |&id| self.taken_at(id))
    }

    /// The visits around this one whose entries are the same number of throws away.
    /// The visit to the last square is left out, since its rolls are never tried.
    pub(super) fn layer_around(&self, visit: usize) -> Range<usize> {
        let throws = self.entry(self.visits[visit]).throws;
        let is_in_layer = |id: &&EntryId| {
            self.entry(**id).throws == throws && self.taken_at(**id) < self.end_step
        };
        let (before, after) = self.visits.split_at(visit);
        let count_before = before.iter().rev().take_while(is_in_layer).count();
        let count_after = after.iter().take_while(is_in_layer).count();
        visit - count_before..visit + count_after
    }

    pub(super) fn added_during(&self, steps: Range<u32>) -> Range<EntryId> {
        let added_before = |step| self.entries.partition_point(|entry| entry.added_at < step);
        added_before(steps.start) as EntryId..added_before(steps.end) as EntryId
    }

    /// The entries that are waiting after `step`, oldest first.
    pub(super) fn waiting_after(&self, step: u32) -> Vec<EntryId> {
        // Most entries of a long search are gone, and a whole block can be ruled out at once.
        const BLOCK: usize = 1024;
        let added = &self.taken_at[..self.added_during(0..step + 1).len()];
        let mut waiting = Vec::new();
        for (first, block) in (0..).step_by(BLOCK).zip(added.chunks(BLOCK)) {
            if block.iter().copied().max() > Some(step) {
                let ids = first..first + block.len() as EntryId;
                waiting.extend(ids.filter(|&id| self.taken_at(id) > step));
            }
        }
        waiting
    }

    pub(super) fn first_entry(&self, square: Square) -> Option<EntryId> {
        let id = self.first_entry[square];
        (id != NO_ENTRY).then_some(id)
    }

    /// The entries that the rolls from `id` had added by `step`.
    pub(super) fn children(&self, id: EntryId, step: u32) -> Range<EntryId> {
        let taken_at = self.taken_at(id);
        if taken_at > step {
            return 0..0;
        }
        self.added_during(taken_at..step.min(taken_at + self.board.die()) + 1)
    }

    /// An entry, its parent, and so on back to the start.
    pub(super) fn ancestors(&self, id: EntryId) -> impl Iterator<Item = EntryId> {
        std::iter::successors(Some(id), |&id| (id != 0).then(|| self.entry(id).parent))
    }

    /// The throw that added an entry. No throw added the start.
    pub fn throw_to(&self, id: EntryId) -> Option<Throw> {
        let entry = self.entry(id);
        let roll = entry.added_at.checked_sub(self.taken_at(entry.parent))?;
        Some(
            self.board
                .unchecked_throw(self.entry(entry.parent).square, roll),
        )
    }

    /// The throws that lead from the start to an entry, found by walking its parents back.
    pub(super) fn way_to(&self, id: EntryId) -> Vec<Throw> {
        let mut throws: Vec<Throw> = self
            .ancestors(id)
            .filter_map(|id| self.throw_to(id))
            .collect();
        throws.reverse();
        throws
    }

    /// The step that gives the answer away: it adds the last square, or ends a failed search.
    pub(super) fn answer_step(&self) -> u32 {
        let first_seen = self.first_entry(self.board.squares());
        first_seen.map_or(self.end_step, |id| self.entry(id).added_at)
    }

    /// The first step, up to `last_step`, at which the two searches do not do the same thing.
    pub fn first_difference(&self, other: &Self, last_step: u32) -> Option<u32> {
        if self.board.start() != other.board.start() {
            return Some(0);
        }
        // Under the same rules, they agree until they expand a square whose throws differ.
        let mut first_step = 0;
        if self.board.rules() == other.board.rules() {
            let has_other_throws = |id: &&EntryId| {
                let square = self.entry(**id).square;
                !self
                    .board
                    .throws_from(square)
                    .eq(other.board.throws_from(square))
            };
            first_step = self.taken_at(*self.visits.iter().find(has_other_throws)?);
        }
        (first_step..=last_step).find(|&step| self.event_at(step) != other.event_at(step))
    }
}
