//! Noticing that a file has been saved, by looking at it ten times a second.
//!
//! It goes by the path, so it makes no difference whether an editor writes into the old file or
//! renames a new one over it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(100);

/// A thread that watches some files until this is dropped.
pub struct Watcher {
    _stop_when_dropped: Sender<()>,
}

impl Watcher {
    /// Calls `on_save`, on another thread, each time that a file is changed, made or removed.
    pub fn start(paths: &[PathBuf], on_save: impl Fn(&Path) + Send + 'static) -> Self {
        let mut files: Vec<WatchedFile> = paths.iter().map(|it| WatchedFile::new(it)).collect();
        let (sender, stop) = channel();
        thread::spawn(move || {
            while stop.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                for file in &mut files {
                    if file.has_been_saved() {
                        on_save(&file.path);
                    }
                }
            }
        });
        Self {
            _stop_when_dropped: sender,
        }
    }
}

/// When a file was written, and its length. A file that is not there has none.
type Stamp = Option<(SystemTime, u64)>;

fn stamp_of(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

struct WatchedFile {
    path: PathBuf,
    last_seen: Stamp,
    last_reported: Stamp,
}

impl WatchedFile {
    fn new(path: &Path) -> Self {
        let stamp = stamp_of(path);
        Self {
            path: path.to_owned(),
            last_seen: stamp,
            last_reported: stamp,
        }
    }

    /// A change counts once it is the same at two looks. So a file that is half written, or gone
    /// for a moment, is not reported.
    fn has_been_saved(&mut self) -> bool {
        let stamp = stamp_of(&self.path);
        let is_settled = stamp == std::mem::replace(&mut self.last_seen, stamp);
        is_settled && stamp != std::mem::replace(&mut self.last_reported, stamp)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_by_renaming_is_reported_once_and_only_when_it_is_over() {
        let folder = tempfile::tempdir().unwrap();
        let [path, backup, new] = ["a.py", "a.py~", "new"].map(|it| folder.path().join(it));
        fs::write(&path, "old").unwrap();
        let mut file = WatchedFile::new(&path);
        assert!(!file.has_been_saved());

        fs::rename(&path, backup).unwrap();
        assert!(!file.has_been_saved());
        fs::write(&new, "newer").unwrap();
        fs::rename(new, &path).unwrap();
        let looks = [(); 3].map(|()| file.has_been_saved());
        assert_eq!(looks, [false, true, false]);
    }

    #[test]
    fn the_watcher_names_the_file_that_was_saved() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["lesson.md", "board.txt"].map(|it| folder.path().join(it));
        let (sender, saved) = channel();
        let watcher = Watcher::start(&paths, move |path| sender.send(path.to_owned()).unwrap());
        fs::write(&paths[1], "grid 4x4").unwrap();
        assert_eq!(saved.recv().unwrap(), paths[1]);
        drop(watcher);
        assert!(saved.recv().is_err());
    }
}
