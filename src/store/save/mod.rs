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

use super::partial::{PartialFile, Readers};
use crate::formats::native::Text;

const MAX_LINKS: usize = 40;

/// Keeps the file's owner, permissions and ACL, and any links that lead to it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_links(path)?;
    match fs::metadata(&target) {
        // Renaming over a file would get round what these two are there to say.
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => match replacement_for(&target) {
            Some(replacement) => replacement.fill(bytes)?.replace(&target),
            None => in_place::write(&target, bytes),
        },
        Err(_) => PartialFile::beside(&target, Readers::AsUsual)?
            .fill(bytes)?
            .replace(&target),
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

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
        || fs::canonicalize(one)
            .is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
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
    fn a_read_only_file_and_a_folder_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(write(&path, b"new").is_err() && write(folder.path(), b"new").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
