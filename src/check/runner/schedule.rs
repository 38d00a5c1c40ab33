//! Runs a program on many inputs, on all cores, without spending long on one that never ends.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::{Program, RunInput};
use crate::check::Reply;

/// Once a program has hit a limit, its other runs get one part in this many of the time.
const HURRY: u32 = 8;
/// When this many hurried runs have not finished, no more are started.
pub const MOST_UNFINISHED: usize = 6;
/// A run of several boards gets extra time for each, but for no more than this many.
const MOST_ANSWERS_TIMED: usize = 10;

/// What the runs of one program have shown so far.
#[derive(Debug, Default)]
pub struct Pace {
    has_hit_a_limit: AtomicBool,
    /// The longest that one board has taken, in milliseconds.
    slowest: AtomicU64,
}

/// How many programs run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

impl Program {
    /// Runs the program once for each input, and calls `on_done` after each run. `timeout` is the
    /// time for one answer.
    ///
    /// A run gives a reply for each answer or, if it failed as a whole, a single reply. An input
    /// that was not given its full time, because the program had hit a limit, may have none.
    pub fn run_all(
        &self,
        inputs: &[RunInput],
        timeout: Duration,
        on_done: &(dyn Fn() + Sync),
    ) -> Vec<Vec<Reply>> {
        let results = vec![OnceLock::new(); inputs.len()];
        let (next_index, unfinished) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            while unfinished.load(Relaxed) < MOST_UNFINISHED {
                let index = next_index.fetch_add(1, Relaxed);
                let Some(input) = inputs.get(index) else {
                    break;
                };
                let replies = results[index].get_or_init(|| self.run_at_its_pace(input, timeout));
                if replies.first().is_none_or(Reply::has_hit_a_limit) {
                    unfinished.fetch_add(1, Relaxed);
                }
                on_done();
            }
        };
        thread::scope(|scope| {
            for _ in 0..cores().min(inputs.len()) {
                scope.spawn(work);
            }
        });
        let replies = |result: OnceLock<_>| result.into_inner().unwrap_or_default();
        results.into_iter().map(replies).collect()
    }

    fn run_at_its_pace(&self, input: &RunInput, timeout: Duration) -> Vec<Reply> {
        let Pace {
            has_hit_a_limit,
            slowest,
        } = &self.pace;
        let usual = Duration::from_millis(2 * slowest.load(Relaxed)).min(timeout);
        let timeout = timeout + usual * (input.answers.clamp(1, MOST_ANSWERS_TIMED) as u32 - 1);
        if has_hit_a_limit.load(Relaxed) {
            let mut replies = self.run(input, timeout / HURRY);
            replies.retain(|reply| *reply != Reply::TimedOut);
            return replies;
        }

        let started = Instant::now();
        let mut replies = self.run(input, timeout);
        // One timeout may only mean that the machine was busy, so the program gets a second try.
        if replies == [Reply::TimedOut] && !has_hit_a_limit.load(Relaxed) {
            replies = self.run(input, timeout);
        }
        if replies.iter().any(Reply::has_hit_a_limit) {
            has_hit_a_limit.store(true, Relaxed);
        } else if input.answers == 1 {
            slowest.fetch_max(started.elapsed().as_millis() as u64, Relaxed);
        }
        replies
    }
}
