//! Saving keeps who has access.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::fs::{XattrFlags, getxattr, setxattr};
use tempfile::TempDir;

use super::write;

const ACL: &str = "system.posix_acl_access";
const STRANGER: u32 = 4321;

fn board_with_mode(mode: u32) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board");
    fs::write(&path, "the old contents").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
    (folder, path)
}

/// `option` says whether the stranger goes in the path's own ACL or in the one that it hands down.
fn let_a_stranger_in(path: &Path, option: &str) {
    let entry = format!("user:{STRANGER}:rw");
    let setfacl = Command::new("setfacl")
        .args([option, &entry])
        .arg(path)
        .status();
    assert!(setfacl.unwrap().success());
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
#[ignore = "needs setfacl, and a file system with ACLs"]
fn an_acl_is_kept() {
    let (_folder, path) = board_with_mode(0o600);
    let_a_stranger_in(&path, "-m");
    assert!(attribute(&path, ACL).is_some());
    assert_saving_keeps_access(&path);
}

#[test]
#[ignore = "needs setfacl, and a file system with ACLs"]
fn a_folders_default_acl_is_not_gained() {
    let (folder, path) = board_with_mode(0o640);
    let_a_stranger_in(folder.path(), "-dm");
    assert_saving_keeps_access(&path);
}

#[test]
#[ignore = "needs a file system with extended attributes"]
fn an_extended_attribute_is_kept() {
    let (_folder, path) = board_with_mode(0o644);
    setxattr(&path, "user.class", b"7b", XattrFlags::empty()).unwrap();
    assert_saving_keeps_access(&path);
    assert_eq!(attribute(&path, "user.class").unwrap(), b"7b");
}

#[test]
#[ignore = "needs root, to give a file away"]
fn another_owner_or_group_is_kept() {
    for (owner, group) in [(Some(STRANGER), None), (None, Some(STRANGER))] {
        let (_folder, path) = board_with_mode(0o666);
        chown(&path, owner, group).unwrap();
        assert_saving_keeps_access(&path);
    }
}

#[test]
#[ignore = "needs a file system with hard links"]
fn a_hard_link_sees_the_new_contents() {
    let (folder, path) = board_with_mode(0o644);
    let link = folder.path().join("link");
    fs::hard_link(&path, &link).unwrap();
    assert_saving_keeps_access(&path);
    assert_eq!(fs::read(link).unwrap(), fs::read(path).unwrap());
}

#[test]
#[ignore = "under root, needs the right to become another user"]
fn a_file_is_saved_in_a_folder_that_takes_no_new_files() {
    // Root may add files to any folder.
    if rustix::process::geteuid().is_root() {
        return pass_as_a_stranger("a_file_is_saved_in_a_folder_that_takes_no_new_files");
    }
    let (folder, path) = board_with_mode(0o644);
    fs::set_permissions(folder.path(), Permissions::from_mode(0o500)).unwrap();
    assert!(fs::write(folder.path().join("new"), "").is_err());
    assert_saving_keeps_access(&path);
    fs::set_permissions(folder.path(), Permissions::from_mode(0o700)).unwrap();
}

/// Runs one of these tests again, as a user with no special rights.
fn pass_as_a_stranger(test: &str) {
    let run = Command::new("/proc/self/exe")
        .args(["--ignored", test])
        .env_remove("TMPDIR")
        .uid(STRANGER)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&run.stdout);
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}
