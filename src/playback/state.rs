//! What the search has done with each square, at the position where a player stands.

use std::fmt;

use super::{Container, Entry, EntryId, Event, Player, RollResult, StepSize};
use crate::board::{Square, Throw};
use crate::search::{CostRule, RouteMarks, Visited};
use crate::words::cost_label;

/// What `dist` and `parent` hold for a square that has been seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub dist: u32,
    /// What the way that `dist` stands for costs.
    pub cost: u32,
    /// The throw from the square's parent. The start has none.
    pub way: Option<Throw>,
    /// A search by cost has no layers.
    pub layer: Option<u32>,
}

/// How far a square is from the start. It displays as `2` or as `$7`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Distance {
    Throws(usize),
    Cost(u32),
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Throws(throws) => write!(f, "{throws}"),
            Self::Cost(cost) => f.write_str(&cost_label(cost)),
        }
    }
}

/// What the search has done with a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SquareState {
    Unseen,
    Waiting,
    Expanding,
    Done,
    /// The walk back from the finish has passed through it.
    OnRoute,
}

impl Player {
    pub fn known_of(&self, square: Square) -> Option<Known> {
        let recording = self.recording();
        let id = recording.best_entry(square, self.position())?;
        Some(Known {
            dist: recording.dist(id),
            cost: recording.entry(id).cost,
            way: recording.throw_to(id),
            layer: self.layer_of(recording.entry(id)),
        })
    }

    /// What a picture writes on a square. Where throws have costs, it agrees with the queue's boxes.
    pub fn distance_shown(&self, known: Known) -> Distance {
        if self.shows_costs() {
            Distance::Cost(known.cost)
        } else {
            Distance::Throws(known.dist as usize)
        }
    }

    /// An entry's layer is its number of throws. A search by unequal costs has no layers.
    pub(super) fn layer_of(&self, entry: Entry) -> Option<u32> {
        let goes_by_cost = self.description().uses_costs && self.search().costs != CostRule::Throws;
        (!goes_by_cost).then_some(entry.throws)
    }

    /// The entry that has just been taken out, or whose rolls are being tried.
    pub fn expanding(&self) -> Option<EntryId> {
        if let Some(StepSize::Layer | StepSize::Length) = self.summed_up() {
            return None;
        }
        match self.event() {
            Event::Take(id) | Event::Roll(id, ..) | Event::Finish(id) => Some(id),
            Event::Return { to, .. } => Some(to),
            Event::Start | Event::Stale(_) | Event::WalkBack(_) | Event::RanOut | Event::GaveUp => {
                None
            }
        }
    }

    /// A search that holds only a path tries one sequence at a time, and forgets the others.
    pub fn holds_a_path(&self) -> bool {
        self.description().container == Container::Path
    }

    /// Whether the sequence that is being tried has used all its rolls without coming back to a
    /// square, so that a longer one might have got further.
    pub(super) fn is_cut_short(&self) -> bool {
        let Event::Roll(_, throw, RollResult::AlreadySeen) = self.event() else {
            return false;
        };
        self.holds_a_path() && self.path.iter().all(|earlier| earlier.from != throw.to)
    }

    /// How many times brute force has expanded `square`. It only ever reaches the last one.
    pub fn times_expanded(&self, square: Square) -> usize {
        if square == self.board().squares() {
            return 0;
        }
        let recording = self.recording();
        let is_taken = |id: EntryId| recording.taken_at(id) <= self.position();
        let first = recording.first_entry(square).is_some_and(is_taken);
        let repeats = recording.repeats_of(square, self.position());
        usize::from(first) + repeats.partition_point(|&(_, id)| is_taken(id))
    }

    pub(super) fn find_path(&self) -> Vec<Throw> {
        let Some(id) = self.expanding().filter(|_| self.holds_a_path()) else {
            return Vec::new();
        };
        let mut path = self.recording().path_to(id);
        if let Event::Roll(_, throw, _) = self.event() {
            path.push(throw);
        }
        path
    }

    /// The sequence of throws that brute force is trying, or else the walk back.
    pub fn line(&self) -> &[Throw] {
        if self.path.is_empty() {
            self.walked_back()
        } else {
            &self.path
        }
    }

    /// The end of the route, as far as the walk back has found it.
    pub fn walked_back(&self) -> &[Throw] {
        match (self.throws_not_walked(), self.recording().route()) {
            (Some(not_walked), Some(route)) => &route.throws()[not_walked as usize..],
            _ => &[],
        }
    }

    /// Where the route stops and lands, once the walk back has begun.
    pub fn route_marks(&self) -> Option<&RouteMarks> {
        self.throws_not_walked().map(|_| &self.marks)
    }

    /// How many of the route's throws come before the part that the walk back has found.
    pub fn throws_not_walked(&self) -> Option<u32> {
        let is_walking = self.position() > self.recording().end_position;
        is_walking.then(|| self.recording().last_position() - self.position())
    }

    fn is_walked(&self, square: Square) -> bool {
        let number = match self.marks.at(square) {
            Some(Visited::Stop(number)) => number,
            _ if square == self.board().start() => 0,
            _ => return false,
        };
        self.throws_not_walked()
            .is_some_and(|before| number >= before)
    }

    pub fn state_of(&self, square: Square) -> SquareState {
        let recording = self.recording();
        if self.is_walked(square) {
            return SquareState::OnRoute;
        }
        let Some(best) = recording.best_entry(square, self.position()) else {
            return SquareState::Unseen;
        };
        if recording.taken_at(best) > self.position() {
            return SquareState::Waiting;
        }
        match self.expanding() {
            Some(id) if recording.entry(id).square == square => SquareState::Expanding,
            _ => SquareState::Done,
        }
    }

    /// The square where the search is working, which should be kept in view.
    pub fn focus(&self) -> Square {
        if let Some(throw) = self.walked_back().first() {
            return throw.from;
        }
        self.recording().entry(self.current_entry()).square
    }
}
