//! `FILE.unsaved`: where edits wait, in case the program ends before they are saved.
//!
//! A rescue file is a whole board, and appears or changes all at once. It is changed or removed
//! only while it holds what this program last wrote or read there. Anything else may be the only
//! copy of someone's edits, or belong to a copy of the program that is still running.

mod names;

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub use names::{Owner, is_rescue};

use super::partial::{self, PartialFile, Readers};
use crate::formats::import::Opened;

/// A rescue file, as this program last wrote or read it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RescueFile {
    pub path: PathBuf,
    /// A hash of the contents, which tells whether someone else has changed them.
    hash: u64,
}

/// A rescue file that has been removed, and can be put back as it was.
pub struct RemovedFile {
    path: PathBuf,
    bytes: Vec<u8>,
    modified: SystemTime,
}

impl RescueFile {
    /// Makes a file for the board at `index` in `source`. It goes beside that board's own file,
    /// or in `temporary` if there is none or that fails.
    pub fn create(
        source: &Opened,
        index: usize,
        temporary: &Path,
        bytes: &[u8],
    ) -> io::Result<Self> {
        let mut result = Err(io::ErrorKind::NotFound.into());
        for stem in names::stems_for(source, index, temporary) {
            result = result.or_else(|_| Self::create_numbered(&stem, bytes));
        }
        result
    }

    /// Makes a file that has the same folder and the same owner as this one.
    pub fn create_beside(&self, bytes: &[u8]) -> io::Result<Self> {
        Self::create_numbered(&names::without_endings(&self.path), bytes)
    }

    fn create_numbered(stem: &Path, bytes: &[u8]) -> io::Result<Self> {
        let partial = PartialFile::beside(stem, Readers::OnlyTheUser)?.fill(bytes)?;
        Ok(Self {
            path: partial.take_free_name(names::numbered(stem))?,
            hash: hash_of(bytes),
        })
    }

    pub fn read(path: &Path) -> io::Result<(Self, Vec<u8>)> {
        // Reading a pipe or a device may never come to an end.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let bytes = fs::read(path)?;
        let file = Self {
            path: path.into(),
            hash: hash_of(&bytes),
        };
        Ok((file, bytes))
    }

    pub fn update(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.unchanged_contents()?;
        PartialFile::beside(&self.path, Readers::OnlyTheUser)?
            .fill(bytes)?
            .replace(&self.path)?;
        self.hash = hash_of(bytes);
        Ok(())
    }

    pub fn remove(&self) -> io::Result<RemovedFile> {
        let removed = RemovedFile {
            path: self.path.clone(),
            bytes: self.unchanged_contents()?,
            modified: modified(&self.path)?,
        };
        fs::remove_file(&self.path)?;
        Ok(removed)
    }

    /// Whether `file` holds a change that the edits in here know nothing of.
    pub fn is_older_than(&self, file: &Path) -> bool {
        match (modified(&self.path), modified(file)) {
            (Ok(rescued), Ok(changed)) => rescued < changed,
            _ => false,
        }
    }

    /// Makes [`Self::is_older_than`] true, for a file that changed while it was being edited.
    pub fn date_before(&self, file: &Path) -> io::Result<()> {
        // Some file systems keep times only to the nearest two seconds.
        let earlier = modified(file)?.checked_sub(Duration::from_secs(2));
        let own = File::options().write(true).open(&self.path)?;
        own.set_modified(earlier.unwrap_or(SystemTime::UNIX_EPOCH))
    }

    fn unchanged_contents(&self) -> io::Result<Vec<u8>> {
        let (now, bytes) = Self::read(&self.path)?;
        if now == *self {
            Ok(bytes)
        } else {
            Err(io::Error::other("another program has changed it"))
        }
    }
}

impl RemovedFile {
    pub fn put_back(&self) -> io::Result<()> {
        let own_name = std::iter::once(self.path.clone());
        let other_names = names::numbered(&names::without_endings(&self.path));
        let partial = PartialFile::beside(&self.path, Readers::OnlyTheUser)?.fill(&self.bytes)?;
        partial.as_file().set_modified(self.modified)?;
        partial.take_free_name(own_name.chain(other_names))?;
        Ok(())
    }
}

fn modified(path: &Path) -> io::Result<SystemTime> {
    fs::metadata(path)?.modified()
}

fn hash_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// The rescue files beside `origin` (or in the current folder) and in `temporary`, newest first.
/// Half-written files that a killed program has left in those folders are cleared away.
pub fn list(origin: Option<&Path>, temporary: &Path) -> Vec<PathBuf> {
    let folder = origin.and_then(Path::parent).unwrap_or(Path::new(""));
    let mut found = rescues_in(folder, "");
    for path in rescues_in(temporary, names::PREFIX) {
        if !found
            .iter()
            .any(|other| super::save::is_same_file(other, &path))
        {
            found.push(path);
        }
    }
    found.sort_by_cached_key(|path| modified(path).ok());
    found.reverse();
    found
}

fn rescues_in(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let Ok(entries) = fs::read_dir(folder.join(".")) else {
        return found;
    };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let path = folder.join(&name);
        if is_rescue(&path) && name.to_string_lossy().starts_with(prefix) {
            found.push(path);
        } else {
            partial::clear_if_abandoned(&path);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_that_rescue_at_once_each_get_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let origin = folder.path().join("board.txt");
        let rescue = |text: String| {
            let mut file = RescueFile::create_numbered(&origin, b"first").unwrap();
            file.update(text.as_bytes()).unwrap();
        };
        std::thread::scope(|scope| {
            for copy in 0..8 {
                scope.spawn(move || rescue(copy.to_string()));
            }
        });
        let files = list(Some(&origin), folder.path());
        let mut texts: Vec<String> = files
            .iter()
            .map(|path| fs::read_to_string(path).unwrap())
            .collect();
        texts.sort();
        assert_eq!(texts.concat(), "01234567");
    }

    #[test]
    fn a_file_that_someone_else_changed_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = RescueFile::create_numbered(&folder.path().join("b"), b"ours").unwrap();
        fs::write(&file.path, "theirs").unwrap();
        assert!(file.update(b"ours again").is_err() && file.remove().is_err());
        assert_eq!(fs::read(file.path).unwrap(), b"theirs");
    }

    #[test]
    #[cfg(unix)]
    fn only_the_user_can_read_a_rescue_file() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let mode =
            |file: &RescueFile| fs::metadata(&file.path).unwrap().permissions().mode() & 0o777;
        let mut file = RescueFile::create_numbered(&folder.path().join("b"), b"old").unwrap();
        assert_eq!(mode(&file), 0o600);
        file.update(b"new").unwrap();
        assert_eq!(mode(&file), 0o600);
    }
}
