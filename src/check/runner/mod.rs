//! Builds a student's program and runs it on many inputs. It knows nothing of judges or boards.
//!
//! A file is built and run in a [`Sandbox`], which `confine` keeps it inside. A command that the
//! user typed runs as it was typed. Both have the `limits`.

mod call;
mod cleanup;
mod confine;
mod languages;
mod limits;
mod outline;
mod output;
mod process;
mod program;
mod sandbox;
mod schedule;
mod source;
mod student_file;
#[cfg(test)]
mod tests;
mod toolchain;
mod usage;

use std::ffi::OsString;
use std::io;

pub use call::{Argument, ArgumentKind, Call, RunInput};
pub use cleanup::SignalWatch;
pub use confine::why_unavailable as why_unconfined;
pub use languages::java;
pub use languages::{Language, can_be_built, looks_like_a_program};
pub use limits::{Resource, Stop};
pub use outline::Definition;
pub use output::last_number;
pub use process::Run;
pub use program::Program;
pub use sandbox::Sandbox;
pub use source::SourceFile;
pub use student_file::{OwnFile, StudentFile, files_in};

/// What the user asked us to check.
#[derive(Debug, Clone)]
pub enum Submission {
    File(StudentFile),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// Why a submission cannot be run. It may quote a compiler, so it has to be made safe before it is
/// shown.
#[derive(Debug, Clone, thiserror::Error)]
pub enum BuildError {
    /// The compiler refused it, in these words.
    #[error("{0}")]
    Failed(String),
    /// There may be nothing wrong with the program, but we cannot give it a board.
    #[error("{0}")]
    NotChecked(String),
}

impl BuildError {
    /// Changes the compiler's words, if it is they that the error holds.
    fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Failed(message) => Self::Failed(reword(&message)),
            other => other,
        }
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::NotChecked(format!("It could not be prepared: {error}."))
    }
}
