//! The events of one search, stored so that any of them can be looked up by its position.
//!
//! Position 0 is the start. The rest is a series of visits. A visit has one event in which the
//! search turns to a square, and then one for each roll that it tries from there. Those rolls go
//! up one at a time, so only the first is stored, with those that add something or pass the end.
//! The memory used thus grows with the squares and not with the faces of the die.
//!
//! A step is coarser than a position: step K is the moment when K squares have been taken out,
//! and the last one's rolls have been tried.
//!
//! Nothing here assumes a queue, or that a square is added only once.

use std::ops::Range;

use super::frontier::FrontierIndex;
use super::{Container, Description};
use crate::board::{Board, BySquare, Square, Throw};
use crate::search::{CostRule, Outcome, Route, Search, Work};

/// An event's place in a recording.
pub type Position = u32;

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
    pub added_at: Position,
}

pub(super) const NO_ENTRY: EntryId = EntryId::MAX;
/// The position at which an entry is taken out, if it is still waiting when the search ends.
pub(super) const NEVER: Position = Position::MAX;

/// The search turns to an entry, and tries some rolls from it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub entry: EntryId,
    /// The position at which it turns to the entry.
    pub position: Position,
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
    pub fn roll_at(self, position: Position) -> u32 {
        u32::from(self.first_roll) + (position - self.position - 1)
    }
}

/// The positions at which one kind of thing happened, in order.
#[derive(Debug, Default)]
pub(super) struct PositionList(Vec<Position>);

impl PositionList {
    pub fn push(&mut self, position: Position) {
        self.0.push(position);
    }

    pub fn contains(&self, position: Position) -> bool {
        self.0.binary_search(&position).is_ok()
    }

    pub fn count_up_to(&self, position: Position) -> usize {
        self.0.partition_point(|&other| other <= position)
    }
}

/// What happened at one position.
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

#[derive(Debug)]
pub struct Recording {
    /// The board that was searched. This is a copy, so that an edit cannot make the two differ.
    pub(super) board: Board,
    pub(super) search: Search,
    pub(super) entries: Vec<Entry>,
    /// For each entry, the position at which it was taken out.
    pub(super) taken_at: Vec<Position>,
    pub(super) visits: Vec<Visit>,
    pub(super) past_the_end: PositionList,
    pub(super) stale: PositionList,
    pub(super) returns: PositionList,
    /// The start's entry, and another for each time that the search started again.
    pub(super) roots: Vec<EntryId>,
    /// Each square's first entry, or else [`NO_ENTRY`].
    pub(super) first_entry: BySquare<Vec<EntryId>>,
    /// All the other entries, sorted by square.
    pub(super) repeats: Vec<(Square, EntryId)>,
    /// The index of each visit that returns to an entry, sorted by entry.
    pub(super) resumed_visits: Vec<(EntryId, u32)>,
    pub(super) frontier_index: FrontierIndex,
    /// The position that ends the search. The walk back comes after it.
    pub(super) end_position: Position,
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
    pub fn last_step(&self) -> usize {
        self.step_at(self.end_position)
    }

    pub(super) fn step_at(&self, position: Position) -> usize {
        self.work_at(position).squares_taken as usize
    }

    /// The position of a step, or `None` if the search has fewer.
    pub(super) fn position_of_step(&self, step: usize) -> Option<Position> {
        if step == 0 {
            return Some(0);
        }
        let is_earlier = |visit: &Visit| self.step_at(visit.position) < step;
        let visit = self.visits.partition_point(is_earlier);
        (visit < self.visits.len()).then(|| self.step_position_of(visit))
    }

    /// Where the step that a visit begins is complete, which is at its last roll. A recursion
    /// tries its rolls between other visits, so there it is the visit's own beginning.
    pub(super) fn step_position_of(&self, visit: usize) -> Position {
        let beginning = self.visits[visit].position;
        match self.description().container {
            Container::Path => beginning,
            Container::Queue | Container::Stack | Container::Heap => {
                self.positions_of(visit).last().unwrap_or(beginning)
            }
        }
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
        self.description().uses_costs || self.search.costs != CostRule::Throws
    }

    pub fn route(&self) -> Option<&Route> {
        self.outcome.route()
    }

    /// A search with parents walks back a throw at a time. Any other shows its route at once.
    pub fn last_position(&self) -> Position {
        match self.route() {
            None => self.end_position,
            Some(route) if self.description().keeps_parents => {
                self.end_position + route.len() as u32
            }
            Some(_) => self.end_position + 1,
        }
    }

    pub fn event_at(&self, position: Position) -> Event {
        if position > self.end_position {
            let positions_left = self.last_position().saturating_sub(position) as usize;
            return Event::WalkBack(self.route().map_or(0, Route::len) - positions_left);
        }
        let Some(index) = self.visit_at(position) else {
            return Event::Start;
        };
        let visit = self.visits[index];
        if position == self.end_position {
            return match self.outcome {
                Outcome::Found(_) => Event::Finish(visit.entry),
                Outcome::NoRoute => Event::RanOut,
                Outcome::GaveUp => Event::GaveUp,
            };
        }
        if position == visit.position {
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
        let throw = self.board.unchecked_throw(square, visit.roll_at(position));
        let result = match self.added_during(position..position + 1).next() {
            Some(added) => RollResult::Added(added),
            None if self.past_the_end.contains(position) => RollResult::PastTheEnd,
            None => RollResult::AlreadySeen,
        };
        Event::Roll(visit.entry, throw, result)
    }

    pub(super) fn work_at(&self, position: Position) -> Work {
        // The last event of a search that fails is neither a visit nor a roll.
        let position = position.min(self.end_position - u32::from(self.route().is_none()));
        let visits = self.visit_at(position).map_or(0, |index| index + 1);
        let not_takes = self.stale.count_up_to(position) + self.returns.count_up_to(position);
        let rolls = position as usize - visits - self.past_the_end.count_up_to(position);
        Work {
            squares_taken: (visits - not_takes) as u64,
            rolls_tried: rolls as u64,
        }
    }

    pub(super) fn rolls_during(&self, positions: Range<Position>) -> Vec<(Throw, RollResult)> {
        let roll_at = |position| match self.event_at(position) {
            Event::Roll(_, throw, result) => Some((throw, result)),
            _ => None,
        };
        positions.filter_map(roll_at).collect()
    }

    pub(super) fn taken_at(&self, id: EntryId) -> Position {
        self.taken_at[id as usize]
    }

    /// The index of the latest visit that had begun by `position`.
    pub(super) fn visit_at(&self, position: Position) -> Option<usize> {
        let begun = self
            .visits
            .partition_point(|visit| visit.position <= position);
        begun.checked_sub(1)
    }

    /// The positions of a visit: its turning to the entry, and then its rolls.
    pub(super) fn positions_of(&self, visit: usize) -> Range<Position> {
        let next = self.visits.get(visit + 1);
        self.visits[visit].position..next.map_or(self.end_position, |next| next.position)
    }

    /// The positions that expand the squares this many throws away, in a search that takes them in
    /// that order. The visit to the last square is left out, since its rolls are never tried.
    pub(super) fn positions_of_layer(&self, throws: u32) -> Range<Position> {
        let first_position_of = |layer: u32| {
            let is_nearer = |visit: &Visit| self.entry(visit.entry).throws < layer;
            let first = self.visits.get(self.visits.partition_point(is_nearer));
            first.map_or(self.end_position, |visit| visit.position)
        };
        first_position_of(throws)..first_position_of(throws + 1)
    }

    /// How many times the search had started when it added `id`. For brute force, that is the
    /// length of the sequences that it was trying.
    pub(super) fn round_of(&self, id: EntryId) -> usize {
        self.roots.partition_point(|&root| root <= id)
    }

    pub(super) fn positions_of_round(&self, round: usize) -> Range<Position> {
        let next = self.roots.get(round);
        self.taken_at(self.roots[round - 1])
            ..next.map_or(self.end_position, |&id| self.taken_at(id))
    }

    pub(super) fn added_during(&self, positions: Range<Position>) -> Range<EntryId> {
        let added_before = |position| {
            self.entries
                .partition_point(|entry| entry.added_at < position)
        };
        added_before(positions.start) as EntryId..added_before(positions.end) as EntryId
    }

    /// The entry that the search had turned to last at `position`.
    pub(super) fn entry_at(&self, position: Position) -> EntryId {
        let visit = self.visit_at(position);
        visit.map_or(0, |visit| self.visits[visit].entry)
    }

    pub(super) fn first_entry(&self, square: Square) -> Option<EntryId> {
        let id = self.first_entry[square];
        (id != NO_ENTRY).then_some(id)
    }

    /// The entries of `square` after its first that had been added by `position`, oldest first.
    pub(super) fn repeats_of(&self, square: Square, position: Position) -> &[(Square, EntryId)] {
        let added = self.added_during(0..position + 1).end;
        let position_of = |id| {
            self.repeats
                .partition_point(|&repeat| repeat < (square, id))
        };
        &self.repeats[position_of(0)..position_of(added)]
    }

    /// The entry that gives `square` its distance after `position`.
    pub(super) fn best_entry(&self, square: Square, position: Position) -> Option<EntryId> {
        let first = self.first_entry(square)?;
        if self.entry(first).added_at > position {
            return None;
        }
        // A search that uses costs adds a square again only when it has found a cheaper way.
        match self.repeats_of(square, position).last() {
            Some(&(_, newest)) if self.description().uses_costs => Some(newest),
            _ => Some(first),
        }
    }

    /// The entries that the rolls from `id` had added by `position`.
    pub(super) fn children(&self, id: EntryId, position: Position) -> Vec<EntryId> {
        if self.taken_at(id) > position {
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
            let positions = self.positions_of(visit);
            children
                .extend(self.added_during(positions.start + 1..positions.end.min(position + 1)));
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
    pub(super) fn path_to(&self, id: EntryId) -> Vec<Throw> {
        let mut throws = Vec::with_capacity(self.entry(id).throws as usize);
        throws.extend(self.ancestors(id).filter_map(|id| self.throw_to(id)));
        throws.reverse();
        throws
    }

    /// The position that gives the answer away: it adds the last square, or ends a failed search.
    pub(super) fn answer_position(&self) -> Position {
        let first_seen = self.first_entry(self.board.squares());
        first_seen.map_or(self.end_position, |id| self.entry(id).added_at)
    }

    /// The first position, up to `last_position`, at which the two searches do not do the same thing.
    pub fn first_difference(&self, other: &Self, last_position: Position) -> Option<Position> {
        if self.board.start() != other.board.start() {
            return Some(0);
        }
        // Under the same rules, they agree until they expand a square whose throws differ.
        let mut first_position = 0;
        if self.board.rules() == other.board.rules() {
            let has_other_throws = |visit: &&Visit| {
                let square = self.entry(visit.entry).square;
                !self
                    .board
                    .throws_from(square)
                    .eq(other.board.throws_from(square))
            };
            first_position = self.visits.iter().find(has_other_throws)?.position;
        }
        (first_position..=last_position)
            .find(|&position| self.event_at(position) != other.event_at(position))
    }
}
