//! The threads that run jobs, one for each kind of task.
//!
//! Each works through its jobs in order and passes over any that has been cancelled, so holding
//! down a key builds no backlog.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::{Job, JobId, Output, RescuePlan, Rescuer, Task};

/// This is [`Job::run`], except in the tests of a job that panics or never ends.
pub type RunJob = fn(Job, &Mutex<Rescuer>) -> Option<Output>;

pub struct Workers {
    solving: Worker<Job>,
    requests: Worker<Job>,
    disk: Worker<Job>,
    rubbish: Worker<Box<dyn Send>>,
    rescuer: Arc<Mutex<Rescuer>>,
}

impl Workers {
    /// `deliver` is called, on a worker's thread, with the output of each job.
    pub fn start(
        run: RunJob,
        rescuer: Rescuer,
        deliver: impl Fn(JobId, Output) + Clone + Send + 'static,
    ) -> Self {
        let rescuer = Arc::new(Mutex::new(rescuer));
        let shared_rescuer = Arc::clone(&rescuer);
        let run_and_deliver = move |job: Job| {
            let id = job.id;
            match catch_unwind(AssertUnwindSafe(|| run(job, &shared_rescuer))) {
                Ok(Some(output)) => deliver(id, output),
                Ok(None) => {}
                Err(_) => deliver(id, Output::Crashed),
            }
        };
        Self {
            solving: Worker::spawn(run_and_deliver.clone()),
            requests: Worker::spawn(run_and_deliver.clone()),
            disk: Worker::spawn(run_and_deliver),
            rubbish: Worker::spawn(drop),
            rescuer,
        }
    }

    pub fn send(&self, job: Job) {
        match job.task {
            Task::Solve { .. } => self.solving.send(job),
            Task::Request(..) => self.requests.send(job),
            Task::Disk(_) => self.disk.send(job),
        }
    }

    pub fn free(&self, rubbish: Box<dyn Send>) {
        self.rubbish.send(rubbish);
    }

    /// Waits for any save to end, and leaves the rescue files that `plan` asks for. Returns what
    /// to tell the user of them. Other work is of no use now, and is left behind.
    pub fn finish(self, plan: &RescuePlan) -> Vec<String> {
        self.disk.finish();
        Rescuer::lock(&self.rescuer).finish(plan)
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
