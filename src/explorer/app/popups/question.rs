//! Questions that stand between the user and losing something.

use crossterm::event::KeyEvent;

use crate::explorer::app::help::{self, Hint};
use crate::explorer::app::{Departure, Next, Shared, keys};
use crate::explorer::jobs::SaveRequest;
use crate::words::printable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DiscardReply {
    Yes,
    SaveFirst,
    No,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplaceReply {
    Yes,
    No,
}

pub(in crate::explorer::app) enum Question {
    /// Leaving would lose unsaved edits.
    Discard(Departure),
    /// Saving would lose what is in the file.
    Replace {
        request: SaveRequest,
        reason: String,
        /// What the user was doing when they chose to save first.
        then: Option<Departure>,
    },
}

impl Question {
    pub fn press(&self, key: KeyEvent, shared: &mut Shared) -> Next {
        match self {
            Self::Discard(departure) => match keys::action_for(keys::DISCARD, key) {
                Some(DiscardReply::Yes) => {
                    shared.leave(departure.clone());
                    close(shared)
                }
                Some(DiscardReply::SaveFirst) => shared.save(Some(departure.clone())),
                Some(DiscardReply::No) => close(shared),
                None => Next::Stay,
            },
            Self::Replace { request, then, .. } => match keys::action_for(keys::REPLACE, key) {
                Some(ReplaceReply::Yes) => shared.start_save(
                    SaveRequest {
                        may_replace: true,
                        ..request.clone()
                    },
                    then.clone(),
                ),
                Some(ReplaceReply::No) => close(shared),
                None => Next::Stay,
            },
        }
    }

    pub fn wording(&self, shared: &Shared) -> String {
        match self {
            Self::Replace { reason, .. } => format!("{} Replace it?", printable(reason)),
            Self::Discard(departure) => {
                let place = if shared.document().is_unsaved() {
                    "There are"
                } else {
                    "Another board has"
                };
                let verb = match departure {
                    Departure::Quit => "Quit",
                    Departure::Open(_) => "Open another",
                };
                format!("{place} unsaved edits. {verb} without saving?")
            }
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Discard(_) => help::all_hints(keys::DISCARD),
            Self::Replace { .. } => help::all_hints(keys::REPLACE),
        }
    }
}

fn close(shared: &mut Shared) -> Next {
    shared.say("");
    Next::ClosePopup
}
