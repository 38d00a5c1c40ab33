//! Which files are one student's own. Only these are copied to where the program can read them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use regex::regex;
use walkdir::{DirEntry, WalkDir};

use super::source::{Companion, text_of};
use super::{Language, SourceFile, outline};

/// Tools make these folders, and no student's own work is in them.
const FOLDERS_PASSED_OVER: [&str; 5] =
    ["__MACOSX", "__pycache__", "node_modules", "target", "venv"];
/// A search of a student's folder looks at no more files and folders than this.
const MOST_ENTRIES: usize = 2_000;
/// No more companions are read once they hold this many bytes.
const MOST_COMPANION_BYTES: usize = 32 << 20;

/// A file that may be a student's program.
#[derive(Debug, Clone)]
pub struct StudentFile {
    pub path: PathBuf,
    /// Its path among the student's own files.
    pub name: PathBuf,
    others: Others,
}

#[derive(Debug, Clone)]
pub struct OwnFile {
    pub path: PathBuf,
    /// Its path among the student's own files.
    pub name: PathBuf,
}

/// Whether a file has a function that `check` would call.
type IsASolution = fn(&SourceFile) -> bool;

#[derive(Debug, Clone)]
enum Others {
    HandedIn(Vec<OwnFile>),
    /// The files beside it may be the same student's, or a classmate's, or the marker's.
    Unknown(IsASolution),
}

impl StudentFile {
    /// One of the files that a student handed in.
    pub fn among(file: &OwnFile, handed_in: &[OwnFile]) -> Self {
        Self {
            path: file.path.clone(),
            name: file.name.clone(),
            others: Others::HandedIn(handed_in.to_vec()),
        }
    }

    pub fn alone(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            name: path.file_name().unwrap_or_default().into(),
            others: Others::HandedIn(Vec::new()),
        }
    }

    /// A file that can use the source files beside it that it names, unless they are solutions
    /// themselves.
    pub fn with_its_helpers(path: &Path, is_a_solution: IsASolution) -> Self {
        Self {
            others: Others::Unknown(is_a_solution),
            ..Self::alone(path)
        }
    }

    pub(super) fn companions(&self, language: Language, text: &str) -> Vec<Companion> {
        let could_be_used = |file: &OwnFile| file.name != self.name && language.can_use(&file.name);
        match &self.others {
            Others::HandedIn(files) => {
                let mut bytes = 0;
                let companions = files.iter().filter(|it| could_be_used(it)).filter_map(read);
                let within_the_limit = companions.take_while(|companion| {
                    bytes += companion.text.len();
                    bytes <= MOST_COMPANION_BYTES
                });
                within_the_limit.collect()
            }
            Others::Unknown(is_a_solution) => {
                // The folder of a bare name such as `a.py` is empty, and means the current one.
                let folder = Path::new(".").join(self.path.parent().unwrap_or(Path::new("")));
                let mut neighbours = files_in(&folder);
                neighbours.retain(could_be_used);
                helpers_of(text, neighbours, *is_a_solution)
            }
        }
    }
}

/// The files in a student's folder, at any depth, in the order of their names. A link is left out,
/// since it may lead to someone else's file.
pub fn files_in(folder: &Path) -> Vec<OwnFile> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !FOLDERS_PASSED_OVER.contains(&&*name)
    };
    let own_file = |entry: DirEntry| {
        let name = entry.path().strip_prefix(folder).ok()?.to_owned();
        let path = entry.into_path();
        Some(OwnFile { path, name })
    };
    // Files come before subfolders, so that one large subfolder cannot crowd them out.
    let order = |entry: &DirEntry| (entry.file_type().is_dir(), entry.file_name().to_owned());
    let entries = WalkDir::new(folder).sort_by_key(order).into_iter();
    let entries = entries.filter_entry(is_wanted).flatten().take(MOST_ENTRIES);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.filter_map(own_file).collect()
}

fn read(file: &OwnFile) -> Option<Companion> {
    let mut name = file.name.clone();
    // A learning platform added this.
    if name.extension().is_some_and(|ending| ending == "txt") {
        name.set_extension("");
    }
    let text = text_of(&file.path).ok()?;
    Some(Companion { name, text })
}

/// The neighbours that `text` names, those that they name, and so on.
fn helpers_of(
    text: &str,
    mut neighbours: Vec<OwnFile>,
    is_a_solution: IsASolution,
) -> Vec<Companion> {
    let mut words: HashSet<String> = words_in(text).collect();
    let mut helpers = Vec::new();
    while let Some(index) = neighbours.iter().position(|it| is_named(&it.name, &words)) {
        if let Some(helper) = read(&neighbours.remove(index))
            && !stands_alone(&helper, is_a_solution)
        {
            words.extend(words_in(&helper.text));
            helpers.push(helper);
        }
    }
    helpers
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    let words = regex!(r"\w+").find_iter(text);
    words.map(|word| word.as_str().to_owned())
}

/// `model/Rule.java` is named by a text that has the words `model` and `Rule`.
fn is_named(name: &Path, words: &HashSet<String>) -> bool {
    let is_linked = matches!(Language::of(name), Some(Language::C | Language::Cpp));
    // The linker finds a function in another file, and no text names that file.
    if is_linked && name.components().count() == 1 {
        return true;
    }
    let name = name.to_string_lossy();
    let without_ending = name.split('.').next().unwrap_or_default();
    // These files stand for their folder.
    let is_implied = |word: &str| ["__init__", "index", "mod"].contains(&word);
    words_in(without_ending).all(|word| words.contains(&word) || is_implied(&word))
}

/// A file that could be handed in by itself may be a classmate's.
fn stands_alone(file: &Companion, is_a_solution: IsASolution) -> bool {
    let Some(language) = Language::of(&file.name) else {
        return false;
    };
    let source = SourceFile::from_text(language, &file.text, true);
    let printing = regex!(r"\b(print|puts|cout|stdout|console\.log|System\.out|OUTPUT_PATH)");
    let is_a_whole_program = source.can_run_alone(&outline::definitions(&file.text))
        && source.reads_input()
        && printing.is_match(&file.text);
    is_a_whole_program || is_a_solution(&source)
}
