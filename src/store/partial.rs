//! A hidden file that is written first and given its real name afterwards, all at once.
//!
//! A program that is killed in between leaves it behind, and a later one clears it away. The
//! writer holds a lock on it, which is how a file in use is told from one that was left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".snl-tui-";
const SUFFIX: &str = ".partial";
/// No person would give a file a name with this many random letters and digits in it.
const RANDOM_LENGTH: usize = 20;

/// Who may read a new file. Other systems than Unix leave that to the folder.
#[derive(Clone, Copy)]
pub enum Readers {
    OnlyTheUser,
    AsUsual,
}

/// Dropping it removes the file.
pub struct PartialFile(NamedTempFile);

impl PartialFile {
    pub fn beside(path: &Path, readers: Readers) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LENGTH)
            .suffix(SUFFIX);
        // Making the file ourselves keeps its hidden name out of any error that the user sees.
        let file = builder.make_in(folder_of(path), |hidden| create_new(hidden, readers))?;
        // Not every file system has locks. Where it has none, nothing is cleared away either.
        let _ = file.as_file().try_lock();
        Ok(Self(file))
    }

    pub fn as_file(&self) -> &File {
        self.0.as_file()
    }

    pub fn fill(self, bytes: &[u8]) -> io::Result<Self> {
        self.as_file().write_all(bytes)?;
        sync(self.as_file())?;
        Ok(self)
    }

    pub fn replace(self, path: &Path) -> io::Result<()> {
        self.0.persist(path)?;
        sync_folder_of(path);
        Ok(())
    }

    /// Takes the first of `paths` that is free. Two programs can never take the same one.
    pub fn take_free_name<P: AsRef<Path>>(self, paths: impl Iterator<Item = P>) -> io::Result<P> {
        let mut file = self.0;
        for path in paths {
            match file.persist_noclobber(&path) {
                Ok(_) => {
                    sync_folder_of(path.as_ref());
                    return Ok(path);
                }
                Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => {
                    file = refusal.file;
                }
                Err(refusal) => return Err(refusal.error),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// `create_new` follows no link that someone else has left in a shared folder.
#[cfg_attr(not(unix), allow(unused_variables))]
fn create_new(path: &Path, readers: Readers) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if matches!(readers, Readers::OnlyTheUser) {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.open(path)
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Waits until the file's contents are on the disk, where the file system can do that.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// Network shares refuse a sync in several ways, and Rust has a name for only some of them.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::INVAL, Errno::NOTTY].map(Errno::raw_os_error)
    };
    // These are Windows's ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];

    error.kind() == io::ErrorKind::Unsupported
        || error
            .raw_os_error()
            .is_some_and(|code| codes.contains(&code))
}

/// Makes a new name survive a power cut, on the systems that let a folder be opened.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Removes the file at `path` if it is a partial file that nobody is writing any more.
pub fn clear_if_abandoned(path: &Path) {
    if has_partial_name(path)
        && fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file())
        && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
    {
        let _ = fs::remove_file(path);
    }
}

fn has_partial_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let middle = name
        .strip_prefix(PREFIX)
        .and_then(|rest| rest.strip_suffix(SUFFIX));
    middle.is_some_and(|random| {
        random.len() == RANDOM_LENGTH && random.chars().all(|c| c.is_ascii_alphanumeric())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_partial_file_is_cleared_away_only_when_nobody_is_writing_it() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = PartialFile::beside(&folder.path().join("b.txt"), Readers::AsUsual).unwrap();
        let path = in_use.0.path().to_owned();
        clear_if_abandoned(&path);
        assert!(path.exists());

        drop(in_use);
        fs::write(&path, "grid 4x").unwrap();
        clear_if_abandoned(&path);
        assert!(!path.exists());
    }

    #[test]
    fn looking_for_rescue_files_removes_none_of_the_users_files() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [
            ".b.txt.unsaved.backup",
            ".b.txt.unsaved.2.a1B2c3",
            ".notes.unsaved.monday",
            ".b.txt.backup",
            ".b.txt.unsaved",
            "b.txt.unsaved.backup",
            ".snl-tui-backup.partial",
            ".snl-tui-notes-from-last-week.partial",
        ]
        .map(|name| folder.path().join(name));
        for path in &paths {
            fs::write(path, "my notes").unwrap();
        }
        crate::store::rescue::list(Some(&folder.path().join("b.txt")), folder.path());
        for path in paths {
            assert!(path.exists(), "{}", path.display());
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_sync_that_is_not_supported_is_no_failure_but_a_lost_write_is() {
        use rustix::io::Errno;
        for errno in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS] {
            assert!(is_unsupported(&errno.into()), "{errno}");
        }
        for errno in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(!is_unsupported(&errno.into()), "{errno}");
        }
    }

    /// Other systems refuse this sync with an error that could also mean a lost disk.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_device_that_cannot_be_synced_is_no_failure() {
        let device = File::open("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync(&device).is_ok());
    }
}
