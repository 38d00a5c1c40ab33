//! Questions that stand between the user and losing something.

use crossterm::event::KeyEvent;

use crate::app::help::{self, Hint};
use crate::app::{Departure, Next, SaveRequest, Shared, keys};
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

pub(in crate::app) enum Question {
    /// Leaving would lose unsaved edits.
    Discard(Departure),
    /// Saving would lose what is in the file.
    Replace {
        request: SaveRequest,
        reason: String,
    },
}

impl Question {
    pub fn press(&self, key: KeyEvent, shared: &mut Shared) -> Next {
        match self {
            &Self::Discard(departure) => match keys::action_for(keys::DISCARD, key) {
                Some(DiscardReply::Yes) => shared.leave(departure),
                Some(DiscardReply::SaveFirst) => shared.save(Some(departure)),
                Some(DiscardReply::No) => decline(shared),
                None => Next::Stay,
            },
            Self::Replace { request, .. } => match keys::action_for(keys::REPLACE, key) {
                Some(ReplaceReply::Yes) => shared.save_to(SaveRequest {
                    may_replace: true,
                    ..request.clone()
                }),
                Some(ReplaceReply::No) => decline(shared),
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
                    Departure::Open => "Open another",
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

fn decline(shared: &mut Shared) -> Next {
    shared.say("");
    Next::ClosePopup
}
