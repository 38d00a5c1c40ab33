//! The errors or the warnings of one reading of a lesson.

use crate::formats::native::{Problem, ReadError};
use crate::words::{counted, joined};

/// A file with more than this is probably no lesson at all.
const MOST_LISTED: usize = 100;

#[derive(Debug, Default)]
pub struct Problems {
    /// In the order of their lines.
    listed: Vec<ReadError>,
    /// How many there are, listed or not.
    count: usize,
}

impl From<ReadError> for Problems {
    fn from(error: ReadError) -> Self {
        Self {
            listed: vec![error],
            count: 1,
        }
    }
}

impl Problems {
    pub(super) fn located(problems: Vec<Problem>, text: &str) -> Self {
        let count = problems.len();
        let first = problems.into_iter().take(MOST_LISTED);
        let mut listed = Vec::from_iter(first.map(|problem| problem.locate(text, text)));
        listed.sort_by_key(ReadError::line);
        Self { listed, count }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// One line for each, with its place, its cause and its likely fix.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.listed.iter().map(ReadError::to_string)
    }

    /// The first of them, and how many others there are.
    pub fn summary(&self) -> Option<String> {
        let first = self.listed.first()?;
        Some(match self.count - 1 {
            0 => first.to_string(),
            others => format!("{first} (and {others} more)"),
        })
    }

    /// Each as an error, with its text and a caret under it.
    pub fn report(&self, file: &str) -> String {
        let mut reports = Vec::from_iter(self.listed.iter().map(|error| error.report(file)));
        let errors = counted(self.count, "error");
        if self.count > self.listed.len() {
            reports.push(format!("{file} has {errors}; {MOST_LISTED} are listed"));
        } else if self.count > 1 {
            reports.push(format!("{file} has {errors}"));
        }
        joined(reports, "\n\n")
    }
}
