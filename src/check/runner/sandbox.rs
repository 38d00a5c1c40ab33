//! A scratch folder with one student's files, in which a program is built and from which it is run.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{fs, io};

use super::cleanup::{Scratch, give_the_owner_all_rights};
use super::languages::sanitizer;
use super::process::{self, ANSWER_FILE, Conditions, Run};
use super::toolchain::Toolchain;
use super::{BuildError, SourceFile, Stop};
use crate::cancel::Cancel;
use crate::check::errors;

/// In CPU time.
const TIME_TO_BUILD: Duration = Duration::from_secs(60);
/// The copies of the student's other files are in this subfolder.
const OWN_FILES: &str = "own-files";

/// A confined program gets these variables, its toolchain's, and those that name its own folder.
pub(super) const FIXED_VARIABLES: [(&str, &str); 6] = [
    // The judges do not mind memory that is never freed.
    ("ASAN_OPTIONS", "detect_leaks=0:color=never"),
    // A compiler's cache lies outside the folder.
    ("CCACHE_DISABLE", "1"),
    // NumPy would start a thread for each core.
    ("OMP_NUM_THREADS", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // A set of strings then has the same order in every run.
    ("PYTHONHASHSEED", "0"),
    ("RUST_BACKTRACE", "0"),
];
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

#[derive(Debug)]
pub struct Sandbox {
    pub source: SourceFile,
    toolchain: &'static Toolchain,
    scratch: Scratch,
    /// The toolchain's files, and the scratch folder.
    readable: Vec<PathBuf>,
    cancel: Cancel,
}

impl Sandbox {
    /// Copies the source file under its [`copy_name`](SourceFile::copy_name), and its companions.
    pub fn new(source: &SourceFile, cancel: &Cancel) -> Result<Self, BuildError> {
        let toolchain = source.language.toolchain()?;
        let scratch = Scratch::new()?;
        let mut readable = toolchain.readable.clone();
        readable.push(scratch.path().to_owned());
        let sandbox = Self {
            source: source.clone(),
            toolchain,
            scratch,
            readable,
            cancel: cancel.clone(),
        };
        fs::create_dir_all(sandbox.home())?;
        for companion in &source.companions {
            sandbox.write(sandbox.copy_of(&companion.name), &companion.text)?;
        }
        sandbox.write(source.copy_name(), &source.text)?;
        Ok(sandbox)
    }

    /// A build runs here, and may write. A run may only read.
    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// The copy of the folder that the source file was in.
    pub fn home(&self) -> PathBuf {
        self.copy_of(&self.source.subfolder)
    }

    pub(super) fn copy_of(&self, own_name: &Path) -> PathBuf {
        let path = self.folder().join(OWN_FILES).join(own_name);
        // Joining an empty name leaves a slash at the end, which this drops.
        path.components().collect()
    }

    /// Where a compiler should put the program.
    pub fn executable(&self) -> PathBuf {
        self.folder().join(format!("program{EXE_SUFFIX}"))
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> io::Result<()> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder()))?;
        fs::write(path, text)
    }

    pub fn compiler(&self) -> Command {
        let mut command = Command::new(&self.toolchain.compiler);
        command.args(self.source.language.description().compiler_flags);
        command
    }

    pub fn interpreter(&self) -> Command {
        let mut command = Command::new(&self.toolchain.interpreter);
        (self.source.language.description().add_interpreter_flags)(&mut command, self.folder());
        command
    }

    /// The flags with which a C or C++ program stops at a bad index.
    pub fn sanitizer_flags(&self) -> &'static [&'static str] {
        sanitizer::flags(self)
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.check().is_err()
    }

    /// Runs a step of the build, and returns what it printed. If it fails, the error is the start of
    /// its error output.
    pub fn build(&self, command: Command) -> Result<String, BuildError> {
        let run = self.run_in(self.folder(), command, "", TIME_TO_BUILD)?;
        if run.stop.is_success() {
            // A confined linker cannot change a file's permissions.
            give_the_owner_all_rights(&self.executable());
            return Ok(run.printed);
        }
        let errors = self.in_the_students_terms(run.first_errors.trim_end());
        Err(BuildError::Failed(match run.stop {
            Stop::Exited(_) if !errors.is_empty() => {
                self.owning_up(process::start_of(&errors).to_owned())
            }
            stop => format!("The build failed: {stop}."),
        }))
    }

    /// Runs a command in an empty folder of its own.
    pub fn run(&self, command: &Command, input: &str, cpu_time: Duration) -> io::Result<Run> {
        let scratch = Scratch::new()?;
        let mut run = self.run_in(scratch.path(), process::copy_of(command), input, cpu_time)?;
        if run.stop.is_success() {
            self.toolchain.has_worked.store(true, Relaxed);
        }
        let explain_crash = self.source.language.description().explain_crash;
        run.errors = self.owning_up(explain_crash(&self.source, &run.errors));
        let its_folder = scratch.path().to_string_lossy();
        for text in [&mut run.printed, &mut run.errors, &mut run.written] {
            *text = self.in_the_students_terms(&text.replace(&*its_folder, "."));
        }
        Ok(run)
    }

    fn run_in(
        &self,
        folder: &Path,
        mut command: Command,
        input: &str,
        cpu_time: Duration,
    ) -> io::Result<Run> {
        let is_confined = self.source.is_confined;
        if is_confined {
            forget_inherited_variables(&mut command);
            command.env("PATH", self.toolchain.search_path());
            command.env("HOME", folder).env("LANG", LOCALE);
        }
        command.envs(FIXED_VARIABLES);
        command.envs(self.toolchain.variables.clone());
        command.env("OUTPUT_PATH", folder.join(ANSWER_FILE));
        command.env("TMPDIR", folder).current_dir(folder);
        let conditions = Conditions {
            folder,
            input,
            cpu_time,
            readable: is_confined.then_some(&self.readable),
            cancel: &self.cancel,
        };
        process::run(command, conditions)
    }

    /// Makes a message speak of the student's own files, and of no folder on this machine.
    fn in_the_students_terms(&self, message: &str) -> String {
        let mut message = message.to_owned();
        for folder in [&self.home(), &self.copy_of(Path::new("")), self.folder()] {
            let folder = folder.to_string_lossy();
            message = message.replace(&format!("{folder}{}", std::path::MAIN_SEPARATOR), "");
            message = message.replace(&*folder, ".");
        }
        for root in &self.toolchain.roots {
            message = message.replace(&*root.to_string_lossy(), "<toolchain>");
        }
        message.replace(self.source.copy_name(), &self.source.name)
    }

    /// A student cannot tell our refusal from a fault of their own, so we say which it was.
    fn owning_up(&self, errors: String) -> String {
        if self.source.is_confined && errors::is_about_a_refusal(&errors) {
            format!("{}\n{}", errors.trim_end(), errors::OUR_REFUSAL)
        } else {
            errors
        }
    }
}

/// Keeps only the variables that were set on the command itself.
fn forget_inherited_variables(command: &mut Command) {
    let own = process::copy_of(command);
    command.env_clear();
    command.envs(process::variables_of(&own));
}
