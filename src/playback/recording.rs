//! The steps of one search, stored so that any of them can be looked up.
//!
//! Step 0 is the start. The rest is a series of visits. A visit has one step in which the search
//! turns to a square, and then one for each roll that it tries from there. Those rolls go up one
//! at a time, so only the first is stored, with those that add something or pass the end. The
//! memory used thus grows with the squares and not with the faces of the die.
//!
//! Nothing here assumes a queue, or that a square is added only once.

use std::ops::Range;

use super::Description;
use super::waiting::WaitingIndex;
use crate::board::{Board, BySquare, Square, Throw};
use crate::search::{CostRule, Outcome, Route, Search};

/// An entry's place in the order in which entries were added.
pub type EntryId = u32;

/// One addition of a square to those that are waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub square: Square,
    /// The throws that it took to get here.
    pub throws: u32,
    /// What those throws cost.
    pub cost: u32,
    /// The entry whose roll added this one. The start is its own parent.
    pub parent: EntryId,
    /// The roll that added it, or 0 for the start.
    pub roll: u32,
    pub added_at: u32,
}

pub(super) const NO_ENTRY: EntryId = EntryId::MAX;
/// The step at which an entry is taken out, if it is still waiting when the search ends.
pub(super) const NEVER: u32 = u32::MAX;

/// The search turns to an entry, and tries some rolls from it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub entry: EntryId,
    /// The step in which it turns to the entry.
    pub step: u32,
    pub kind: VisitKind,
    pub first_roll: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum VisitKind {
    Take,
    Stale,
    Return,
}

impl Visit {
    pub fn roll_at(self, step: u32) -> u32 {
        u32::from(self.first_roll) + (step - self.step - 1)
    }
}

/// The steps at which one kind of thing happened, in order.
#[derive(Debug, Default)]
pub(super) struct StepList(Vec<u32>);

impl StepList {
    pub fn push(&mut self, step: u32) {
        self.0.push(step);
    }

    pub fn contains(&self, step: u32) -> bool {
        self.0.binary_search(&step).is_ok()
    }

    pub fn count_up_to(&self, step: u32) -> usize {
        self.0.partition_point(|&other| other <= step)
    }
}

/// What happened in one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Start,
    /// An entry was taken out, to have its rolls tried.
    Take(EntryId),
    /// An entry was taken out and thrown away, because a cheaper one had replaced it.
    Stale(EntryId),
    /// A recursion had no more rolls to try from one entry, and went back to its parent.
    Return {
        from: EntryId,
        to: EntryId,
    },
    /// A roll was tried from this entry.
    Roll(EntryId, Throw, RollResult),
    /// The entry that was taken out is the last square.
    Finish(EntryId),
    /// This many throws of the route are known, counting back from the finish.
    WalkBack(usize),
    /// Nothing is left to try, and the last square was never seen.
    RanOut,
    GaveUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollResult {
    PastTheEnd,
    /// The search had no use for the throw.
    AlreadySeen,
    Added(EntryId),
}

/// The work that a search has done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    /// The squares taken out. The last square counts, and a stale entry does not.
    pub taken: usize,
    /// The rolls tried. As in `compare`, one that passes the last square does not count.
    pub rolls: usize,
}

#[derive(Debug)]
pub struct Recording {
    /// The board that was searched. This is a copy, so that an edit cannot make the two differ.
    pub(super) board: Board,
    pub(super) search: Search,
    pub(super) entries: Vec<Entry>,
    /// For each entry, the step at which it was taken out.
    pub(super) taken_at: Vec<u32>,
    pub(super) visits: Vec<Visit>,
    pub(super) past_the_end: StepList,
    pub(super) stale: StepList,
    pub(super) returns: StepList,
    /// The start's entry, and another for each time that the search started again.
    pub(super) roots: Vec<EntryId>,
    /// Each square's first entry, or else [`NO_ENTRY`].
    pub(super) first_entry: BySquare<Vec<EntryId>>,
    /// All the other entries, sorted by square.
    pub(super) repeats: Vec<(Square, EntryId)>,
    /// The index of each visit that returns to an entry, sorted by entry.
    pub(super) resumed_visits: Vec<(EntryId, u32)>,
    pub(super) waiting_index: WaitingIndex,
    /// The step that ends the search. The walk back comes after it.
    pub(super) end_step: u32,
    pub(super) outcome: Outcome,
}

impl Recording {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn search(&self) -> Search {
        self.search
    }

    pub fn description(&self) -> &'static Description {
        Description::of(self.search.variant)
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// How many times a square was taken out, the last square included.
    pub fn visit_count(&self) -> usize {
        self.counts_at(self.end_step).taken
    }

    pub fn entry(&self, id: EntryId) -> Entry {
        self.entries[id as usize]
    }

    /// How far away the search takes an entry to be.
    pub(super) fn dist(&self, id: EntryId) -> u32 {
        self.description().dist_of(self.entry(id))
    }

    /// Whether costs are worth showing: they differ from throws, or the search goes by them.
    pub fn shows_costs(&self) -> bool {
        self.description().minds_costs || self.search.costs != CostRule::Throws
    }

    pub fn route(&self) -> Option<&Route> {
        self.outcome.route()
    }

    /// A search with parents walks back a throw at a time. Any other shows its route in one step.
    pub fn last_step(&self) -> u32 {
        match self.route() {
            None => self.end_step,
            Some(route) if self.description().keeps_parents => self.end_step + route.len() as u32,
            Some(_) => self.end_step + 1,
        }
    }

    pub fn event_at(&self, step: u32) -> Event {
        if step > self.end_step {
            let steps_left = self.last_step().saturating_sub(step) as usize;
            return Event::WalkBack(self.route().map_or(0, Route::len) - steps_left);
        }
        let Some(index) = self.visit_at(step) else {
            return Event::Start;
        };
        let visit = self.visits[index];
        if step == self.end_step {
            return match self.outcome {
                Outcome::Found(_) => Event::Finish(visit.entry),
                Outcome::NoRoute => Event::RanOut,
                Outcome::GaveUp => Event::GaveUp,
            };
        }
        if step == visit.step {
            return match visit.kind {
                VisitKind::Take => Event::Take(visit.entry),
                VisitKind::Stale => Event::Stale(visit.entry),
                VisitKind::Return => Event::Return {
                    from: self.visits[index - 1].entry,
                    to: visit.entry,
                },
            };
        }
        let square = self.entry(visit.entry).square;
        let throw = self.board.unchecked_throw(square, visit.roll_at(step));
        let result = match self.added_during(step..step + 1).next() {
            Some(added) => RollResult::Added(added),
            None if self.past_the_end.contains(step) => RollResult::PastTheEnd,
            None => RollResult::AlreadySeen,
        };
        Event::Roll(visit.entry, throw, result)
    }

    pub(super) fn counts_at(&self, step: u32) -> Counts {
        // The last step of a search that fails is neither a visit nor a roll.
        let step = step.min(self.end_step - u32::from(self.route().is_none()));
        let visits = self.visit_at(step).map_or(0, |index| index + 1);
        Counts {
            taken: visits - self.stale.count_up_to(step) - self.returns.count_up_to(step),
            rolls: step as usize - visits - self.past_the_end.count_up_to(step),
        }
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

    /// The index of the latest visit that had begun by `step`.
    pub(super) fn visit_at(&self, step: u32) -> Option<usize> {
        let begun = self.visits.partition_point(|visit| visit.step <= step);
        begun.checked_sub(1)
    }

    /// The steps of a visit: its turning to the entry, and then its rolls.
    pub(super) fn steps_of(&self, visit: usize) -> Range<u32> {
        let next = self.visits.get(visit + 1);
        self.visits[visit].step..next.map_or(self.end_step, |next| next.step)
    }

    /// The steps that expand the squares this many throws away, in a search that takes them in
    /// that order. The visit to the last square is left out, since its rolls are never tried.
    pub(super) fn steps_of_layer(&self, throws: u32) -> Range<u32> {
        let first_step_of = |layer: u32| {
            let is_nearer = |visit: &Visit| self.entry(visit.entry).throws < layer;
            let first = self.visits.get(self.visits.partition_point(is_nearer));
            first.map_or(self.end_step, |visit| visit.step)
        };
        first_step_of(throws)..first_step_of(throws + 1)
    }

    /// How many times the search had started when it added `id`. For brute force, that is the
    /// length of the sequences that it was trying.
    pub(super) fn round_of(&self, id: EntryId) -> usize {
        self.roots.partition_point(|&root| root <= id)
    }

    pub(super) fn steps_of_round(&self, round: usize) -> Range<u32> {
        let next = self.roots.get(round);
        self.taken_at(self.roots[round - 1])..next.map_or(self.end_step, |&id| self.taken_at(id))
    }

    pub(super) fn added_during(&self, steps: Range<u32>) -> Range<EntryId> {
        let added_before = |step| self.entries.partition_point(|entry| entry.added_at < step);
        added_before(steps.start) as EntryId..added_before(steps.end) as EntryId
    }

    pub(super) fn first_entry(&self, square: Square) -> Option<EntryId> {
        let id = self.first_entry[square];
        (id != NO_ENTRY).then_some(id)
    }

    /// The entries of `square` after its first that had been added by `step`, oldest first.
    pub(super) fn repeats_of(&self, square: Square, step: u32) -> &[(Square, EntryId)] {
        let added = self.added_during(0..step + 1).end;
        let position_of = |id| {
            self.repeats
                .partition_point(|&repeat| repeat < (square, id))
        };
        &self.repeats[position_of(0)..position_of(added)]
    }

    /// The entry that gives `square` its distance after `step`.
    pub(super) fn best_entry(&self, square: Square, step: u32) -> Option<EntryId> {
        let first = self.first_entry(square)?;
        if self.entry(first).added_at > step {
            return None;
        }
        // A search that minds costs adds a square again only when it has found a cheaper way.
        match self.repeats_of(square, step).last() {
            Some(&(_, newest)) if self.description().minds_costs => Some(newest),
            _ => Some(first),
        }
    }

    /// The entries that the rolls from `id` had added by `step`.
    pub(super) fn children(&self, id: EntryId, step: u32) -> Vec<EntryId> {
        if self.taken_at(id) > step {
            return Vec::new();
        }
        let first_resumed = self
            .resumed_visits
            .partition_point(|&(entry, _)| entry < id);
        let resumed = self.resumed_visits[first_resumed..]
            .iter()
            .take_while(|&&(entry, _)| entry == id)
            .map(|&(_, visit)| visit as usize);
        let mut children = Vec::new();
        for visit in self.visit_at(self.taken_at(id)).into_iter().chain(resumed) {
            let steps = self.steps_of(visit);
            children.extend(self.added_during(steps.start + 1..steps.end.min(step + 1)));
        }
        children
    }

    /// An entry, its parent, and so on back to the start.
    pub(super) fn ancestors(&self, id: EntryId) -> impl Iterator<Item = EntryId> {
        std::iter::successors(Some(id), |&id| {
            let parent = self.entry(id).parent;
            (parent != id).then_some(parent)
        })
    }

    /// The throw that added an entry. No throw added the start.
    pub fn throw_to(&self, id: EntryId) -> Option<Throw> {
        let entry = self.entry(id);
        let from = self.entry(entry.parent).square;
        (entry.parent != id).then(|| self.board.unchecked_throw(from, entry.roll))
    }

    /// The throws that lead from the start to an entry, found by walking its parents back.
    pub(super) fn way_to(&self, id: EntryId) -> Vec<Throw> {
        self.last_throws_to(id, self.entry(id).throws)
    }

    /// The end of the way to an entry: no more than `most` throws.
    pub(super) fn last_throws_to(&self, id: EntryId, most: u32) -> Vec<Throw> {
        let count = self.entry(id).throws.min(most) as usize;
        let mut throws = Vec::with_capacity(count);
        let entries = self.ancestors(id).take(count);
        throws.extend(entries.filter_map(|id| self.throw_to(id)));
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
            let has_other_throws = |visit: &&Visit| {
                let square = self.entry(visit.entry).square;
                !self
                    .board
                    .throws_from(square)
                    .eq(other.board.throws_from(square))
            };
            first_step = self.visits.iter().find(has_other_throws)?.step;
        }
        (first_step..=last_step).find(|&step| self.event_at(step) != other.event_at(step))
    }
}
