//! Asks for a rescue file after each edit, and tells of those that earlier runs have left.

use super::Shared;
use crate::explorer::editor::Revision;
use crate::explorer::jobs::{DiskTask, FoundRescue};

#[derive(Default)]
pub(super) struct Rescues {
    /// The unsaved revisions for which rescue files were last asked.
    asked_for: Vec<Revision>,
    /// Why the rescue files could not be written.
    pub failure: Option<String>,
    pub found: Vec<FoundRescue>,
    /// The board that has just been opened, while its rescue files are being looked for.
    mention_for: Option<Revision>,
}

impl Shared {
    pub fn keep_rescuing(&mut self) {
        let unsaved = self.workspace.unsaved();
        let revisions: Vec<Revision> = unsaved.iter().map(|save| save.snapshot.revision).collect();
        if revisions != self.rescues.asked_for {
            self.rescues.asked_for = revisions;
            self.tickets.rescuing = Some(self.start_on_disk(DiskTask::Rescue(unsaved)));
        }
    }

    pub fn find_rescues(&mut self) {
        let origin = self.document().opened().path.clone();
        self.tickets.finding_rescues = Some(self.start_on_disk(DiskTask::FindRescues(origin)));
    }

    pub fn find_rescues_to_mention(&mut self) {
        self.find_rescues();
        self.rescues.mention_for = Some(self.editor().revision());
    }

    pub fn receive_rescues(&mut self, found: Vec<FoundRescue>) {
        let is_just_opened = self.rescues.mention_for.take() == Some(self.editor().revision());
        let mut mentioned = found.iter().filter(|rescue| rescue.is_worth_a_mention);
        if is_just_opened && let Some(newest) = mentioned.next() {
            let mut text = format!("Unsaved edits were kept in {}", newest.path.display());
            match mentioned.count() {
                0 => text += " (o lists it).",
                more => text += &format!(" and {more} more (o lists them)."),
            }
            for note in self.document().notes() {
                text += &format!(" Note: {note}.");
            }
            self.warn(text);
        }
        self.rescues.found = found;
    }
}
