//! `--feedback`: a text file for each student, with the full report.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::outcome::Outcome;
use super::submissions::HandIn;
use super::{files, story};
use crate::cli::{Failure, output};
use crate::words::joined;

/// Most file systems allow a name of 255 bytes, and a character takes up to four.
const LONGEST_NAME: usize = 60;

/// Makes the folder, and gives each student's file in it. This comes before anything slow begins.
pub fn prepare(folder: &Path, class: &[HandIn], force: bool) -> Result<Vec<PathBuf>, Failure> {
    let students: Vec<&Path> = class.iter().map(|hand_in| &*hand_in.student).collect();
    let paths: Vec<PathBuf> = file_names(&students).map(|it| folder.join(it)).collect();
    for path in &paths {
        output::refuse_to_replace(path, force)?;
    }
    files::make_folder(folder)?;
    Ok(paths)
}

/// The report names the student's files as the student did, with no folder of the marker's.
pub fn write(path: &Path, outcome: &Outcome) -> Result<(), Failure> {
    let lines = story::lines(outcome, |name| &name.own);
    output::write_file(path, lines.join("\n") + "\n")
}

/// `class/ada/main.py` and `class/bo/main.py` give `ada_main.txt` and `bo_main.txt`.
fn file_names(students: &[&Path]) -> impl Iterator<Item = String> {
    let mut folders = students.first().into_iter().flat_map(|it| it.ancestors());
    let holds_them_all = |folder: &&Path| {
        let mut students = students.iter();
        students.all(|student| student != folder && student.starts_with(folder))
    };
    let shared = folders.find(holds_them_all).unwrap_or(Path::new(""));

    let mut taken = HashSet::new();
    students.iter().map(move |student| {
        let stem = stem_for(student.strip_prefix(shared).unwrap_or(student));
        let mut name = format!("{stem}.txt");
        let mut count = 1;
        // Some file systems do not tell capitals from small letters.
        while !taken.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}-{count}.txt");
        }
        name
    })
}

/// A name with no dot cannot be taken for a program, as `ada.py.txt` would be.
fn stem_for(student: &Path) -> String {
    let path = student.to_string_lossy();
    let words = path.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-');
    let stem = joined(words.filter(|word| !word.is_empty()), "_");
    match stem.chars().take(LONGEST_NAME).collect::<String>() {
        stem if stem.is_empty() => "student".to_owned(),
        stem => stem,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_student_gets_a_name_of_their_own() {
        let names = |students: &[&str]| {
            let paths: Vec<&Path> = students.iter().map(Path::new).collect();
            joined(file_names(&paths), " ")
        };
        assert_eq!(names(&["/home/marker/class/ada"]), "ada.txt");
        assert_eq!(
            names(&["class/ada/main", "class/bo/main"]),
            "ada_main.txt bo_main.txt"
        );
        assert_eq!(
            names(&["c/Zoë Ng", "c/zoë, ng", "c/$(..)"]),
            "Zoë_Ng.txt zoë_ng-2.txt student.txt"
        );
    }
}
