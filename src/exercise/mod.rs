//! The exercises: a student writes a search, and we say what it did.
//!
//! The search has to call our `neighbours` to expand a vertex, so its calls are its steps.
//! `program` builds the student's file with one of the `drivers`, and runs each part on its `cases`.
//! Each `trial`'s answer decides the verdict. Its `calls` only explain a failure, in `diagnosis`.

mod build;
mod calls;
mod cases;
mod diagnosis;
mod graph;
mod language;
mod lesson_scene;
mod part;
mod program;
mod protocol;
mod replay;
mod report;
mod results;
#[cfg(test)]
pub mod tests;
mod trial;

use std::time::Duration;

pub use cases::first_board;
pub use graph::Costs;
pub use language::Language;
pub use lesson_scene::LessonScene;
pub use part::{Exercise, Part};
pub use program::{BuiltFile, Program};
pub use replay::Replay;
pub use results::{PartResult, Results};
pub use trial::Verdict;

use crate::cancel::Cancel;
use crate::check::runner::{BuildError, SourceFile};

#[derive(Debug, Clone, Copy)]
pub struct Options {
    /// The same seed gives the same boards.
    pub seed: u64,
    /// The processor time that one part may take, on all its cases together.
    pub timeout: Duration,
}

/// Whether the file has a function of an exercise. This runs nothing.
pub fn is_exercise(source: &SourceFile) -> bool {
    Language::of(source).is_some() && !part::parts_in(&source.text).is_empty()
}

/// Builds the file, and tries each of its parts.
pub fn check(
    source: &SourceFile,
    options: Options,
    cancel: &Cancel,
) -> Result<Results, BuildError> {
    Results::of(&BuiltFile::build(source, cancel)?, options)
}
