//! How much of the machine a program and its children are using.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "others.rs"]
mod system;

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

use super::limits::MOST_FILES;
pub use system::Group;

/// The size of something that we cannot measure, which passes any limit.
const UNMEASURABLE: u64 = u64::MAX;

/// The sum over a process group. Sizes are in bytes.
#[derive(Debug, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// Some thread is running, or is waiting only for its turn on a core or the disk.
    pub wants_to_run: bool,
    pub memory: u64,
    pub processes: usize,
    pub threads: usize,
    /// A file that is deleted keeps its room for as long as it is open.
    pub in_deleted_files: u64,
}

/// The bytes in a folder's files.
pub fn of_folder(folder: &Path) -> u64 {
    let mut bytes: u64 = 0;
    for (count, entry) in WalkDir::new(folder).into_iter().enumerate() {
        if count > MOST_FILES {
            return UNMEASURABLE;
        }
        match entry.and_then(|entry| entry.metadata()) {
            Ok(found) if found.is_file() => bytes = bytes.saturating_add(found.len()),
            Err(error) if could_hide_files(&error) => return UNMEASURABLE,
            Ok(_) | Err(_) => {}
        }
    }
    bytes
}

/// A file may vanish while we look, and a folder that nobody can write in has nothing to hide.
fn could_hide_files(error: &walkdir::Error) -> bool {
    let is_read_only = |path: &Path| {
        let found = path.symlink_metadata();
        found.is_ok_and(|found| found.permissions().readonly())
    };
    match error.io_error().map(std::io::Error::kind) {
        Some(ErrorKind::PermissionDenied) => cfg!(unix) && !error.path().is_some_and(is_read_only),
        // The path has grown too long.
        Some(ErrorKind::InvalidFilename) => true,
        _ => false,
    }
}
