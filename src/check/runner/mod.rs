//! Builds a student's program and runs it on many inputs. It knows nothing of judges or boards.
//!
//! A file is built and run inside a scratch folder, and `confine` keeps it there. A command that
//! the user typed runs as it was typed. Both have limits on their time, memory and output.

mod call;
mod cleanup;
mod confine;
mod languages;
mod memory;
mod outline;
mod output;
mod process;
mod schedule;
mod source;
#[cfg(test)]
mod tests;
mod tools;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::check::{Reply, errors};
pub use call::{Argument, ArgumentKind, Call, RunInput};
use cleanup::Scratch;
pub use cleanup::SignalWatch;
pub use confine::why_unavailable as why_unconfined;
pub use languages::{can_be_built, looks_like_a_program};
pub use memory::LIMIT_IN_WORDS as MEMORY_LIMIT;
pub use outline::Definition;
pub use output::last_number;
use process::{Limits, OUTPUT_LIMIT, Stop, Transcript};
use schedule::Pace;
pub use source::{SourceFile, files_in};

/// What the user asked us to check.
#[derive(Debug, Clone)]
pub enum Submission {
    File {
        /// A source file, whose ending tells its language.
        path: PathBuf,
        /// The folder that has the same student's other files, if there is one.
        folder: Option<PathBuf>,
    },
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Submission {
    pub fn file(path: &Path, folder: Option<&Path>) -> Self {
        Self::File {
            path: path.into(),
            folder: folder.map(Path::to_owned),
        }
    }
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
    /// It fits no judge, and it hit a limit. The first line follows the program's name.
    #[error("It {0}")]
    NoAnswer(String),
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
    pace: Pace,
}

impl Program {
    /// With a call, the file gets a driver. Without one, it is a whole program.
    pub fn build(source: &SourceFile, call: Option<&Call<'_>>) -> Result<Self, BuildError> {
        let folder = Scratch::new()?;
        Ok(Self {
            launch: (source.language.build)(source, call, folder.path())?,
            has_driver: call.is_some(),
            built_from: Some((source.clone(), folder)),
            pace: Pace::default(),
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
            pace: Pace::default(),
        })
    }

    /// Gives a reply for each answer or, if the run failed as a whole, a single reply.
    pub fn run(&self, input: &RunInput, timeout: Duration) -> Vec<Reply> {
        let failed = |error| vec![Reply::Crashed(format!("it could not be run: {error}"))];
        self.try_to_run(input, timeout).unwrap_or_else(failed)
    }

    fn try_to_run(&self, input: &RunInput, timeout: Duration) -> io::Result<Vec<Reply>> {
        let scratch = Scratch::new()?;
        let folder = scratch.path();
        // The input is a file because writing to a pipe would block if the program never read it.
        // It has the name that coursework often opens.
        let (input_path, answer_path) = (folder.join("input.txt"), folder.join("output.txt"));
        fs::write(&input_path, &input.text)?;

        let mut command = Command::new(&self.launch.executable);
        command.args(&self.launch.arguments);
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // The judges do not mind memory that is never freed.
        command.env("ASAN_OPTIONS", "detect_leaks=0:color=never");
        // A command stays in the user's folder, since `java Main` or `sh -c ./a.out` works only there.
        let source = self.built_from.as_ref().map(|(source, _)| source);
        if source.is_some() {
            command.current_dir(folder).env("TMPDIR", folder);
            // Reading these certificates can make Node.js take three times as long to start.
            command.env_remove("NODE_EXTRA_CA_CERTS");
        }
        let stdout = if self.has_driver {
            command.arg(&answer_path);
            Stdio::null()
        } else {
            // HackerRank's template answers in this file, and then it may print what it likes.
            command.env("OUTPUT_PATH", &answer_path);
            Stdio::piped()
        };
        let limits = Limits {
            time: timeout,
            confinement: source.and_then(|source| source.confinement(folder, false)),
            may_flood: &|| answer_path.exists(),
        };
        let transcript = process::run(command, File::open(&input_path)?.into(), stdout, limits)?;
        Ok(self.replies(&transcript, read_answer_file(&answer_path)?, input))
    }

    fn replies(&self, transcript: &Transcript, written: String, input: &RunInput) -> Vec<Reply> {
        let reply = match transcript.stop {
            Stop::TimedOut => Reply::TimedOut,
            Stop::OutOfMemory => Reply::OutOfMemory,
            Stop::Flooded => Reply::Flooded(process::start_of(&transcript.stdout.start()).into()),
            Stop::Exited(status) if !status.success() => self.crash(transcript),
            Stop::Exited(_) if self.has_driver => {
                return output::of_a_driver(&written, input.answers);
            }
            Stop::Exited(_) => {
                let has_written = !written.trim().is_empty();
                let printed = if has_written {
                    written
                } else {
                    transcript.stdout.start()
                };
                if !input.may_label_its_answer {
                    return output::only_numbers(&printed, input.answers);
                }
                output::labelled(&printed)
            }
        };
        vec![reply]
    }

    fn crash(&self, transcript: &Transcript) -> Reply {
        let mut errors = transcript.stderr.end();
        if errors::is_about_memory(&errors) {
            return Reply::OutOfMemory;
        }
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

/// A file that was never made counts as empty. So does a link or a pipe, which could hold us up.
fn read_answer_file(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if fs::symlink_metadata(path).is_ok_and(|found| found.is_file()) {
        let file = File::open(path)?;
        file.take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
