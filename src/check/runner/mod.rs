//! Builds a student's program and runs it on many inputs. It knows nothing of judges or boards.
//!
//! A program runs with the user's own rights, in no sandbox. The limits here guard against
//! accidents, such as a loop that never ends.

mod call;
mod cleanup;
mod languages;
mod outline;
mod process;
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
pub use call::{Argument, ArgumentKind, Call, RunInput};
use cleanup::Scratch;
pub use cleanup::SignalWatch;
pub use languages::{can_be_built, looks_like_a_program};
pub use outline::Definition;
use process::{OUTPUT_LIMIT, Stop, Transcript};
pub use source::SourceFile;

/// When this many boards have timed out, `run_all` starts no more runs.
const TIMEOUT_LIMIT: usize = 4;
/// A run gets the time for each of its answers, but for no more than this many.
const MOST_ANSWERS_TIMED: usize = 10;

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
#[derive(Debug, Clone, thiserror::Error)]
pub enum BuildError {
    #[error("{0}")]
    Failed(String),
    /// There may be nothing wrong with the program, but we cannot give it a board.
    #[error("{0}")]
    NotChecked(String),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Failed(format!("cannot prepare the program: {error}"))
    }
}

/// How to start a program that has been built.
#[derive(Debug)]
struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
}

/// A submission that is ready to run.
#[derive(Debug)]
pub struct Program {
    launch: Launch,
    has_driver: bool,
    /// The source file, and the folder that it was built in. A command has neither.
    built_from: Option<(SourceFile, Scratch)>,
}

/// How many programs run at once.
fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

impl Program {
    /// With a call, the file gets a driver. Without one, it is a whole program.
    pub fn build(source: &SourceFile, call: Option<&Call<'_>>) -> Result<Self, BuildError> {
        let folder = Scratch::new()?;
        Ok(Self {
            launch: (source.language.build)(source, call, folder.path())?,
            has_driver: call.is_some(),
            built_from: Some((source.clone(), folder)),
        })
    }

    pub fn command(words: &[OsString]) -> Result<Self, BuildError> {
        let Some((name, arguments)) = words.split_first() else {
            return Err(BuildError::Failed("there is no command to run".to_owned()));
        };
        Ok(Self {
            launch: Launch {
                executable: which::which(name).map_err(|_| missing_command(name))?,
                arguments: arguments.to_vec(),
            },
            has_driver: false,
            built_from: None,
        })
    }

    /// Runs the program once for each input, on all cores, and calls `on_done` after each run.
    /// `timeout` is the time for one answer.
    ///
    /// A run gives a reply for each answer or, if it failed as a whole, a single reply. An input
    /// that was not run, because too many others timed out, has none.
    pub fn run_all(
        &self,
        inputs: &[RunInput],
        timeout: Duration,
        on_done: &(dyn Fn() + Sync),
    ) -> Vec<Vec<Reply>> {
        let results = vec![OnceLock::new(); inputs.len()];
        let next_index = AtomicUsize::new(0);
        let timeouts = AtomicUsize::new(0);
        let work = || {
            while timeouts.load(Ordering::Relaxed) < TIMEOUT_LIMIT {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                let Some(input) = inputs.get(index) else {
                    break;
                };
                let replies = results[index].get_or_init(|| self.run_patiently(input, timeout));
                if *replies == [Reply::TimedOut] {
                    timeouts.fetch_add(input.answers, Ordering::Relaxed);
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

    /// One timeout may only mean that the machine was busy, so the program gets a second try.
    fn run_patiently(&self, input: &RunInput, timeout: Duration) -> Vec<Reply> {
        let timeout = timeout * input.answers.min(MOST_ANSWERS_TIMED) as u32;
        let run = || {
            self.run(input, timeout).unwrap_or_else(|error| {
                vec![Reply::Crashed(format!("it could not be run: {error}"))]
            })
        };
        let replies = run();
        if replies == [Reply::TimedOut] {
            run()
        } else {
            replies
        }
    }

    fn run(&self, input: &RunInput, timeout: Duration) -> io::Result<Vec<Reply>> {
        let folder = Scratch::new()?;
        let input_path = folder.path().join("snl-tui-input");
        let answer_path = folder.path().join("snl-tui-answer");
        // The input is a file because writing to a pipe would block if the program never read it.
        fs::write(&input_path, &input.text)?;

        let mut command = Command::new(&self.launch.executable);
        command.args(&self.launch.arguments);
        command.stdin(File::open(&input_path)?);
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // A command stays in the user's folder, since `java Main` or `sh -c ./a.out` works only there.
        if self.built_from.is_some() {
            command.current_dir(folder.path());
        }
        if self.has_driver {
            command.arg(&answer_path).stdout(Stdio::null());
            // The judges do not mind memory that is never freed.
            command.env("ASAN_OPTIONS", "detect_leaks=0:color=never");
        } else {
            // HackerRank's template answers in this file, and then it may print what it likes.
            command.env("OUTPUT_PATH", &answer_path);
            command.stdout(Stdio::piped());
        }

        let transcript = process::run(command, timeout, &|| answer_path.exists())?;
        let written = read_answer_file(&answer_path)?;
        Ok(match transcript.stop {
            Stop::TimedOut => vec![Reply::TimedOut],
            Stop::Flooded => vec![not_a_number(&transcript.stdout.start())],
            Stop::Exited(status) if !status.success() => vec![self.crash(&transcript)],
            Stop::Exited(_) if self.has_driver => parse_results(&written, input.answers),
            Stop::Exited(_) if !written.trim().is_empty() => parse_output(&written, input.answers),
            Stop::Exited(_) => parse_output(&transcript.stdout.start(), input.answers),
        })
    }

    fn crash(&self, transcript: &Transcript) -> Reply {
        let mut errors = transcript.stderr.end();
        if let Some((source, folder)) = &self.built_from {
            errors = (source.language.explain_crash)(source, &errors);
            errors = source.restore_name(&errors, folder.path());
        }
        match process::end_of(errors.trim()) {
            "" => Reply::Crashed(transcript.stop.to_string()),
            text => Reply::Crashed(text.to_owned()),
        }
    }
}

fn missing_command(name: &OsStr) -> BuildError {
    let path = Path::new(name);
    let shown = path.display();
    BuildError::Failed(if !path.exists() {
        format!("command not found: {shown}")
    } else if which::which(Path::new(".").join(path)).is_ok() {
        format!("command not found: {shown}; for the file in this folder, write ./{shown}")
    } else {
        format!("{shown} is not an executable file")
    })
}

/// A file that was never made counts as empty.
fn read_answer_file(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if let Ok(file) = File::open(path) {
        file.take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A driver writes a line for each call that returned.
fn parse_results(written: &str, calls: usize) -> Vec<Reply> {
    if written.lines().count() != calls {
        let reason = "it exited before the function returned";
        return vec![Reply::Crashed(reason.to_owned())];
    }
    let parse = |line| parse_output(line, 1);
    written.lines().flat_map(parse).collect()
}

/// A whole program has to print this many whole numbers, and nothing else.
fn parse_output(output: &str, count: usize) -> Vec<Reply> {
    let numbers: Result<Vec<i64>, _> = output.split_whitespace().map(str::parse).collect();
    match numbers {
        Ok(numbers) if numbers.len() == count => numbers.into_iter().map(Reply::Number).collect(),
        _ => vec![not_a_number(output)],
    }
}

fn not_a_number(output: &str) -> Reply {
    Reply::NotANumber(process::start_of(output.trim()).to_owned())
}
