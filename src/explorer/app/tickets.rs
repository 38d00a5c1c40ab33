//! Starting and cancelling jobs. The app holds a ticket for each job whose output it wants.

use super::solution::Solution;
use super::{Effect, Shared};
use crate::explorer::jobs::{DiskTask, Job, JobId, Request, SolutionPart, Task, Ticket};

#[derive(Default)]
pub(super) struct Tickets {
    /// The part of the solution that is being worked out.
    solving: Option<(SolutionPart, Ticket)>,
    /// The user has cancelled the solving of this revision of the board.
    is_solving_stopped: bool,
    request: Option<Requested>,
    pub saving: Option<Ticket>,
    pub rescuing: Option<Ticket>,
    pub finding_rescues: Option<Ticket>,
    pub deleting: Vec<Ticket>,
}

/// What the user last asked for.
struct Requested {
    ticket: Ticket,
    /// What the spinner says.
    words: &'static str,
    /// If it is another board of the open file, the index of that board.
    board_index: Option<usize>,
}

/// What the spinner says.
#[derive(Debug, Clone, Copy)]
pub struct Activity {
    pub words: &'static str,
    pub can_be_cancelled: bool,
}

impl Tickets {
    /// Gives up the ticket of a job that has finished. Returns whether there was one.
    pub fn hand_in(&mut self, id: JobId) -> bool {
        let solving = self.solving.take_if(|(_, ticket)| ticket.id == id);
        let request = self.request.take_if(|request| request.ticket.id == id);
        let on_disk = [
            &mut self.saving,
            &mut self.rescuing,
            &mut self.finding_rescues,
        ]
        .into_iter()
        .find_map(|held| held.take_if(|ticket| ticket.id == id));
        let deleting = self
            .deleting
            .extract_if(.., |ticket| ticket.id == id)
            .next();
        deleting.is_some() || solving.is_some() || request.is_some() || on_disk.is_some()
    }

    /// The job that the user is waiting for. Rescue files are written without a word.
    pub fn activity(&self) -> Option<Activity> {
        let cancellable = |words| Activity {
            words,
            can_be_cancelled: true,
        };
        if let Some(request) = &self.request {
            Some(cancellable(request.words))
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
    /// Starts what the user has asked for, in place of anything that they asked for before.
    pub fn request(&mut self, request: Request) {
        let words = request.activity();
        let board_index = match request {
            Request::Build(_, index) => Some(index),
            _ => None,
        };
        let ticket = self.start(Task::Request(request, self.editor().snapshot()));
        self.tickets.request = Some(Requested {
            ticket,
            words,
            board_index,
        });
    }

    pub fn board_being_built(&self) -> Option<usize> {
        self.tickets.request.as_ref()?.board_index
    }

    pub fn has_request(&self) -> bool {
        self.tickets.request.is_some()
    }

    pub fn cancel_request(&mut self) {
        self.tickets.request = None;
    }

    pub fn start_on_disk(&mut self, task: DiskTask) -> Ticket {
        self.start(Task::Disk(task))
    }

    /// Cancels what the user asked for or, if there is no such job, the solving.
    pub fn cancel_job(&mut self) {
        if self.has_request() {
            self.cancel_request();
            self.say("Cancelled");
        } else if self.tickets.solving.take().is_some() {
            self.tickets.is_solving_stopped = true;
            self.say("Cancelled. Tab or an edit carries on solving");
        }
    }

    pub fn resume_solving(&mut self) {
        self.tickets.is_solving_stopped = false;
    }

    /// Drops what belongs to an older board, and starts on what is now most needed.
    pub fn keep_solving(&mut self, is_on_screen: bool) {
        let revision = self.editor().revision();
        if self.solution.revision != revision {
            let outdated = std::mem::replace(&mut self.solution, Solution::new(revision));
            self.free(outdated);
            self.tickets.solving = None;
            self.cancel_request();
            self.resume_solving();
        }
        let is_wanted = is_on_screen && !self.tickets.is_solving_stopped;
        let missing = self.solution.missing_part(self.board(), self.cursor.square);
        let missing = missing.filter(|_| is_wanted);
        let running = self.tickets.solving.as_ref().map(|&(part, _)| part);
        if missing == running {
            return;
        }
        self.tickets.solving = missing.map(|part| {
            let task = Task::Solve {
                part,
                board: self.editor().snapshot(),
                distances: self.solution.distances.clone(),
            };
            (part, self.start(task))
        });
    }

    /// Handing hundreds of megabytes back to the system is slow too, so a worker does it.
    pub fn free(&mut self, rubbish: impl Send + 'static) {
        self.emit(Effect::Free(Box::new(rubbish)));
    }

    fn start(&mut self, task: Task) -> Ticket {
        let (job, ticket) = Job::new(task);
        self.emit(Effect::Start(job));
        ticket
    }
}
