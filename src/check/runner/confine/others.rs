//! Confinement on macOS. Any other system that comes here has none.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Confinement;
use crate::check::runner::cleanup::Child;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// A later rule outranks an earlier one. The folder is a parameter, so its name stays text.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network*)
(deny signal)
(allow signal (target same-sandbox))
(deny file-write*)
(allow file-write* (subpath (param "FOLDER")) (literal "/dev/null") (subpath "/dev/fd"))"#;

pub fn why_unavailable() -> Option<&'static str> {
    let has_sandbox = cfg!(target_os = "macos") && Path::new(SANDBOX_EXEC).is_file();
    (!has_sandbox).then_some("this system gives no way to confine a program")
}

/// The same command, started by `sandbox-exec`. Its standard streams are yet to be set.
pub fn wrap(command: Command, confinement: Confinement<'_>) -> Command {
    let mut folder = OsString::from("FOLDER=");
    folder.push(confinement.folder);
    let mut wrapped = Command::new(SANDBOX_EXEC);
    wrapped.args(["-p", PROFILE, "-D"]).arg(folder);
    wrapped.arg(command.get_program()).args(command.get_args());
    wrapped.envs(
        command
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    if let Some(folder) = command.get_current_dir() {
        wrapped.current_dir(folder);
    }
    wrapped
}

pub fn spawn(command: Command, _: Confinement<'_>) -> io::Result<Child> {
    Child::spawn(command)
}
