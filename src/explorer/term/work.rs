//! Does the work of one job.

use std::path::Path;
use std::sync::Arc;

use super::rescue::Rescuer;
use crate::explorer::app::{DiskWork, Output, SaveOutcome, SaveRequest, Source};
use crate::explorer::editor::{Document, OnDisk, SavePlan};
use crate::formats::import::Opened;
use crate::formats::native::Options;
use crate::store::{self, save};

pub fn open(source: &Source) -> Output {
    let opened = match source {
        Source::Builtin(builtin) => store::open_builtin(*builtin, &Options::default()),
        Source::File(path) if could_wait_for_ever(path) => {
            return Output::Failed(format!("{} is not an ordinary file", path.display()));
        }
        Source::File(path) => store::open(path, &Options::default()),
    };
    match opened {
        Ok(opened) => Output::Opened(Box::new(Document::new(opened, 0))),
        Err(error) => Output::Failed(error.to_string()),
    }
}

/// Standard input, a pipe or a device may never come to an end.
fn could_wait_for_ever(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    is_special || path == Path::new(store::STANDARD_INPUT)
}

pub fn on_disk(work: DiskWork, rescuer: &mut Rescuer) -> Output {
    match work {
        DiskWork::Save(request) => Output::Saved(write(request)),
        DiskWork::FindRescues(origin) => Output::Rescues(rescuer.find_others(origin.as_deref())),
        DiskWork::Rescue(unsaved) => {
            let failure = rescuer.keep(&unsaved).into_iter().find_map(Result::err);
            Output::Rescued(failure.map(|error| error.to_string()))
        }
    }
}

fn write(request: SaveRequest) -> SaveOutcome {
    let SaveRequest {
        save,
        path,
        may_replace,
        ..
    } = &request;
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
