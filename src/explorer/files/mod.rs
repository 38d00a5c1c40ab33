//! Opening, saving, leaving and recovering: everything that might lose an edit.
//!
//! Their state is the session's `FileWork`. A screen leaves that alone, and calls the functions
//! that are exported here.

mod exporting;
mod leaving;
mod opening;
mod picker;
mod recovery;
mod saving;

pub use leaving::{depart, quit};
pub use opening::{bring_in, close_all_for, open_paste, step_board};
pub use picker::choose_board;
pub use recovery::{finish, has_rescue_on_offer, keep_rescuing, recover_newest, start};
pub use saving::{save, save_as};
