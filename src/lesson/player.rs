//! Moves through a recording, and says how the search stands at the step that it is on.

use std::ops::Range;
use std::sync::Arc;

use super::{Entry, EntryId, Event, Recording, RollResult, Tally};
use crate::board::{Board, Square, Throw};
use crate::search::{RouteMarks, Variant, Visited};

/// How much of the search one press of a key goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepSize {
    Roll,
    Square,
    Layer,
}

impl StepSize {
    pub fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Square => "square",
            Self::Layer => "layer",
        }
    }
}

/// What the search has done with a square. The number is its throws from the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SquareState {
    Unseen,
    Waiting(u32),
    Expanding(u32),
    Done(u32),
    /// The walk back from the finish has passed through it.
    OnRoute(u32),
}

/// The place that a player had reached.
#[derive(Debug, Clone)]
pub struct Bookmark {
    recording: Arc<Recording>,
    step: u32,
    size: StepSize,
}

#[derive(Debug)]
pub struct Player {
    recording: Arc<Recording>,
    /// What BFS finds, for a broken variant to be compared with.
    bfs_tally: Tally,
    marks: RouteMarks,
    size: StepSize,
    step: u32,
    /// The furthest step that may be shown.
    limit: u32,
    /// The entries that are waiting after this step, oldest first.
    waiting: Vec<EntryId>,
    /// The throws from the start to the entry that is being expanded.
    way_here: Vec<Throw>,
}

impl Player {
    pub fn new(recording: Arc<Recording>) -> Self {
        let bfs_tally = match recording.variant() {
            Variant::Bfs => Tally::of(&recording),
            Variant::Stack | Variant::MarkLate => Tally::of_bfs(recording.board()),
        };
        Self {
            bfs_tally,
            way_here: Vec::new(),
            marks: recording.route().map(RouteMarks::new).unwrap_or_default(),
            size: StepSize::Roll,
            step: 0,
            limit: recording.last_step(),
            waiting: recording.waiting_after(0),
            recording,
        }
    }

    pub fn board(&self) -> &Board {
        self.recording.board()
    }

    pub fn variant(&self) -> Variant {
        self.recording.variant()
    }

    /// The board and the steps, for a later lesson to take up from.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            recording: Arc::clone(&self.recording),
            step: self.step,
            size: self.size,
        }
    }

    /// Takes up from a bookmark. If this search differs from that one before its step, this goes
    /// to the first difference instead and returns true.
    pub fn resume(&mut self, bookmark: &Bookmark) -> bool {
        self.set_size(bookmark.size);
        if self.variant() != bookmark.recording.variant() {
            return false;
        }
        let difference = bookmark
            .recording
            .first_difference(&self.recording, bookmark.step);
        self.go_to(difference.unwrap_or(bookmark.step));
        difference.is_some()
    }

    pub(super) fn bfs_tally(&self) -> Tally {
        self.bfs_tally
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn size(&self) -> StepSize {
        self.size
    }

    pub fn next_size(&mut self) {
        self.set_size(match self.size {
            StepSize::Roll => StepSize::Square,
            StepSize::Square => StepSize::Layer,
            StepSize::Layer => StepSize::Roll,
        });
    }

    /// A stack does not work layer by layer, so it has no such steps.
    pub fn set_size(&mut self, size: StepSize) {
        let is_possible = size != StepSize::Layer || self.variant() != Variant::Stack;
        self.size = if is_possible { size } else { StepSize::Roll };
        self.go_to(self.step);
    }

    pub fn go_to(&mut self, step: u32) {
        self.step = step.min(self.limit);
        self.waiting = self.recording.waiting_after(self.step);
        self.way_here = self
            .expanding()
            .map_or_else(Vec::new, |id| self.recording.way_to(id));
    }

    /// Goes to where `count` squares have been taken out, and their rolls tried.
    pub fn go_past_visits(&mut self, count: usize) {
        let step = match self.recording.visits.get(count) {
            _ if count == 0 => 0,
            Some(&next) => self.recording.taken_at(next) - 1,
            None if self.recording.route().is_some() => self.recording.end_step,
            None => self.recording.end_step - 1,
        };
        self.go_to(step);
    }

    pub(super) fn can_reach(&self, step: u32) -> bool {
        step <= self.limit
    }

    pub fn go_to_end(&mut self) {
        self.go_to(self.limit);
    }

    pub fn forward(&mut self) {
        self.go_to(self.group_of(self.step + 1).end - 1);
    }

    pub fn back(&mut self) {
        self.go_to(self.group_of(self.step).start.saturating_sub(1));
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.limit
    }

    /// While the answer is hidden, the player stops just before the step that gives it away.
    pub fn hide_answer(&mut self, is_hidden: bool) {
        self.limit = if is_hidden {
            self.recording.answer_step() - 1
        } else {
            self.recording.last_step()
        };
        self.go_to(self.step);
    }

    pub(super) fn is_held_back(&self) -> bool {
        self.is_at_end() && self.limit < self.recording.last_step()
    }

    /// The steps that go together with `step`: a whole square or layer, or just itself.
    pub(super) fn group_of(&self, step: u32) -> Range<u32> {
        let recording = &self.recording;
        if step > recording.end_step && self.size == StepSize::Layer {
            return recording.end_step + 1..recording.last_step() + 1;
        }
        let visit = recording
            .visit_at(step)
            .filter(|_| step < recording.end_step);
        match (visit, self.size) {
            (Some(visit), StepSize::Square) => recording.steps_of(visit),
            (Some(visit), StepSize::Layer) => {
                let layer = recording.layer_around(visit);
                recording.steps_of(layer.start).start..recording.steps_of(layer.end - 1).end
            }
            (Some(_), StepSize::Roll) | (None, _) => step..step + 1,
        }
    }

    pub fn event(&self) -> Event {
        self.recording.event_at(self.step)
    }

    /// Whether this step stands for a whole square or layer, and not just for its last roll.
    pub fn is_summing_up(&self) -> bool {
        self.size != StepSize::Roll
            && matches!(self.event(), Event::Roll(..))
            && self.group_of(self.step).end == self.step + 1
    }

    /// The entries that are waiting, oldest first.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = Entry> + DoubleEndedIterator {
        self.waiting.iter().map(|&id| self.recording.entry(id))
    }

    /// The waiting entry that has `index` others before it.
    pub fn waiting_at(&self, index: usize) -> Entry {
        self.recording.entry(self.waiting[index])
    }

    /// The entry that has just been taken out, or whose rolls are being tried.
    pub fn expanding(&self) -> Option<EntryId> {
        match self.event() {
            Event::Roll(..) if self.size == StepSize::Layer && self.is_summing_up() => None,
            Event::Take(id) | Event::Roll(id, ..) | Event::Finish(id) => Some(id),
            Event::Start | Event::WalkBack(_) | Event::RanOut | Event::GaveUp => None,
        }
    }

    /// The rolls that have been tried so far from the entry that is being expanded.
    pub fn tried(&self) -> Vec<(Throw, RollResult)> {
        let Some(id) = self.expanding() else {
            return Vec::new();
        };
        self.recording
            .rolls_during(self.recording.taken_at(id)..self.step + 1)
    }

    /// The way from the start to the square that is being expanded, or else the walk back.
    pub fn line(&self) -> &[Throw] {
        if self.way_here.is_empty() {
            self.walked_back()
        } else {
            &self.way_here
        }
    }

    /// The end of the route, as far as the walk back has found it.
    pub fn walked_back(&self) -> &[Throw] {
        match (self.event(), self.recording.route()) {
            (Event::WalkBack(found), Some(route)) => &route.throws()[route.len() - found..],
            _ => &[],
        }
    }

    /// How many of the route's throws come before the part that the walk back has found.
    pub fn throws_not_walked(&self) -> Option<u32> {
        let is_walking = self.step > self.recording.end_step;
        is_walking.then(|| self.recording.last_step() - self.step)
    }

    /// Whether the part of the route that has been found takes the jump from `square`.
    pub fn has_walked_jump_from(&self, square: Square) -> bool {
        match (self.marks.landing_on(square), self.throws_not_walked()) {
            (Some(number), Some(not_walked)) => number > not_walked,
            _ => false,
        }
    }

    fn walked_stop(&self, square: Square) -> Option<u32> {
        let number = match self.marks.at(square) {
            Some(Visited::Stop(number)) => number,
            _ if square == self.board().start() => 0,
            _ => return None,
        };
        (number >= self.throws_not_walked()?).then_some(number)
    }

    pub fn state_of(&self, square: Square) -> SquareState {
        let recording = &self.recording;
        if let Some(number) = self.walked_stop(square) {
            return SquareState::OnRoute(number);
        }
        let is_added = |id: &EntryId| recording.entry(*id).added_at <= self.step;
        let Some(first) = recording.first_entry(square).filter(is_added) else {
            return SquareState::Unseen;
        };
        let throws = recording.entry(first).throws;
        if recording.taken_at(first) > self.step {
            return SquareState::Waiting(throws);
        }
        let current = recording.entry(self.current_entry());
        if current.square == square && self.expanding().is_some() {
            SquareState::Expanding(current.throws)
        } else {
            SquareState::Done(throws)
        }
    }

    /// The square where the search is working, which should be kept in view.
    pub fn focus(&self) -> Square {
        if let Some(throw) = self.walked_back().first() {
            return throw.from;
        }
        self.recording.entry(self.current_entry()).square
    }
}
