//! Runs one process under the limits, and collects what it prints and writes.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::cleanup::Child;
use super::confine::{self, Confinement};
use super::limits::{Meter, Resource, Stop};
use crate::cancel::Cancel;

/// The most bytes of a program's text that a reply or an error quotes.
pub const TEXT_LIMIT: usize = 2000;
/// A program that prints more bytes than this on standard output is ended, unless it has made the
/// answer file.
const OUTPUT_LIMIT: usize = 1 << 20;
/// This many bytes are kept from the end of a pipe, which is enough for a sanitizer's report.
const END_LIMIT: usize = 1 << 16;
/// This many bytes of the answer file are read.
const ANSWER_LIMIT: u64 = 16 << 20;
/// Coursework often opens files of these two names.
const INPUT_FILE: &str = "input.txt";
pub const ANSWER_FILE: &str = "output.txt";
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// An unconfined child can leave its process group and hold a pipe open for ever, so we wait only
/// this long for the pipes to close.
const PIPE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Conditions<'a> {
    /// The scratch folder, which has the input and answer files.
    pub folder: &'a Path,
    pub input: &'a str,
    pub cpu_time: Duration,
    /// If this is given, the process is confined to these paths and the scratch folder.
    pub readable: Option<&'a [PathBuf]>,
    pub cancel: &'a Cancel,
}

/// How a process stopped, and what it left.
#[derive(Debug)]
pub struct Run {
    pub stop: Stop,
    /// The start of its standard output.
    pub printed: String,
    /// The end of its error output, where a crash is reported.
    pub errors: String,
    /// The start of its error output, where a compiler's first error is.
    pub(super) first_errors: String,
    /// What it wrote to the answer file.
    pub written: String,
    pub cpu_time: Duration,
}

/// Runs a command until it ends or passes a limit, and then ends any children that it left.
pub fn run(command: Command, conditions: Conditions<'_>) -> io::Result<Run> {
    let answer_file = conditions.folder.join(ANSWER_FILE);
    let mut child = start(command, &conditions)?;
    let stdout = Capture::spawn(child.stdout.take())?;
    let stderr = Capture::spawn(child.stderr.take())?;
    let has_flooded = || stdout.has_overflowed() && !answer_file.exists();
    let mut meter = Meter::start(child.group, conditions.folder, conditions.cpu_time);
    let mut stop = loop {
        if let Some(status) = child.exit_status()? {
            break Stop::Exited(status);
        } else if conditions.cancel.check().is_err() {
            break Stop::Cancelled;
        } else if has_flooded() {
            break Stop::Flooded;
        } else if let Some(stop) = meter.passed_limit() {
            break stop;
        }
        thread::sleep(meter.pause());
    };
    drop(child);

    let ended = Instant::now();
    while (stdout.is_open() || stderr.is_open()) && ended.elapsed() < PIPE_TIMEOUT {
        thread::sleep(POLL_INTERVAL);
    }
    // It may have passed these limits just before it exited.
    if has_flooded() {
        stop = Stop::Flooded;
    } else if meter.has_filled_its_folder() {
        stop = Stop::Exceeded(Resource::Disk);
    }
    Ok(Run {
        stop,
        printed: stdout.start(),
        errors: stderr.end(),
        first_errors: stderr.start(),
        written: read_answers(&answer_file)?,
        cpu_time: meter.cpu_time,
    })
}

fn start(mut command: Command, conditions: &Conditions<'_>) -> io::Result<Child> {
    // The input is a file because writing to a pipe would block if the program never read it.
    let input_file = conditions.folder.join(INPUT_FILE);
    fs::write(&input_file, conditions.input)?;
    let confinement = conditions.readable.map(|readable| Confinement {
        writable: conditions.folder,
        readable,
    });
    if let Some(confinement) = confinement {
        command = confine::wrap(command, confinement);
    }
    command.stdin(File::open(input_file)?);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    match confinement {
        Some(confinement) => confine::spawn(command, confinement),
        None => Child::spawn(command),
    }
}

/// A file that was never made counts as empty. So does a link, which could lead to a file that the
/// program itself may not read, and a pipe, which could hold us up.
fn read_answers(path: &Path) -> io::Result<String> {
    let mut options = File::options();
    #[cfg(unix)]
    {
        use rustix::fs::OFlags;
        let flags = (OFlags::NOFOLLOW | OFlags::NONBLOCK).bits().cast_signed();
        std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, flags);
    }
    let mut bytes = Vec::new();
    if let Ok(file) = options.read(true).open(path)
        && file.metadata()?.is_file()
    {
        file.take(ANSWER_LIMIT).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The same program, with the same arguments and variables.
pub fn copy_of(command: &Command) -> Command {
    let mut copy = Command::new(command.get_program());
    copy.args(command.get_args()).envs(variables_of(command));
    copy
}

/// The variables that were set on a command, without those that it inherits.
pub fn variables_of(command: &Command) -> impl Iterator<Item = (&OsStr, &OsStr)> {
    let variables = command.get_envs();
    variables.filter_map(|(name, value)| Some((name, value?)))
}

/// The start and the end of what came through a pipe, which a thread of its own keeps empty.
struct Capture {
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

    fn start(&self) -> String {
        String::from_utf8_lossy(&lock(&self.kept).start).into_owned()
    }

    fn end(&self) -> String {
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
