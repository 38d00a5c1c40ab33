//! The rule that makes a search right: the square taken out is the nearest one waiting.
//!
//! While it holds, no later way to a square can be shorter, because every such way goes through
//! a square that is at least as far. Nearness is measured in what the throws cost.

use super::recording::NEVER;
use super::{Entry, Event, Player, Recording};
use crate::search::CostRule;
use crate::words::counted;

/// How the rule stands at a step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RuleCheck {
    pub is_broken: bool,
    /// One line of at most 56 columns.
    pub words: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoBreak {
    #[error("The rule holds at every step, so the first way to the last square is the best one.")]
    AlwaysHolds,
    #[error("The rule holds at every step that may be shown. H reveals the rest.")]
    HoldsSoFar,
    #[error("This search keeps no squares waiting, so the rule does not apply.")]
    NothingWaits,
}

impl Recording {
    /// The first step that takes out an entry while a cheaper one is waiting.
    ///
    /// A throw never lowers the cost, so a cheaper entry that comes later must descend from a
    /// cheaper one that was waiting. One pass backwards through the visits is therefore enough.
    pub(super) fn first_break(&self) -> Option<u32> {
        let entries = self.entries.iter().zip(&self.taken_at);
        let left_over = entries.filter(|&(_, &taken_at)| taken_at == NEVER);
        let mut least_later = left_over
            .map(|(entry, _)| entry.cost)
            .min()
            .unwrap_or(u32::MAX);
        let mut first_break = None;
        for visit in self.visits.iter().rev() {
            let cost = self.entry(visit.entry).cost;
            if least_later < cost {
                first_break = Some(visit.step);
            }
            least_later = least_later.min(cost);
        }
        first_break
    }
}

impl Player {
    /// Returns the first step at which the rule is broken, if that may be shown.
    pub fn first_break(&self) -> Result<u32, NoBreak> {
        match self.first_break {
            _ if self.holds_a_path() => Err(NoBreak::NothingWaits),
            Some(step) if self.can_reach(step) => Ok(step),
            _ if self.can_reach(self.recording().end_step) => Err(NoBreak::AlwaysHolds),
            _ => Err(NoBreak::HoldsSoFar),
        }
    }

    fn has_broken_the_rule(&self) -> bool {
        self.first_break().is_ok_and(|step| step <= self.step())
    }

    /// The nearest entry that was passed over when the one being expanded was taken out.
    pub fn passed_over(&self) -> Option<Entry> {
        let taken = self.expanding().filter(|_| self.has_broken_the_rule())?;
        let recording = self.recording();
        let cost = recording.entry(taken).cost;
        let nearest = recording.cheapest_waiting_below(cost, recording.taken_at(taken))?;
        Some(recording.entry(nearest))
    }

    /// The words for a square that should come out before another, and before all others.
    pub fn nearer_and_nearest(&self) -> (&'static str, &'static str) {
        match self.search().costs {
            CostRule::Throws => ("nearer", "nearest"),
            CostRule::FreeLadders | CostRule::Pips => ("cheaper", "cheapest"),
        }
    }

    /// Brute force has no such rule.
    pub fn rule_check(&self) -> Option<RuleCheck> {
        if self.holds_a_path() {
            return None;
        }
        let (nearer, nearest) = self.nearer_and_nearest();
        let rule = format!("the square taken out is the {nearest} one waiting");
        let (is_broken, words) = if let Some(other) = self.passed_over() {
            let (taken, other) = (self.square_of(self.current_entry()), other.square);
            (
                true,
                format!("Broken: {taken} was taken out, but {other} is {nearer}"),
            )
        } else if self.expanding().is_none() && self.has_broken_the_rule() {
            (
                true,
                format!("Broken earlier: a {nearer} square was left waiting"),
            )
        } else if self.event() == Event::Start {
            (false, format!("Rule: {rule}"))
        } else {
            (false, format!("Holds: {rule}"))
        };
        Some(RuleCheck { is_broken, words })
    }

    /// What is said at the step that first breaks the rule.
    pub(super) fn first_break_sentence(&self) -> Option<String> {
        if self.first_break() != Ok(self.step()) {
            return None;
        }
        let (taken, other) = (
            self.recording().entry(self.expanding()?),
            self.passed_over()?,
        );
        let distance = |entry: Entry| match self.search().costs {
            CostRule::Throws => counted(entry.throws, "throw"),
            CostRule::FreeLadders | CostRule::Pips => format!("cost {}", entry.cost),
        };
        Some(format!(
            "The rule first fails here: {} is taken out at {}, while {} waits at {}. What {} reaches now may have a better way through {}.",
            taken.square,
            distance(taken),
            other.square,
            distance(other),
            taken.square,
            other.square
        ))
    }
}
