//! Slow work, which runs on other threads so that keys never wait for it.
//!
//! A [`Task`] says what is to be done. Starting it makes a [`Job`], which goes to a worker, and
//! a [`Ticket`], which the app keeps for as long as it wants the job's [`Output`]. Dropping the
//! ticket is the one way to cancel a job, and an output that matches no ticket is thrown away.

mod disk;
mod open;
mod recover;
mod request;
mod rescuer;
mod solve;
mod workers;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

pub use disk::{DiskTask, SaveOutcome, SaveRequest};
pub use open::{BoardToOpen, PairsOffer};
pub use recover::{FoundRescue, Recovery};
pub use request::{Explain, Request};
pub use rescuer::{RescuePlan, Rescuer};
pub use solve::{Figures, SolutionPart};
pub use workers::{RunJob, Workers};

use crate::analysis::odds::Mean;
use crate::board::Square;
use crate::cancel::Cancel;
use crate::explorer::editor::{Document, Editor, Snapshot};
use crate::playback::Player;
use crate::search::{Answer, Distances};

/// Each kind of task has a thread of its own, so a slow one holds up only those of its kind.
pub enum Task {
    /// Work out a part of what the screen shows about a board.
    Solve {
        part: SolutionPart,
        board: Snapshot,
        /// Picking a route needs these, so they come along if they are known.
        distances: Option<Arc<Distances>>,
    },
    /// Do what the user has asked for, with the board that was on screen then.
    Request(Request, Snapshot),
    Disk(DiskTask),
}

pub enum Output {
    Answer(Answer),
    Distances(Distances),
    Mean(Mean),
    Without(Square, Figures),
    /// The lines of a table that sets the searches side by side.
    Comparison(Vec<String>),
    /// A recorded search, and whether it had to go back from the bookmark's step.
    Lesson {
        player: Box<Player>,
        has_moved: bool,
    },
    Tree(Box<Player>),
    /// A title, and the lines to show under it.
    Text(&'static str, Vec<String>),
    /// A pasted, random or empty board, and what to say about it.
    Made(Box<Document>, &'static str),
    Opened(Box<Document>),
    PairsOffered(PairsOffer),
    /// Another board of the open file, and its index there.
    Built(usize, Box<Editor>),
    Recovered(Box<Recovery>),
    Saved(Box<SaveOutcome>),
    /// The rescue files are up to date, or else this is why not.
    Rescued(Option<String>),
    Rescues(Vec<FoundRescue>),
    /// It worked, and this says so.
    Done(String),
    Failed(String),
    /// The job panicked.
    Crashed,
}

/// A job and its ticket have the same id, which no other job has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JobId(u64);

pub struct Job {
    pub id: JobId,
    pub task: Task,
    cancel: Cancel,
}

pub struct Ticket {
    pub id: JobId,
    cancel: Cancel,
}

impl Job {
    pub fn new(task: Task) -> (Self, Ticket) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = JobId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let cancel = Cancel::default();
        let ticket = Ticket {
            id,
            cancel: cancel.clone(),
        };
        (Self { id, task, cancel }, ticket)
    }

    /// Does the work. Returns `None` if the job was cancelled.
    pub fn run(self, rescuer: &Mutex<Rescuer>) -> Option<Output> {
        self.cancel.check().ok()?;
        match self.task {
            Task::Solve {
                part,
                board,
                distances,
            } => part.solve(&board, distances.as_deref(), &self.cancel).ok(),
            Task::Request(request, board) => request.run(&board, &self.cancel).ok(),
            Task::Disk(task) => Some(task.run(&mut Rescuer::lock(rescuer))),
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
