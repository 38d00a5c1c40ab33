//! A search that can be watched one step at a time.
//!
//! A [`Recording`] holds the steps that a search reported, and a [`Player`] moves through them.
//! `searches` has one description for each search, from which `words` and `pseudocode` say
//! what each step did. There are no keys or styles here.

pub mod matrix;
mod player;
pub mod pseudocode;
mod quiz;
mod recorder;
mod recording;
mod rule;
mod searches;
mod standing;
pub mod table;
#[cfg(test)]
mod tests;
mod tree;
mod variables;
mod verdict;
mod waiting;
mod words;
mod work;

pub use player::{Bookmark, Player, StepSize};
pub use recording::{Entry, EntryId, Event, Recording, RollResult};
pub use rule::RuleCheck;
pub use searches::{Container, Description};
pub use standing::SquareState;
pub use tree::{Node, Towards};
pub use verdict::verdict;
