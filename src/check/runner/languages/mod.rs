//! The languages. Each has one driver, which can call a function with any kinds of argument.

mod c_and_cpp;
pub mod java;
mod javascript;
mod python;
mod rust;
pub(super) mod sanitizer;

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::toolchain::Toolchain;
use super::{
    ArgumentKind, BuildError, Call, Definition, Program, RunInput, Sandbox, SourceFile, outline,
};
use crate::check::{Reply, errors};
use crate::words::joined;

/// The CPU time in which a toolchain has to run a program that does nothing.
const TIME_TO_START: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    Python,
    Cpp,
    Java,
    JavaScript,
    C,
    Rust,
}

pub(super) struct Description {
    name: &'static str,
    endings: &'static [&'static str],
    /// The endings of other files that a program may include or import.
    other_endings: &'static [&'static str],
    /// The name under which the student's file is built.
    pub copy_name: &'static str,
    pub needs_main: bool,
    /// A whole program that only prints 0.
    empty_program: &'static str,
    /// The error says why there is none.
    find_toolchain: fn() -> Result<Toolchain, String>,
    pub compiler_flags: &'static [&'static str],
    /// It is also given the folder that the program was built in.
    pub add_interpreter_flags: fn(&mut Command, &Path),
    pub definitions: fn(&SourceFile) -> Result<Vec<Definition>, BuildError>,
    count_parameters: fn(&[ArgumentKind]) -> Option<usize>,
    /// Builds the file, with the driver if there is a call, and gives the command that runs it.
    pub build: fn(&Sandbox, Option<&Call<'_>>) -> Result<Command, BuildError>,
    /// Turns the error output of a crash into what the student needs to see.
    pub explain_crash: fn(&SourceFile, &str) -> String,
}

/// A student who hands in one of these gets a row that says why it was not checked.
const OTHER_ENDINGS: [&str; 14] = [
    "cs", "dart", "erl", "ex", "go", "hs", "ipynb", "kt", "php", "rb", "rkt", "scala", "swift",
    "ts",
];

impl Language {
    const ALL: [Self; 6] = [
        Self::Python,
        Self::Cpp,
        Self::Java,
        Self::JavaScript,
        Self::C,
        Self::Rust,
    ];

    pub(super) fn description(self) -> &'static Description {
        match self {
            Self::Python => &python::PYTHON,
            Self::Cpp => &c_and_cpp::CPP,
            Self::Java => &java::JAVA,
            Self::JavaScript => &javascript::JAVASCRIPT,
            Self::C => &c_and_cpp::C,
            Self::Rust => &rust::RUST,
        }
    }

    /// The language that a file's name tells.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = ending_of(path);
        let has_the_ending = |it: &Self| it.description().endings.contains(&&*ending);
        Self::ALL.into_iter().find(has_the_ending)
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// Whether a program in this language could include or import the file.
    pub(super) fn can_use(self, path: &Path) -> bool {
        let other_endings = self.description().other_endings;
        Self::of(path) == Some(self) || other_endings.contains(&&*ending_of(path))
    }

    /// How many parameters a function has for these arguments, if the language can pass them.
    pub fn parameters_for(self, kinds: &[ArgumentKind]) -> Option<usize> {
        (self.description().count_parameters)(kinds)
    }

    pub(super) fn toolchain(self) -> Result<&'static Toolchain, BuildError> {
        static FOUND: [OnceLock<Result<Toolchain, String>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        let found = FOUND[self as usize].get_or_init(self.description().find_toolchain);
        let missing = |why: &String| BuildError::NotChecked(why.clone());
        found.as_ref().map_err(missing)
    }

    /// Why even a program that does nothing cannot be built and run on this machine, if it cannot.
    pub fn fault_of_the_machine(self, is_confined: bool) -> Option<String> {
        match self.toolchain() {
            Ok(toolchain) if toolchain.has_worked.load(Relaxed) => None,
            Ok(_) => self.try_an_empty_program(is_confined).err(),
            Err(missing) => Some(missing.to_string()),
        }
    }

    fn try_an_empty_program(self, is_confined: bool) -> Result<(), String> {
        let text = self.description().empty_program;
        let source = SourceFile::from_text(self, text, is_confined);
        let input = RunInput::one_answer(String::new());
        let what_happened = match Program::build(&source, None) {
            Ok(program) => match program.run(&input, TIME_TO_START).pop() {
                Some(Reply::Number(0)) | None => return Ok(()),
                Some(reply) => reply.summary(),
            },
            Err(error) => format!("did not build: {}", errors::key_line(&error.to_string())),
        };
        let which = if is_confined { "a confined" } else { "a" };
        Err(format!(
            "{which} program that only prints 0 {what_happened}"
        ))
    }
}

pub(super) fn unknown_language() -> BuildError {
    let descriptions = Language::ALL.map(Language::description);
    let known = descriptions.map(|it| format!("{} (.{})", it.name, it.endings[0]));
    BuildError::NotChecked(format!(
        "Its name does not end like a file in a language that `check` builds.\n\
         Those are {}.\n\
         In any other language, a function alone cannot be checked. A whole program can, if it\n\
         reads a board on standard input and prints the answer: put its command after `--`.",
        joined(known, ", ")
    ))
}

pub fn can_be_built(path: &Path) -> bool {
    Language::of(path).is_some()
}

pub fn looks_like_a_program(path: &Path) -> bool {
    can_be_built(path) || OTHER_ENDINGS.contains(&&*ending_of(path))
}

/// Learning platforms add `.txt` to a file's name, as in `a.py.txt`.
fn ending_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_ascii_lowercase();
    let parts = name.trim_end_matches(".txt").rsplit_once('.');
    parts.map_or("", |(_, ending)| ending).to_owned()
}

fn definitions_in_braces(source: &SourceFile) -> Result<Vec<Definition>, BuildError> {
    Ok(outline::definitions(&source.text))
}

fn one_parameter_each(kinds: &[ArgumentKind]) -> Option<usize> {
    Some(kinds.len())
}

fn wrong_types() -> BuildError {
    BuildError::NotChecked("does not take and return the judge's types".to_owned())
}

fn no_flags(_: &mut Command, _: &Path) {}

/// Tries each version of a language in turn. If none builds, the error is that of the first
/// version that the compiler knows.
fn first_that_builds<V, T>(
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
