//! Slow work leaves the app as a [`Job`], and its result comes back as [`Finished`].
//!
//! The app keeps a [`Ticket`] for each job whose result it still wants. A result that
//! matches no ticket is stale, and is dropped.

use std::path::PathBuf;

use super::solution::{Score, Solution};
use super::tasks::{Part, Task};
use super::{Effect, SaveOutcome, SaveRequest, Shared, Sheet};
use crate::analysis::odds::Mean;
use crate::board::Square;
use crate::builtin::Builtin;
use crate::editor::{Document, Save, Snapshot};
use crate::lesson::Player;
use crate::search::{Answer, Distances};

pub struct Job {
    pub id: u64,
    pub work: Work,
}

pub enum Work {
    Compute(Task, Snapshot),
    Open(PathBuf),
    OpenBuiltin(Builtin),
    Save(Save, SaveRequest),
}

pub struct Finished {
    pub id: u64,
    pub output: Output,
}

pub enum Output {
    Answer(Answer),
    Distances(Distances),
    Mean(Mean),
    Without(Square, Score),
    Lesson(Box<Player>),
    Sheet(Sheet),
    /// A pasted or random board, and what to say about it.
    Made(Box<Document>, &'static str),
    /// A board that was opened, and a warning if it has edits waiting in a rescue file.
    Opened(Box<Document>, Option<String>),
    Saved(SaveOutcome),
    Failed(String),
}

struct Ticket {
    id: u64,
}

#[derive(Default)]
pub(super) struct Jobs {
    next_id: u64,
    /// The part of the solution that is being worked out.
    solving: Option<(Part, Ticket)>,
    /// What the user last asked for.
    request: Option<Ticket>,
}

impl Jobs {
    /// Whether the result of this job is still wanted. After this, it no longer is.
    pub fn redeem(&mut self, id: u64) -> bool {
        self.solving
            .take_if(|(_, ticket)| ticket.id == id)
            .is_some()
            || self.request.take_if(|ticket| ticket.id == id).is_some()
    }
}

impl Shared {
    /// Starts a task that the user has asked for, on the board as it stands.
    pub fn request(&mut self, task: Task) {
        self.request_work(Work::Compute(task, self.editor().snapshot()));
    }

    pub fn request_work(&mut self, work: Work) {
        self.jobs.request = Some(self.start(work));
    }

    /// Drops what was known about an older board, and starts on what is now most needed.
    pub fn keep_solving(&mut self, is_wanted: bool) {
        let revision = self.editor().revision();
        if self.solution.revision != revision {
            self.solution = Solution::new(revision);
            self.jobs.solving = None;
        }
        let missing = self.solution.missing_part(self.board(), self.cursor.square);
        let missing = missing.filter(|_| is_wanted);
        let running = self.jobs.solving.as_ref().map(|&(part, _)| part);
        if missing == running {
            return;
        }
        self.jobs.solving = missing.map(|part| {
            let task = Task::Solve(part, self.solution.distances.clone());
            (
                part,
                self.start(Work::Compute(task, self.editor().snapshot())),
            )
        });
    }

    fn start(&mut self, work: Work) -> Ticket {
        let id = self.jobs.next_id;
        self.jobs.next_id += 1;
        self.emit(Effect::Start(Job { id, work }));
        Ticket { id }
    }
}
