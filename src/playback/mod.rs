//! A search that can be watched one step at a time.
//!
//! A [`Recording`] holds what a search reported, and a [`Player`] moves through it. The player's
//! [`Moment`] is all that is said about where it stands. `searches` has a description of each
//! search, from which come its sentences and its pseudocode. There are no keys or styles here.

mod frontier;
mod invariant;
mod line_by_line;
pub mod matrix;
mod moment;
mod player;
mod pseudocode;
mod quiz;
mod recorder;
mod recording;
mod rolls;
mod searches;
mod sentences;
mod state;
pub mod table;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

pub use frontier::{Frontier, FrontierItem, Slot};
pub use line_by_line::Stop;
pub use moment::{Moment, Remark};
pub use player::{Bookmark, Player, StepSize};
pub use pseudocode::{CodeLine, Variable};
pub use recording::{Entry, EntryId, Event, Position, Recording, RollResult};
pub use rolls::{RollList, RollOutcome, TriedRoll};
pub use searches::{Container, Description};
pub use state::{Distance, Known, SquareState};
pub use tree::{Node, Towards};
pub use verdict::verdict;
