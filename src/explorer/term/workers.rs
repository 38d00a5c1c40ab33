//! The threads that run jobs, one for each queue.
//!
//! Each works through its jobs in order and skips any that has been cancelled, so holding down a
//! key builds no backlog.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use crate::explorer::app::Message;
use crate::explorer::session::jobs::{Job, Queue};

pub struct Workers {
    solving: Worker<Job>,
    requests: Worker<Job>,
    exports: Worker<Job>,
    disk: Worker<Job>,
    programs: Worker<Job>,
    rubbish: Worker<Box<dyn Send>>,
}

impl Workers {
    /// `deliver` is called, on a worker's thread, when each job ends.
    pub fn start(deliver: impl Fn(Message) + Clone + Send + 'static) -> Self {
        let run = move |job: Job| match catch_unwind(AssertUnwindSafe(|| job.run())) {
            Ok(Some(finished)) => deliver(Message::Finished(finished)),
            Ok(None) => {}
            Err(_) => deliver(Message::JobPanicked),
        };
        Self {
            solving: Worker::spawn(run.clone()),
            requests: Worker::spawn(run.clone()),
            exports: Worker::spawn(run.clone()),
            disk: Worker::spawn(run.clone()),
            programs: Worker::spawn(run),
            rubbish: Worker::spawn(drop),
        }
    }

    pub fn send(&self, job: Job) {
        match job.queue {
            Queue::Solving => self.solving.send(job),
            Queue::Request => self.requests.send(job),
            Queue::Export => self.exports.send(job),
            Queue::Disk => self.disk.send(job),
            Queue::Program => self.programs.send(job),
        }
    }

    pub fn free(&self, rubbish: Box<dyn Send>) {
        self.rubbish.send(rubbish);
    }

    /// Waits until every file is written, and calls `then`. That has to cancel any student's program,
    /// whose end is waited for too. Other work is of no use now, and is left behind.
    pub fn finish<T>(self, then: impl FnOnce() -> T) -> T {
        self.disk.finish();
        let result = then();
        self.programs.finish();
        result
    }
}

/// A thread that deals with whatever it is sent, in order.
struct Worker<T> {
    inbox: Sender<T>,
    thread: JoinHandle<()>,
}

impl<T: Send + 'static> Worker<T> {
    fn spawn(deal_with: impl Fn(T) + Send + 'static) -> Self {
        let (inbox, received) = channel();
        let thread = thread::spawn(move || received.into_iter().for_each(deal_with));
        Self { inbox, thread }
    }

    fn send(&self, item: T) {
        // A worker outlives even a panic in its job, so it is always there to receive.
        let _ = self.inbox.send(item);
    }

    fn finish(self) {
        drop(self.inbox);
        let _ = self.thread.join();
    }
}
