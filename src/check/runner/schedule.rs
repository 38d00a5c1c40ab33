//! Runs a program on many inputs, on all cores, without spending long on one that never ends.
//!
//! The replies are those that running the inputs one by one would give, so they do not depend on
//! the number of cores or on which run happens to end first.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Program, RunInput};
use crate::check::Reply;

/// Once a program has hit a limit, the time for its later runs is divided by this.
const TIMEOUT_DIVISOR: u32 = 8;
/// When this many runs have not finished, no more are started.
pub const MOST_UNFINISHED: usize = 6;
/// A run of several boards gets extra time for each, but for no more than this many.
const MOST_ANSWERS_TIMED: usize = 10;

/// What the runs of one program have shown so far.
#[derive(Debug, Default, Clone, Copy)]
pub struct Pace {
    has_hit_a_limit: bool,
    /// The most CPU time that one board has taken.
    slowest: Duration,
}

impl Pace {
    /// `timeout` is the time for one answer.
    fn time_for(self, input: &RunInput, timeout: Duration) -> Duration {
        let for_each_more = (2 * self.slowest).min(timeout);
        let more_answers = input.answers.clamp(1, MOST_ANSWERS_TIMED) as u32 - 1;
        let full_time = timeout + for_each_more * more_answers;
        if self.has_hit_a_limit {
            full_time / TIMEOUT_DIVISOR
        } else {
            full_time
        }
    }
}

/// The replies of one run, and its CPU time.
type TimedReplies = (Vec<Reply>, Duration);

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
        let mut pace = *lock(&self.pace);
        let runs = self.run_on_all_cores(inputs, timeout, pace, on_done);

        // A run may have had more time than it was due, as it began before an earlier one ended.
        let mut results = vec![Vec::new(); inputs.len()];
        let mut unfinished = 0;
        for (index, (replies, cpu_time)) in runs.into_iter().enumerate() {
            let input = &inputs[index];
            let was_stopped = replies.iter().any(Reply::has_hit_a_limit);
            let is_passed_over =
                pace.has_hit_a_limit && (was_stopped || cpu_time >= pace.time_for(input, timeout));
            if !is_passed_over {
                results[index] = replies;
            }
            if was_stopped || is_passed_over {
                pace.has_hit_a_limit = true;
                unfinished += 1;
            } else if input.answers == 1 {
                pace.slowest = pace.slowest.max(cpu_time);
            }
            if unfinished == MOST_UNFINISHED {
                break;
            }
        }
        *lock(&self.pace) = pace;
        results
    }

    /// Starts the inputs in order, until too many runs have had to be stopped.
    fn run_on_all_cores(
        &self,
        inputs: &[RunInput],
        timeout: Duration,
        pace: Pace,
        on_done: &(dyn Fn() + Sync),
    ) -> Vec<TimedReplies> {
        let runs = vec![OnceLock::new(); inputs.len()];
        let (next_index, stopped) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let first_stopped = AtomicUsize::new(usize::MAX);
        let work = || {
            while stopped.load(Relaxed) < MOST_UNFINISHED {
                let index = next_index.fetch_add(1, Relaxed);
                let Some(input) = inputs.get(index) else {
                    break;
                };
                let mut pace = pace;
                pace.has_hit_a_limit |= first_stopped.load(Relaxed) < index;
                let time = pace.time_for(input, timeout);
                let (replies, _) = runs[index].get_or_init(|| self.run_timed(input, time));
                if replies.iter().any(Reply::has_hit_a_limit) {
                    first_stopped.fetch_min(index, Relaxed);
                    stopped.fetch_add(1, Relaxed);
                }
                on_done();
            }
        };
        thread::scope(|scope| {
            for _ in 0..cores().min(inputs.len()) {
                scope.spawn(work);
            }
        });
        runs.into_iter().map_while(OnceLock::into_inner).collect()
    }
}

fn lock(pace: &Mutex<Pace>) -> MutexGuard<'_, Pace> {
    pace.lock().unwrap_or_else(PoisonError::into_inner)
}
