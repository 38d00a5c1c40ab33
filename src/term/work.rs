//! Does the work of one job.

use std::path::Path;

use crate::app::{Finished, Job, Output, SaveOutcome, SaveRequest, Work};
use crate::editor::{Document, OnDisk, Save, SavePlan};
use crate::format::{Opened, Options};
use crate::store::{self, OpenError, save};

pub fn perform(job: Job) -> Finished {
    let output = match job.work {
        Work::Compute(task, snapshot) => task.run(&snapshot),
        Work::Open(path) => open(&path),
        Work::OpenBuiltin(builtin) => opened(store::open_builtin(builtin, &Options::default())),
        Work::Save(save, request) => write(&save, request),
    };
    Finished { id: job.id, output }
}

fn open(path: &Path) -> Output {
    // Reading standard input or a pipe could wait for ever.
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    if is_special || path == Path::new(store::STANDARD_INPUT) {
        return Output::Failed(format!("{} is not an ordinary file", path.display()));
    }
    opened(store::open(path, &Options::default()))
}

fn opened(result: Result<Opened, OpenError>) -> Output {
    match result {
        Ok(opened) => {
            let document = Document::new(opened, 0);
            let warning = super::rescue::notice(&document);
            Output::Opened(Box::new(document), warning)
        }
        Err(error) => Output::Failed(error.to_string()),
    }
}

fn write(save: &Save, request: SaveRequest) -> Output {
    let path = &request.path;
    match save.plan(path, on_disk(path, &save.source), request.may_replace) {
        SavePlan::Refuse(reason) => Output::Failed(format!("Not saved: {reason}")),
        SavePlan::Ask(reason) => Output::Saved(SaveOutcome::NeedsConsent { request, reason }),
        SavePlan::Write(file) => match save::write(path, &file.original.text.encode()) {
            Ok(()) => Output::Saved(SaveOutcome::Written {
                request,
                revision: save.snapshot.revision,
                file,
            }),
            Err(error) => Output::Failed(format!(
                "Not saved: cannot write {}: {error}. W saves under another name",
                path.display()
            )),
        },
    }
}

fn on_disk(path: &Path, source: &Opened) -> OnDisk {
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
