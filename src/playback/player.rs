//! Moves through a recording. `standing.rs` says how the search stands at the step it is on.

use std::ops::Range;
use std::sync::Arc;

use super::{Description, EntryId, Event, Recording, verdict};
use crate::board::{Board, Throw};
use crate::search::{RouteMarks, Search};

/// How much of the search one press of a key goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepSize {
    Roll,
    Square,
    Layer,
    /// All of brute force's sequences that have the same number of rolls.
    Length,
}

impl StepSize {
    pub fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Square => "square",
            Self::Layer => "layer",
            Self::Length => "length",
        }
    }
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
    /// What the last step says, if the search is not plain BFS.
    pub(super) verdict: Option<String>,
    /// The first step that takes out a square while a nearer one is waiting.
    pub(super) first_break: Option<u32>,
    pub(super) marks: RouteMarks,
    size: StepSize,
    step: u32,
    /// The furthest step that may be shown.
    limit: u32,
    /// The throws from the start to where the search is working.
    pub(super) way_here: Vec<Throw>,
}

impl Player {
    pub fn new(recording: Arc<Recording>) -> Self {
        Self {
            verdict: verdict(&recording),
            first_break: recording.first_break(),
            way_here: Vec::new(),
            marks: recording.route().map(RouteMarks::new).unwrap_or_default(),
            size: StepSize::Roll,
            step: 0,
            limit: recording.last_step(),
            recording,
        }
    }

    pub fn board(&self) -> &Board {
        self.recording.board()
    }

    pub fn search(&self) -> Search {
        self.recording.search()
    }

    pub fn description(&self) -> &'static Description {
        self.recording.description()
    }

    pub fn shows_costs(&self) -> bool {
        self.recording.shows_costs()
    }

    /// What a throw costs, if costs are shown.
    pub fn shown_cost(&self, throw: Throw) -> Option<u32> {
        let cost = self.search().costs.cost_of(throw);
        self.shows_costs().then_some(cost)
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
        if self.search() != bookmark.recording.search() {
            return false;
        }
        let difference = bookmark
            .recording
            .first_difference(&self.recording, bookmark.step);
        self.go_to(difference.unwrap_or(bookmark.step));
        difference.is_some()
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
        let sizes = self.description().step_sizes.iter().copied();
        let next = sizes.skip_while(|&size| size != self.size).nth(1);
        self.set_size(next.unwrap_or(StepSize::Roll));
    }

    /// A search that has no steps of this size goes roll by roll.
    pub fn set_size(&mut self, size: StepSize) {
        let is_possible = self.description().step_sizes.contains(&size);
        self.size = if is_possible { size } else { StepSize::Roll };
        self.go_to(self.step);
    }

    pub fn go_to(&mut self, step: u32) {
        self.step = step.min(self.limit);
        self.way_here = self.find_way_here();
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

    /// The steps that go together with `step`: a whole square, layer or length, or just itself.
    pub(super) fn group_of(&self, step: u32) -> Range<u32> {
        let recording = &self.recording;
        if step > recording.end_step && self.size == StepSize::Layer {
            return recording.end_step + 1..recording.last_step() + 1;
        }
        let is_searching = step < recording.end_step;
        let Some(visit) = recording.visit_at(step).filter(|_| is_searching) else {
            return step..step + 1;
        };
        let id = recording.visits[visit].entry;
        match self.size {
            StepSize::Roll => step..step + 1,
            StepSize::Square => recording.steps_of(visit),
            StepSize::Layer => recording.steps_of_layer(recording.entry(id).throws),
            StepSize::Length => recording.steps_of_round(recording.round_of(id)),
        }
    }

    pub fn event(&self) -> Event {
        self.recording.event_at(self.step)
    }

    /// Whether this step stands for a whole square, layer or length, and not just for its end.
    pub fn is_summing_up(&self) -> bool {
        let is_in_a_visit = matches!(self.event(), Event::Roll(..) | Event::Return { .. });
        if !is_in_a_visit || self.group_of(self.step).end != self.step + 1 {
            return false;
        }
        match self.size {
            StepSize::Roll => false,
            StepSize::Square | StepSize::Layer => true,
            // Finishing or giving up leaves some sequences of this length untried.
            StepSize::Length => !matches!(
                self.recording.event_at(self.step + 1),
                Event::Finish(_) | Event::GaveUp
            ),
        }
    }

    /// The entry that the search turned to last.
    pub fn current_entry(&self) -> EntryId {
        let visit = self.recording.visit_at(self.step);
        visit.map_or(0, |visit| self.recording.visits[visit].entry)
    }
}
