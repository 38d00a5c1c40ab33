//! A student's source file. We build a copy under a fixed name, so that any file name works and
//! nothing is written beside the original.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::confine::Confinement;
use super::languages::{self, Language};
use super::{BuildError, Definition};

/// Tools make these folders, and no student's own work is in them.
const FOLDERS_PASSED_OVER: [&str; 5] =
    ["__MACOSX", "__pycache__", "node_modules", "target", "venv"];
/// A search of a student's folder looks at no more files and folders than this.
const MOST_ENTRIES: usize = 2_000;
const LARGEST_SOURCE: u64 = 4 << 20;

#[derive(Debug, Clone)]
pub struct SourceFile {
    pub language: &'static Language,
    pub text: String,
    /// The student's own name for the file.
    pub name: String,
    /// The folder of the original, which may hold headers or modules that it needs. If that folder
    /// has other students' work, this is the original itself, which holds no files.
    pub home: PathBuf,
    path: PathBuf,
    /// The folder that has all of this student's files.
    folder: Option<PathBuf>,
    is_confined: bool,
}

/// The files in a student's folder, at any depth, in the order of their names.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !FOLDERS_PASSED_OVER.contains(&&*name)
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(is_wanted).flatten().take(MOST_ENTRIES);
    entries
        .map(DirEntry::into_path)
        .filter(|path| path.is_file())
        .collect()
}

fn text_of(path: &Path) -> std::io::Result<String> {
    if fs::metadata(path)?.len() > LARGEST_SOURCE {
        return Err(std::io::Error::other("a source file has at most 4 MiB"));
    }
    let bytes = fs::read(path)?;
    // Decoding drops a byte order mark, and reads UTF-16 if the mark asks for it.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n"))
}

impl SourceFile {
    pub fn read(path: &Path, folder: Option<&Path>, is_confined: bool) -> Result<Self, BuildError> {
        let shown = path.display();
        let cannot_read = |error| BuildError::Failed(format!("cannot read {shown}: {error}"));
        if !fs::metadata(path).map_err(cannot_read)?.is_file() {
            return Err(BuildError::Failed(format!("{shown} is not a file")));
        }
        let language = languages::of(path)?;
        let text = text_of(path).map_err(cannot_read)?;
        let path = std::path::absolute(path)?;
        // The folder of a bare name such as `a.py` is empty, and means the current one.
        let folder = folder.map(|folder| std::path::absolute(Path::new(".").join(folder)));
        let home = path.parent().filter(|_| folder.is_some());
        Ok(Self {
            language,
            text,
            name: path.file_name().unwrap_or_default().display().to_string(),
            home: home.unwrap_or(&path).to_owned(),
            folder: folder.transpose()?,
            path,
            is_confined,
        })
    }

    /// The same student's other files in this language: each one's path, without any `.txt` that a
    /// learning platform added, and its text.
    pub(super) fn companions(&self) -> Vec<(PathBuf, String)> {
        let is_companion = |path: &PathBuf| {
            let language = languages::of(path);
            *path != self.path && language.is_ok_and(|it| it.copy_name == self.copy_name())
        };
        let read = |mut path: PathBuf| {
            let text = text_of(&path).ok()?;
            if path.extension().is_some_and(|ending| ending == "txt") {
                path.set_extension("");
            }
            Some((path, text))
        };
        let files = self.folder.as_deref().map(files_in).unwrap_or_default();
        files
            .into_iter()
            .filter(is_companion)
            .filter_map(read)
            .collect()
    }

    /// Puts the companions where the copy in `folder` will look for them.
    pub(super) fn copy_companions(&self, folder: &Path) -> std::io::Result<()> {
        for (path, text) in self.companions() {
            if let Ok(relative) = path.strip_prefix(&self.home) {
                let copy = folder.join(relative);
                fs::create_dir_all(copy.parent().unwrap_or(folder))?;
                fs::write(copy, text)?;
            }
        }
        Ok(())
    }

    pub(super) fn confinement<'a>(
        &self,
        folder: &'a Path,
        is_build_tool: bool,
    ) -> Option<Confinement<'a>> {
        self.is_confined.then_some(Confinement {
            folder,
            is_build_tool,
        })
    }

    pub fn definitions(&self) -> Result<Vec<Definition>, BuildError> {
        (self.language.definitions)(self)
    }

    pub fn can_run_alone(&self, definitions: &[Definition]) -> bool {
        !self.language.needs_main || definitions.iter().any(|each| each.name == "main")
    }

    pub(super) fn copy_name(&self) -> &'static str {
        self.language.copy_name
    }

    /// Makes a message about our copy in `folder` speak of the student's own file.
    pub(super) fn restore_name(&self, message: &str, folder: &Path) -> String {
        let path = folder.join(self.copy_name()).display().to_string();
        let message = message.replace(&path, self.copy_name());
        message.replace(self.copy_name(), &self.name)
    }
}
