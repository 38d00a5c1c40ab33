//! Runs one process with limits on its time, its memory and its output.

use std::fmt;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::cleanup::Child;
use super::confine::{self, Confinement};
use super::memory;

/// The most bytes of a program's text that a reply or an error quotes.
pub const TEXT_LIMIT: usize = 2000;
/// A program that prints more bytes than this on standard output is ended.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// This many bytes are kept from the end of a pipe, which is enough for a sanitizer's report.
const END_LIMIT: usize = 1 << 16;
const POLL_INTERVAL: Duration = Duration::from_millis(1);
const MEMORY_INTERVAL: Duration = Duration::from_millis(40);
/// A child that left its process group can hold a pipe open for ever, so we wait only this long
/// for the pipes to close.
const PIPE_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy)]
pub enum Stop {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
}

pub struct Limits<'a> {
    pub time: Duration,
    pub confinement: Option<Confinement<'a>>,
    /// While this says so, there is no limit on what the process prints.
    pub may_flood: &'a dyn Fn() -> bool,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Stop::Exited(status) => write!(f, "it ended with {status}"),
            Stop::TimedOut => write!(f, "it took too long"),
            Stop::OutOfMemory => write!(f, "it used over {} of memory", memory::LIMIT_IN_WORDS),
            Stop::Flooded => write!(f, "it printed too much"),
        }
    }
}

/// How a process stopped, and what it printed.
pub struct Transcript {
    pub stop: Stop,
    pub stdout: Capture,
    pub stderr: Capture,
}

/// Runs a command until it ends or passes a limit, and then ends any children that it left.
pub fn run(
    mut command: Command,
    stdin: Stdio,
    stdout: Stdio,
    limits: Limits<'_>,
) -> io::Result<Transcript> {
    if let Some(confinement) = limits.confinement {
        command = confine::wrap(command, confinement);
    }
    command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
    let mut child = match limits.confinement {
        Some(confinement) => confine::spawn(command, confinement)?,
        None => Child::spawn(command)?,
    };
    let stdout = Capture::spawn(child.stdout.take())?;
    let stderr = Capture::spawn(child.stderr.take())?;
    let has_flooded = || stdout.has_overflowed() && !(limits.may_flood)();
    let mut stop = wait(&child, &has_flooded, limits.time)?;
    drop(child);

    let ended = Instant::now();
    while (stdout.is_open() || stderr.is_open()) && ended.elapsed() < PIPE_TIMEOUT {
        thread::sleep(POLL_INTERVAL);
    }
    // The last of the output may have passed the limit after the program exited.
    if has_flooded() {
        stop = Stop::Flooded;
    }
    Ok(Transcript {
        stop,
        stdout,
        stderr,
    })
}

fn wait(child: &Child, has_flooded: &dyn Fn() -> bool, timeout: Duration) -> io::Result<Stop> {
    let started = Instant::now();
    let mut measured = started;
    loop {
        if let Some(status) = child.exit_status()? {
            return Ok(Stop::Exited(status));
        }
        if has_flooded() {
            return Ok(Stop::Flooded);
        }
        if measured.elapsed() >= MEMORY_INTERVAL {
            if memory::used_by(child.group) > memory::LIMIT {
                return Ok(Stop::OutOfMemory);
            }
            measured = Instant::now();
        }
        if started.elapsed() >= timeout {
            return Ok(Stop::TimedOut);
        }
        thread::sleep(POLL_INTERVAL);
    }
}

/// The start and the end of what came through a pipe, which a thread of its own keeps empty.
pub struct Capture {
    kept: Arc<Mutex<KeptBytes>>,
    reader: Option<JoinHandle<io::Result<u64>>>,
}

#[derive(Default)]
struct KeptBytes {
    start: Vec<u8>,
    end: Vec<u8>,
    has_overflowed: bool,
}

impl Capture {
    fn spawn(pipe: Option<impl Read + Send + 'static>) -> io::Result<Capture> {
        let kept = Arc::default();
        let mut reader = None;
        if let Some(mut pipe) = pipe {
            let mut writer = CaptureWriter(Arc::downgrade(&kept));
            reader = Some(thread::Builder::new().spawn(move || io::copy(&mut pipe, &mut writer))?);
        }
        Ok(Capture { kept, reader })
    }

    pub fn start(&self) -> String {
        String::from_utf8_lossy(&lock(&self.kept).start).into_owned()
    }

    pub fn end(&self) -> String {
        String::from_utf8_lossy(&lock(&self.kept).end).into_owned()
    }

    fn has_overflowed(&self) -> bool {
        lock(&self.kept).has_overflowed
    }

    fn is_open(&self) -> bool {
        self.reader
            .as_ref()
            .is_some_and(|reader| !reader.is_finished())
    }
}

/// Writing fails once the capture is dropped, which stops the thread that reads the pipe.
struct CaptureWriter(Weak<Mutex<KeptBytes>>);

impl Write for CaptureWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let shared = self.0.upgrade().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut kept = lock(&shared);
        let room = OUTPUT_LIMIT - kept.start.len();
        kept.start.extend(&bytes[..bytes.len().min(room)]);
        kept.has_overflowed |= bytes.len() > room;
        kept.end.extend(bytes);
        let excess = kept.end.len().saturating_sub(END_LIMIT);
        kept.end.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn lock(kept: &Mutex<KeptBytes>) -> MutexGuard<'_, KeptBytes> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first `TEXT_LIMIT` bytes of a text, cut between two characters.
pub fn start_of(text: &str) -> &str {
    let mut cut = text.len().min(TEXT_LIMIT);
    while !text.is_char_boundary(cut) {
        cut -= 1;
    }
    &text[..cut]
}

/// The last `TEXT_LIMIT` bytes of a text, cut between two characters.
pub fn end_of(text: &str) -> &str {
    let mut cut = text.len().saturating_sub(TEXT_LIMIT);
    while !text.is_char_boundary(cut) {
        cut += 1;
    }
    &text[cut..]
}
