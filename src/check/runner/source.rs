//! A student's source file. We build a copy under a fixed name, so that any file name works and
//! nothing is written beside the original.

use std::path::{Path, PathBuf};
use std::{fs, io};

use regex::regex;

use super::languages::{Language, unknown_language};
use super::{BuildError, Definition, StudentFile};

const LARGEST_SOURCE: u64 = 4 << 20;

#[derive(Debug, Clone)]
pub struct SourceFile {
    pub language: Language,
    pub text: String,
    /// The student's own name for the file.
    pub name: String,
    /// Where it lies among the student's files.
    pub(super) subfolder: PathBuf,
    pub(super) companions: Vec<Companion>,
    pub(super) is_confined: bool,
}

/// Another file of the same student's, which the program can include or import.
#[derive(Debug, Clone)]
pub(super) struct Companion {
    /// Its path among the student's files.
    pub name: PathBuf,
    pub text: String,
}

pub(super) fn text_of(path: &Path) -> io::Result<String> {
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if found.len() > LARGEST_SOURCE {
        return Err(io::Error::other("a source file has at most 4 MiB"));
    }
    let bytes = fs::read(path)?;
    // Decoding drops a byte order mark, and reads UTF-16 if the mark asks for it.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n"))
}

impl SourceFile {
    pub fn read(file: &StudentFile, is_confined: bool) -> Result<Self, BuildError> {
        let language = Language::of(&file.name).ok_or_else(unknown_language)?;
        let name = file.name.file_name().unwrap_or_default().display();
        let text = text_of(&file.path)
            .map_err(|error| BuildError::Failed(format!("cannot read {name}: {error}")))?;
        Ok(Self {
            name: name.to_string(),
            subfolder: file.name.parent().unwrap_or(Path::new("")).to_owned(),
            companions: file.companions(language, &text),
            ..Self::from_text(language, &text, is_confined)
        })
    }

    /// A file with no name of its own, and no companions.
    pub(super) fn from_text(language: Language, text: &str, is_confined: bool) -> Self {
        Self {
            language,
            text: text.to_owned(),
            name: language.description().copy_name.to_owned(),
            subfolder: PathBuf::new(),
            companions: Vec::new(),
            is_confined,
        }
    }

    /// The functions that it defines. For Python, this also finds any syntax error.
    pub fn definitions(&self) -> Result<Vec<Definition>, BuildError> {
        (self.language.description().definitions)(self)
    }

    pub fn can_run_alone(&self, definitions: &[Definition]) -> bool {
        let needs_main = self.language.description().needs_main;
        !needs_main || definitions.iter().any(|each| each.name == "main")
    }

    /// Whether its text seems to read standard input or `input.txt`.
    pub fn reads_input(&self) -> bool {
        let reading =
            regex!(r"\b(input\(|input\.txt|stdin|open\(0|scanf|cin\b|getchar|System\.in)");
        reading.is_match(&self.text)
    }

    pub fn copy_name(&self) -> &'static str {
        self.language.description().copy_name
    }
}
