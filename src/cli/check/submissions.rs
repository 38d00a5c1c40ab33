//! The programs that the arguments name: files, the files in folders, or a command.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::check::runner::{Submission, looks_like_a_program};
use crate::cli::Failure;
use crate::cli::output::tell;
use crate::store;
use crate::words::{counted, joined};

/// Tools make these folders, and no student's own work is in them.
const FOLDERS_PASSED_OVER: [&str; 5] =
    ["__MACOSX", "__pycache__", "node_modules", "target", "venv"];

pub struct NamedSubmission {
    pub name: String,
    pub submission: Submission,
}

pub fn gather(paths: &[PathBuf], command: &[OsString]) -> Result<Vec<NamedSubmission>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(programs_in(path)?);
        } else if path.is_file() {
            files.push(path.clone());
        } else {
            return Err(Failure::refused(format!(
                "{}: no such file; to run a command, put it after `--`",
                store::shown(path)
            )));
        }
    }
    let named = |file: PathBuf| NamedSubmission {
        name: file.to_string_lossy().into_owned(),
        submission: Submission::File(file),
    };
    let mut submissions: Vec<NamedSubmission> = files.into_iter().map(named).collect();
    if !command.is_empty() {
        submissions.push(NamedSubmission {
            name: joined(command.iter().map(|word| word.to_string_lossy()), " "),
            submission: Submission::Command(command.to_vec()),
        });
    }
    Ok(submissions)
}

/// Each folder inside may be a student's, so one that holds no program gets a note.
fn programs_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let shown = store::shown(folder);
    let cannot_read = |error| Failure::refused(format!("cannot search {shown}: {error}"));
    let mut programs = Vec::new();
    let mut without_a_program = Vec::new();
    for entry in entries_of(folder).map_err(cannot_read)? {
        let found = programs_at(&entry).map_err(cannot_read)?;
        if found.is_empty() {
            without_a_program.push(store::shown(&entry));
        }
        programs.extend(found);
    }
    if programs.is_empty() {
        return Err(Failure::refused(format!("there is no program in {shown}")));
    }
    if !without_a_program.is_empty() {
        tell(&format!(
            "note: no program was found in {}: {}",
            counted(without_a_program.len(), "place"),
            joined(without_a_program, ", ")
        ));
    }
    Ok(programs)
}

/// A link to a folder is not followed, since it may lead round in a circle.
fn programs_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    let mut programs = Vec::new();
    if path.is_dir() && !path.is_symlink() {
        for entry in entries_of(path)? {
            programs.extend(programs_at(&entry)?);
        }
    } else if looks_like_a_program(path) {
        programs.push(path.to_owned());
    }
    Ok(programs)
}

/// In the order of their names, without the hidden ones.
fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !FOLDERS_PASSED_OVER.contains(&name.as_str()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
