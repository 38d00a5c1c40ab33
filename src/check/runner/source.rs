//! A student's source file. We build a copy under a fixed name, so that any file name works and
//! nothing is written beside the original.

use std::fs;
use std::path::{Path, PathBuf};

use super::languages::{self, Language};
use super::{BuildError, Definition};

#[derive(Debug, Clone)]
pub struct SourceFile {
    pub language: &'static Language,
    pub text: String,
    /// The student's own name for the file.
    pub name: String,
    /// The folder of the original, which may hold headers or modules that it needs.
    pub home: PathBuf,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, BuildError> {
        let shown = path.display();
        let cannot_read = |error| BuildError::Failed(format!("cannot read {shown}: {error}"));
        if !fs::metadata(path).map_err(cannot_read)?.is_file() {
            return Err(BuildError::Failed(format!("{shown} is not a file")));
        }
        let language = languages::of(path)?;
        let bytes = fs::read(path).map_err(cannot_read)?;
        // Decoding drops a byte order mark, and reads UTF-16 if the mark asks for it.
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let mut home = std::path::absolute(path)?;
        home.pop();
        Ok(Self {
            language,
            text: text.replace("\r\n", "\n"),
            name: path.file_name().unwrap_or_default().display().to_string(),
            home,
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
