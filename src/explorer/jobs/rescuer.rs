//! Keeps one rescue file for each unsaved board, and none for any other.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::explorer::editor::{Revision, Save};
use crate::store::rescue::{self, RescueFile};
use crate::store::{self, save};

pub struct FoundRescue {
    pub path: PathBuf,
    /// It holds edits to the open file, or to a board that has no file.
    pub is_worth_a_mention: bool,
}

pub struct Rescuer {
    /// Where rescue files go if they cannot go beside a board's own file.
    temporary: PathBuf,
    /// Each board's file and the revision that it holds, by the board's identity.
    files: HashMap<Revision, (RescueFile, Revision)>,
}

impl Rescuer {
    pub fn new(temporary: PathBuf) -> Self {
        Self {
            temporary,
            files: HashMap::new(),
        }
    }

    /// A job that has panicked must not stop the edits from being rescued.
    pub fn lock(shared: &Mutex<Self>) -> MutexGuard<'_, Self> {
        shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the files in line with `unsaved`, and says where each of those boards now is.
    pub fn keep(&mut self, unsaved: &[Save]) -> Vec<io::Result<PathBuf>> {
        let results = unsaved.iter().map(|save| self.write(save)).collect();
        let is_unsaved = |id: &Revision| unsaved.iter().any(|save| save.snapshot.board_id == *id);
        for (_, (file, _)) in self.files.extract_if(|id, _| !is_unsaved(id)) {
            file.remove();
        }
        results
    }

    fn write(&mut self, save: &Save) -> io::Result<PathBuf> {
        let (id, revision) = (save.snapshot.board_id, save.snapshot.revision);
        if let Some((file, written)) = self.files.get(&id)
            && *written == revision
            && file.path.is_file()
        {
            return Ok(file.path.clone());
        }
        let bytes = save.file_for(&save.snapshot.board()).text.encode();
        if let Some((file, written)) = self.files.get_mut(&id)
            && file.update(&bytes).is_ok()
        {
            *written = revision;
            return Ok(file.path.clone());
        }
        let source = &save.source;
        let file = RescueFile::create(
            source.path.as_deref(),
            &source.name,
            &self.temporary,
            &bytes,
        )?;
        let path = file.path.clone();
        if let Some((outdated, _)) = self.files.insert(id, (file, revision)) {
            outdated.remove();
        }
        Ok(path)
    }

    /// The rescue files that other runs have left, for someone who has `origin` open.
    pub fn find_others(&self, origin: Option<&Path>) -> Vec<FoundRescue> {
        let mut paths = rescue::list(origin, &self.temporary);
        let in_use = self
            .files
            .values()
            .map(|(file, _)| file.path.as_path())
            .chain(origin);
        for used in in_use {
            paths.retain(|path| !save::is_same_file(path, used));
        }
        let found = |path: PathBuf| FoundRescue {
            is_worth_a_mention: rescue::concerns(&path, origin),
            path,
        };
        paths.into_iter().map(found).collect()
    }

    /// Writes the files one last time, and returns a line about each for the user.
    pub fn finish(&mut self, unsaved: &[Save]) -> Vec<String> {
        let report = |(save, result): (&Save, io::Result<PathBuf>)| match result {
            Ok(path) => format!("unsaved edits are in {}", store::shown(&path)),
            Err(error) => format!(
                "unsaved edits to {} could not be written: {error}",
                save.source.name
            ),
        };
        unsaved.iter().zip(self.keep(unsaved)).map(report).collect()
    }
}
