//! Opening, saving and leaving: everything that might lose an edit.

use std::path::PathBuf;

use super::popups::picker::Picker;
use super::popups::prompt::{Prompt, Purpose};
use super::popups::question::Question;
use super::{Effect, Mode, Next, Popup, Shared, Work};
use crate::editor::{Document, Revision, Workspace};
use crate::format::Opened;

/// A way of leaving the open boards, which has to ask about unsaved edits first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    Quit,
    Open,
}

#[derive(Debug, Clone)]
pub struct SaveRequest {
    pub path: PathBuf,
    /// The user has agreed to replace what is there.
    pub may_replace: bool,
    /// What the user was doing when they chose to save first.
    pub then: Option<Departure>,
}

pub enum SaveOutcome {
    Written {
        request: SaveRequest,
        revision: Revision,
        file: Box<Opened>,
    },
    NeedsConsent {
        request: SaveRequest,
        reason: String,
    },
}

impl Shared {
    /// Shows a pasted or random board. Undo goes back to the one before it.
    pub fn bring_in(&mut self, document: Document, greeting: &str) -> Next {
        self.workspace.end_trial();
        self.workspace.push(document);
        self.start_afresh(greeting);
        Next::Mode(Mode::Explore)
    }

    pub fn open(&mut self, document: Document, warning: Option<String>) -> Next {
        self.workspace = Workspace::new(document);
        self.start_afresh(&format!("Opened {}", self.document().opened().name));
        if let Some(warning) = warning {
            self.warn(warning);
        }
        Next::Mode(Mode::Explore)
    }

    /// Saves to the board's own file, or asks for a name if it has none that will do.
    pub fn save(&mut self, then: Option<Departure>) -> Next {
        match self.document().own_path() {
            Ok(path) => self.save_to(SaveRequest {
                path,
                may_replace: false,
                then,
            }),
            Err(reason) => Prompt::open(Purpose::SaveAs(then), &reason, self),
        }
    }

    pub fn save_to(&mut self, request: SaveRequest) -> Next {
        self.request_work(Work::Save(self.document().to_save(), request));
        Next::ClosePopup
    }

    pub fn after_save(&mut self, outcome: SaveOutcome) -> Next {
        match outcome {
            SaveOutcome::NeedsConsent { request, reason } => {
                Next::Popup(Popup::Question(Question::Replace { request, reason }))
            }
            SaveOutcome::Written {
                request,
                revision,
                file,
            } => {
                self.say(format!("Saved {}", request.path.display()));
                self.workspace.mark_saved(revision, *file);
                request
                    .then
                    .map_or(Next::Stay, |departure| self.depart(departure))
            }
        }
    }

    /// Leaves, but asks first if that would lose something.
    pub fn depart(&mut self, departure: Departure) -> Next {
        if self.workspace.unsaved().is_empty() {
            self.leave(departure)
        } else {
            Next::Popup(Popup::Question(Question::Discard(departure)))
        }
    }

    pub fn leave(&mut self, departure: Departure) -> Next {
        match departure {
            Departure::Quit => self.emit(Effect::Quit),
            Departure::Open => Picker::open(self),
        }
    }
}
