//! Saving keeps who has access. A test is skipped where its file cannot be set up.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use rustix::fs::{XattrFlags, getxattr, setxattr};
use tempfile::TempDir;

use super::write;

const ACL: &str = "system.posix_acl_access";
const DEFAULT_ACL: &str = "system.posix_acl_default";
const STRANGER: u32 = 4321;

fn board_with_mode(mode: u32) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, "the old contents").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    (folder, path)
}

/// Returns, in Linux's encoding, an ACL that lets only the owner and a stranger read and write.
fn acl_with_a_stranger() -> Vec<u8> {
    let (owner, named_user, group, mask, others) = (0x01_u16, 0x02, 0x04, 0x10, 0x20);
    let (read_write, nothing) = (6_u16, 0);
    let version = 2_u32;
    let mut bytes = version.to_le_bytes().to_vec();
    for (who, rights) in [
        (owner, read_write),
        (named_user, read_write),
        (group, nothing),
        (mask, read_write),
        (others, nothing),
    ] {
        bytes.extend(who.to_le_bytes());
        bytes.extend(rights.to_le_bytes());
        // Every entry has an id, but only a named user's is used.
        bytes.extend(STRANGER.to_le_bytes());
    }
    bytes
}

fn set_attribute(path: &Path, name: &str, value: &[u8]) -> bool {
    setxattr(path, name, value, XattrFlags::empty())
        .inspect_err(|error| eprintln!("skipped: cannot set {name}: {error}"))
        .is_ok()
}

fn attribute(path: &Path, name: &str) -> Option<Vec<u8>> {
    let mut value = [0; 256];
    let length = getxattr(path, name, &mut value[..]).ok()?;
    Some(value[..length].to_vec())
}

#[track_caller]
fn assert_saving_keeps_access(path: &Path) {
    let access = || {
        let file = fs::metadata(path).unwrap();
        (file.uid(), file.gid(), file.mode(), attribute(path, ACL))
    };
    let count_files = || fs::read_dir(path.parent().unwrap()).unwrap().count();
    let (access_before, files_before) = (access(), count_files());
    for contents in ["short", "longer than the old contents"] {
        write(path, contents.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), contents);
        assert_eq!(access(), access_before);
        assert_eq!(count_files(), files_before);
    }
}

#[test]
fn an_ordinary_file_is_replaced_all_at_once() {
    let (_folder, path) = board_with_mode(0o644);
    let old = fs::File::open(&path).unwrap();
    assert_saving_keeps_access(&path);
    assert_eq!(std::io::read_to_string(old).unwrap(), "the old contents");
}

#[test]
fn an_acl_is_kept() {
    let (_folder, path) = board_with_mode(0o600);
    if set_attribute(&path, ACL, &acl_with_a_stranger()) {
        assert_saving_keeps_access(&path);
    }
}

#[test]
fn a_folders_default_acl_is_not_gained() {
    let (folder, path) = board_with_mode(0o640);
    if set_attribute(folder.path(), DEFAULT_ACL, &acl_with_a_stranger()) {
        assert_saving_keeps_access(&path);
    }
}

#[test]
fn an_extended_attribute_is_kept() {
    let (_folder, path) = board_with_mode(0o644);
    if set_attribute(&path, "user.class", b"7b") {
        assert_saving_keeps_access(&path);
        assert_eq!(attribute(&path, "user.class").unwrap(), b"7b");
    }
}

#[test]
fn another_owner_or_group_is_kept() {
    for (owner, group) in [(Some(STRANGER), None), (None, Some(STRANGER))] {
        let (_folder, path) = board_with_mode(0o666);
        match chown(&path, owner, group) {
            Ok(()) => assert_saving_keeps_access(&path),
            Err(error) => eprintln!("skipped: cannot give a file away: {error}"),
        }
    }
}

#[test]
fn a_hard_link_sees_the_new_contents() {
    let (folder, path) = board_with_mode(0o644);
    let link = folder.path().join("link");
    if fs::hard_link(&path, &link).is_ok() {
        assert_saving_keeps_access(&path);
        assert_eq!(fs::read(link).unwrap(), fs::read(path).unwrap());
    }
}

#[test]
fn a_file_is_saved_in_a_folder_that_takes_no_new_files() {
    let (folder, path) = board_with_mode(0o644);
    fs::set_permissions(folder.path(), Permissions::from_mode(0o500)).unwrap();
    assert_saving_keeps_access(&path);
    fs::set_permissions(folder.path(), Permissions::from_mode(0o700)).unwrap();
}
