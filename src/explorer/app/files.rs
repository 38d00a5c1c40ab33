//! Opening, saving and leaving: everything that might lose an edit.

use std::path::PathBuf;
use std::sync::Arc;

use super::popups::prompt::{Prompt, Purpose};
use super::popups::question::Question;
use super::{Effect, Mode, Next, Popup, Shared};
use crate::explorer::editor::{Document, Editor, Save, Workspace};
use crate::explorer::jobs::{BoardToOpen, DiskTask, Request, SaveOutcome, SaveRequest};

/// A way of leaving the open boards, which has to ask about unsaved edits first.
#[derive(Debug, Clone)]
pub enum Departure {
    Quit,
    Open(BoardToOpen),
}

/// What is waiting for the save that is under way to succeed.
#[derive(Default)]
pub(super) struct AfterSave {
    next_saves: Vec<SaveRequest>,
    then: Option<Departure>,
}

impl Shared {
    /// Shows a pasted, random or empty board. Undo goes back to the one before it.
    pub fn bring_in(&mut self, document: Document, greeting: &str) -> Next {
        self.workspace.end_trial();
        let forgotten = self.workspace.push(document);
        self.free(forgotten);
        self.start_afresh(greeting);
        if self.document().opened().path.is_some() {
            self.look_for_rescues();
        }
        Next::Mode(Mode::Explore)
    }

    pub fn open(&mut self, document: Document) -> Next {
        self.close_all_for(document);
        self.start_afresh(&format!("Opened {}", self.document().opened().name));
        self.stop_offering_boards_with_no_file();
        self.look_for_rescues();
        Next::Mode(Mode::Explore)
    }

    pub fn close_all_for(&mut self, document: Document) {
        let closed = std::mem::replace(&mut self.workspace, Workspace::new(document));
        self.free(closed);
    }

    /// Moves on or back among the file's boards, going round at either end.
    pub fn step_board(&mut self, by: isize) {
        // A second `]` counts from the board that the first one asked for.
        let from = self.board_being_built().unwrap_or(self.document().index());
        let count = self.document().boards() as isize;
        let index = (from as isize + by).rem_euclid(count) as usize;
        if self.document().has_built(index) {
            self.cancel_request();
            self.show_board(index, None);
        } else {
            self.request(Request::Build(Arc::clone(self.document().opened()), index));
        }
    }

    pub fn show_board(&mut self, index: usize, built: Option<Editor>) {
        let left = self.workspace.switch_board(index, built);
        self.free(left);
        self.start_afresh("");
    }

    /// Saves a board to its own file, or asks for a name if it has none that will do.
    pub fn save(&mut self, save: Save, then: Option<Departure>) -> Next {
        let Some(document) = self.workspace.document_of(&save) else {
            return Next::Stay;
        };
        let mut reason = match document.own_path() {
            Ok(path) => return self.save_as(save, path, then),
            Err(reason) => reason,
        };
        if save.snapshot.board_id != self.editor().board_id() {
            reason = format!("Saving {}. {reason}", save.board_name());
        }
        Prompt::open(Purpose::SaveAs(save, then), &reason, self)
    }

    pub fn save_as(&mut self, mut save: Save, path: PathBuf, then: Option<Departure>) -> Next {
        self.workspace.refresh_source(&mut save);
        let request = SaveRequest {
            save,
            path,
            may_replace: false,
        };
        self.start_save(request, then)
    }

    /// Saves run one at a time, because each has to know what the last one wrote.
    pub fn start_save(&mut self, request: SaveRequest, then: Option<Departure>) -> Next {
        if self.tickets.saving.is_some() {
            self.after_save.next_saves.push(request);
        } else {
            self.tickets.saving = Some(self.start_on_disk(DiskTask::Save(request)));
        }
        self.after_save.then = then;
        Next::ClosePopup
    }

    pub fn finish_save(&mut self, outcome: SaveOutcome) -> Next {
        let AfterSave { next_saves, then } = std::mem::take(&mut self.after_save);
        match outcome {
            SaveOutcome::Failed(reason) => {
                self.warn(format!("Not saved: {reason}"));
                return Next::Stay;
            }
            SaveOutcome::NeedsConsent { request, reason } => {
                return Next::Popup(Popup::Question(Question::Replace {
                    request,
                    reason,
                    then,
                }));
            }
            SaveOutcome::Exported(path) => {
                self.say(format!(
                    "Exported a picture to {}. That does not save the board",
                    path.display()
                ));
            }
            SaveOutcome::Written {
                save,
                file,
                message,
            } => {
                self.say(message);
                self.retire_rescue_of(&save);
                self.workspace.mark_saved(&save.snapshot, file);
            }
        }
        for mut request in next_saves {
            self.workspace.refresh_source(&mut request.save);
            self.start_save(request, None);
        }
        then.map_or(Next::Stay, |departure| self.depart(departure))
    }

    /// Leaves, but asks first if that would lose something.
    pub fn depart(&mut self, departure: Departure) -> Next {
        if self.tickets.saving.is_some() {
            self.after_save.then = Some(departure);
            Next::ClosePopup
        } else if self.workspace.unsaved().is_empty() {
            self.leave(departure);
            Next::Stay
        } else {
            Next::Popup(Popup::Question(Question::Discard(departure)))
        }
    }

    /// The open boards stay until the new one has been read, in case it cannot be.
    pub fn leave(&mut self, departure: Departure) {
        match departure {
            Departure::Quit => self.effects.push(Effect::Quit),
            Departure::Open(board) => self.request(Request::Open(board)),
        }
    }
}
