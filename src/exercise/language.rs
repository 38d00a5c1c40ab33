//! The three languages of the exercises, and their starter files.

use regex::regex;
use strum::VariantArray;

use super::trial::SourceLine;
use super::{Exercise, Part};
use crate::check::runner::{self, SourceFile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Language {
    Python,
    Java,
    Cpp,
}

impl Language {
    pub fn of(source: &SourceFile) -> Option<Self> {
        match source.language {
            runner::Language::Python => Some(Self::Python),
            runner::Language::Java => Some(Self::Java),
            runner::Language::Cpp => Some(Self::Cpp),
            _ => None,
        }
    }

    /// The usual one comes first.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::Java => &["java"],
            Self::Cpp => &["cpp", "cc", "cxx"],
        }
    }

    pub fn name_of(self, part: Part) -> &'static str {
        match self {
            Self::Java => part.java_name(),
            Self::Python | Self::Cpp => part.name(),
        }
    }

    /// The line that stands in for the student's code, if it is still in this part's function.
    pub(super) fn placeholder_in(self, source: &str, part: Part) -> Option<SourceLine> {
        let placeholder = match self {
            Self::Python => "raise NotImplementedError",
            Self::Java | Self::Cpp => "(\"not started\")",
        };
        let defines = |line: &str, part: Part| {
            let is_a_heading = regex!(r"^\s*def |\{\s*$|\)\s*$").is_match(line);
            let is_a_comment = regex!(r"^\s*(#|//)").is_match(line);
            is_a_heading && !is_a_comment && line.contains(&format!(" {}(", self.name_of(part)))
        };
        let defines_another =
            |line: &str| (Part::VARIANTS.iter()).any(|&it| it != part && defines(line, it));
        let (number, _) = (1..)
            .zip(source.lines())
            .skip_while(|(_, line)| !defines(line, part))
            .take_while(|(_, line)| !defines_another(line))
            .find(|(_, line)| line.contains(placeholder))?;
        SourceLine::of(source, number)
    }

    /// The whole handout, whose commands name the file that it is saved in.
    pub fn starter(self, exercise: Exercise, file_name: &str) -> String {
        let text = match (exercise, self) {
            (Exercise::Bfs, Self::Python) => include_str!("starters/bfs.py"),
            (Exercise::Bfs, Self::Java) => include_str!("starters/bfs.java"),
            (Exercise::Bfs, Self::Cpp) => include_str!("starters/bfs.cpp"),
            (Exercise::Dijkstra, Self::Python) => include_str!("starters/dijkstra.py"),
            (Exercise::Dijkstra, Self::Java) => include_str!("starters/dijkstra.java"),
            (Exercise::Dijkstra, Self::Cpp) => include_str!("starters/dijkstra.cpp"),
        };
        // Any other character could end the comment, or mean something to a shell.
        if regex!(r"^[A-Za-z0-9_][A-Za-z0-9_.-]*$").is_match(file_name) {
            text.replace(&format!("search.{}", self.endings()[0]), file_name)
        } else {
            text.to_owned()
        }
    }
}
