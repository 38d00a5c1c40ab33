//! What is said at each step, in a plain sentence. Those that differ from one search to
//! another are in its description.

use super::{EntryId, Event, Player, RollResult, StepSize};
use crate::board::{Square, Throw};
use crate::search::{CostRule, Route};
use crate::words::{counted, headline, joined, throw_sentence};

/// A sentence lists no more squares or rolls than this.
const MOST_LISTED: usize = 12;

impl Player {
    pub fn sentence(&self) -> String {
        if let Some(sentence) = self.line_sentence() {
            return sentence;
        }
        if self.position() == self.last_position()
            && let Some(verdict) = &self.verdict
        {
            return verdict.clone();
        }
        if let Some(sentence) = self.first_break_sentence().or_else(|| self.summary()) {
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
        if self.description().uses_costs {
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
        if costs == CostRule::Throws || description.uses_costs {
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
        let best = recording.best_entry(square, self.position()).unwrap_or(id);
        let (stale, settled) = (self.how_far(id), self.how_far(best));
        format!(
            "Take {square} {stale}. It is stale, since {square} was settled {settled}: skip it."
        )
    }

    /// What a whole square, layer or length did, if this step stands for one.
    fn summary(&self) -> Option<String> {
        let id = self.current_entry();
        match self.summed_up()? {
            StepSize::Roll => None,
            StepSize::Square => Some(self.square_summary(id)),
            StepSize::Layer => Some(self.layer_summary(self.recording().entry(id).throws)),
            StepSize::Length => {
                let rolls = counted(self.recording().round_of(id), "roll");
                let last = self.board().squares();
                Some(format!("No sequence of {rolls} reaches {last}."))
            }
        }
    }

    fn square_summary(&self, id: EntryId) -> String {
        let description = self.description();
        let (square, away) = (self.square_of(id), self.how_far(id));
        let taken = if description.uses_costs {
            format!("Square {square} is the cheapest, {away}.")
        } else if self.is_repeat(id) {
            format!("Square {square} comes out again.")
        } else {
            format!("Square {square} is {away}.")
        };
        let is_cheaper = |&id: &EntryId| description.uses_costs && self.is_repeat(id);
        let (cheaper, added): (Vec<_>, Vec<_>) = self.just_added().partition(is_cheaper);
        let container = description.container.name();
        match (self.squares_of(&added), self.squares_of(&cheaper)) {
            (None, None) => format!("{taken} It adds nothing new."),
            (Some(added), None) => format!("{taken} It adds {added} to the {container}."),
            (None, Some(cheaper)) => format!("{taken} It makes {cheaper} cheaper."),
            (Some(added), Some(cheaper)) => {
                format!("{taken} It adds {added}, and makes {cheaper} cheaper.")
            }
        }
    }

    fn layer_summary(&self, layer: u32) -> String {
        let recording = self.recording();
        let next_out = recording.frontier_at(self.position()).next();
        let added = self.just_added().len();
        if next_out.is_some_and(|id| recording.entry(id).throws == layer) {
            format!("Layer {layer} is done up to the last square, which is next.")
        } else if added == 0 {
            format!("Layer {layer} is done, and adds nothing new.")
        } else {
            let (squares, throws) = (counted(added, "square"), counted(layer + 1, "throw"));
            format!(
                "Layer {layer} is done. The queue now holds layer {}: {squares}, {throws} away.",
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

    /// `8, 9 and 10`, or `None` if there are no entries.
    fn squares_of(&self, entries: &[EntryId]) -> Option<String> {
        let square = |&id: &EntryId| self.square_of(id);
        let (last, others) = entries.split_last()?;
        Some(match others.len() {
            0 => square(last).to_string(),
            1..MOST_LISTED => format!(
                "{} and {}",
                joined(others.iter().map(square), ", "),
                square(last)
            ),
            _ => counted(entries.len(), "square"),
        })
    }
}

/// `4 2`
pub(super) fn rolls_of(throws: &[Throw]) -> String {
    let rolls = throws.iter().take(MOST_LISTED).map(|throw| throw.roll);
    let more = if throws.len() > MOST_LISTED {
        " and more"
    } else {
        ""
    };
    joined(rolls, " ") + more
}
