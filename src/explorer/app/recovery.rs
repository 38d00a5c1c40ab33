//! Asks for a rescue file after each edit, and brings back what earlier runs have left in theirs.

use std::path::PathBuf;
use std::sync::Arc;

use super::popups::question::Question;
use super::{App, Mode, Next, Popup, Shared};
use crate::explorer::editor::{Revision, Save};
use crate::explorer::jobs::{DiskTask, FoundRescue, Recovery, Request, RescuePlan};
use crate::store::rescue::{Owner, RescueFile, is_rescue};
use crate::words::printable;

#[derive(Default)]
pub(super) struct Rescues {
    /// The unsaved revisions for which rescue files were last asked.
    asked_for: Vec<Revision>,
    /// Why the rescue files could not be written.
    pub failure: Option<String>,
    /// What earlier runs have left, newest first.
    found: Vec<FoundRescue>,
    /// The files that were superseded when `found` was asked for, and so are missing from it.
    superseded_when_found: Vec<RescueFile>,
    /// The files whose edits have been recovered and then saved.
    saved: Vec<RescueFile>,
    /// A board has just been opened, and nothing has been said since.
    pub is_time_to_mention: bool,
    /// The rescues of boards with no file are offered too, since no board was asked for.
    offers_boards_with_no_file: bool,
}

impl App {
    /// Call this before [`Self::start`] if the user named no board.
    pub fn offer_rescues_with_no_file(&mut self) {
        self.shared.rescues.offers_boards_with_no_file = true;
    }

    pub fn rescue_plan(&self) -> RescuePlan {
        self.shared.rescue_plan()
    }

    /// Discarding drops this run's edits. What an earlier run left stays until it is saved.
    pub fn rescue_plan_after_discarding(&self) -> RescuePlan {
        self.shared.plan_for(Vec::new())
    }
}

impl Shared {
    fn rescue_plan(&self) -> RescuePlan {
        self.plan_for(self.workspace.unsaved())
    }

    fn plan_for(&self, unsaved: Vec<Save>) -> RescuePlan {
        let recovered = unsaved
            .iter()
            .filter_map(|save| save.recovered_from.as_ref());
        let superseded = self
            .rescues
            .saved
            .iter()
            .chain(recovered)
            .cloned()
            .collect();
        RescuePlan {
            unsaved,
            superseded,
        }
    }

    pub fn keep_rescuing(&mut self) {
        let plan = self.rescue_plan();
        let revisions: Vec<Revision> = plan
            .unsaved
            .iter()
            .map(|save| save.snapshot.revision)
            .collect();
        if revisions != self.rescues.asked_for {
            self.rescues.asked_for = revisions;
            self.tickets.rescuing = Some(self.start_on_disk(DiskTask::Rescue(plan)));
        }
    }

    pub fn finish_rescuing(&mut self, failure: Option<String>) {
        self.rescues.failure = failure;
        if self.rescue_plan().superseded != self.rescues.superseded_when_found {
            self.find_rescues();
        }
    }

    /// The rescue file that a saved board was recovered from is no longer needed.
    pub fn retire_rescue_of(&mut self, saved: &Save) {
        self.rescues.saved.extend(saved.recovered_from.clone());
    }

    pub fn find_rescues(&mut self) {
        let open = self.document().opened().path.clone();
        self.rescues.superseded_when_found = self.rescue_plan().superseded;
        self.tickets.finding_rescues = Some(self.start_on_disk(DiskTask::FindRescues(open)));
    }

    /// Looks for the rescue files of a board that has just been opened.
    /// If the user has opened a rescue file itself, they want it recovered.
    pub fn look_for_rescues(&mut self) {
        if let Some(path) = self.open_rescue_file() {
            return self.request_recovery(path);
        }
        // The rescue files of boards that have been closed go first, so that they are not found.
        self.keep_rescuing();
        self.find_rescues();
        self.rescues.is_time_to_mention = true;
    }

    fn open_rescue_file(&self) -> Option<PathBuf> {
        self.document()
            .opened()
            .path
            .clone()
            .filter(|path| is_rescue(path))
    }

    pub fn receive_rescues(&mut self, found: Vec<FoundRescue>) {
        self.rescues.found = found;
        if std::mem::take(&mut self.rescues.is_time_to_mention)
            && let Some(text) = mention(&self.rescues_on_offer())
        {
            self.warn(self.with_notes(&text));
        }
    }

    /// Every rescue file that is waiting to be recovered, newest first.
    pub fn waiting_rescues(&self) -> Vec<&FoundRescue> {
        let superseded = self.rescue_plan().superseded;
        let found = self.rescues.found.iter();
        found
            .filter(|rescue| !superseded.contains(&rescue.file))
            .collect()
    }

    /// The files that `R` recovers, newest first.
    pub fn rescues_on_offer(&self) -> Vec<&FoundRescue> {
        let is_on_offer = |owner: &Owner| match owner {
            Owner::NoFile => self.rescues.offers_boards_with_no_file,
            _ => owner.is(self.document().opened()),
        };
        let mut rescues = self.waiting_rescues();
        rescues.retain(|rescue| is_on_offer(&rescue.owner));
        rescues
    }

    /// A board that the user has chosen has only its own rescue files mentioned.
    pub fn stop_offering_boards_with_no_file(&mut self) {
        self.rescues.offers_boards_with_no_file = false;
    }

    pub fn recover_newest(&mut self) {
        match self.rescues_on_offer().first() {
            Some(newest) => self.request_recovery(newest.file.path.clone()),
            None if self.waiting_rescues().is_empty() => self.warn("There is nothing to recover"),
            None => {
                self.warn("This board has nothing to recover. o lists the rescue files of others")
            }
        }
    }

    pub fn request_recovery(&mut self, path: PathBuf) {
        let on_screen = Arc::clone(self.document().opened());
        self.request(Request::Recover(path, on_screen));
    }

    /// Recovers the edits, but asks first if their file has changed since.
    pub fn receive_recovery(&mut self, recovery: Box<Recovery>) -> Next {
        if recovery.changed_file.is_some() {
            Next::Popup(Popup::Question(Question::Recover(recovery)))
        } else {
            self.recover(*recovery)
        }
    }

    pub fn recover(&mut self, recovery: Recovery) -> Next {
        if let Some(document) = recovery.document {
            let greeting = "Recovered a board that has no file: w saves it";
            // The rescue file itself is no board to go back to.
            if self.open_rescue_file().is_some() && self.workspace.unsaved().is_empty() {
                self.close_all_for(document);
                self.start_afresh(greeting);
            } else {
                self.bring_in(document, greeting);
            }
        }
        if let Some(index) = recovery
            .index
            .filter(|&index| index < self.document().boards())
        {
            self.show_board(index, None);
        }
        if let Some(edit) = recovery.edit {
            match self.edit(edit) {
                Ok(()) => self.say("Recovered the unsaved edits: w saves them, u takes them back"),
                Err(error) => self.refuse(&error),
            }
        }
        Next::Mode(Mode::Explore)
    }

    pub fn delete_rescue(&mut self, file: RescueFile) {
        self.rescues.found.retain(|rescue| rescue.file != file);
        let ticket = self.start_on_disk(DiskTask::DeleteRescue(file));
        self.tickets.deleting.push(ticket);
    }
}

fn mention(rescues: &[&FoundRescue]) -> Option<String> {
    let newest = rescues.first()?;
    let name = printable(&newest.file.path.file_name()?.to_string_lossy());
    let are_all_own = rescues.iter().all(|rescue| rescue.owner != Owner::NoFile);
    Some(match (are_all_own, rescues.len()) {
        (true, 1) => format!("This board has unsaved edits in {name}: R recovers them"),
        (true, count) => format!(
            "This board has {count} sets of unsaved edits: R recovers the newest, o lists all"
        ),
        (false, 1) => "A board with no file was left unsaved: R recovers it".into(),
        (false, count) => {
            format!("{count} boards were left unsaved: R recovers the newest, o lists all")
        }
    })
}
