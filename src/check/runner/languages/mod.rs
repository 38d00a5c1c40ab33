//! The languages. Each has one driver, which can call a function with any kinds of argument.

mod c_and_cpp;
mod java;
mod javascript;
mod python;
mod rust;
mod sanitizer;

use std::path::Path;

use super::{ArgumentKind, BuildError, Call, Definition, Launch, SourceFile, outline};
use crate::words::joined;

#[derive(Debug)]
pub struct Language {
    name: &'static str,
    endings: &'static [&'static str],
    /// The name under which the student's file is built.
    pub(super) copy_name: &'static str,
    pub(super) needs_main: bool,
    pub(super) definitions: fn(&SourceFile) -> Result<Vec<Definition>, BuildError>,
    count_parameters: fn(&[ArgumentKind]) -> Option<usize>,
    pub(super) build: Build,
    /// Turns the error output of a crash into what the student needs to see.
    pub(super) explain_crash: fn(&SourceFile, &str) -> String,
}

/// Builds the file in a folder: with the driver if there is a call, or else as a whole program.
type Build = fn(&SourceFile, Option<&Call<'_>>, &Path) -> Result<Launch, BuildError>;

const ALL: [&Language; 6] = [
    &python::PYTHON,
    &c_and_cpp::CPP,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &c_and_cpp::C,
    &rust::RUST,
];

/// A student who hands in one of these gets a row that says why it was not checked.
const OTHER_ENDINGS: [&str; 14] = [
    "cs", "dart", "erl", "ex", "go", "hs", "ipynb", "kt", "php", "rb", "rkt", "scala", "swift",
    "ts",
];

impl Language {
    /// How many parameters a function has for these arguments, if the language can pass them.
    pub fn parameters_for(&self, kinds: &[ArgumentKind]) -> Option<usize> {
        (self.count_parameters)(kinds)
    }
}

pub fn of(path: &Path) -> Result<&'static Language, BuildError> {
    let ending = ending_of(path);
    let found = ALL.into_iter().find(|it| it.endings.contains(&&*ending));
    found.ok_or_else(|| {
        let known = ALL.map(|language| format!("{} (.{})", language.name, language.endings[0]));
        BuildError::NotChecked(format!(
            "Its name does not end like a file in a language that `check` builds.\n\
             Those are {}.\n\
             In any other language, a function alone cannot be checked. A whole program can, if it\n\
             reads a board on standard input and prints the answer: put its command after `--`.",
            joined(known, ", ")
        ))
    })
}

pub fn can_be_built(path: &Path) -> bool {
    of(path).is_ok()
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
