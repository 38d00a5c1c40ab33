//! Where a language's compiler or interpreter is installed, and which of its files a program reads.
//!
//! The command on the PATH is often a wrapper, such as pyenv's or rustup's, which cannot run
//! confined. So it is asked once where the real tool is, and we go around it from then on.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use regex::regex;

use super::cleanup::Scratch;
use super::process::{self, Conditions, Run};
use crate::cancel::Cancel;
use crate::check::errors::key_line;

const TIME_TO_ANSWER: Duration = Duration::from_secs(20);

/// The system's own programs and libraries are installed in these.
const SYSTEM_ROOTS: [&str; 6] = [
    "/usr/local",
    "/usr",
    "/",
    "/opt/homebrew",
    "/opt/local",
    "/home/linuxbrew/.linuxbrew",
];

/// Whatever else tools read as they start. None of it belongs to a user.
const SYSTEM_FILES: [&str; 23] = [
    "/usr/share",
    "/usr/local/share",
    "/nix/store",
    "/gnu/store",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/localtime",
    "/etc/crypto-policies",
    // The rest are on macOS.
    "/System/Library",
    "/System/Cryptexes",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Applications/Xcode.app",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
];

#[derive(Debug)]
pub struct Toolchain {
    /// The program that reads source files.
    pub compiler: PathBuf,
    /// The program that runs what was built. Only Java's differs from its compiler.
    pub interpreter: PathBuf,
    /// The folders that it is installed in, apart from the system's.
    pub roots: Vec<PathBuf>,
    pub readable: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// It has built and run a program, so a later failure is not the machine's fault.
    pub has_worked: AtomicBool,
}

impl Toolchain {
    /// `tool` is no wrapper, though it may be a link.
    pub fn of(tool: PathBuf) -> Self {
        let system = SYSTEM_ROOTS.iter().flat_map(|root| parts_of(root.as_ref()));
        let system = system.chain(SYSTEM_FILES.map(PathBuf::from));
        let mut toolchain = Self {
            compiler: tool.clone(),
            interpreter: tool.clone(),
            roots: Vec::new(),
            readable: Vec::new(),
            variables: Vec::new(),
            has_worked: AtomicBool::new(false),
        };
        toolchain.allow(system.chain(settings_in_etc()));
        // A tool lies in the `bin` of its installation. That may in turn be a part of conda's.
        let real_tool = real_path(&tool);
        toolchain.allow([real_tool.clone()]);
        let mut folders_above = real_tool.ancestors().skip(2);
        toolchain.add_roots(folders_above.next());
        toolchain.add_roots(folders_above.find(|it| it.join("conda-meta").is_dir()));
        toolchain
    }

    pub fn add_roots(&mut self, roots: impl IntoIterator<Item = impl AsRef<Path>>) {
        for root in roots {
            let root = root.as_ref();
            let is_the_systems = SYSTEM_ROOTS.iter().any(|it| root == Path::new(it));
            if !is_the_systems && !self.roots.iter().any(|known| known == root) {
                self.allow(parts_of(root));
                self.roots.push(root.to_owned());
            }
        }
    }

    /// Lets programs read those of `paths` that exist.
    pub fn allow(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let existing = paths.into_iter().filter_map(|it| fs::canonicalize(it).ok());
        self.readable.extend(existing);
        self.readable.sort();
        self.readable.dedup();
    }

    /// The PATH of a confined program.
    pub fn search_path(&self) -> OsString {
        let roots = self.roots.iter().map(PathBuf::as_path);
        let roots = roots.chain(SYSTEM_ROOTS.iter().map(Path::new));
        env::join_paths(roots.map(|root| root.join("bin"))).unwrap_or_default()
    }
}

/// An installation may share its folder with a user's own files, as a virtual environment often
/// does. So only the parts with these usual names are read.
fn parts_of(root: &Path) -> Vec<PathBuf> {
    let part = regex!(
        r"^(s?bin|lib(32|64|exec)?|include|conf|Cellar|pyvenv\.cfg|\w+-\w+-(linux-gnu|darwin[\d.]*))$"
    );
    entries_named(root, part)
}

/// `/etc` holds secrets too, so only the languages' own settings are read.
fn settings_in_etc() -> Vec<PathBuf> {
    let setting = regex!(r"^(java|python|clang|ld-musl)");
    entries_named(Path::new("/etc"), setting)
}

fn entries_named(folder: &Path, pattern: &regex::Regex) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let matching = entries.filter(|entry| pattern.is_match(&entry.file_name().to_string_lossy()));
    matching.map(|entry| entry.path()).collect()
}

/// On Windows a real path starts with `\\?\`, which many programs cannot use.
pub fn real_path(path: &Path) -> PathBuf {
    match fs::canonicalize(path) {
        Ok(real) if !cfg!(windows) => real,
        _ => path.to_owned(),
    }
}

/// Finds the first of `names` that is installed.
pub fn on_the_path(names: &[&str]) -> Result<PathBuf, String> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| format!("there is no {} on the PATH", names.join(" or ")))
}

/// Runs a tool with the user's own rights. It runs in an empty folder, because a file in the
/// current one, such as `rust-toolchain.toml`, could be a student's.
pub fn ask(tool: &Path, arguments: &[&str]) -> Result<Run, String> {
    let name = tool.file_name().unwrap_or_default().display();
    let cannot_run = |cause: &dyn std::fmt::Display| format!("{name} does not run: {cause}");
    let folder = Scratch::new().map_err(|error| cannot_run(&error))?;
    let mut command = Command::new(tool);
    command.args(arguments).current_dir(folder.path());
    let conditions = Conditions {
        folder: folder.path(),
        input: "",
        cpu_time: TIME_TO_ANSWER,
        readable: None,
        cancel: &Cancel::never(),
    };
    match process::run(command, conditions) {
        Ok(run) if run.stop.is_success() => Ok(run),
        Ok(run) if run.errors.trim().is_empty() => Err(cannot_run(&run.stop)),
        Ok(run) => Err(cannot_run(&key_line(run.errors.trim()))),
        Err(error) => Err(cannot_run(&error)),
    }
}

/// Asks a tool a question whose answer is one path.
pub fn ask_for_a_path(tool: &Path, arguments: &[&str]) -> Result<PathBuf, String> {
    Ok(ask(tool, arguments)?.printed.trim().into())
}
