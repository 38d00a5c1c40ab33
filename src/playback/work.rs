//! The work that a search has done so far, which is what shows that BFS is O(N).

use super::Player;
use crate::words::grouped;

/// The counts, ready to be written.
#[derive(Debug, PartialEq, Eq)]
pub struct Work {
    pub taken: String,
    pub rolls: String,
    /// `6×100`: the rolls that there would be if every square were expanded. A search that may
    /// expand a square twice has no such bound.
    pub most_rolls: Option<String>,
}

impl Player {
    pub fn work(&self) -> Work {
        let counts = self.recording().counts_at(self.step());
        let (die, squares) = (self.board().die(), self.board().squares());
        let is_bounded = self.description().expands_once;
        Work {
            taken: grouped(counts.taken as u64),
            rolls: grouped(counts.rolls as u64),
            most_rolls: is_bounded.then(|| format!("{die}×{squares}")),
        }
    }
}
