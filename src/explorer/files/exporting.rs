//! Exports, such as a PDF. Drawing one can take seconds, so it has a queue of its own, and holds
//! up neither the rescue files nor quitting.

use std::path::PathBuf;

use crate::explorer::disk::writing::{self, SaveRequest};
use crate::explorer::session::Session;
use crate::explorer::session::jobs::Queue;
use crate::picture::export::Export;

pub(super) fn start(
    SaveRequest { save, path, .. }: SaveRequest,
    export: Export,
    session: &mut Session,
) {
    session.say("");
    let target = path.clone();
    let ticket = session.spawn(
        Queue::Export,
        "Exporting",
        move |_| export.contents(&save.snapshot.board(), save.source.path.as_deref()),
        |drawn, session| match drawn {
            Ok(bytes) => write(target, bytes, session),
            Err(error) => session.warn(format!("Not exported: {error}")),
        },
    );
    session.files.exports.drawing.push((path, ticket));
}

/// The disk's worker does this, because the program waits for that one before it ends.
fn write(path: PathBuf, bytes: Vec<u8>, session: &mut Session) {
    let success = format!(
        "Exported to {}. That does not save the board",
        path.display()
    );
    let ticket = session.spawn(
        Queue::Disk,
        "Exporting",
        move |_| writing::write(&path, &bytes),
        |written, session| match written {
            Ok(()) => session.say(success),
            Err(reason) => session.warn(format!("Not exported: {reason}")),
        },
    );
    session.files.exports.writing.push(ticket);
}
