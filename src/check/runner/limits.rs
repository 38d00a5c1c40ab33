//! What a program may use, and the meter that stops it when it uses more.
//!
//! Time is the program's own CPU time, so other work on the machine does not count against it.

use std::fmt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::usage::{self, Group, Usage};

/// In bytes. A limit on address space would be simpler than measuring, but Java, Node and
/// AddressSanitizer reserve far more than they use.
const MOST_MEMORY: u64 = 1 << 30;
/// In bytes.
pub const MOST_ON_DISK: u64 = 256 << 20;
pub const MOST_FILES: usize = 5_000;
pub const MOST_PROCESSES: usize = 64;
pub const MOST_THREADS: usize = 512;

/// A program that sleeps or waits uses no CPU time. It may do so for this many times its limit.
const WAITING_MULTIPLE: u32 = 3;
/// However busy the machine is, a run ends this long after its CPU time and waiting time would have.
const LONGEST_DELAY: Duration = Duration::from_secs(300);
const SAMPLE_INTERVAL: Duration = Duration::from_millis(40);

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Exited(ExitStatus),
    TimedOut,
    Exceeded(Resource),
    Flooded,
    Cancelled,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    Memory,
    Disk,
    Processes,
}

impl Stop {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "it ended with {status}"),
            Self::TimedOut => write!(f, "it took too long"),
            Self::Exceeded(resource) => write!(f, "it passed the limit of {}", resource.limit()),
            Self::Flooded => write!(f, "it printed too much"),
            Self::Cancelled => write!(f, "it was cancelled"),
        }
    }
}

impl Resource {
    /// These words follow "the limit of".
    pub fn limit(self) -> String {
        match self {
            Self::Memory => format!("{} GiB of memory", MOST_MEMORY >> 30),
            Self::Disk => format!("{} MiB or {MOST_FILES} files on disk", MOST_ON_DISK >> 20),
            Self::Processes => format!("{MOST_PROCESSES} processes or {MOST_THREADS} threads"),
        }
    }

    /// These words follow "It".
    pub fn what_it_did(self) -> &'static str {
        match self {
            Self::Memory => "ran out of memory",
            Self::Disk => "wrote too much to disk",
            Self::Processes => "started too many processes or threads",
        }
    }
}

/// Measures one running program, together with its children.
pub struct Meter<'a> {
    group: Group,
    /// The folder that it writes in.
    folder: &'a Path,
    cpu_limit: Duration,
    pub cpu_time: Duration,
    waiting_time: Duration,
    started: Instant,
    last_sample: Instant,
}

impl<'a> Meter<'a> {
    pub fn start(group: u32, folder: &'a Path, cpu_limit: Duration) -> Self {
        let now = Instant::now();
        Self {
            group: Group::new(group),
            folder,
            cpu_limit,
            cpu_time: Duration::ZERO,
            waiting_time: Duration::ZERO,
            started: now,
            last_sample: now,
        }
    }

    /// Takes a sample if one is due, and tells which limit the program has passed.
    pub fn passed_limit(&mut self) -> Option<Stop> {
        if self.last_sample.elapsed() < SAMPLE_INTERVAL {
            return None;
        }
        let usage = self.group.usage(self.folder);
        self.last_sample = Instant::now();
        self.cpu_time = self.cpu_time.max(usage.cpu_time);
        if !usage.wants_to_run {
            self.waiting_time += SAMPLE_INTERVAL;
        }
        match self.exceeded_by(&usage) {
            Some(resource) => Some(Stop::Exceeded(resource)),
            None => self.is_out_of_time().then_some(Stop::TimedOut),
        }
    }

    /// How long to sleep before asking again. A short run is asked often, so that it is not held up.
    pub fn pause(&self) -> Duration {
        (self.started.elapsed() / 16).clamp(Duration::from_millis(1), SAMPLE_INTERVAL / 4)
    }

    /// A quick program can do this between two samples, so it is asked again at the end.
    pub fn has_filled_its_folder(&self) -> bool {
        usage::of_folder(self.folder) > MOST_ON_DISK
    }

    fn exceeded_by(&self, usage: &Usage) -> Option<Resource> {
        let on_disk = || usage::of_folder(self.folder).saturating_add(usage.in_deleted_files);
        if usage.processes > MOST_PROCESSES || usage.threads > MOST_THREADS {
            Some(Resource::Processes)
        } else if usage.memory > MOST_MEMORY {
            Some(Resource::Memory)
        } else if on_disk() > MOST_ON_DISK {
            Some(Resource::Disk)
        } else {
            None
        }
    }

    fn is_out_of_time(&self) -> bool {
        let waiting_limit = self.cpu_limit * WAITING_MULTIPLE;
        self.cpu_time >= self.cpu_limit
            || self.waiting_time >= waiting_limit
            || self.started.elapsed() >= self.cpu_limit + waiting_limit + LONGEST_DELAY
    }
}
