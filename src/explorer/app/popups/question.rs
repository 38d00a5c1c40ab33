//! Questions that stand between the user and losing something.

use crate::explorer::app::keys::{self, Binding};
use crate::explorer::app::{Departure, Next, Shared};
use crate::explorer::jobs::SaveRequest;
use crate::words::printable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Yes,
    No,
    /// Only the question about unsaved edits offers this.
    SaveFirst,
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
    pub fn replies(&self) -> &'static [Binding<Action>] {
        match self {
            Self::Discard(_) => keys::DISCARD,
            Self::Replace { .. } => keys::YES_OR_NO,
        }
    }

    pub fn act(&self, action: Action, shared: &mut Shared) -> Next {
        match (action, self) {
            (Action::Yes, _) => self.agree(shared),
            (Action::SaveFirst, Self::Discard(departure)) => shared.save(Some(departure.clone())),
            (Action::SaveFirst, _) => Next::Stay,
            (Action::No, _) => close(shared),
        }
    }

    fn agree(&self, shared: &mut Shared) -> Next {
        match self {
            Self::Discard(departure) => {
                shared.leave(departure.clone());
                close(shared)
            }
            Self::Replace { request, then, .. } => {
                let request = SaveRequest {
                    may_replace: true,
                    ..request.clone()
                };
                shared.start_save(request, then.clone())
            }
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
}

fn close(shared: &mut Shared) -> Next {
    shared.say("");
    Next::ClosePopup
}
