//! Saving a file without losing its old contents or changing who has access to it.
//!
//! The safest way is to write a new file and rename it over the old one, which
//! happens all at once or not at all. But a new file has its own owner and ACL.
//! Where those would differ from the old file's, the old file is written in place.

mod access;
mod in_place;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use in_place::InPlace;
use same_file::Handle;

use super::partial::{PartialFile, Readers};
use crate::formats::native::Text;

const MAX_LINKS: usize = 40;

/// Keeps the file's owner, permissions and ACL, and any links that lead to it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    PendingWrite::prepare(path, bytes)?.commit()
}

/// A write that has got as far as it can without changing the file. Dropping it changes nothing.
pub struct PendingWrite<'a> {
    target: PathBuf,
    method: Method<'a>,
}

enum Method<'a> {
    Create(PartialFile),
    Replace(PartialFile),
    Overwrite(InPlace, &'a [u8]),
}

impl<'a> PendingWrite<'a> {
    pub fn prepare(path: &Path, bytes: &'a [u8]) -> io::Result<Self> {
        let target = follow_links(path)?;
        let method = match fs::metadata(&target) {
            // Renaming over a file would get round what these two are there to say.
            Ok(old) if !old.is_file() => {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(_) => match replacement_for(&target) {
                Some(replacement) => Method::Replace(replacement.fill(bytes)?),
                None => Method::Overwrite(InPlace::open(&target)?, bytes),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Method::Create(PartialFile::beside(&target, Readers::AsUsual)?.fill(bytes)?)
            }
            Err(error) => return Err(error),
        };
        Ok(Self { target, method })
    }

    pub fn commit(self) -> io::Result<()> {
        match self.method {
            // Where capitals do not matter, the write before this one may have made the file.
            Method::Create(_) if self.target.exists() => Err(io::Error::other(
                "another file of that name has just been written",
            )),
            Method::Create(partial) | Method::Replace(partial) => partial.replace(&self.target),
            Method::Overwrite(file, bytes) => file.write(bytes),
        }
    }

    /// Commits the write, and keeps what it takes to put the file back as it was.
    pub fn commit_with_undo(self) -> io::Result<Undo> {
        let old_contents = match self.method {
            Method::Create(_) => None,
            Method::Replace(_) | Method::Overwrite(..) => Some(fs::read(&self.target)?),
        };
        let target = self.target.clone();
        self.commit()?;
        Ok(Undo {
            target,
            old_contents,
        })
    }
}

/// What was at a path before it was written.
pub struct Undo {
    target: PathBuf,
    old_contents: Option<Vec<u8>>,
}

impl Undo {
    pub fn apply(self) -> io::Result<()> {
        match self.old_contents {
            Some(bytes) => write(&self.target, &bytes),
            None => fs::remove_file(&self.target),
        }
    }
}

/// Returns an empty file that gives the same access as the one at `path`, if one can be made.
///
/// Making it and comparing the two also catches what a folder hands down, such as a default ACL.
fn replacement_for(path: &Path) -> Option<PartialFile> {
    let old = File::open(path).ok()?;
    // The new file is private until it is given the old one's mode.
    let new = PartialFile::beside(path, Readers::OnlyTheUser).ok()?;
    new.as_file()
        .set_permissions(old.metadata().ok()?.permissions())
        .ok()?;
    access::can_stand_in(new.as_file(), &old).then_some(new)
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Whether two names lead to one file, by links of either kind. The file need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Comparing opens both files, and opening a pipe can wait for ever.
    if one.is_file()
        && other.is_file()
        && let Ok(is_same) = same_file::is_same_file(one, other)
    {
        return is_same;
    }
    one == other || full_name(one).is_some_and(|one| Some(one) == full_name(other))
}

/// Whether the shell has sent standard output to this file.
pub fn is_standard_output(path: &Path) -> bool {
    let is_same = || io::Result::Ok(Handle::from_path(path)? == Handle::stdout()?);
    path.is_file() && is_same().unwrap_or(false)
}

/// The path from the root with no links in it, if the file's folder exists.
fn full_name(path: &Path) -> Option<PathBuf> {
    let target = follow_links(path).ok()?;
    let folder = Path::new(".").join(target.parent()?).canonicalize().ok()?;
    Some(folder.join(target.file_name()?))
}

pub fn still_holds(path: &Path, text: &Text) -> bool {
    path.is_file()
        && super::read_file(path).is_ok_and(|bytes| Text::decode(bytes).as_ref() == Ok(text))
}

#[cfg(all(test, target_os = "linux"))]
mod access_tests;

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn links_and_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        symlink("real", &link).unwrap();
        write(&link, b"old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();

        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(
            fs::metadata(&real).unwrap().permissions().mode() & 0o777,
            0o640
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn of_two_writes_that_create_one_file_the_second_fails_and_the_first_can_be_undone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("keys");
        let first = PendingWrite::prepare(&path, b"first").unwrap();
        let second = PendingWrite::prepare(&path, b"second").unwrap();
        let undo = first.commit_with_undo().unwrap();
        assert!(second.commit().is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
        undo.apply().unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_read_only_file_and_a_folder_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(write(&path, b"new").is_err() && write(folder.path(), b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
