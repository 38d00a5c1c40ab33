//! A line on standard error that shows that a slow command is still at work.
//!
//! It appears only on a terminal, and only when the command has printed nothing for a second.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// There is one terminal, so there is one of these.
static STATUS: LazyLock<Mutex<Status>> = LazyLock::new(|| {
    Mutex::new(Status {
        spinner: None,
        activity: None,
        pauses: 0,
        quiet_since: Instant::now(),
    })
});

struct Status {
    /// This is `None` while the line is not on the screen.
    spinner: Option<ProgressBar>,
    activity: Option<String>,
    /// How many calls of [`paused`] are under way.
    pauses: usize,
    quiet_since: Instant,
}

impl Status {
    fn lock() -> MutexGuard<'static, Self> {
        STATUS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn draw(&mut self, elapsed: Duration) {
        if self.pauses > 0 || self.quiet_since.elapsed() < DELAY {
            return;
        }
        let activity = self.activity.as_deref().unwrap_or("Working");
        let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
        spinner.set_message(format!("{activity} ({} s)", elapsed.as_secs()));
        spinner.tick();
    }

    fn erase(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }
}

/// Shows the line while a command runs.
pub fn during<T>(command: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return command();
    }
    let started = Instant::now();
    Status::lock().quiet_since = started;
    thread::scope(|scope| {
        // The channel closes when the command ends, and that stops the thread.
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                Status::lock().draw(started.elapsed());
            }
            Status::lock().erase();
        });
        command()
    })
}

/// Keeps the line off the screen while `work` prints, reads what the user types, or draws.
pub fn paused<T>(work: impl FnOnce() -> T) -> T {
    let mut status = Status::lock();
    status.erase();
    status.pauses += 1;
    drop(status);

    let result = work();

    let mut status = Status::lock();
    status.pauses -= 1;
    status.quiet_since = Instant::now();
    result
}

/// Says what the command is doing, in place of "Working".
pub fn describe(activity: String) {
    Status::lock().activity = Some(activity);
}

/// Counts the items as they are taken, as in "Drawing page 3 of 30".
pub fn counting<T>(
    activity: &str,
    items: impl ExactSizeIterator<Item = T>,
) -> impl Iterator<Item = T> {
    let total = items.len();
    items.zip(1..).map(move |(item, number)| {
        describe(format!("{activity} {number} of {total}"));
        item
    })
}

/// Standard output, which moves the line out of the way of what is printed.
pub struct Stdout {
    /// A pipe may lead to a pager, so only a file is sure not to reach the screen.
    may_reach_screen: bool,
}

pub fn stdout() -> Stdout {
    let metadata = same_file::Handle::stdout().and_then(|handle| handle.as_file().metadata());
    Stdout {
        may_reach_screen: !metadata.is_ok_and(|metadata| metadata.is_file()),
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.may_reach_screen {
            paused(|| io::stdout().write(bytes))
        } else {
            io::stdout().write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
