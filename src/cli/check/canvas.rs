//! The names that Canvas gives to a class's files, which it downloads side by side.
//!
//! `lovelaceada_LATE_1004_5504_main-1.py` has the student's name, a mark if the work was late, the
//! student's number, the file's number, the file's own name, and a count if it was sent again.

use std::path::{Path, PathBuf};

use regex::regex;

use crate::check::runner::OwnFile;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CanvasName {
    /// The student's name and number, such as `lovelaceada_1004`.
    pub student: String,
    /// A later file has a higher number.
    file_number: u64,
    pub own_name: String,
}

impl CanvasName {
    pub fn of(path: &Path) -> Option<Self> {
        let pattern = regex!(
            r"(?x) ^(?<name>\D.*?) (?i:_late)? _(?<number>[1-9][0-9]+) _(?<file>[1-9][0-9]+)
            _(?<stem>.+?) (?:-[0-9]{1,2})? (?<ending>\.[^-]*)?$"
        );
        let name = path.file_name()?.to_string_lossy();
        let parts = pattern.captures(&name)?;
        let ending = parts.name("ending").map_or("", |ending| ending.as_str());
        Some(Self {
            student: format!("{}_{}", &parts["name"], &parts["number"]),
            file_number: parts["file"].parse().ok()?,
            own_name: format!("{}{ending}", &parts["stem"]),
        })
        // A name such as `..` would lead out of the student's own files.
        .filter(|it| !it.own_name.starts_with('.'))
    }
}

/// One student's files, under their own names again.
#[derive(Default)]
pub struct Upload {
    pub latest: Vec<OwnFile>,
    /// Each of these was followed by a file of the same name.
    pub replaced: Vec<OwnFile>,
}

impl Upload {
    /// Picks out the student's files from those of the class.
    pub fn of(student: &str, class: &[PathBuf]) -> Self {
        let named = class
            .iter()
            .filter_map(|it| Some((CanvasName::of(it)?, it)));
        let mut files: Vec<_> = named.filter(|(name, _)| name.student == student).collect();
        files.sort_by_key(|(name, _)| name.file_number);
        let mut upload = Self::default();
        for (name, path) in files {
            let file = OwnFile {
                path: path.clone(),
                name: name.own_name.into(),
            };
            if let Some(index) = upload.latest.iter().position(|it| it.name == file.name) {
                upload.replaced.push(upload.latest.remove(index));
            }
            upload.latest.push(file);
        }
        upload
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_student_and_the_files_own_name() {
        for (given, expected) in [
            ("doejo_1004_5504_main.py", "doejo_1004 main.py"),
            ("doejo_LATE_1004_5505_Main-1.java", "doejo_1004 Main.java"),
            (
                "doejo_late_1004_5506_a_1_2-12.py.txt",
                "doejo_1004 a_1_2.py.txt",
            ),
            ("o-neiljo_77_5507_lab-one.c", "o-neiljo_77 lab-one.c"),
            ("doejo_1004_5508_Makefile", "doejo_1004 Makefile"),
            ("doejo_1004_5509_..", ""),
            ("lab_1_2_ada.py", ""),
            ("week_01_2024_ada.py", ""),
        ] {
            let name = CanvasName::of(Path::new(given));
            let found = name.map(|name| format!("{} {}", name.student, name.own_name));
            assert_eq!(found.unwrap_or_default(), expected);
        }
    }
}
