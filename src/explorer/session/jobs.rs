//! Slow work, which runs on other threads so that keys never wait for it.
//!
//! [`Session::spawn`] takes the work and what follows it. The work goes to a worker as a [`Job`],
//! and the caller keeps a [`Ticket`]. Dropping the ticket is the one way to cancel a job.

use super::{Effect, Session};
use crate::cancel::Cancel;

/// Each queue has a thread of its own, so a slow job holds up only those in the same queue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    /// Works out what the screen shows about a board.
    Solving,
    /// Does what the user has asked for.
    Request,
    /// Draws the pictures that are to be written to files.
    Export,
    /// Writes files. Its jobs run in order, so each sees what the last one wrote.
    Disk,
    /// Builds and runs a student's program.
    Program,
}

type FollowUp = Box<dyn FnOnce(&mut Session) + Send>;

pub struct Job {
    pub queue: Queue,
    cancel: Cancel,
    work: Box<dyn FnOnce(&Cancel) -> FollowUp + Send>,
}

/// A job whose work is done, on its way back to the app.
pub struct Finished {
    cancel: Cancel,
    follow_up: FollowUp,
}

#[must_use = "dropping a ticket cancels its job"]
pub struct Ticket {
    /// What the spinner says while the job runs.
    pub label: &'static str,
    cancel: Cancel,
}

impl Session {
    /// Runs `work` on a worker. Unless the ticket has been dropped, `then` is given its result.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        queue: Queue,
        label: &'static str,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Session) + Send + 'static,
    ) -> Ticket {
        let cancel = Cancel::default();
        self.emit(Effect::Start(Job {
            queue,
            cancel: cancel.clone(),
            work: Box::new(|cancel| {
                let result = work(cancel);
                Box::new(|session| then(result, session))
            }),
        }));
        Ticket { label, cancel }
    }
}

impl Job {
    /// Does the work. Returns `None` if the job was cancelled before it began.
    pub fn run(self) -> Option<Finished> {
        self.cancel.check().ok()?;
        Some(Finished {
            follow_up: (self.work)(&self.cancel),
            cancel: self.cancel,
        })
    }
}

impl Finished {
    pub fn deliver(self, session: &mut Session) {
        if self.cancel.check().is_err() {
            return session.free(self);
        }
        // This tells the ticket that its job is over.
        self.cancel.cancel();
        (self.follow_up)(session);
    }
}

impl Ticket {
    /// The flag that is set when the job has ended or been cancelled.
    pub fn flag(&self) -> Cancel {
        self.cancel.clone()
    }

    pub fn is_running(&self) -> bool {
        self.cancel.check().is_ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
