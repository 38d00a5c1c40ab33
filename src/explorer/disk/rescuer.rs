//! Keeps one rescue file for each unsaved board, and none for any other.
//!
//! A recovered board is unsaved too, and gets a rescue file of its own. The file that it came from
//! is removed only after that, and is put back unless the recovered board is saved.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::found_rescues::FoundRescue;
use crate::explorer::editor::{Revision, Save};
use crate::store::rescue::{self, RemovedFile, RescueFile};
use crate::store::{self, save};

/// What the rescue files should be.
pub struct RescuePlan {
    pub unsaved: Vec<Save>,
    /// The files of earlier runs whose edits are now in one of `unsaved`, or have been saved.
    pub superseded: Vec<RescueFile>,
}

#[derive(Default)]
pub struct Rescuer {
    /// Where rescue files go if they cannot go beside a board's own file.
    temporary: PathBuf,
    /// Each board's file and the revision that it holds, by the board's identity.
    files: HashMap<Revision, (RescueFile, Revision)>,
    superseded: Vec<(RescueFile, RemovedFile)>,
}

impl Rescuer {
    pub fn new(temporary: PathBuf) -> Self {
        Self {
            temporary,
            ..Self::default()
        }
    }

    /// A job that has panicked must not stop the edits from being rescued.
    pub fn lock(shared: &Mutex<Self>) -> MutexGuard<'_, Self> {
        shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the files in line with `plan`, and says where each unsaved board now is.
    /// Files are written before any is removed, so a crash on the way loses nothing.
    pub fn keep(&mut self, plan: &RescuePlan) -> Vec<io::Result<PathBuf>> {
        let are_all_back = self.put_back_all_but(&plan.superseded);
        let results: Vec<_> = plan.unsaved.iter().map(|save| self.write(save)).collect();
        if results.iter().all(Result::is_ok) {
            for file in &plan.superseded {
                self.remove_superseded(file);
            }
        }
        if are_all_back {
            self.remove_all_but(&plan.unsaved);
        }
        results
    }

    /// Returns whether that worked.
    fn put_back_all_but(&mut self, superseded: &[RescueFile]) -> bool {
        let mut has_failed = false;
        self.superseded.retain(|(file, removed)| {
            if superseded.contains(file) {
                return true;
            }
            let is_back = removed.put_back().is_ok();
            has_failed |= !is_back;
            !is_back
        });
        !has_failed
    }

    fn remove_superseded(&mut self, file: &RescueFile) {
        let is_gone = self.superseded.iter().any(|(removed, _)| removed == file);
        if !is_gone
            && !self.is_in_use(&file.path)
            && let Ok(removed) = file.remove()
        {
            self.superseded.push((file.clone(), removed));
        }
    }

    fn remove_all_but(&mut self, unsaved: &[Save]) {
        let is_unsaved = |id: &Revision| unsaved.iter().any(|save| save.snapshot.board_id == *id);
        for (_, (file, _)) in self.files.extract_if(|id, _| !is_unsaved(id)) {
            // A file that cannot be removed does no harm.
            let _ = file.remove();
        }
    }

    fn is_in_use(&self, path: &Path) -> bool {
        self.files
            .values()
            .any(|(file, _)| save::is_same_file(&file.path, path))
    }

    fn write(&mut self, save: &Save) -> io::Result<PathBuf> {
        let (id, revision) = (save.snapshot.board_id, save.snapshot.revision);
        if let Some((file, written)) = self.files.get(&id)
            && *written == revision
            && file.path.is_file()
        {
            return Ok(file.path.clone());
        }
        let file = self.update_or_create(save)?;
        if let Some(own_file) = &save.source.path
            && !save::still_holds(own_file, &save.source.original.text)
        {
            let _ = file.date_before(own_file);
        }
        let path = file.path.clone();
        self.files.insert(id, (file, revision));
        Ok(path)
    }

    fn update_or_create(&mut self, save: &Save) -> io::Result<RescueFile> {
        let bytes = save.file_for(&save.snapshot.board()).text.encode();
        let create = || create_file(save, &self.temporary, &bytes);
        let Some((file, _)) = self.files.get_mut(&save.snapshot.board_id) else {
            return create();
        };
        if file.update(&bytes).is_ok() {
            return Ok(file.clone());
        }
        let new = create()?;
        if new.path != file.path {
            let _ = file.remove();
        }
        Ok(new)
    }

    /// The rescue files that other runs have left, for someone who has the file `open`.
    pub fn find_others(&self, open: Option<&Path>) -> Vec<FoundRescue> {
        let paths = rescue::list(open, &self.temporary);
        let others = paths.iter().filter(|path| !self.is_in_use(path));
        others
            .filter_map(|path| FoundRescue::examine(path, open))
            .collect()
    }

    /// Writes the files one last time, and returns what the user should be told about them.
    pub fn finish(&mut self, plan: &RescuePlan) -> Vec<String> {
        let results = self.keep(plan);
        let is_any_rescued = results.iter().any(Result::is_ok);
        let report = |(save, result): (&Save, io::Result<PathBuf>)| match result {
            Ok(path) => format!("unsaved edits are in {}", store::shown(&path)),
            Err(error) => format!(
                "unsaved edits to {} could not be written: {error}",
                save.board_name()
            ),
        };
        let mut lines: Vec<String> = plan.unsaved.iter().zip(results).map(report).collect();
        if is_any_rescued {
            lines.push("to recover them, open that file with snl-tui".into());
        }
        lines
    }
}

fn create_file(save: &Save, temporary: &Path, bytes: &[u8]) -> io::Result<RescueFile> {
    // The edits to a file that has gone stay in its folder, which is safer than the temporary one.
    if save.source.path.is_none()
        && let Some(earlier) = &save.recovered_from
        && let Ok(file) = earlier.create_beside(bytes)
    {
        return Ok(file);
    }
    RescueFile::create(&save.source, save.index, temporary, bytes)
}
