//! One description for each search: its container, its pseudocode and its sentences.
//!
//! To add a search, write it in `search/`, name it in [`Variant`], and describe it in a file here.

mod bfs;
mod brute_force;
mod dijkstra;
mod mark_late;
mod stack;

use super::pseudocode::{Assignment, Stage};
use super::verdict::Tally;
use super::{Entry, EntryId, Player, StepSize};
use crate::board::Throw;
use crate::search::Variant;

/// Where a search keeps the squares that it has yet to deal with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Container {
    /// The oldest entry leaves first.
    Queue,
    /// The newest entry leaves first.
    Stack,
    /// The cheapest entry leaves first.
    Heap,
    /// Nothing waits. The search holds only the way from the start to where it stands.
    Path,
}

pub struct Description {
    pub title: &'static str,
    /// What it shows, in a line.
    pub point: &'static str,
    pub container: Container,
    pub step_sizes: &'static [StepSize],
    /// Whether its distances are costs. Otherwise they are numbers of throws.
    pub uses_costs: bool,
    /// Whether it stores each square's parent, and walks back through them at the end.
    pub keeps_parents: bool,
    /// Whether it tries each square's rolls once at most.
    pub(super) expands_once: bool,
    /// Whether it is BFS with a fault. The lines that differ from BFS's are then marked.
    pub(super) is_broken_bfs: bool,
    /// At most 14 lines of 25 columns, to fit the panel at 80×24. `DIE` stands for the die's faces.
    pub(super) code: &'static [(Stage, &'static str)],
    /// The values of its variables: those of the square, and those of a throw from that square.
    pub(super) square_variables: fn(&Player, EntryId) -> Vec<Assignment>,
    pub(super) throw_variables: fn(&Player, EntryId, Throw) -> Vec<Assignment>,
    pub(super) sentences: Sentences,
}

/// What is said at each kind of step.
pub(super) struct Sentences {
    pub opening: fn(&Player) -> String,
    pub took: fn(&Player, EntryId) -> String,
    /// It is given the throw, and the entry that the throw added.
    pub added: fn(&Player, Throw, EntryId) -> String,
    pub skipped: fn(&Player, Throw) -> String,
    pub finished: fn(&Player, EntryId) -> String,
    /// Follows a square's number, to tell a student why it was not added.
    pub why_skipped: &'static str,
    /// Sets the search's own figures beside BFS's. BFS itself has no verdict.
    pub verdict: Option<fn(own: Tally, bfs: Tally) -> String>,
}

impl Description {
    pub fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Bfs => &bfs::BFS,
            Variant::Stack => &stack::STACK,
            Variant::MarkLate => &mark_late::MARK_LATE,
            Variant::Dijkstra => &dijkstra::DIJKSTRA,
            Variant::BruteForce => &brute_force::BRUTE_FORCE,
        }
    }

    /// How far away the search takes an entry to be.
    pub(super) fn dist_of(&self, entry: Entry) -> u32 {
        if self.uses_costs {
            entry.cost
        } else {
            entry.throws
        }
    }
}

impl Container {
    pub fn name(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Stack => "stack",
            Self::Heap => "heap",
            Self::Path => "path",
        }
    }

    /// The words for its two ends, as it is drawn from left to right.
    pub(super) fn ends(self) -> [&'static str; 2] {
        match self {
            Self::Queue => ["front", "back"],
            Self::Stack => ["bottom", "top"],
            Self::Heap => ["cheapest", ""],
            Self::Path => ["start", "here"],
        }
    }

    /// Whether the newest entry is the next to leave.
    pub(super) fn works_at_the_back(self) -> bool {
        matches!(self, Self::Stack | Self::Path)
    }
}
