//! What the lesson says at each step, in a plain sentence.

use std::ops::Range;

use super::{Entry, EntryId, Event, Player, RollResult, StepSize, Tally, verdict};
use crate::board::{Square, Throw};
use crate::search::{Route, Variant};
use crate::words::{counted, headline, joined, throw_sentence};

/// A sentence lists no more squares or rolls than this.
const MOST_LISTED: usize = 12;

impl Player {
    pub fn sentence(&self) -> String {
        if self.is_held_back() {
            return "The next step gives the answer away. H reveals it.".into();
        }
        let variant = self.variant();
        if self.is_at_end() && variant != Variant::Bfs {
            return verdict(variant, Tally::of(self.recording()), self.bfs_tally());
        }
        let entry = |id| self.recording().entry(id);
        let (start, last) = (self.board().start(), self.board().squares());
        match self.event() {
            Event::Start => opening(variant, start),
            Event::Take(id) => self.take_sentence(id),
            Event::Roll(id, throw, result) => match self.size() {
                StepSize::Square if self.is_summing_up() => self.square_summary(entry(id)),
                StepSize::Layer if self.is_summing_up() => self.layer_summary(entry(id).throws),
                _ => self.roll_sentence(throw, result),
            },
            Event::Finish(id) => {
                let away = away(entry(id));
                format!(
                    "Take {last} from the {}. It is the last square, {away}: stop.",
                    container(variant)
                )
            }
            Event::WalkBack(_) => self.walk_back_sentence(),
            Event::GaveUp => "It gives up.".into(),
            Event::RanOut => {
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
                away(entry),
                throw_sentence(throw)
            ),
            None => format!("{} is the start, and the root of the tree.", entry.square),
        }
    }

    fn take_sentence(&self, id: EntryId) -> String {
        let entry = self.recording().entry(id);
        let (square, away) = (entry.square, away(entry));
        match self.variant() {
            Variant::Bfs => format!("Take {square} from the front of the queue. It is {away}."),
            Variant::Stack => {
                format!("Take {square}, the newest, from the stack. It is {away} by this way.")
            }
            Variant::MarkLate if self.is_repeat(id) => {
                format!("Take {square} from the queue again. Its rolls have been tried already.")
            }
            Variant::MarkLate => {
                format!("Take {square} from the queue, and only now mark it. It is {away}.")
            }
        }
    }

    /// Whether an earlier entry has the same square.
    fn is_repeat(&self, id: EntryId) -> bool {
        let recording = self.recording();
        recording.first_entry(recording.entry(id).square) != Some(id)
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
            RollResult::Added(id) if self.is_repeat(id) => {
                format!(
                    "{}. Not marked yet, so queue it again.",
                    throw_sentence(throw)
                )
            }
            RollResult::Added(id) => {
                let verb = if self.variant() == Variant::Stack {
                    "push"
                } else {
                    "queue"
                };
                let throws = counted(self.recording().entry(id).throws, "throw");
                format!("{}. New, so {verb} it at {throws}.", throw_sentence(throw))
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

fn opening(variant: Variant, start: Square) -> String {
    match variant {
        Variant::Bfs => format!("The queue starts with square {start}, which is 0 throws away."),
        Variant::Stack => {
            "What if we take out the newest square, and not the oldest? That is a stack.".into()
        }
        Variant::MarkLate => {
            "What if we mark a square when it leaves the queue, and not when it enters?".into()
        }
    }
}

fn container(variant: Variant) -> &'static str {
    if variant == Variant::Stack {
        "stack"
    } else {
        "queue"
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
