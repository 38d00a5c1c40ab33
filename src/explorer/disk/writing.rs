//! Writes one save to the disk. This runs on a worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::explorer::editor::{OnDisk, Save, SavePlan};
use crate::formats::import::Opened;
use crate::picture::export::Export;
use crate::store::rescue::is_rescue;
use crate::store::save;

pub struct SaveRequest {
    pub save: Save,
    pub path: PathBuf,
    /// The user has agreed to replace what is there.
    pub may_replace: bool,
}

pub enum SaveOutcome {
    Written {
        save: Save,
        file: Arc<Opened>,
        message: String,
    },
    /// The name asks for an export, and that may be written there.
    ToExport(SaveRequest, Export),
    /// Something would be lost, for this reason.
    NeedsConsent(SaveRequest, String),
    Failed(String),
}

impl SaveRequest {
    pub fn new(save: Save, path: PathBuf) -> Self {
        Self {
            save,
            path,
            may_replace: false,
        }
    }

    pub fn write(self) -> SaveOutcome {
        let (save, path) = (&self.save, &self.path);
        // The board would be removed, along with the rescue file, as soon as it had been saved.
        if is_rescue(path) || path.canonicalize().is_ok_and(|real| is_rescue(&real)) {
            return SaveOutcome::Failed(
                "names that end in .unsaved are for rescue files. W saves under another name"
                    .into(),
            );
        }
        match save.plan(path, what_is_at(path, &save.source), self.may_replace) {
            SavePlan::Refuse(reason) => SaveOutcome::Failed(reason),
            SavePlan::Ask(reason) => SaveOutcome::NeedsConsent(self, reason),
            SavePlan::Export(export) => SaveOutcome::ToExport(self, export),
            SavePlan::Write(file, message) => match write(path, &file.original.text.encode()) {
                Ok(()) => SaveOutcome::Written {
                    save: self.save,
                    file: Arc::from(file),
                    message,
                },
                Err(reason) => SaveOutcome::Failed(reason),
            },
        }
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    save::write(path, bytes).map_err(|error| {
        let name = path.display();
        format!("cannot write {name}: {error}. W saves under another name")
    })
}

fn what_is_at(path: &Path, source: &Opened) -> OnDisk {
    let is_own = source
        .path
        .as_ref()
        .is_some_and(|own| save::is_same_file(own, path));
    if !path.is_file() {
        OnDisk::Nothing
    } else if !is_own {
        OnDisk::AnotherFile
    } else if save::still_holds(path, &source.original.text) {
        OnDisk::OwnFile
    } else {
        OnDisk::OwnFileChanged
    }
}
