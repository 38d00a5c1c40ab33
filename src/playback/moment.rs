//! All that is said about one moment of a search, as plain data.
//!
//! The terminal's panel, the slides and the web page each draw a [`Moment`], so they agree.

use super::{CodeLine, Frontier, Player, RollList, StepSize, Variable, pseudocode};
use crate::words::grouped;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    /// The search's name: `BFS`.
    pub search: &'static str,
    /// `Step 7 of 12`, or `Step 7` while the answer is hidden.
    pub progress: String,
    /// What has just happened.
    pub sentence: String,
    pub rolls: RollList,
    pub frontier: Frontier,
    /// Whether the nearest square was taken out. It is the point when one was missed.
    pub invariant: Option<Remark>,
    pub work: Remark,
    pub code: Vec<CodeLine>,
    /// The variables of the pseudocode that have a value.
    pub variables: Vec<Variable>,
}

/// A line that is shown when it is asked for, or when it is the point of the step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub is_the_point: bool,
    /// It says that the search has gone wrong.
    pub is_warning: bool,
}

impl Moment {
    /// The remarks that are the point of this step or, if they are asked for, all of them.
    pub fn remarks(&self, is_asked: bool) -> impl Iterator<Item = &Remark> {
        let all = self.invariant.iter().chain([&self.work]);
        all.filter(move |remark| is_asked || remark.is_the_point)
    }
}

impl Player {
    pub fn moment(&self) -> Moment {
        let progress = if self.is_answer_hidden() {
            format!("Step {}", self.step())
        } else {
            format!("Step {} of {}", self.step(), self.last_step())
        };
        Moment {
            search: self.description().title,
            progress,
            sentence: self.sentence(),
            rolls: self.roll_list(),
            frontier: self.frontier(),
            invariant: self.invariant(),
            work: self.work_so_far(),
            code: pseudocode::lines(self),
            variables: pseudocode::variables(self),
        }
    }

    /// The counts that show that BFS is O(N). At the end, any other search's verdict has them.
    fn work_so_far(&self) -> Remark {
        let work = self.recording().work_at(self.position());
        let rolls = if work.rolls_tried == 1 {
            "roll"
        } else {
            "rolls"
        };
        let mut text = format!(
            "So far: {} taken out, {} {rolls} tried",
            grouped(work.squares_taken),
            grouped(work.rolls_tried)
        );
        if self.description().expands_once {
            text += &format!(" ≤ {}×{}", self.board().die(), self.board().squares());
        }
        let is_over = self.position() == self.last_position();
        Remark {
            text,
            is_the_point: (is_over && self.verdict.is_none())
                || self.summed_up() == Some(StepSize::Length),
            is_warning: false,
        }
    }
}
