//! The tasks that write to the disk. They run in order, so each sees what the last one wrote.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Output, RescuePlan, Rescuer};
use crate::explorer::editor::{OnDisk, Save, SavePlan};
use crate::formats::import::Opened;
use crate::store::rescue::{RescueFile, is_rescue};
use crate::store::{self, save};

pub enum DiskTask {
    Save(SaveRequest),
    Rescue(RescuePlan),
    /// Look for the rescue files of earlier runs. This is the path of the open file.
    FindRescues(Option<PathBuf>),
    DeleteRescue(RescueFile),
}

#[derive(Clone)]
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

impl DiskTask {
    pub(super) fn run(self, rescuer: &mut Rescuer) -> Output {
        match self {
            Self::Save(request) => Output::Saved(Box::new(write(request))),
            Self::FindRescues(origin) => Output::Rescues(rescuer.find_others(origin.as_deref())),
            Self::DeleteRescue(file) => delete(&file),
            Self::Rescue(plan) => {
                let failure = rescuer.keep(&plan).into_iter().find_map(Result::err);
                Output::Rescued(failure.map(|error| error.to_string()))
            }
        }
    }
}

fn delete(file: &RescueFile) -> Output {
    let name = store::shown(&file.path);
    match file.remove() {
        Ok(_) => Output::Done(format!("Deleted {name}")),
        Err(error) => Output::Failed(format!("Not deleted: {name}: {error}")),
    }
}

fn write(request: SaveRequest) -> SaveOutcome {
    let SaveRequest {
        save,
        path,
        may_replace,
        ..
    } = &request;
    // The board would be removed, along with the rescue file, as soon as it had been saved.
    if is_rescue(path) || path.canonicalize().is_ok_and(|real| is_rescue(&real)) {
        return SaveOutcome::Failed(
            "names that end in .unsaved are for rescue files. W saves under another name".into(),
        );
    }
    let (bytes, outcome) = match save.plan(path, what_is_at(path, &save.source), *may_replace) {
        SavePlan::Refuse(reason) => return SaveOutcome::Failed(reason),
        SavePlan::Ask(reason) => return SaveOutcome::NeedsConsent { request, reason },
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
