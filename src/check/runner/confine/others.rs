//! Confinement on macOS. Any other system that comes here has none.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Confinement;
use crate::check::runner::cleanup::Child;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// Whatever is not allowed is denied, such as the network and asking a service to start a program.
/// Each path is a parameter, so its name stays text.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.")
  (sysctl-name-prefix "kern.os") (sysctl-name "kern.version" "kern.hostname" "kern.argmax"
  "kern.maxfilesperproc" "kern.usrstack64" "kern.secure_kernel" "sysctl.proc_translated"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read-metadata)
(allow file-read* (literal "/"))
(allow file-read* file-map-executable file-write*
  (subpath (param "WRITABLE")) (literal "/dev/null") (subpath "/dev/fd"))
"#;

pub fn why_unavailable() -> Option<&'static str> {
    let has_sandbox = cfg!(target_os = "macos") && Path::new(SANDBOX_EXEC).is_file();
    (!has_sandbox).then_some("this system gives no way to confine a program")
}

/// The same command, started by `sandbox-exec`. Its standard streams are yet to be set.
pub fn wrap(command: Command, confinement: Confinement<'_>) -> Command {
    let mut wrapped = Command::new(SANDBOX_EXEC);
    let mut profile = PROFILE.to_owned();
    define(&mut wrapped, "WRITABLE", confinement.writable);
    for (index, path) in confinement.readable.iter().enumerate() {
        let name = format!("READABLE_{index}");
        profile += &format!("(allow file-read* file-map-executable (subpath (param {name:?})))\n");
        define(&mut wrapped, &name, path);
    }
    wrapped.args(["-p", &profile]);
    wrapped.arg(command.get_program()).args(command.get_args());

    let variables = command.get_envs();
    wrapped.env_clear();
    wrapped.envs(variables.filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        wrapped.current_dir(folder);
    }
    wrapped
}

fn define(sandbox_exec: &mut Command, name: &str, path: &Path) {
    let mut definition = OsString::from(format!("{name}="));
    definition.push(path);
    sandbox_exec.arg("-D").arg(definition);
}

pub fn spawn(command: Command, _: Confinement<'_>) -> io::Result<Child> {
    Child::spawn(command)
}
