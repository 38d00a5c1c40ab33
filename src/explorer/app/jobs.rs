//! Slow work leaves the app as a [`Job`], and its result comes back as [`Finished`].
//!
//! The app keeps a [`Ticket`] for each job whose result it still wants. Dropping a ticket
//! cancels its job, and a result that matches no ticket is stale and is thrown away.

use std::path::PathBuf;

use super::files::Saving;
use super::solution::{Score, Solution};
use super::tasks::{Part, Task};
use super::{Effect, FoundRescue, SaveOutcome, SaveRequest, Shared, Sheet, Source};
use crate::analysis::odds::Mean;
use crate::board::Square;
use crate::cancel::Cancel;
use crate::explorer::editor::{Document, Save, Snapshot};
use crate::lesson::Player;
use crate::search::{Answer, Distances};

pub struct Job {
    pub id: u64,
    pub lane: Lane,
    pub cancel: Cancel,
    pub work: Work,
}

/// Jobs in one lane run one after another, and the lanes run side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Solving,
    Requests,
    Disk,
}

pub enum Work {
    Compute(Task, Snapshot),
    Open(Source),
    Disk(DiskWork),
}

pub enum DiskWork {
    Save(SaveRequest),
    /// Keep a rescue file for each of these boards, and for no other.
    Rescue(Vec<Save>),
    /// Look for the rescue files of earlier runs. This is the path of the open file.
    FindRescues(Option<PathBuf>),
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
    /// A recorded search, and whether it had to go back from the bookmark's step.
    Lesson {
        player: Box<Player>,
        has_moved: bool,
    },
    Tree(Box<Player>),
    Sheet(Sheet),
    /// A pasted, random or empty board, and what to say about it.
    Made(Box<Document>, &'static str),
    Opened(Box<Document>),
    Saved(SaveOutcome),
    /// The rescue files are up to date, or else this is why not.
    Rescued(Option<String>),
    Rescues(Vec<FoundRescue>),
    Failed(String),
    /// The job panicked.
    Crashed,
}

pub(super) struct Ticket {
    pub id: u64,
    cancel: Cancel,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[derive(Default)]
pub(super) struct Jobs {
    next_id: u64,
    /// The part of the solution that is being worked out.
    solving: Option<(Part, Ticket)>,
    /// The user has cancelled the solving of this revision of the board.
    pub is_solving_stopped: bool,
    /// What the user last asked for, with the words for the spinner.
    pub request: Option<(&'static str, Ticket)>,
    pub saving: Option<Saving>,
    pub rescuing: Option<Ticket>,
    pub finding_rescues: Option<Ticket>,
}

/// What the spinner says.
#[derive(Debug, Clone, Copy)]
pub struct Activity {
    pub words: &'static str,
    pub can_be_cancelled: bool,
}

impl Jobs {
    /// Whether the result of this job is still wanted. After this, it no longer is.
    pub fn redeem(&mut self, id: u64) -> bool {
        self.solving
            .take_if(|(_, ticket)| ticket.id == id)
            .is_some()
            || self
                .request
                .take_if(|(_, ticket)| ticket.id == id)
                .is_some()
            || self.rescuing.take_if(|ticket| ticket.id == id).is_some()
            || self
                .finding_rescues
                .take_if(|ticket| ticket.id == id)
                .is_some()
            || self
                .saving
                .as_ref()
                .is_some_and(|saving| saving.ticket.id == id)
    }

    /// The job that the user is waiting for. Rescue files are written without a word.
    pub fn activity(&self) -> Option<Activity> {
        let cancellable = |words| Activity {
            words,
            can_be_cancelled: true,
        };
        if let Some((words, _)) = self.request {
            Some(cancellable(words))
        } else if self.saving.is_some() {
            Some(Activity {
                words: "Saving",
                can_be_cancelled: false,
            })
        } else {
            self.solving
                .as_ref()
                .map(|(part, _)| cancellable(part.activity()))
        }
    }
}

impl Shared {
    /// Starts a task that the user has asked for, in place of any that they asked for before.
    pub fn request(&mut self, task: Task) {
        let words = task.activity();
        let work = Work::Compute(task, self.editor().snapshot());
        self.jobs.request = Some((words, self.start(Lane::Requests, work)));
    }

    pub fn request_opening(&mut self, source: Source) {
        self.jobs.request = Some(("Opening", self.start(Lane::Requests, Work::Open(source))));
    }

    pub fn start_on_disk(&mut self, work: DiskWork) -> Ticket {
        self.start(Lane::Disk, Work::Disk(work))
    }

    /// Cancels what the user asked for or, if there is no such job, the solving.
    pub fn cancel_job(&mut self) {
        if self.jobs.request.take().is_some() {
            self.say("Cancelled");
        } else if self.jobs.solving.take().is_some() {
            self.jobs.is_solving_stopped = true;
            self.say("Cancelled. Tab or an edit carries on solving");
        }
    }

    /// Drops what belongs to an older board, and starts on what is now most needed.
    pub fn keep_solving(&mut self, is_on_screen: bool) {
        let revision = self.editor().revision();
        if self.solution.revision != revision {
            let outdated = std::mem::replace(&mut self.solution, Solution::new(revision));
            self.free(outdated);
            self.jobs.solving = None;
            self.jobs.request = None;
            self.jobs.is_solving_stopped = false;
        }
        let is_wanted = is_on_screen && !self.jobs.is_solving_stopped;
        let missing = self.solution.missing_part(self.board(), self.cursor.square);
        let missing = missing.filter(|_| is_wanted);
        let running = self.jobs.solving.as_ref().map(|&(part, _)| part);
        if missing == running {
            return;
        }
        self.jobs.solving = missing.map(|part| {
            let task = Task::Solve(part, self.solution.distances.clone());
            let work = Work::Compute(task, self.editor().snapshot());
            (part, self.start(Lane::Solving, work))
        });
    }

    /// Handing hundreds of megabytes back to the system is slow too, so a worker does it.
    pub fn free(&mut self, rubbish: impl Send + 'static) {
        self.emit(Effect::Free(Box::new(rubbish)));
    }

    fn start(&mut self, lane: Lane, work: Work) -> Ticket {
        let ticket = Ticket {
            id: self.jobs.next_id,
            cancel: Cancel::default(),
        };
        self.jobs.next_id += 1;
        self.emit(Effect::Start(Job {
            id: ticket.id,
            lane,
            cancel: ticket.cancel.clone(),
            work,
        }));
        ticket
    }
}
