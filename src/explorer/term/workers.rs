//! The threads that do slow work, so that the main thread is always free for keys.
//!
//! There is one thread for each kind of job, so a slow job never holds up one of another kind.
//! Each works through its jobs in order and passes over any that has been cancelled, so holding
//! down a key builds no backlog.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use super::events::Message;
use super::rescue::Rescuer;
use super::work;
use crate::explorer::app::{Finished, Job, Lane, Output, Work};

pub struct Workers {
    solving: Sender<Job>,
    requests: Sender<Job>,
    disk: Sender<Job>,
    disk_thread: JoinHandle<Option<Rescuer>>,
    rubbish: Sender<Box<dyn Send>>,
}

impl Workers {
    pub fn start(results: &Sender<Message>, rescuer: Rescuer) -> Self {
        let (rubbish, to_free) = channel();
        thread::spawn(move || to_free.into_iter().for_each(drop));
        let (solving, _) = spawn(results.clone(), None);
        let (requests, _) = spawn(results.clone(), None);
        let (disk, disk_thread) = spawn(results.clone(), Some(rescuer));
        Self {
            solving,
            requests,
            disk,
            disk_thread,
            rubbish,
        }
    }

    pub fn send(&self, job: Job) {
        let lane = match job.lane {
            Lane::Solving => &self.solving,
            Lane::Requests => &self.requests,
            Lane::Disk => &self.disk,
        };
        // A worker outlives even a panic in its job, so it is always there to receive.
        let _ = lane.send(job);
    }

    pub fn free(&self, rubbish: Box<dyn Send>) {
        let _ = self.rubbish.send(rubbish);
    }

    /// Waits for any save to end. Other work is of no use now, and is left behind.
    pub fn stop(self) -> Option<Rescuer> {
        drop(self.disk);
        self.disk_thread.join().ok()?
    }
}

fn spawn(
    results: Sender<Message>,
    mut rescuer: Option<Rescuer>,
) -> (Sender<Job>, JoinHandle<Option<Rescuer>>) {
    let (sender, jobs) = channel::<Job>();
    let thread = thread::spawn(move || {
        for job in jobs {
            let id = job.id;
            let finished = catch_unwind(AssertUnwindSafe(|| perform(job, rescuer.as_mut())));
            let crashed = Some(Finished {
                id,
                output: Output::Crashed,
            });
            if let Some(finished) = finished.unwrap_or(crashed) {
                let _ = results.send(Message::Finished(finished));
            }
        }
        rescuer
    });
    (sender, thread)
}

/// Returns `None` if the job was cancelled. Only the disk's thread has the rescuer.
pub fn perform(job: Job, rescuer: Option<&mut Rescuer>) -> Option<Finished> {
    job.cancel.check().ok()?;
    let output = match job.work {
        Work::Compute(task, snapshot) => task.run(&snapshot, &job.cancel).ok()?,
        Work::Open(source) => work::open(&source),
        Work::Disk(work) => work::on_disk(work, rescuer?),
    };
    Some(Finished { id: job.id, output })
}
