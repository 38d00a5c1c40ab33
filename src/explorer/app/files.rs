//! Opening, saving and leaving: everything that might lose an edit.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Ticket;
use super::popups::prompt::{Prompt, Purpose};
use super::popups::question::Question;
use super::{DiskWork, Effect, Mode, Next, Popup, Shared};
use crate::explorer::editor::{Document, Save, Workspace};
use crate::formats::builtin::Builtin;
use crate::formats::import::Opened;

/// A way of leaving the open boards, which has to ask about unsaved edits first.
#[derive(Debug, Clone)]
pub enum Departure {
    Quit,
    Open(Source),
}

#[derive(Debug, Clone)]
pub enum Source {
    File(PathBuf),
    Builtin(Builtin),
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

/// A save that is under way, and what is waiting for it to succeed.
pub(super) struct Saving {
    pub ticket: Ticket,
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
        Next::Mode(Mode::Explore)
    }

    pub fn open(&mut self, document: Document) -> Next {
        let closed = std::mem::replace(&mut self.workspace, Workspace::new(document));
        self.free(closed);
        self.start_afresh(&format!("Opened {}", self.document().opened().name));
        // The closed boards' rescue files go first, so that they are not found again.
        self.keep_rescuing();
        self.find_rescues_to_mention();
        Next::Mode(Mode::Explore)
    }

    /// Saves to the board's own file, or asks for a name if it has none that will do.
    pub fn save(&mut self, then: Option<Departure>) -> Next {
        match self.document().own_path() {
            Ok(path) => self.save_as(path, then),
            Err(reason) => Prompt::open(Purpose::SaveAs(then), &reason, self),
        }
    }

    pub fn save_as(&mut self, path: PathBuf, then: Option<Departure>) -> Next {
        let save = self.document().to_save();
        self.start_save(
            SaveRequest {
                save,
                path,
                may_replace: false,
            },
            then,
        )
    }

    /// Saves run one at a time, because each has to know what the last one wrote.
    pub fn start_save(&mut self, request: SaveRequest, then: Option<Departure>) -> Next {
        if let Some(saving) = &mut self.jobs.saving {
            saving.next_saves.push(request);
            saving.then = then;
        } else {
            let ticket = self.start_on_disk(DiskWork::Save(request));
            self.jobs.saving = Some(Saving {
                ticket,
                next_saves: Vec::new(),
                then,
            });
        }
        Next::ClosePopup
    }

    pub fn after_save(&mut self, outcome: SaveOutcome) -> Next {
        let Some(Saving {
            next_saves, then, ..
        }) = self.jobs.saving.take()
        else {
            return Next::Stay;
        };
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
        if let Some(saving) = &mut self.jobs.saving {
            saving.then = Some(departure);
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
            Departure::Open(source) => self.request_opening(source),
        }
    }
}
