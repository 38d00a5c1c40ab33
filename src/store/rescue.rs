//! `FILE.unsaved`: where edits wait, in case the program ends before they are saved.
//!
//! A running program changes only the rescue files that it made itself. Any other may be the
//! only copy of someone's edits, or belong to a copy of the program that is still running.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

const ENDING: &str = ".unsaved";
/// Rescue files in the temporary folder have names that begin with this.
const PREFIX: &str = "snl-tui-";
/// Only the user may read or write a rescue file, whoever may read the board's own file.
#[cfg(unix)]
const PRIVATE: u32 = 0o600;

/// A rescue file that this program made.
pub struct RescueFile {
    pub path: PathBuf,
    /// A hash of what was last written, which tells whether someone else has changed it.
    hash: u64,
}

impl RescueFile {
    /// Makes a file beside `origin`, or in `temporary` if there is none or that fails.
    pub fn create(
        origin: Option<&Path>,
        name: &str,
        temporary: &Path,
        bytes: &[u8],
    ) -> io::Result<Self> {
        if let Some(origin) = origin
            && let Ok(file) = Self::create_numbered(&with_suffix(origin, ENDING), bytes)
        {
            return Ok(file);
        }
        Self::create_numbered(&temporary.join(temporary_name(origin, name)), bytes)
    }

    /// Takes the first free name of `FILE.unsaved`, `FILE.unsaved.1`, and so on.
    fn create_numbered(first: &Path, bytes: &[u8]) -> io::Result<Self> {
        let mut path = first.to_owned();
        let mut number = 0_u64;
        // Only one program can create a given name, so two of them never share a file.
        let mut file = loop {
            match create_private(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                result => break result?,
            }
            path = with_suffix(first, &format!(".{number}"));
        };
        if let Err(error) = file.write_all(bytes).and_then(|()| file.sync_all()) {
            let _ = fs::remove_file(&path);
            return Err(error);
        }
        Ok(Self {
            path,
            hash: hash_of(bytes),
        })
    }

    /// Replaces the contents all at once, so that a crash leaves the old ones or the new.
    pub fn update(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_still_ours() {
            return Err(io::Error::other("someone else has changed it"));
        }
        let options = &mut AtomicWriteFile::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, PRIVATE);
        let mut file = options.open(&self.path)?;
        file.write_all(bytes)?;
        file.commit()?;
        self.hash = hash_of(bytes);
        Ok(())
    }

    pub fn remove(self) {
        if self.is_still_ours() {
            // A file that cannot be removed does no harm: the next start mentions it.
            let _ = fs::remove_file(&self.path);
        }
    }

    fn is_still_ours(&self) -> bool {
        self.path.is_file() && fs::read(&self.path).is_ok_and(|bytes| hash_of(&bytes) == self.hash)
    }
}

/// `create_new` follows no link that someone else has left in a shared folder.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, PRIVATE);
    options.open(path)
}

fn hash_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// The rescue files beside `origin` (or in the current folder) and in `temporary`, newest first.
pub fn list(origin: Option<&Path>, temporary: &Path) -> Vec<PathBuf> {
    let folder = origin.and_then(Path::parent).unwrap_or(Path::new(""));
    let mut found = rescues_in(folder, "");
    for path in rescues_in(temporary, PREFIX) {
        if !found
            .iter()
            .any(|other| super::save::is_same_file(other, &path))
        {
            found.push(path);
        }
    }
    found.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    found.reverse();
    found
}

fn rescues_in(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder.join(".")) else {
        return Vec::new();
    };
    let paths = entries
        .flatten()
        .map(|entry| folder.join(entry.file_name()));
    let is_rescue =
        |path: &PathBuf| unnumbered_name(path).is_some_and(|name| name.starts_with(prefix));
    // Other users' files in a shared folder cannot be opened, and are not ours to mention.
    paths
        .filter(is_rescue)
        .filter(|path| path.is_file() && File::open(path).is_ok())
        .collect()
}

/// Whether `rescue` should be mentioned to someone who has just opened `origin`: it holds
/// edits to that file, or to a board with no file, which has no other chance of a mention.
pub fn concerns(rescue: &Path, origin: Option<&Path>) -> bool {
    let Some(name) = unnumbered_name(rescue) else {
        return false;
    };
    let is_of_origin = origin.is_some_and(|origin| {
        let beside = with_suffix(origin, ENDING);
        unnumbered_name(&beside).as_ref() == Some(&name) || temporary_name(Some(origin), "") == name
    });
    is_of_origin
        || name
            .strip_prefix(PREFIX)
            .is_some_and(|rest| !starts_with_hash(rest))
}

/// `board.txt.unsaved` for that name and for `board.txt.unsaved.2`, and `None` for other files.
fn unnumbered_name(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let name = match name.rsplit_once('.') {
        Some((start, number)) if number.parse::<u64>().is_ok() => start,
        _ => &name,
    };
    name.ends_with(ENDING).then(|| name.to_owned())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A file's rescue has a hash of its full path in its name, so that two `board.txt` stay apart.
fn temporary_name(origin: Option<&Path>, name: &str) -> String {
    let Some(origin) = origin else {
        return format!("{PREFIX}{}{ENDING}", plain(name));
    };
    let full = fs::canonicalize(origin).unwrap_or_else(|_| origin.into());
    // This hash is written out by hand because it has to be the same in every release.
    let bytes = full.as_os_str().as_encoded_bytes().iter();
    let hash = bytes.fold(0u32, |hash, &byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    let file_name = full.file_name().unwrap_or_default().to_string_lossy();
    format!("{PREFIX}{hash:08x}-{}{ENDING}", plain(&file_name))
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
    fn programs_that_rescue_at_once_each_get_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let origin = folder.path().join("board.txt");
        let rescue = |text: String| {
            let mut file = RescueFile::create(Some(&origin), "", folder.path(), b"first").unwrap();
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
        assert!(files.iter().all(|path| concerns(path, Some(&origin))));
        assert!(!concerns(&files[0], Some(Path::new("other.txt"))));
    }

    #[test]
    fn a_file_that_someone_else_changed_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = RescueFile::create(None, "tiny", folder.path(), b"ours").unwrap();
        let path = file.path.clone();
        fs::write(&path, "theirs").unwrap();
        assert!(file.update(b"ours again").is_err());
        file.remove();
        assert_eq!(fs::read(path).unwrap(), b"theirs");
    }

    #[test]
    #[cfg(unix)]
    fn only_the_user_can_read_a_rescue_file() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let mode =
            |file: &RescueFile| fs::metadata(&file.path).unwrap().permissions().mode() & 0o777;
        let mut file = RescueFile::create(None, "tiny", folder.path(), b"old").unwrap();
        assert_eq!(mode(&file), 0o600);
        file.update(b"new").unwrap();
        assert_eq!(mode(&file), 0o600);
    }
}
