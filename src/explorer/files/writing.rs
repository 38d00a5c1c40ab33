//! Writes one save to the disk. This runs on a worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::explorer::editor::{OnDisk, Save, SavePlan};
use crate::formats::import::Opened;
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
    Exported(PathBuf),
    NeedsConsent {
        request: SaveRequest,
        reason: String,
    },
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
        let (bytes, outcome) =
            match save.plan(path, what_is_at(path, &save.source), self.may_replace) {
                SavePlan::Refuse(reason) => return SaveOutcome::Failed(reason),
                SavePlan::Ask(reason) => {
                    return SaveOutcome::NeedsConsent {
                        request: self,
                        reason,
                    };
                }
                SavePlan::Export(picture) => (picture, SaveOutcome::Exported(path.clone())),
                SavePlan::Write(file, message) => {
                    let bytes = file.original.text.encode();
                    (
                        bytes,
                        SaveOutcome::Written {
                            save: save.clone(),
                            file: Arc::from(file),
                            message,
                        },
                    )
                }
            };
        match save::write(path, &bytes) {
            Ok(()) => outcome,
            Err(error) => SaveOutcome::Failed(format!(
                "cannot write {}: {error}. W saves under another name",
                path.display()
            )),
        }
    }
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
