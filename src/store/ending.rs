//! What the ending of a file's name says about its contents.
//!
//! Every place that writes a file asks [`choose`], so a file holds what its name promises.

use std::path::Path;

use super::shown;
use crate::words::joined;

/// The kinds of file that this program writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// This is also what a name means if it has no ending, or one that is no well-known format.
    #[strum(to_string = "txt")]
    Text,
    Json,
    Svg,
    Png,
    Pdf,
    #[strum(to_string = "dot", serialize = "gv")]
    Dot,
    #[strum(to_string = "html", serialize = "htm")]
    Html,
    #[strum(to_string = "md", serialize = "markdown")]
    Markdown,
}

/// Well-known formats that this program does not write: pictures, documents, data and programs.
const OTHER_FORMATS: &str = "\
    avif bmp eps gif heic ico jpeg jpg mp4 ps svgz tif tiff webm webp \
    doc docx epub odp ods odt ppt pptx rtf tex xhtml xls xlsx \
    7z csv gz ipynb jsonl tar toml tsv xml yaml yml zip \
    c cc cpp cs exe go h java js kt py rb rs sh ts";

#[derive(Debug, thiserror::Error)]
#[error("{name}: the name has to end in {endings}")]
pub struct WrongEnding {
    name: String,
    endings: String,
}

impl Ending {
    /// Returns `None` for a format that this program does not write.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name().unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        if OTHER_FORMATS.split(' ').any(|other| other == ending) {
            return None;
        }
        Some(ending.parse().unwrap_or(Self::Text))
    }
}

/// Picks the choice that goes with the ending of `path`. The error lists the endings on offer.
pub fn choose<T: Copy>(path: &Path, choices: &[(Ending, T)]) -> Result<T, WrongEnding> {
    let wanted = Ending::of(path);
    let found = choices.iter().find(|&&(ending, _)| Some(ending) == wanted);
    let offered = choices.iter().map(|&(ending, _)| ending);
    match found {
        Some(&(_, choice)) => Ok(choice),
        None => Err(WrongEnding::new(path, offered)),
    }
}

/// Checks the name of a file whose contents are already decided. A name with no ending promises
/// nothing, so it suits any contents.
pub fn require(path: &Path, endings: &[Ending]) -> Result<(), WrongEnding> {
    match Ending::of(path) {
        Some(ending) if endings.contains(&ending) => Ok(()),
        Some(Ending::Text) if path.extension().is_none() => Ok(()),
        _ => Err(WrongEnding::new(path, endings.iter().copied())),
    }
}

impl WrongEnding {
    fn new(path: &Path, offered: impl Iterator<Item = Ending>) -> Self {
        let offered: Vec<String> = offered.map(|ending| format!(".{ending}")).collect();
        let endings = match offered.split_last() {
            Some((last, others @ [_, ..])) => format!("{} or {last}", joined(others, ", ")),
            _ => offered.concat(),
        };
        Self {
            name: shown(path),
            endings,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_is_read_in_either_case_and_an_unknown_one_means_text() {
        for (name, ending) in [
            ("a.PDF", Some(Ending::Pdf)),
            (".pdf", Some(Ending::Pdf)),
            ("a.gv", Some(Ending::Dot)),
            ("a.txt.htm", Some(Ending::Html)),
            ("a.pdf.txt", Some(Ending::Text)),
            ("pdf", Some(Ending::Text)),
            ("week.png/board", Some(Ending::Text)),
            ("board.v2", Some(Ending::Text)),
            ("a.JPG", None),
            ("a.doc", None),
            ("a.csv", None),
        ] {
            assert_eq!(Ending::of(Path::new(name)), ending, "{name}");
        }
    }

    #[test]
    fn a_refusal_lists_the_endings_that_work() {
        let choices = [(Ending::Markdown, 1), (Ending::Html, 2), (Ending::Pdf, 3)];
        assert_eq!(choose(Path::new("a.html"), &choices).unwrap(), 2);
        assert_eq!(
            choose(Path::new("a.png"), &choices)
                .unwrap_err()
                .to_string(),
            "a.png: the name has to end in .md, .html or .pdf"
        );
    }
}
