//! Moves through a recording. `state.rs` says what the search has done where the player stands.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use strum::IntoStaticStr;

use super::invariant::Breaks;
use super::{Description, EntryId, Event, Position, Recording, Stop, verdict};
use crate::board::{Board, Square, Throw};
use crate::search::{RouteMarks, Search};

/// How much of the search one press of a key goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum StepSize {
    Roll,
    Square,
    Layer,
    /// All of brute force's sequences that have the same number of rolls.
    Length,
}

impl StepSize {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The place that a player had reached.
#[derive(Debug, Clone)]
pub struct Bookmark {
    recording: Arc<Recording>,
    position: Position,
    size: StepSize,
}

#[derive(Debug)]
pub struct Player {
    recording: Arc<Recording>,
    /// What is said at the end, if the search is not plain BFS.
    pub(super) verdict: Option<String>,
    pub(super) breaks: Breaks,
    pub(super) marks: RouteMarks,
    size: StepSize,
    position: Position,
    /// The line of pseudocode that has just run, while the player goes by line.
    pub(super) running: Option<Stop>,
    /// The furthest position that may be shown.
    limit: Position,
    /// The sequence of throws that brute force is trying.
    pub(super) path: Vec<Throw>,
}

impl Player {
    pub fn new(recording: Arc<Recording>) -> Self {
        Self {
            verdict: verdict(&recording),
            breaks: Breaks::of(&recording),
            path: Vec::new(),
            marks: recording.route().map(RouteMarks::new).unwrap_or_default(),
            size: StepSize::Roll,
            position: 0,
            running: None,
            limit: recording.last_position(),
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

    /// Remembers this place, so that the player of an edited board can go on from it.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            recording: Arc::clone(&self.recording),
            position: self.position,
            size: self.size,
        }
    }

    /// Goes to a bookmark. If this search differs from that one before that place, this goes
    /// to the first difference instead and returns true.
    pub fn resume(&mut self, bookmark: &Bookmark) -> bool {
        self.set_size(bookmark.size);
        if self.search() != bookmark.recording.search() {
            return false;
        }
        let difference = bookmark
            .recording
            .first_difference(&self.recording, bookmark.position);
        self.go_to(difference.unwrap_or(bookmark.position));
        difference.is_some()
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The very end, where the route has been walked back.
    pub fn last_position(&self) -> Position {
        self.recording.last_position()
    }

    /// How many squares have been taken out.
    pub fn step(&self) -> usize {
        self.recording.step_at(self.position)
    }

    pub fn last_step(&self) -> usize {
        self.recording.last_step()
    }

    /// Where `step` squares have been taken out, and the last one's rolls tried.
    pub fn position_of_step(&self, step: usize) -> Option<Position> {
        self.recording.position_of_step(step)
    }

    pub fn size(&self) -> StepSize {
        self.size
    }

    pub fn next_size(&mut self) {
        let sizes = self.description().step_sizes.iter().copied();
        let next = sizes.skip_while(|&size| size != self.size).nth(1);
        self.set_size(next.unwrap_or(StepSize::Roll));
    }

    /// A search that has no steps of this size takes its largest.
    pub fn set_size(&mut self, size: StepSize) {
        let sizes = self.description().step_sizes;
        let largest = sizes.last().copied().unwrap_or(StepSize::Roll);
        self.size = if sizes.contains(&size) { size } else { largest };
        self.go_to(self.position);
    }

    pub fn go_to(&mut self, position: Position) {
        self.position = position.min(self.limit);
        self.running = None;
        self.path = self.find_path();
    }

    /// The error says why there is no such step to show. It keeps a hidden answer's secret.
    pub fn check_step(&self, step: usize) -> Result<(), String> {
        match self.position_of_step(step) {
            Some(position) if self.can_reach(position) => Ok(()),
            _ if self.is_answer_hidden() => Err(format!(
                "step {step} is not shown while the answer is hidden"
            )),
            _ => Err(format!("the last step is {}", self.last_step())),
        }
    }

    /// The last step goes to the very end, so that it shows the route.
    pub fn go_to_step(&mut self, step: usize) {
        let position = self.position_of_step(step);
        let before_last = position.filter(|_| step < self.last_step());
        self.go_to(before_last.unwrap_or(self.limit));
    }

    pub(super) fn can_reach(&self, position: Position) -> bool {
        position <= self.limit
    }

    pub fn go_to_end(&mut self) {
        self.go_to(self.limit);
    }

    pub fn forward(&mut self) {
        self.go_to(self.next_stop(self.position));
    }

    pub fn back(&mut self) {
        let group = self.group_of(self.position, self.size);
        self.go_to(group.start.saturating_sub(1));
    }

    /// `first`, and then where each press of forward stops, up to `last`.
    pub fn presses(&self, first: Position, last: Position) -> impl Iterator<Item = Position> {
        let next = move |&stop: &Position| (stop < last).then(|| self.next_stop(stop).min(last));
        iter::successors(Some(first), next)
    }

    fn next_stop(&self, position: Position) -> Position {
        self.group_of(position + 1, self.size).end - 1
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.limit
    }

    /// While the answer is hidden, the player stops just before the event that gives it away.
    pub fn hide_answer(&mut self, is_hidden: bool) {
        self.limit = if is_hidden {
            self.recording.answer_position() - 1
        } else {
            self.last_position()
        };
        self.go_to(self.position);
    }

    /// Whether the answer is hidden, and the next press would give it away.
    pub fn is_held_back(&self) -> bool {
        self.is_answer_hidden() && self.is_at_end()
    }

    pub(super) fn is_answer_hidden(&self) -> bool {
        self.limit < self.last_position()
    }

    /// The positions that one press of this size goes through, of which `position` is one.
    fn group_of(&self, position: Position, size: StepSize) -> Range<Position> {
        let recording = &self.recording;
        let end = recording.end_position;
        if position > end && size == StepSize::Layer {
            return end + 1..self.last_position() + 1;
        }
        if size == StepSize::Square && self.holds_a_path() && (1..=end).contains(&position) {
            // A recursion's step runs from one expansion up to the next.
            let step = recording.step_at(position - 1);
            let after = |step| self.position_of_step(step).unwrap_or(end) + 1;
            return after(step)..after(step + 1);
        }
        let Some(visit) = recording.visit_at(position).filter(|_| position < end) else {
            return position..position + 1;
        };
        let id = recording.visits[visit].entry;
        match size {
            StepSize::Roll => position..position + 1,
            StepSize::Square => recording.positions_of(visit),
            StepSize::Layer => recording.positions_of_layer(recording.entry(id).throws),
            StepSize::Length => recording.positions_of_round(recording.round_of(id)),
        }
    }

    pub fn event(&self) -> Event {
        self.recording.event_at(self.position)
    }

    /// Whether this position stands for a whole square, layer or length, and if so for which.
    pub(super) fn summed_up(&self) -> Option<StepSize> {
        let ends_a_roll = matches!(self.event(), Event::Roll(..) | Event::Return { .. });
        if !ends_a_roll || self.running.is_some() {
            return None;
        }
        let next = self.position + 1;
        let ends = |size| self.group_of(self.position, size).end == next;
        // Finishing or giving up leaves some sequences of a length untried.
        let stops_next = matches!(
            self.recording.event_at(next),
            Event::Finish(_) | Event::GaveUp
        );
        match self.size {
            StepSize::Layer if ends(StepSize::Layer) => Some(StepSize::Layer),
            StepSize::Length if ends(StepSize::Length) && !stops_next => Some(StepSize::Length),
            StepSize::Square | StepSize::Layer if ends(StepSize::Square) => Some(StepSize::Square),
            _ => None,
        }
    }

    /// The entries that the last press added.
    pub(super) fn just_added(&self) -> Range<EntryId> {
        if self.running.is_some_and(|it| it.position > self.position) {
            return 0..0;
        }
        let size = self.summed_up().unwrap_or(StepSize::Roll);
        self.recording
            .added_during(self.group_of(self.position, size))
    }

    pub fn squares_just_added(&self) -> impl Iterator<Item = Square> {
        self.just_added().map(|id| self.square_of(id))
    }

    /// The entry that the search turned to last.
    pub fn current_entry(&self) -> EntryId {
        self.recording.entry_at(self.position)
    }
}
