//! Keeps unsaved edits when the program ends before it can ask.

use crate::editor::{Document, Save, Workspace};
use crate::format::Opened;
use crate::store::{self, rescue};

/// Writes every unsaved board to a rescue file, and returns a line about each.
pub fn write_all(workspace: &Workspace) -> Vec<String> {
    let report = |save: &Save| {
        let Opened { path, name, .. } = &*save.source;
        let bytes = save.file_for(&save.snapshot.board()).text.encode();
        match rescue::write(path.as_deref(), name, &bytes) {
            Ok(path) => format!("unsaved edits are in {}", store::shown(&path)),
            Err(error) => format!("unsaved edits to {name} could not be written: {error}"),
        }
    };
    workspace.unsaved().iter().map(report).collect()
}

pub fn notice(document: &Document) -> Option<String> {
    let Opened { path, name, .. } = document.opened();
    let mut found = rescue::find(path.as_deref(), name);
    // Boards that were never opened by name have no other chance of a mention.
    if found.is_none() && path.is_none() {
        found = rescue::find(None, Document::PASTED).or(rescue::find(None, Document::RANDOM));
    }
    let notes: String = document
        .notes()
        .iter()
        .map(|note| format!(" Note: {note}."))
        .collect();
    Some(format!(
        "Unsaved edits were kept in {} (o opens it).{notes}",
        found?.display()
    ))
}
