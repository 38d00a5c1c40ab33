//! The saves, exports and rescue files that are under way. The folder `files` moves them on.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::Session;
use super::jobs::Ticket;
use crate::explorer::disk::found_rescues::FoundRescue;
use crate::explorer::disk::rescuer::Rescuer;
use crate::explorer::disk::writing::SaveRequest;
use crate::explorer::editor::Revision;
use crate::store;
use crate::store::rescue::RescueFile;

#[derive(Default)]
pub struct FileWork {
    pub saves: Saves,
    pub exports: Exports,
    /// The way of leaving that is waiting for an answer, or for the saves to succeed.
    pub departure: Option<Departure>,
    pub rescues: Rescues,
}

/// Saves run one at a time, because each has to know what the last one wrote.
#[derive(Default)]
pub struct Saves {
    pub running: Option<Ticket>,
    pub waiting: VecDeque<SaveRequest>,
    /// These stay in the status line until the last save is over, so that no success hides them.
    pub failures: Vec<String>,
}

#[derive(Default)]
pub struct Exports {
    pub drawing: Vec<(PathBuf, Ticket)>,
    pub writing: Vec<Ticket>,
}

/// A way of leaving the open boards.
pub struct Departure {
    pub destination: Destination,
    pub go: Box<dyn FnOnce(&mut Session)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// The program ends.
    Shell,
    AnotherBoard,
    /// The boards that were set aside come back.
    Lesson,
}

#[derive(Default)]
pub struct Rescues {
    /// Only the disk's worker uses this, until the program ends.
    pub rescuer: Arc<Mutex<Rescuer>>,
    pub writing: Option<Ticket>,
    pub finding: Option<Ticket>,
    pub deleting: Vec<Ticket>,
    /// The unsaved revisions for which rescue files were last asked.
    pub asked_for: Vec<Revision>,
    /// Why the rescue files could not be written.
    pub failure: Option<String>,
    /// What earlier runs have left, newest first.
    pub found: Vec<FoundRescue>,
    /// The files that were superseded when `found` was asked for, and so are missing from it.
    pub superseded_when_found: Vec<RescueFile>,
    /// The files whose edits have been recovered and then saved.
    pub saved: Vec<RescueFile>,
    /// The rescues of boards with no file are offered too, since no board was asked for.
    pub offers_boards_with_no_file: bool,
}

impl FileWork {
    /// The save or the export that the user is waiting for.
    pub fn running_job(&self) -> Option<&Ticket> {
        let drawing = self.exports.drawing.iter().map(|(_, ticket)| ticket);
        let mut exports = drawing.chain(&self.exports.writing);
        let export = exports.find(|ticket| ticket.is_running());
        self.saves.running.as_ref().or(export)
    }

    /// Call this before the app starts if the user named no board.
    pub fn offer_rescues_with_no_file(&mut self) {
        self.rescues.offers_boards_with_no_file = true;
    }

    /// Says which saves have not begun and which exports have not ended, when the program is ending.
    pub fn left_undone(&self) -> impl Iterator<Item = String> {
        let saves = self.saves.waiting.iter().map(|save| (&save.path, "saved"));
        let drawing = self.exports.drawing.iter();
        let exports = drawing.filter(|(_, ticket)| ticket.is_running());
        let undone = saves.chain(exports.map(|(path, _)| (path, "exported")));
        undone.map(|(path, done)| {
            let path = store::shown(path);
            format!("{path} was not {done}, because the program ended first")
        })
    }
}
