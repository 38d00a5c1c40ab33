//! Whose work the arguments name: files, the students in a class's folder, or a command.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::canvas::{CanvasName, Upload};
use super::outcome::Name;
use crate::check::Judge;
use crate::check::runner::{
    OwnFile, SourceFile, StudentFile, Submission, can_be_built, files_in, looks_like_a_program,
};
use crate::cli::Failure;
use crate::exercise::is_exercise;
use crate::store;
use crate::words::joined;

/// No more of one student's files than this are tried as the program.
const MOST_PROGRAMS_TRIED: usize = 12;
const MOST_FILES_NAMED: usize = 3;
const ARCHIVE_ENDINGS: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "jar"];

const IS_A_LINK: &str = "It is a link, which could lead to anyone's work. Give the file itself.";

/// What one student handed in. It gets one row.
pub struct HandIn {
    /// The file, the folder or the command.
    pub name: Name,
    /// A path whose last parts tell this student from the others. It has no ending.
    pub student: PathBuf,
    /// The files that may be the program, or else why there is none.
    pub programs: Result<Vec<Submission>, String>,
    /// Programs that the student sent again later.
    pub replaced: Vec<Name>,
}

impl HandIn {
    fn new(place: &Path, programs: Result<Vec<Submission>, String>) -> Self {
        let mut student = place.to_owned();
        if !place.is_dir() {
            student.set_extension("");
            // It was named as in `ada.py.txt`.
            if looks_like_a_program(&student) {
                student.set_extension("");
            }
        }
        let own_name = Path::new(place.file_name().unwrap_or_default());
        Self {
            name: name_of(place, own_name),
            student,
            programs,
            replaced: Vec::new(),
        }
    }

    fn of_command(words: &[OsString]) -> Self {
        let command = joined(words.iter().map(|word| word.to_string_lossy()), " ");
        Self {
            name: Name {
                path: command.clone(),
                own: command,
            },
            student: PathBuf::new(),
            programs: Ok(vec![Submission::Command(words.to_vec())]),
            replaced: Vec::new(),
        }
    }

    /// `place` is one of the student's files. The others lie beside it.
    fn of_canvas(place: &Path, name: &CanvasName) -> Self {
        let folder = place.parent().unwrap_or(Path::new(""));
        let mut class = entries_of(folder).unwrap_or_default();
        class.retain(|path| path.is_file() && !path.is_symlink());
        let Upload { latest, replaced } = Upload::of(&name.student, &class);
        let replaced = replaced.iter().filter(|it| looks_like_a_program(&it.name));
        Self {
            name: name_of(place, name.own_name.as_ref()),
            student: folder.join(&name.student),
            programs: programs_among(&latest),
            replaced: replaced.map(|it| name_of(&it.path, &it.name)).collect(),
        }
    }

    pub fn name_of(&self, program: &Submission) -> Name {
        match program {
            Submission::File(file) => name_of(&file.path, &file.name),
            Submission::Command(_) => self.name.clone(),
        }
    }

    pub fn has_an_exercise(&self) -> bool {
        self.programs.iter().flatten().any(|program| match program {
            Submission::File(file) => SourceFile::read(file, true).is_ok_and(|it| is_exercise(&it)),
            Submission::Command(_) => false,
        })
    }

    /// Every name that its row might have.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let programs = self.programs.iter().flatten();
        let names = programs.map(|program| self.name_of(program));
        names.chain([self.name.clone()]).map(|name| name.path)
    }
}

fn name_of(path: &Path, own: &Path) -> Name {
    Name {
        path: path.to_string_lossy().into_owned(),
        own: own.to_string_lossy().into_owned(),
    }
}

/// `feedback` is the folder that we write in, which is no student's even if it lies among them.
pub fn gather(
    paths: &[PathBuf],
    command: &[OsString],
    feedback: Option<&Path>,
) -> Result<Vec<HandIn>, Failure> {
    if !command.is_empty() {
        return Ok(vec![HandIn::of_command(command)]);
    }
    let mut places = places_in(paths)?;
    if let Some(feedback) = feedback {
        places
            .retain(|it| !(it.is_dir() && same_file::is_same_file(it, feedback).unwrap_or(false)));
    }
    let mut students_by_folder: HashMap<Option<&Path>, usize> = HashMap::new();
    for place in &places {
        let is_a_student = place.is_dir() || looks_like_a_program(place);
        *students_by_folder.entry(place.parent()).or_default() += usize::from(is_a_student);
    }

    let mut class = Vec::new();
    let mut canvas_students = HashSet::new();
    for place in &places {
        if let Some(name) = CanvasName::of(place).filter(|_| !place.is_dir()) {
            if canvas_students.insert((place.parent(), name.student.clone())) {
                class.push(HandIn::of_canvas(place, &name));
            }
            continue;
        }
        let programs = if place.is_symlink() {
            Err(IS_A_LINK.to_owned())
        } else if place.is_dir() {
            programs_in(place)
        } else if !looks_like_a_program(place) && paths != std::slice::from_ref(place) {
            Err(why_no_program(&[place]))
        } else if students_by_folder.get(&place.parent()) == Some(&1) {
            let file = StudentFile::with_its_helpers(place, is_a_solution);
            Ok(vec![Submission::File(file)])
        } else {
            // Files that lie side by side are different students', and must not see each other.
            Ok(vec![Submission::File(StudentFile::alone(place))])
        };
        class.push(HandIn::new(place, programs));
    }
    Ok(class)
}

fn is_a_solution(source: &SourceFile) -> bool {
    Judge::has_a_function_named_in(&source.text) || is_exercise(source)
}

/// The files that were named, and whatever is directly inside the folders that were.
fn places_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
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
    Ok(places)
}

fn students_in(class: &Path) -> Result<Vec<PathBuf>, Failure> {
    let shown = store::shown(class);
    let students = entries_of(class)
        .map_err(|error| Failure::refused(format!("cannot search {shown}: {error}")))?;
    match &students[..] {
        [] => Err(Failure::refused(format!("there is nothing in {shown}"))),
        // Unpacking an export often leaves the class inside one more folder.
        [only] if !only.is_symlink() && holds_several_students(only) => students_in(only),
        _ => Ok(students),
    }
}

fn holds_several_students(folder: &Path) -> bool {
    let entries = entries_of(folder).unwrap_or_default();
    let has_a_program = |entry: &&PathBuf| entry.is_dir() && programs_in(entry).is_ok();
    let is_from_canvas = |entry: &PathBuf| CanvasName::of(entry).is_some();
    entries.iter().filter(has_a_program).count() > 1 || entries.iter().any(is_from_canvas)
}

/// In the order of their names, without those that a system adds.
fn entries_of(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    // An empty path means the current folder.
    for entry in std::fs::read_dir(Path::new(".").join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_added = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name);
        if !name.starts_with('.') && !is_added {
            paths.push(folder.join(entry.file_name()));
        }
    }
    paths.sort();
    Ok(paths)
}

fn programs_in(folder: &Path) -> Result<Vec<Submission>, String> {
    if let Err(error) = std::fs::read_dir(folder) {
        return Err(format!("Its folder cannot be read: {error}."));
    }
    programs_among(&files_in(folder))
}

/// `files` are all of one student's.
fn programs_among(files: &[OwnFile]) -> Result<Vec<Submission>, String> {
    let mut programs = Vec::from_iter(files.iter().filter(|it| looks_like_a_program(&it.name)));
    if programs.is_empty() {
        let names: Vec<&Path> = files.iter().map(|file| &*file.name).collect();
        return Err(why_no_program(&names));
    }
    programs.sort_by_key(|file| (!can_be_built(&file.name), file.name.components().count()));
    programs.truncate(MOST_PROGRAMS_TRIED);
    let submission = |file: &OwnFile| Submission::File(StudentFile::among(file, files));
    Ok(programs.into_iter().map(submission).collect())
}

fn why_no_program(files: &[&Path]) -> String {
    let name = |file: &&Path| file.file_name().unwrap_or_default().display().to_string();
    let is_archive = |file: &&&Path| {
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
