//! The rule that makes a search right: the square taken out is the nearest one waiting.
//!
//! While it holds, no later way to a square can be shorter, because every such way goes through
//! a square that is at least as far. Nearness is measured in what the throws cost.

use super::recording::NEVER;
use super::{Container, Entry, EntryId, Event, Player, Position, Recording, Remark, StepSize};
use crate::board::Square;
use crate::search::CostRule;
use crate::words::counted;

/// A missed square is looked for among this many of the best route's first stops.
const STOPS_LOOKED_AT: usize = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoBreak {
    #[error("The rule holds at every step, so the first way to the last square is the best one.")]
    AlwaysHolds,
    #[error("The rule holds at every step that may be shown. H reveals the rest.")]
    HoldsSoFar,
    #[error("This search keeps no squares waiting, so the rule does not apply.")]
    NothingWaits,
}

/// Where a search breaks the rule.
#[derive(Debug, Default)]
pub(super) struct Breaks {
    /// Each position that takes out an entry while a cheaper one waits, with the cheapest.
    all: Vec<(Position, EntryId)>,
    /// The first stops of the route that the search should have found.
    best_stops: Vec<Square>,
}

impl Breaks {
    /// A throw never lowers the cost, so the cheapest entry that leaves later, or the oldest of
    /// several, is waiting already. One pass backwards through the visits is therefore enough.
    pub fn of(recording: &Recording) -> Self {
        if recording.description().container == Container::Path {
            return Self::default();
        }
        let cost_and_id = |id: EntryId| (recording.entry(id).cost, id);
        let ids = 0..recording.entries.len() as EntryId;
        let never_taken = ids.filter(|&id| recording.taken_at(id) == NEVER);
        let mut cheapest_later = never_taken.map(cost_and_id).min();
        let mut all = Vec::new();
        for visit in recording.visits.iter().rev() {
            let taken = cost_and_id(visit.entry);
            match cheapest_later {
                Some((cost, id)) if cost < taken.0 => all.push((visit.position, id)),
                Some(later) => cheapest_later = Some(later.min(taken)),
                None => cheapest_later = Some(taken),
            }
        }
        if all.is_empty() {
            return Self::default();
        }
        all.reverse();

        let best = recording.search().costs.cheapest_route(recording.board());
        let throws = best.iter().flat_map(|route| route.throws());
        let best_stops = throws.take(STOPS_LOOKED_AT).map(|throw| throw.to).collect();
        Self { all, best_stops }
    }

    fn first(&self) -> Option<Position> {
        self.all.first().map(|&(position, _)| position)
    }

    fn cheapest_at(&self, position: Position) -> Option<EntryId> {
        let found = self.all.binary_search_by_key(&position, |&(at, _)| at);
        Some(self.all[found.ok()?].1)
    }
}

impl Player {
    /// Returns the first position at which the rule is broken, if that may be shown.
    pub fn first_break(&self) -> Result<Position, NoBreak> {
        match self.breaks.first() {
            _ if self.holds_a_path() => Err(NoBreak::NothingWaits),
            Some(position) if self.can_reach(position) => Ok(position),
            _ if self.can_reach(self.recording().end_position) => Err(NoBreak::AlwaysHolds),
            _ => Err(NoBreak::HoldsSoFar),
        }
    }

    /// A nearer entry that was waiting when the one being expanded was taken out. It is the one
    /// on the best route, unless there is none or that route is a secret. Then it is the nearest.
    pub(super) fn missed(&self) -> Option<EntryId> {
        let recording = self.recording();
        let taken = self.expanding()?;
        let position = recording.taken_at(taken);
        let nearest = self.breaks.cheapest_at(position)?;
        if self.is_answer_hidden() {
            return Some(nearest);
        }
        let was_passed_over = |&id: &EntryId| {
            recording.taken_at(id) > position
                && recording.entry(id).cost < recording.entry(taken).cost
        };
        let stops = self.breaks.best_stops.iter();
        let mut on_best_route = stops.filter_map(|&stop| recording.best_entry(stop, position));
        Some(on_best_route.find(was_passed_over).unwrap_or(nearest))
    }

    pub fn missed_square(&self) -> Option<Square> {
        self.missed().map(|id| self.square_of(id))
    }

    /// The words for a square that should come out before another, and before all others.
    fn nearer_and_nearest(&self) -> (&'static str, &'static str) {
        match self.search().costs {
            CostRule::Throws => ("nearer", "nearest"),
            CostRule::FreeLadders | CostRule::Pips => ("cheaper", "cheapest"),
        }
    }

    /// Brute force has no such rule.
    pub(super) fn invariant(&self) -> Option<Remark> {
        if self.holds_a_path() {
            return None;
        }
        let (nearer, nearest) = self.nearer_and_nearest();
        let rule = format!("the square taken out is the {nearest} one waiting");
        let was_broken = self.breaks.first().is_some_and(|at| at <= self.position());
        let missed = self.missed_square();
        let text = if let Some(missed) = missed {
            let taken = self.square_of(self.current_entry());
            format!("Broken: {taken} was taken out, but {missed} is {nearer}")
        } else if was_broken && self.expanding().is_none() {
            format!("Broken earlier: a {nearer} square was left waiting")
        } else if self.event() == Event::Start {
            format!("Rule: {rule}")
        } else {
            format!("Holds: {rule}")
        };
        Some(Remark {
            text,
            is_the_point: missed.is_some(),
            is_warning: missed.is_some(),
        })
    }

    /// What is said at the press that first breaks the rule.
    pub(super) fn first_break_sentence(&self) -> Option<String> {
        let recording = self.recording();
        let taken = self.expanding()?;
        let is_new = recording.taken_at(taken) == self.position()
            || self.summed_up() == Some(StepSize::Square);
        if !is_new || self.breaks.first() != Some(recording.taken_at(taken)) {
            return None;
        }
        let (taken, missed) = (recording.entry(taken), recording.entry(self.missed()?));
        let distance = |entry: Entry| match self.search().costs {
            CostRule::Throws => counted(entry.throws, "throw"),
            CostRule::FreeLadders | CostRule::Pips => format!("cost {}", entry.cost),
        };
        Some(format!(
            "The rule first fails here: {} is taken out at {}, while {} waits at {}.",
            taken.square,
            distance(taken),
            missed.square,
            distance(missed),
        ))
    }
}
