//! What the lesson says at each step, in a plain sentence.

use std::ops::Range;

use super::{Entry, EntryId, Event, Player, RollResult, StepSize};
use crate::board::Throw;
use crate::words::{counted, headline, joined, throw_sentence};

/// A sentence lists no more squares or rolls than this.
const MOST_LISTED: usize = 12;

impl Player {
    pub fn sentence(&self) -> String {
        if self.is_held_back() {
            return "The next step gives the answer away. H reveals it.".into();
        }
        let entry = |id| self.recording().entry(id);
        let (start, last) = (self.board().start(), self.board().squares());
        match self.event() {
            Event::Start => {
                format!("The queue starts with square {start}, which is 0 throws away.")
            }
            Event::Take(id) => {
                let (square, away) = (entry(id).square, away(entry(id)));
                format!("Take {square} from the front of the queue. It is {away}.")
            }
            Event::Roll(id, throw, result) => match self.size() {
                StepSize::Square if self.is_summing_up() => self.square_summary(entry(id)),
                StepSize::Layer if self.is_summing_up() => self.layer_summary(entry(id).throws),
                _ => self.roll_sentence(throw, result),
            },
            Event::Finish(id) => {
                let away = away(entry(id));
                format!("Take {last} from the queue. It is the last square, {away}: stop.")
            }
            Event::WalkBack(_) => self.walk_back_sentence(),
            Event::RanOut => {
                format!("The queue is empty and {last} was never seen. No route: the answer is -1.")
            }
        }
    }

    fn roll_sentence(&self, throw: Throw, result: RollResult) -> String {
        let Throw {
            from, roll, landed, ..
        } = throw;
        match result {
            RollResult::PastTheEnd => {
                format!("From {from}, roll {roll}: {landed} is past the last square, so skip it.")
            }
            RollResult::AlreadySeen => {
                format!("{}. Already seen, so skip it.", throw_sentence(throw))
            }
            RollResult::Added(id) => {
                let throws = counted(self.recording().entry(id).throws, "throw");
                format!("{}. New, so queue it at {throws}.", throw_sentence(throw))
            }
        }
    }

    fn square_summary(&self, entry: Entry) -> String {
        let added = self.added_in_this_group();
        let squares = if added.is_empty() {
            "nothing new".into()
        } else {
            self.squares_of(added)
        };
        format!("Square {}, {}, adds {squares}.", entry.square, away(entry))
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
        let rolls = listed(throws.iter().map(|throw| throw.roll));
        format!(
            "Back at the start. {}, rolling {rolls}.",
            headline(Some(throws.len()))
        )
    }

    fn added_in_this_group(&self) -> Range<EntryId> {
        self.recording().added_during(self.group_of(self.step()))
    }

    fn squares_of(&self, entries: Range<EntryId>) -> String {
        listed(entries.map(|id| self.recording().entry(id).square))
    }
}

/// `2 throws away`
fn away(entry: Entry) -> String {
    format!("{} away", counted(entry.throws, "throw"))
}

fn listed(numbers: impl ExactSizeIterator<Item = u32>) -> String {
    let more = if numbers.len() > MOST_LISTED {
        " …"
    } else {
        ""
    };
    joined(numbers.take(MOST_LISTED), " ") + more
}
