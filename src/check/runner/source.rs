//! A student's source file. We build a copy under a fixed name, so that any file name works and
//! nothing is written beside the original.

use std::fs;
use std::path::{Path, PathBuf};

use lazy_regex::{Captures, regex};

use super::{BuildError, Launch, cpp, java, python};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
}

impl Language {
    fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Language::Python),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Source {
    pub language: Language,
    pub text: String,
    /// The student's own name for the file.
    pub name: String,
    /// The folder of the original, which may hold headers or modules that it needs.
    pub home: PathBuf,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, BuildError> {
        let cannot_read = |error| BuildError(format!("cannot read {}: {error}", path.display()));
        if !fs::metadata(path).map_err(cannot_read)?.is_file() {
            return Err(BuildError(format!("{} is not a file", path.display())));
        }
        let Some(language) = Language::of(path) else {
            return Err(BuildError(format!(
                "{} does not end in .py, .cpp, .cc, .cxx, .c or .java; \
                 for any other program, put the command that runs it after --",
                path.display()
            )));
        };
        let bytes = fs::read(path).map_err(cannot_read)?;
        // Decoding drops a byte order mark, and reads UTF-16 if the mark asks for it.
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let mut home = std::path::absolute(path)?;
        home.pop();
        Ok(Source {
            language,
            text: text.replace("\r\n", "\n"),
            name: path.file_name().unwrap_or_default().display().to_string(),
            home,
        })
    }

    pub(super) fn build(&self, is_leetcode: bool, folder: &Path) -> Result<Launch, BuildError> {
        match self.language {
            Language::Python => python::build(self, is_leetcode, folder),
            Language::C | Language::Cpp => cpp::build(self, is_leetcode, folder),
            Language::Java => java::build(self, is_leetcode, folder),
        }
    }

    pub fn copy_name(&self) -> &'static str {
        match self.language {
            Language::Python => "student_code.py",
            Language::C => "student_code.c",
            Language::Cpp => "student_code.cpp",
            Language::Java => "StudentCode.java",
        }
    }

    /// Makes a message about our copy speak of the student's own file.
    pub fn restore_name(&self, message: &str) -> String {
        message.replace(self.copy_name(), &self.name)
    }
}

/// Turns the comments and quoted text of C++ or Java into spaces, so that a search finds only code.
/// Every other byte keeps its position.
pub fn code_only(text: &str) -> String {
    regex!(r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
        .replace_all(text, |found: &Captures| " ".repeat(found[0].len()))
        .into_owned()
}
