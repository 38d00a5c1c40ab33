//! How the search stands at a player's step: what is waiting, and what each square has become.

use super::{Container, Entry, EntryId, Event, Player, RollResult, StepSize};
use crate::board::{Square, Throw};
use crate::search::{RouteMarks, Visited};

/// The way to the square that is being expanded is found afresh at each step, so only its end is
/// found when it has more throws than this. Brute force gives up long before its path is so long.
const LONGEST_WAY_SHOWN: u32 = 20_000;

/// What the search has done with a square. The number is its distance from the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SquareState {
    Unseen,
    Waiting(u32),
    Expanding(u32),
    Done(u32),
    /// The walk back from the finish has passed through it. The number is always of throws.
    OnRoute(u32),
}

impl Player {
    /// The entries that are waiting: cheapest first in a heap, and otherwise oldest first.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = Entry> + DoubleEndedIterator {
        let ids = self.recording().waiting_after(self.step());
        ids.map(|id| self.recording().entry(id))
    }

    /// The entry that has just been taken out, or whose rolls are being tried.
    pub fn expanding(&self) -> Option<EntryId> {
        let covers_many_squares = matches!(self.size(), StepSize::Layer | StepSize::Length);
        if covers_many_squares && self.is_summing_up() {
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
        self.holds_a_path() && self.way_here.iter().all(|earlier| earlier.from != throw.to)
    }

    /// How many times brute force has expanded `square`. It only ever reaches the last one.
    pub fn times_expanded(&self, square: Square) -> usize {
        if square == self.board().squares() {
            return 0;
        }
        let recording = self.recording();
        let is_taken = |id: EntryId| recording.taken_at(id) <= self.step();
        let first = recording.first_entry(square).is_some_and(is_taken);
        let repeats = recording.repeats_of(square, self.step());
        usize::from(first) + repeats.partition_point(|&(_, id)| is_taken(id))
    }

    /// The rolls that have been tried so far from the entry that is being expanded.
    pub fn tried(&self) -> Vec<(Throw, RollResult)> {
        match self.expanding() {
            Some(id) if !self.holds_a_path() => {
                let recording = self.recording();
                recording.rolls_during(recording.taken_at(id)..self.step() + 1)
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn find_way_here(&self) -> Vec<Throw> {
        let Some(id) = self.expanding() else {
            return Vec::new();
        };
        let mut way = self.recording().last_throws_to(id, LONGEST_WAY_SHOWN);
        if let Event::Roll(_, throw, _) = self.event()
            && self.holds_a_path()
        {
            way.push(throw);
        }
        way
    }

    /// The way from the start to the square that is being expanded, or the sequence that is being
    /// tried, or else the walk back.
    pub fn line(&self) -> &[Throw] {
        if self.way_here.is_empty() {
            self.walked_back()
        } else {
            &self.way_here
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
        let is_walking = self.step() > self.recording().end_step;
        is_walking.then(|| self.recording().last_step() - self.step())
    }

    fn walked_stop(&self, square: Square) -> Option<u32> {
        let not_walked = self.throws_not_walked()?;
        let number = match self.marks.at(square) {
            Some(Visited::Stop(number)) => number,
            _ if square == self.board().start() => 0,
            _ => return None,
        };
        (number >= not_walked).then_some(number)
    }

    pub fn state_of(&self, square: Square) -> SquareState {
        let recording = self.recording();
        if let Some(number) = self.walked_stop(square) {
            return SquareState::OnRoute(number);
        }
        let Some(best) = recording.best_entry(square, self.step()) else {
            return SquareState::Unseen;
        };
        if recording.taken_at(best) > self.step() {
            return SquareState::Waiting(recording.dist(best));
        }
        match self.expanding() {
            Some(id) if recording.entry(id).square == square => {
                SquareState::Expanding(recording.dist(id))
            }
            _ => SquareState::Done(recording.dist(best)),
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
