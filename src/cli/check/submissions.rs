//! Whose work the arguments name: files, the students in a class's folder, or a command.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::check::runner::{Submission, can_be_built, files_in, looks_like_a_program};
use crate::cli::Failure;
use crate::store;
use crate::words::joined;

/// No more of one student's files than this are tried as the program.
const MOST_PROGRAMS_TRIED: usize = 12;
const MOST_FILES_NAMED: usize = 3;
const ARCHIVE_ENDINGS: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "jar"];

/// What one student handed in. It gets one row.
pub struct HandIn {
    /// The file, the folder or the command.
    pub name: String,
    /// The files that may be the program, or else why there is none.
    pub programs: Result<Vec<Submission>, String>,
}

impl HandIn {
    pub fn name_of(&self, program: &Submission) -> String {
        match program {
            Submission::File { path, .. } => path.to_string_lossy().into_owned(),
            Submission::Command(_) => self.name.clone(),
        }
    }

    /// Every name that its row might have.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let programs = self.programs.iter().flatten();
        programs
            .map(|it| self.name_of(it))
            .chain([self.name.clone()])
    }
}

pub fn gather(paths: &[PathBuf], command: &[OsString]) -> Result<Vec<HandIn>, Failure> {
    let mut places = Vec::new();
    for path in paths {
        if path.is_dir() {
            places.extend(students_in(path)?);
        } else if path.is_file() {
            places.push(path.clone());
        } else {
            return Err(Failure::refused(format!(
                "{}: no such file; to run a command, put it after `--`",
                store::shown(path)
            )));
        }
    }
    let mut neighbours: HashMap<Option<&Path>, usize> = HashMap::new();
    for place in places
        .iter()
        .filter(|it| it.is_dir() || looks_like_a_program(it))
    {
        *neighbours.entry(place.parent()).or_default() += 1;
    }
    let hand_in = |place: &PathBuf| HandIn {
        name: place.to_string_lossy().into_owned(),
        programs: if place.is_dir() {
            programs_in(place)
        } else if looks_like_a_program(place) || paths.len() == 1 && paths[0] == *place {
            // Files that lie side by side are different students', and must not see each other.
            let is_alone = neighbours.get(&place.parent()) == Some(&1);
            let folder = place.parent().filter(|_| is_alone);
            Ok(vec![Submission::file(place, folder)])
        } else {
            Err(why_no_program(std::slice::from_ref(place)))
        },
    };
    let mut hand_ins: Vec<HandIn> = places.iter().map(hand_in).collect();
    if !command.is_empty() {
        hand_ins.push(HandIn {
            name: joined(command.iter().map(|word| word.to_string_lossy()), " "),
            programs: Ok(vec![Submission::Command(command.to_vec())]),
        });
    }
    Ok(hand_ins)
}

/// Each file or folder directly inside a class's folder is one student's.
fn students_in(class: &Path) -> Result<Vec<PathBuf>, Failure> {
    let shown = store::shown(class);
    let students = entries_of(class)
        .map_err(|error| Failure::refused(format!("cannot search {shown}: {error}")))?;
    match &students[..] {
        [] => Err(Failure::refused(format!("there is nothing in {shown}"))),
        // Unpacking an export often leaves the class inside one more folder.
        [only] if holds_several_students(only) => students_in(only),
        _ => Ok(students),
    }
}

fn holds_several_students(folder: &Path) -> bool {
    let entries = entries_of(folder).unwrap_or_default();
    let has_a_program = |entry: &&PathBuf| entry.is_dir() && programs_in(entry).is_ok();
    entries.iter().filter(has_a_program).count() > 1
}

/// In the order of their names, without those that a system adds.
fn entries_of(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_added = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name);
        if !name.starts_with('.') && !is_added {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn programs_in(folder: &Path) -> Result<Vec<Submission>, String> {
    if let Err(error) = std::fs::read_dir(folder) {
        return Err(format!("Its folder cannot be read: {error}."));
    }
    let files = files_in(folder);
    let mut programs = Vec::from_iter(files.iter().filter(|file| looks_like_a_program(file)));
    if programs.is_empty() {
        return Err(why_no_program(&files));
    }
    programs.sort_by_key(|file| (!can_be_built(file), file.components().count()));
    programs.truncate(MOST_PROGRAMS_TRIED);
    let submission = |file: &PathBuf| Submission::file(file, Some(folder));
    Ok(programs.into_iter().map(submission).collect())
}

fn why_no_program(files: &[PathBuf]) -> String {
    let name = |file: &PathBuf| file.file_name().unwrap_or_default().display().to_string();
    let is_archive = |file: &&PathBuf| {
        let ending = file.extension().unwrap_or_default();
        ARCHIVE_ENDINGS
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
    };
    if let Some(archive) = files.iter().find(is_archive) {
        let name = name(archive);
        return format!(
            "No program was handed in, only the archive {name}. Unpack it, and check again."
        );
    }
    let names = joined(files.iter().take(MOST_FILES_NAMED).map(name), ", ");
    match files.len() {
        0 => "Nothing was handed in.".into(),
        1..=MOST_FILES_NAMED => format!("No program was handed in, only {names}."),
        _ => format!("No program was handed in, only {names} and other files."),
    }
}
