//! What the lesson says at each step, in a plain sentence. Those that differ from one search to
//! another are in its description.

use std::ops::Range;

use super::{EntryId, Event, Player, RollResult, StepSize};
use crate::board::{Square, Throw};
use crate::search::{CostRule, Route};
use crate::words::{counted, grouped, headline, joined, throw_sentence};

/// A sentence lists no more squares or rolls than this.
const MOST_LISTED: usize = 12;

impl Player {
    pub fn sentence(&self) -> String {
        if self.is_held_back() {
            return "The next step gives the answer away. H reveals it.".into();
        }
        if self.is_at_end()
            && let Some(verdict) = &self.verdict
        {
            return verdict.clone();
        }
        if let Some(sentence) = self.summary().or_else(|| self.first_break_sentence()) {
            return sentence;
        }
        let sentences = &self.description().sentences;
        match self.event() {
            Event::Start => self.opening_sentence(),
            Event::Take(id) => (sentences.took)(self, id),
            Event::Stale(id) => self.stale_sentence(id),
            Event::Return { from, to } => {
                let (from, to) = (self.square_of(from), self.square_of(to));
                format!("Every roll from {from} has been tried. Go back to {to}.")
            }
            Event::Roll(_, throw, RollResult::Added(id)) => (sentences.added)(self, throw, id),
            Event::Roll(_, throw, RollResult::AlreadySeen) => (sentences.skipped)(self, throw),
            Event::Roll(_, throw, RollResult::PastTheEnd) => format!(
                "From {}, roll {}: {} is past the last square, so skip it.",
                throw.from, throw.roll, throw.landed
            ),
            Event::Finish(id) => (sentences.finished)(self, id),
            Event::WalkBack(_) => self.walk_back_sentence(),
            Event::GaveUp => "It gives up.".into(),
            Event::RanOut => {
                let last = self.board().squares();
                format!("The queue is empty and {last} was never seen. No route: the answer is -1.")
            }
        }
    }

    /// What the finished tree shows.
    pub fn tree_sentence(&self) -> String {
        let answer = headline(self.recording().route().map(Route::len));
        format!("{answer}. Each square hangs from the one that first reached it.")
    }

    pub fn entry_sentence(&self, id: EntryId) -> String {
        let entry = self.recording().entry(id);
        match self.recording().throw_to(id) {
            Some(throw) => format!(
                "{} is {}. {}.",
                entry.square,
                self.how_far(id),
                throw_sentence(throw)
            ),
            None => format!("{} is the start, and the root of the tree.", entry.square),
        }
    }

    pub(super) fn square_of(&self, id: EntryId) -> Square {
        self.recording().entry(id).square
    }

    /// `2 throws away`, or `at cost 2`.
    pub(super) fn how_far(&self, id: EntryId) -> String {
        let entry = self.recording().entry(id);
        if self.description().minds_costs {
            format!("at cost {}", entry.cost)
        } else {
            format!("{} away", counted(entry.throws, "throw"))
        }
    }

    /// Whether an earlier entry has the same square.
    pub(super) fn is_repeat(&self, id: EntryId) -> bool {
        self.recording().first_entry(self.square_of(id)) != Some(id)
    }

    fn opening_sentence(&self) -> String {
        let (description, costs) = (self.description(), self.search().costs);
        if costs == CostRule::Throws || description.minds_costs {
            return (description.sentences.opening)(self);
        }
        format!(
            "{}. {} never looks at costs: will its route be the cheapest?",
            costs.meaning(),
            description.title
        )
    }

    fn stale_sentence(&self, id: EntryId) -> String {
        let recording = self.recording();
        let square = self.square_of(id);
        let best = recording.best_entry(square, self.step()).unwrap_or(id);
        let (stale, settled) = (self.how_far(id), self.how_far(best));
        format!(
            "Take {square} {stale}. It is stale, since {square} was settled {settled}: skip it."
        )
    }

    /// What a whole square, layer or length did, if this step stands for one.
    fn summary(&self) -> Option<String> {
        if !self.is_summing_up() {
            return None;
        }
        let id = self.current_entry();
        match self.size() {
            StepSize::Roll => None,
            StepSize::Square => Some(self.square_summary(id)),
            StepSize::Layer => Some(self.layer_summary(self.recording().entry(id).throws)),
            StepSize::Length => Some(self.length_summary(self.recording().round_of(id))),
        }
    }

    fn square_summary(&self, id: EntryId) -> String {
        let added = self.added_in_this_group();
        let squares = if added.is_empty() {
            "nothing new".into()
        } else {
            self.squares_of(added.clone())
        };
        let (square, away) = (self.square_of(id), self.how_far(id));
        let mut summary = format!("Square {square}, {away}, adds {squares}.");
        let repeats: Vec<EntryId> = added.filter(|&id| self.is_repeat(id)).collect();
        if self.description().minds_costs && !repeats.is_empty() {
            let lowered = self.squares_of(repeats.into_iter());
            summary.push_str(&format!(" That lowers the cost of {lowered}."));
        }
        summary
    }

    fn length_summary(&self, length: usize) -> String {
        let recording = self.recording();
        let before = recording.counts_at(recording.steps_of_round(length).start);
        let rolls = recording.counts_at(self.step()).rolls - before.rolls;
        format!(
            "No sequence of {} reaches {}. Rolls tried to find that out: {}.",
            counted(length, "roll"),
            self.board().squares(),
            grouped(rolls as u64)
        )
    }

    fn layer_summary(&self, layer: u32) -> String {
        let added = self.added_in_this_group();
        if self
            .waiting()
            .next()
            .is_some_and(|next| next.throws == layer)
        {
            format!("Layer {layer} is done up to the last square, which is next.")
        } else if added.is_empty() {
            format!("Layer {layer} is done, and adds nothing new.")
        } else {
            let count = counted(added.len(), "square");
            let squares = self.squares_of(added);
            format!(
                "Layer {layer} is done. Layer {} holds {count}: {squares}.",
                layer + 1
            )
        }
    }

    fn walk_back_sentence(&self) -> String {
        let throws = self.walked_back();
        if let Some(Throw { from, roll, to, .. }) = throws.first()
            && !self.is_at_end()
        {
            return format!("Walk back: the parent of {to} is {from}, by a roll of {roll}.");
        }
        let rolls = rolls_of(throws);
        format!(
            "Back at the start. {}, rolling {rolls}.",
            headline(Some(throws.len()))
        )
    }

    fn added_in_this_group(&self) -> Range<EntryId> {
        self.recording().added_during(self.group_of(self.step()))
    }

    fn squares_of(&self, entries: impl ExactSizeIterator<Item = EntryId>) -> String {
        listed(entries.map(|id| self.square_of(id)))
    }
}

/// `4 2`
pub(super) fn rolls_of(throws: &[Throw]) -> String {
    listed(throws.iter().map(|throw| throw.roll))
}

fn listed(numbers: impl ExactSizeIterator<Item = u32>) -> String {
    let more = if numbers.len() > MOST_LISTED {
        " and more"
    } else {
        ""
    };
    joined(numbers.take(MOST_LISTED), " ") + more
}
