//! Finds and runs compilers and interpreters.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::BuildError;
use super::process::{self, Ending};
use super::source::Source;

const BUILD_TIMEOUT: Duration = Duration::from_secs(120);

/// Finds the first of `names` that is installed. `what` describes them for the error.
pub fn find(what: &str, names: &[&str]) -> Result<PathBuf, BuildError> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| {
        let names = names.join(" or ");
        BuildError(format!(
            "this file needs {what}, but there is no {names} on the PATH"
        ))
    })
}

/// Runs a step of the build and returns what it printed. If it fails, the error is the start of
/// its error output.
pub fn run(mut command: Command, source: &Source, folder: &Path) -> Result<String, BuildError> {
    let tool = command.get_program().display().to_string();
    // A compiler that is ended early leaves its temporary files, so they go in our folder.
    command.env("TMPDIR", folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped());
    let outcome = process::run(command, BUILD_TIMEOUT)
        .map_err(|error| BuildError(format!("cannot run {tool}: {error}")))?;

    let errors = match outcome.ending {
        Ending::Exited(status) if status.success() => return Ok(outcome.stdout.start()),
        Ending::Exited(_) => source.restore_name(&outcome.stderr.start()),
        Ending::TimedOut | Ending::Flooded => String::new(),
    };
    // These lines of a C++ compiler's errors only say that our driver includes the student's file.
    let lines: Vec<&str> = errors
        .lines()
        .filter(|line| !line.contains(" from driver.cpp:"))
        .collect();
    Err(BuildError(
        match process::start_of(lines.join("\n").trim_end()) {
            "" => format!("{tool} failed: {}", outcome.ending),
            text => text.to_owned(),
        },
    ))
}
