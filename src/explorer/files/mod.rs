//! Opening, saving, leaving and recovering: everything that might lose an edit.
//!
//! [`Files`] holds their state, which no other folder can touch. A screen calls the functions
//! that are exported here.

mod exporting;
mod found_rescues;
mod leaving;
mod opening;
mod picker;
mod recovery;
mod rescuer;
mod saving;
mod writing;

use exporting::Exports;
use leaving::Departure;
pub use leaving::{depart, quit};
pub use opening::{bring_in, close_all_for, open_paste, step_board};
pub use picker::choose_board;
use recovery::Rescues;
pub use recovery::{finish, has_rescue_on_offer, keep_rescuing, recover_newest, start};
use saving::Saves;
pub use saving::{save, save_as};

use crate::explorer::jobs::Ticket;

#[derive(Default)]
pub struct Files {
    saves: Saves,
    exports: Exports,
    /// The way of leaving that is waiting for an answer, or for the saves to succeed.
    departure: Option<Departure>,
    rescues: Rescues,
}

impl Files {
    pub fn running_job(&self) -> Option<&Ticket> {
        self.saves.running.as_ref().or(self.exports.running_job())
    }

    /// Why the rescue files could not be written.
    pub fn rescue_failure(&self) -> Option<&str> {
        self.rescues.failure.as_deref()
    }

    /// Call this before [`start`] if the user named no board.
    pub fn offer_rescues_with_no_file(&mut self) {
        self.rescues.offers_boards_with_no_file = true;
    }
}
