//! Builds a student's program and runs it on many inputs.
//!
//! A program runs with the user's own rights, in no sandbox. The limits here guard against
//! accidents, such as a loop that never ends.

mod cleanup;
mod cpp;
mod java;
mod process;
mod python;
mod source;
#[cfg(test)]
mod tests;
mod tools;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::check::Reply;
use cleanup::Scratch;
pub use cleanup::end_children_on_signals;
use process::{Ending, Outcome, TEXT_LIMIT};
use source::Source;

/// After this many timeouts, `run_all` starts no more runs.
const TIMEOUT_LIMIT: usize = 4;

/// What the user asked us to check.
#[derive(Debug, Clone)]
pub enum Submission {
    /// A source file, whose ending tells its language.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// Why a submission cannot be run. It may quote a compiler, so it has to be made safe before it is
/// shown.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BuildError(String);

impl BuildError {
    fn no_main() -> Self {
        let message = "there is no `main` to run; only the leetcode judge does without one, \
                       for a `class Solution` with a method `snakesAndLadders`";
        Self(message.to_owned())
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self(format!("cannot prepare the program: {error}"))
    }
}

/// How to start a program that has been built.
#[derive(Debug)]
struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// A driver writes the answer to the file that its last argument names. That leaves standard
    /// output free for the student's debug prints, which we throw away.
    has_driver: bool,
}

/// A submission that is ready to run.
#[derive(Debug)]
pub struct Program {
    launch: Launch,
    /// A command has no source file.
    source: Option<Source>,
    timeout: Duration,
    /// This keeps the built files for as long as the program may run.
    _build_folder: Scratch,
}

/// How many programs run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

impl Program {
    /// Builds the submission if need be. With `is_leetcode`, a `class Solution` gets a driver.
    pub fn prepare(
        submission: &Submission,
        is_leetcode: bool,
        timeout: Duration,
    ) -> Result<Program, BuildError> {
        let folder = Scratch::new()?;
        let (launch, source) = match submission {
            Submission::Command(words) => (find_command(words)?, None),
            Submission::File(path) => {
                let source = Source::read(path)?;
                let launch = source.build(is_leetcode, folder.path())?;
                (launch, Some(source))
            }
        };
        Ok(Program {
            launch,
            source,
            timeout,
            _build_folder: folder,
        })
    }

    /// Runs the program once for each input, on all cores, and calls `on_done` after each run.
    /// `None` is an input that was not run because too many others timed out.
    pub fn run_all(&self, inputs: &[String], on_done: &(dyn Fn() + Sync)) -> Vec<Option<Reply>> {
        let replies = vec![OnceLock::new(); inputs.len()];
        let next_index = AtomicUsize::new(0);
        let timeouts = AtomicUsize::new(0);
        let work = || {
            while timeouts.load(Ordering::Relaxed) < TIMEOUT_LIMIT {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                let Some(input) = inputs.get(index) else {
                    break;
                };
                let reply = replies[index].get_or_init(|| self.run(input));
                if *reply == Reply::TimedOut {
                    timeouts.fetch_add(1, Ordering::Relaxed);
                }
                on_done();
            }
        };
        thread::scope(|scope| {
            for _ in 0..cores().min(inputs.len()) {
                scope.spawn(work);
            }
        });
        replies.into_iter().map(OnceLock::into_inner).collect()
    }

    fn run(&self, input: &str) -> Reply {
        self.try_run(input)
            .unwrap_or_else(|error| Reply::Crashed(format!("it could not be run: {error}")))
    }

    fn try_run(&self, input: &str) -> io::Result<Reply> {
        let folder = Scratch::new()?;
        let input_path = folder.path().join("snl-tui-input");
        let answer_path = folder.path().join("snl-tui-answer");
        // The input is a file because writing to a pipe would block if the program never read it.
        fs::write(&input_path, input)?;

        let mut command = Command::new(&self.launch.executable);
        command.args(&self.launch.arguments);
        command.stdin(File::open(&input_path)?);
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // A command stays in the user's folder, since `java Main` or `sh -c ./a.out` works only there.
        if self.source.is_some() {
            command.current_dir(folder.path());
        }
        if self.launch.has_driver {
            command.arg(&answer_path).stdout(Stdio::null());
        } else {
            command.stdout(Stdio::piped());
        }

        let outcome = process::run(command, self.timeout)?;
        Ok(match outcome.ending {
            Ending::TimedOut => Reply::TimedOut,
            Ending::Flooded => not_a_number(&outcome.stdout.start()),
            Ending::Exited(status) if !status.success() => self.crash(&outcome),
            Ending::Exited(_) if self.launch.has_driver => read_answer_file(&answer_path)?,
            Ending::Exited(_) => parse_answer(&outcome.stdout.start()),
        })
    }

    fn crash(&self, outcome: &Outcome) -> Reply {
        let errors = match &self.source {
            Some(source) => source.restore_name(&outcome.stderr.end()),
            None => outcome.stderr.end(),
        };
        match process::end_of(errors.trim()) {
            "" => Reply::Crashed(outcome.ending.to_string()),
            text => Reply::Crashed(text.to_owned()),
        }
    }
}

fn find_command(words: &[OsString]) -> Result<Launch, BuildError> {
    let Some((name, arguments)) = words.split_first() else {
        return Err(BuildError("there is no command to run".to_owned()));
    };
    Ok(Launch {
        executable: which::which(name).map_err(|_| missing_command(name))?,
        arguments: arguments.to_vec(),
        has_driver: false,
    })
}

fn missing_command(name: &OsStr) -> BuildError {
    let path = Path::new(name);
    let shown = path.display();
    BuildError(if !path.exists() {
        format!("command not found: {shown}")
    } else if which::which(Path::new(".").join(path)).is_ok() {
        format!("command not found: {shown}; for the file in this folder, write ./{shown}")
    } else {
        format!("{shown} is not an executable file")
    })
}

fn read_answer_file(path: &Path) -> io::Result<Reply> {
    let Ok(file) = File::open(path) else {
        let reason = "it exited before snakesAndLadders returned";
        return Ok(Reply::Crashed(reason.to_owned()));
    };
    let mut bytes = Vec::new();
    file.take(TEXT_LIMIT as u64).read_to_end(&mut bytes)?;
    Ok(parse_answer(&String::from_utf8_lossy(&bytes)))
}

fn parse_answer(output: &str) -> Reply {
    match output.trim().parse() {
        Ok(number) => Reply::Number(number),
        Err(_) => not_a_number(output),
    }
}

fn not_a_number(output: &str) -> Reply {
    Reply::NotANumber(process::start_of(output.trim()).to_owned())
}
