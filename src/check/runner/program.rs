//! A submission that is ready to run, and the replies that it gives.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use super::cleanup::Scratch;
use super::process::{self, ANSWER_FILE, Conditions};
use super::sandbox::FIXED_VARIABLES;
use super::schedule::Pace;
use super::{BuildError, Call, Resource, Run, RunInput, Sandbox, SourceFile, Stop, output};
use crate::cancel::Cancel;
use crate::check::{Reply, errors};

#[derive(Debug)]
pub struct Program {
    launch: Command,
    has_driver: bool,
    /// A command that the user typed has none.
    sandbox: Option<Sandbox>,
    pub(super) pace: Mutex<Pace>,
}

impl Program {
    /// With a call, the file gets a driver. Without one, it is a whole program.
    pub fn build(source: &SourceFile, call: Option<&Call<'_>>) -> Result<Self, BuildError> {
        let sandbox = Sandbox::new(source, &Cancel::never())?;
        Ok(Self {
            launch: (source.language.description().build)(&sandbox, call)?,
            has_driver: call.is_some(),
            sandbox: Some(sandbox),
            pace: Mutex::default(),
        })
    }

    pub fn command(words: &[OsString]) -> Result<Self, BuildError> {
        let Some((name, arguments)) = words.split_first() else {
            return Err(BuildError::Failed("there is no command to run".to_owned()));
        };
        let mut launch = Command::new(which::which(name).map_err(|_| missing_command(name))?);
        launch.args(arguments);
        Ok(Self {
            launch,
            has_driver: false,
            sandbox: None,
            pace: Mutex::default(),
        })
    }

    /// Gives a reply for each answer or, if the run failed as a whole, a single reply.
    pub fn run(&self, input: &RunInput, timeout: Duration) -> Vec<Reply> {
        self.run_timed(input, timeout).0
    }

    /// Also gives the CPU time that the run took.
    pub(super) fn run_timed(&self, input: &RunInput, timeout: Duration) -> (Vec<Reply>, Duration) {
        let run = match &self.sandbox {
            Some(sandbox) => sandbox.run(&self.launch, &input.text, timeout),
            None => self.run_as_typed(&input.text, timeout),
        };
        match run {
            Ok(run) => (self.replies(&run, input), run.cpu_time),
            Err(error) => {
                let reply = Reply::Crashed(format!("it could not be run: {error}"));
                (vec![reply], Duration::ZERO)
            }
        }
    }

    /// A command stays in the user's folder, since `java Main` or `sh -c ./a.out` works only there.
    fn run_as_typed(&self, input: &str, cpu_time: Duration) -> io::Result<Run> {
        let scratch = Scratch::new()?;
        let mut command = process::copy_of(&self.launch);
        command.envs(FIXED_VARIABLES);
        command.env("OUTPUT_PATH", scratch.path().join(ANSWER_FILE));
        let conditions = Conditions {
            folder: scratch.path(),
            input,
            cpu_time,
            readable: None,
            cancel: &Cancel::never(),
        };
        process::run(command, conditions)
    }

    fn replies(&self, run: &Run, input: &RunInput) -> Vec<Reply> {
        let reply = match run.stop {
            Stop::TimedOut | Stop::Cancelled => Reply::TimedOut,
            Stop::Exceeded(resource) => Reply::Exceeded(resource),
            Stop::Flooded => Reply::Flooded(process::start_of(&run.printed).into()),
            Stop::Exited(status) if !status.success() => crash(run),
            Stop::Exited(_) if self.has_driver => {
                return output::of_a_driver(&run.written, input.answers);
            }
            Stop::Exited(_) => {
                // HackerRank's template answers in the file, and then it may print what it likes.
                let has_written = !run.written.trim().is_empty();
                let answers = if has_written {
                    &run.written
                } else {
                    &run.printed
                };
                if !input.may_label_its_answer {
                    return output::only_numbers(answers, input.answers);
                }
                output::labelled(answers)
            }
        };
        vec![reply]
    }
}

fn crash(run: &Run) -> Reply {
    if errors::is_about_memory(&run.errors) {
        return Reply::Exceeded(Resource::Memory);
    }
    match process::end_of(run.errors.trim()) {
        "" => Reply::Crashed(run.stop.to_string()),
        text => Reply::Crashed(text.to_owned()),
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
