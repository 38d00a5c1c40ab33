//! A hidden file that is written first and given its real name afterwards, all at once.
//!
//! A program that is killed in between leaves it behind, and a later one clears it away. The
//! writer holds a lock on it, which is how a file in use is told from one that was left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use lazy_regex::regex_is_match;
use tempfile::NamedTempFile;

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
        builder.prefix(".snl-tui-").suffix(".partial");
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
        self.as_file().sync_all()?;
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

/// Makes a new name survive a power cut, on the systems that let a folder be opened.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Removes the file at `path` if it is a partial file that nobody is writing any more.
pub fn clear_if_abandoned(path: &Path) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_partial = regex_is_match!(r"^\.snl-tui-[0-9A-Za-z]{6}\.partial$", &name);
    // An earlier release named the partial file of a rescue in this way.
    let is_older_partial = regex_is_match!(r"^\..+\.unsaved(\.[0-9]+)?\.[0-9A-Za-z]{6}$", &name);
    if (is_partial || is_older_partial)
        && path.is_file()
        && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
    {
        let _ = fs::remove_file(path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_partial_file_that_nobody_is_writing_is_cleared_away() {
        let folder = tempfile::tempdir().unwrap();
        let board = folder.path().join("b.txt");
        let in_use = PartialFile::beside(&board, Readers::AsUsual).unwrap();
        for (name, stays) in [
            (".snl-tui-a1B2c3.partial", false),
            (".b.txt.unsaved.a1B2c3", false),
            (".b.txt.unsaved.2.a1B2c3", false),
            (".b.txt.backup", true),
            (".b.txt.unsaved", true),
            ("b.txt.unsaved.backup", true),
        ] {
            let path = folder.path().join(name);
            fs::write(&path, "grid 4x").unwrap();
            clear_if_abandoned(&path);
            assert_eq!(path.exists(), stays, "{name}");
        }
        clear_if_abandoned(in_use.0.path());
        in_use.fill(b"whole").unwrap().replace(&board).unwrap();
        assert_eq!(fs::read(board).unwrap(), b"whole");
    }
}
