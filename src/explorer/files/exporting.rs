//! Exports, such as a PDF. Drawing one can take seconds, so it has a queue of its own, and holds
//! up neither the rescue files nor quitting.

use std::path::PathBuf;

use super::writing::{self, SaveRequest};
use crate::explorer::app::Session;
use crate::explorer::jobs::{Queue, Ticket};
use crate::picture::export::Export;
use crate::store;

#[derive(Default)]
pub(super) struct Exports {
    drawing: Vec<(PathBuf, Ticket)>,
    writing: Vec<Ticket>,
}

impl Exports {
    pub fn running_job(&self) -> Option<&Ticket> {
        let drawing = self.drawing.iter().map(|(_, ticket)| ticket);
        let mut tickets = drawing.chain(&self.writing);
        tickets.find(|ticket| ticket.is_running())
    }

    /// Says which exports are still being drawn, when the program is ending.
    pub fn left_undone(&self) -> impl Iterator<Item = String> {
        let running = self.drawing.iter().filter(|(_, it)| it.is_running());
        let paths = running.map(|(path, _)| store::shown(path));
        paths.map(|path| format!("{path} was not exported, because the program ended first"))
    }
}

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
