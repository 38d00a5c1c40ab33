//! Questions that have to be answered before anything else happens.

use super::picker::Picker;
use crate::explorer::app::keys::{self, Binding};
use crate::explorer::app::{Departure, Next, Shared};
use crate::explorer::editor::Save;
use crate::explorer::jobs::{PairsOffer, Recovery, Request, SaveRequest};
use crate::store::rescue::RescueFile;
use crate::words::{counted, joined};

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
    /// The board's file has changed since its rescue file was written.
    Recover(Box<Recovery>),
    DeleteRescue(RescueFile),
    ReadAsPairs(PairsOffer),
}

impl Question {
    pub fn replies(&self) -> &'static [Binding<Action>] {
        match self {
            Self::Discard(_) => keys::DISCARD,
            Self::Replace { .. }
            | Self::Recover(_)
            | Self::DeleteRescue(_)
            | Self::ReadAsPairs(_) => keys::YES_OR_NO,
        }
    }

    pub fn act(self, action: Action, shared: &mut Shared) -> Next {
        shared.say("");
        match action {
            Action::Yes => self.agree(shared),
            Action::No => self.decline(shared),
            Action::SaveFirst => self.save_first(shared),
        }
    }

    fn agree(self, shared: &mut Shared) -> Next {
        match self {
            Self::Discard(departure) => shared.leave(departure),
            Self::Replace {
                mut request, then, ..
            } => {
                request.may_replace = true;
                return shared.start_save(request, then);
            }
            Self::Recover(recovery) => return shared.recover(*recovery),
            Self::DeleteRescue(file) => {
                shared.delete_rescue(file);
                return Picker::open(shared);
            }
            Self::ReadAsPairs(offer) => shared.request(Request::ReadAsPairs(offer.text)),
        }
        Next::Stay
    }

    fn decline(self, shared: &mut Shared) -> Next {
        match self {
            Self::Discard(_) | Self::Replace { .. } => {}
            Self::Recover(recovery) => shared.free(recovery),
            Self::DeleteRescue(_) => return Picker::open(shared),
            Self::ReadAsPairs(offer) => shared.warn(offer.refusal),
        }
        Next::Stay
    }

    /// Saves the first board that the question names. It is then asked again about any others.
    fn save_first(self, shared: &mut Shared) -> Next {
        let Self::Discard(departure) = self else {
            return Next::Stay;
        };
        match shared.workspace.unsaved().into_iter().next() {
            Some(first) => shared.save(first, Some(departure)),
            None => shared.depart(departure),
        }
    }

    /// Where the wording can be long, the question comes first, so that it is never cut off.
    pub fn wording(&self, shared: &Shared) -> String {
        match self {
            Self::Discard(departure) => {
                let verb = match departure {
                    Departure::Quit => "Quit",
                    Departure::Open(_) => "Open another",
                };
                format!(
                    "{verb} without saving? {}",
                    what_is_unsaved(&shared.workspace.unsaved())
                )
            }
            Self::Replace { reason, .. } => format!("{reason} Replace it?"),
            Self::Recover(recovery) => format!(
                "Recover the edits? {} has changed since they were made, and saving them would undo that change.",
                recovery.changed_file.as_deref().unwrap_or("The file")
            ),
            Self::DeleteRescue(file) => format!(
                "Delete {}? The edits in it would be lost.",
                file.path.display()
            ),
            Self::ReadAsPairs(offer) => format!(
                "Read each line with two numbers as a jump? That finds {}. \
                 The text is not a board as it stands, and n says why.",
                counted(offer.jumps, "jump")
            ),
        }
    }
}

fn what_is_unsaved(unsaved: &[Save]) -> String {
    let names: Vec<String> = unsaved.iter().map(Save::board_name).collect();
    match &names[..] {
        [] => String::new(),
        [only] => format!("There are unsaved edits in {only}."),
        [first, between @ .., last] => format!(
            "There are unsaved edits in {} and {last}. w saves {first}.",
            joined([first].into_iter().chain(between), ", ")
        ),
    }
}
