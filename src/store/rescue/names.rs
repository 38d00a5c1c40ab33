//! A rescue file's name, which is all that says whose edits it holds.
//!
//! | Board | Rescue file |
//! |---|---|
//! | `b.txt` | `b.txt.unsaved`, then `b.txt.unsaved.1` and so on |
//! | The second of several in `b.txt` | `b.txt.board-2.unsaved` |
//! | `b.txt`, in a folder that takes no files | `snl-tui-HASH-b.txt.unsaved`, in the temporary folder |
//! | `classic`, or a pasted board | `snl-tui-classic.unsaved` or `snl-tui-pasted-board.unsaved`, there too |
//!
//! Every later release has to understand these names.

use std::fs;
use std::path::{Path, PathBuf};

use crate::formats::builtin::{self, Builtin};
use crate::formats::import::{Author, Opened};
use crate::store::save::is_same_file;

const ENDING: &str = "unsaved";
const BOARD_NUMBER: &str = "board-";
/// Rescue files in the temporary folder have names that begin with this.
pub(super) const PREFIX: &str = "snl-tui-";

/// Where the board in a rescue file came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Owner {
    File(PathBuf),
    Builtin(Builtin),
    /// A file that has gone, or whose folder the name does not tell.
    MissingFile,
    /// It was pasted, piped or generated.
    NoFile,
}

impl Owner {
    /// Finds the owner of `rescue` and, if that holds several boards, the index of the one that
    /// was edited. If the owner is the file that is `open`, it is given by that same path.
    pub fn of(rescue: &Path, open: Option<&Path>) -> (Self, Option<usize>) {
        let stem = without_endings(rescue);
        match board_index(&stem) {
            Some(index) if !stem.is_file() => {
                (Self::named(&stem.with_extension(""), open), Some(index))
            }
            _ => (Self::named(&stem, open), None),
        }
    }

    fn named(stem: &Path, open: Option<&Path>) -> Self {
        let name = stem.file_name().unwrap_or_default().to_string_lossy();
        let is_named =
            |file: &&Path| is_same_file(stem, file) || name == temporary_stem_of_file(file);
        if let Some(file) = open.filter(is_named) {
            return Self::File(file.into());
        }
        if stem.is_file() {
            return Self::File(stem.into());
        }
        match name.strip_prefix(PREFIX) {
            Some(rest) if !starts_with_hash(rest) => {
                builtin::named(rest).map_or(Self::NoFile, Self::Builtin)
            }
            _ => Self::MissingFile,
        }
    }

    /// Two boards with no file are never the same board.
    pub fn is(&self, opened: &Opened) -> bool {
        match self {
            Self::File(path) => opened.path.as_ref() == Some(path),
            Self::Builtin(builtin) => {
                opened.author == Author::Builtin && opened.name == builtin.name
            }
            Self::MissingFile | Self::NoFile => false,
        }
    }
}

pub fn is_rescue(path: &Path) -> bool {
    without_ending(path).is_some()
}

/// The names that a board's rescue file may take, without their ending: beside the board's own
/// file if it has one, and in `temporary`.
pub(super) fn stems_for(source: &Opened, index: usize, temporary: &Path) -> Vec<PathBuf> {
    let mut stems = match source.path.as_deref().map(without_endings) {
        Some(file) => vec![file.clone(), temporary.join(temporary_stem_of_file(&file))],
        None => vec![temporary.join(format!("{PREFIX}{}", plain(&source.name)))],
    };
    if source.file.len() > 1 {
        for stem in &mut stems {
            stem.add_extension(format!("{BOARD_NUMBER}{}", index + 1));
        }
    }
    stems
}

/// `STEM.unsaved`, `STEM.unsaved.1`, and so on.
pub(super) fn numbered(stem: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let first = stem.with_added_extension(ENDING);
    (0_u64..).map(move |number| match number {
        0 => first.clone(),
        _ => first.with_added_extension(number.to_string()),
    })
}

/// An earlier release could rescue a rescue file, as `b.txt.unsaved.unsaved`.
pub(super) fn without_endings(path: &Path) -> PathBuf {
    match without_ending(path) {
        Some(shorter) => without_endings(&shorter),
        None => path.into(),
    }
}

/// `b.txt` for `b.txt.unsaved` and for `b.txt.unsaved.2`, and `None` for other files.
fn without_ending(path: &Path) -> Option<PathBuf> {
    let is_numbered = path.extension()?.to_str()?.parse::<u64>().is_ok();
    let unnumbered = if is_numbered {
        path.with_extension("")
    } else {
        path.into()
    };
    (unnumbered.extension()? == ENDING).then(|| unnumbered.with_extension(""))
}

fn board_index(stem: &Path) -> Option<usize> {
    let number = stem.extension()?.to_str()?.strip_prefix(BOARD_NUMBER)?;
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// This has a hash of the file's full path in it, so that two `board.txt` stay apart.
fn temporary_stem_of_file(file: &Path) -> String {
    let full = fs::canonicalize(file).unwrap_or_else(|_| file.into());
    // This hash is written out by hand because it has to be the same in every release.
    let bytes = full.as_os_str().as_encoded_bytes().iter();
    let hash = bytes.fold(0u32, |hash, &byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    let file_name = full.file_name().unwrap_or_default().to_string_lossy();
    format!("{PREFIX}{hash:08x}-{}", plain(&file_name))
}

fn starts_with_hash(name: &str) -> bool {
    name.split_once('-')
        .is_some_and(|(start, _)| start.len() == 8 && u32::from_str_radix(start, 16).is_ok())
}

fn plain(name: &str) -> String {
    let safe = |c: char| {
        if c.is_ascii_alphanumeric() || c == '.' {
            c
        } else {
            '-'
        }
    };
    name.chars().take(60).map(safe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_that_a_release_has_written_leads_to_its_owner() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("b.txt");
        fs::write(&file, "grid 4x4").unwrap();
        let own = Owner::File(file.clone());
        let built_in = Owner::Builtin(builtin::named("snake-helps").unwrap());
        for (name, owner, index) in [
            ("b.txt.unsaved", &own, None),
            ("b.txt.unsaved.12", &own, None),
            ("b.txt.unsaved.1.unsaved", &own, None),
            ("b.txt.board-2.unsaved.1", &own, Some(1)),
            ("gone.txt.unsaved", &Owner::MissingFile, None),
            ("snl-tui-0badf00d-b.txt.unsaved", &Owner::MissingFile, None),
            ("snl-tui-snake-helps.unsaved.1", &built_in, None),
            ("snl-tui-standard-input.unsaved", &Owner::NoFile, None),
        ] {
            let rescue = folder.path().join(name);
            assert!(is_rescue(&rescue), "{name}");
            assert_eq!(Owner::of(&rescue, None), (owner.clone(), index), "{name}");
        }
        for name in ["b.txt", "b.txt.1", "unsaved", "b.unsaved.txt"] {
            assert!(!is_rescue(Path::new(name)), "{name}");
        }
    }

    #[test]
    fn the_hash_of_a_path_is_the_one_that_releases_have_written() {
        let rescue = Path::new("snl-tui-1f98be5b-b.txt.unsaved");
        let open = Path::new("/no/such/b.txt");
        assert_eq!(Owner::of(rescue, Some(open)).0, Owner::File(open.into()));
    }
}
