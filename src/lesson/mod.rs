//! A search that can be watched one step at a time.
//!
//! A [`Recording`] holds the steps that a search reported, a [`Player`] moves through them,
//! and `words` and `pseudocode` say what each step did. There are no keys or styles here.

mod player;
pub mod pseudocode;
mod quiz;
mod recorder;
mod recording;
pub mod table;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;
mod words;

pub use player::{Bookmark, Player, SquareState, StepSize};
pub use recording::{Entry, EntryId, Event, Recording, RollResult};
pub use tree::{Node, Towards, TreeView};
pub use verdict::{Tally, verdict};
