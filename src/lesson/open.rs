//! Finds a lesson by its name or its path.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::Lesson;
use super::load::load;
use super::problems::Problems;
use crate::formats::native::{ReadError, Text};
use crate::store;
use crate::words::{joined, nearest};

const MAX_BYTES: u64 = 1 << 20;

pub struct BuiltInLesson {
    pub name: &'static str,
    pub purpose: &'static str,
    pub text: &'static str,
}

pub const BUILT_IN: [BuiltInLesson; 3] = [
    BuiltInLesson {
        name: "bfs",
        purpose: "How breadth-first search works, on a board and on any graph",
        text: include_str!("../../lessons/bfs.md"),
    },
    BuiltInLesson {
        name: "dijkstra",
        purpose: "Why BFS is right, and what to do when throws have costs",
        text: include_str!("../../lessons/dijkstra.md"),
    },
    BuiltInLesson {
        name: "leetcode",
        purpose: "Reading the matrix of problem 909, and why the search is BFS",
        text: include_str!("../../lessons/leetcode.md"),
    },
];

/// It displays as a full report of each error, with the file, the line and the likely fix.
#[derive(Debug, thiserror::Error)]
#[error("{}", errors.report(name))]
pub struct LessonError {
    name: String,
    pub errors: Problems,
    /// The files that were read, or looked for.
    pub sources: Vec<PathBuf>,
}

/// A lesson, and the Markdown that it was read from.
pub struct LessonFile {
    pub lesson: Lesson,
    pub markdown: String,
}

/// Opens a file or else the built-in lesson with this name. A student may well have a compiled
/// program called `bfs`, so a file that is not text does not count.
pub fn open(path: &Path) -> Result<LessonFile, LessonError> {
    parse(
        path,
        read(path).or_else(|error| built_in(path).ok_or(error)),
    )
}

/// Opens a built-in lesson, whatever files there are.
pub fn open_built_in(name: &str) -> Result<LessonFile, LessonError> {
    let name = Path::new(name);
    let missing = || ReadError::whole_file("no such built-in lesson");
    parse(name, built_in(name).ok_or_else(missing))
}

/// A lesson's text, and the folder that it is in.
type Source = (String, Option<PathBuf>);

fn parse(path: &Path, source: Result<Source, ReadError>) -> Result<LessonFile, LessonError> {
    let failed = |errors, sources| LessonError {
        name: store::shown(path),
        errors,
        sources,
    };
    let (markdown, folder) = source.map_err(|error| failed(error.into(), Vec::new()))?;
    let loaded = load(&markdown, folder.as_deref());
    let mut sources = Vec::from_iter(folder.map(|_| path.to_owned()));
    sources.extend(loaded.board_files);
    match loaded.lesson {
        Ok(lesson) => Ok(LessonFile {
            lesson: Lesson { sources, ..lesson },
            markdown,
        }),
        Err(errors) => Err(failed(errors, sources)),
    }
}

fn built_in(name: &Path) -> Option<Source> {
    let lesson = BUILT_IN.iter().find(|it| name == Path::new(it.name))?;
    Some((lesson.text.into(), None))
}

fn read(path: &Path) -> Result<Source, ReadError> {
    let bytes = File::open(path)
        .and_then(|file| store::read_limited(file, 0, MAX_BYTES))
        .map_err(|error| why_unreadable(path, &error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::whole_file("a lesson has at most 1 MiB of text"));
    }
    // With `.` before it, a board's name is never taken for a built-in board or standard input.
    let folder = Path::new(".").join(path).parent().map(Path::to_owned);
    Ok((Text::decode(bytes)?.content, folder))
}

fn why_unreadable(path: &Path, error: &io::Error) -> ReadError {
    if path.is_dir() {
        return ReadError::whole_file("this is a folder, not a lesson");
    }
    if error.kind() != io::ErrorKind::NotFound {
        return ReadError::whole_file(error);
    }
    let names = BUILT_IN.map(|lesson| lesson.name);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    ReadError::whole_file(match nearest(&stem, names) {
        Some(name) => format!("no such file; did you mean the built-in lesson `{name}`?"),
        None => format!(
            "no such file, and no built-in lesson ({})",
            joined(names, ", ")
        ),
    })
}
