//! Finds and runs compilers and interpreters.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::process::{self, Limits, Stop};
use super::{BuildError, SourceFile};

const BUILD_TIMEOUT: Duration = Duration::from_secs(120);

/// Finds the first of `names` that is installed. `what` describes them for the error.
pub fn find(what: &str, names: &[&str]) -> Result<PathBuf, BuildError> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| {
        let names = names.join(" or ");
        BuildError::Failed(format!(
            "this file needs {what}, but there is no {names} on the PATH"
        ))
    })
}

/// Runs a step of the build, in `folder` unless it has a folder already, and returns what it
/// printed. If it fails, the error is the start of its error output.
pub fn run(command: Command, source: &SourceFile, folder: &Path) -> Result<String, BuildError> {
    run_within(BUILD_TIMEOUT, command, source, folder)
}

pub fn run_within(
    time: Duration,
    mut command: Command,
    source: &SourceFile,
    folder: &Path,
) -> Result<String, BuildError> {
    let tool = command.get_program().display().to_string();
    if command.get_current_dir().is_none() {
        command.current_dir(folder);
    }
    // A compiler that is ended early leaves its temporary files, so they go in our folder.
    command.env("TMPDIR", folder);
    // A compiler's cache lies outside the folder, where it could not be written.
    command.env("CCACHE_DISABLE", "1");
    let limits = Limits {
        time,
        confinement: source.confinement(folder, true),
        may_flood: &|| false,
    };
    let transcript = process::run(command, Stdio::null(), Stdio::piped(), limits)
        .map_err(|error| BuildError::Failed(format!("cannot run {tool}: {error}")))?;

    let errors = match transcript.stop {
        Stop::Exited(status) if status.success() => return Ok(transcript.stdout.start()),
        Stop::Exited(_) => source.restore_name(&transcript.stderr.start(), folder),
        Stop::TimedOut | Stop::OutOfMemory | Stop::Flooded => String::new(),
    };
    Err(BuildError::Failed(
        match process::start_of(errors.trim_end()) {
            "" => format!("{tool} failed: {}", transcript.stop),
            text => text.to_owned(),
        },
    ))
}

/// Tries each version of a language in turn. If none builds, the error is that of the first
/// version that the compiler knows.
pub fn first_that_builds<V, T>(
    versions: impl IntoIterator<Item = V>,
    build: impl Fn(V) -> Result<T, BuildError>,
) -> Result<T, BuildError> {
    let mut errors = Vec::new();
    for version in versions {
        match build(version) {
            Err(BuildError::Failed(message)) => errors.push(message),
            other => return other,
        }
    }
    let is_about_the_version = |message: &String| {
        let first_line = message.lines().next().unwrap_or_default();
        first_line.contains("-std=")
    };
    let message = errors.into_iter().min_by_key(is_about_the_version);
    Err(BuildError::Failed(message.unwrap_or_default()))
}
