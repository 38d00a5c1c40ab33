//! Showing the board as LeetCode's matrix. It is only a view: the explorer's keys go on working.

use crate::explorer::app::Shared;
use crate::playback::matrix;

impl Shared {
    /// The board comes back if an edit leaves it with no square shape.
    pub fn shows_matrix(&self) -> bool {
        self.wants_matrix && matrix::side(self.board()).is_some()
    }

    pub fn toggle_matrix(&mut self) {
        self.wants_matrix = !self.shows_matrix();
        if !self.wants_matrix {
            self.say("");
        } else if self.shows_matrix() {
            self.say("A cell holds where its square's jump ends, or -1. The sums round down");
        } else {
            self.wants_matrix = false;
            self.warn("LeetCode's matrix is n by n, and this board is not square");
        }
    }
}
