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

pub use leaving::{add_key_back_to_lesson, quit};
pub use opening::{BoardSwitcher, bring_in, open_paste};
pub use picker::choose_board;
pub use recovery::{
    finish, has_rescue_on_offer, keep_rescuing, look_for_rescues, recover_newest, start,
};
pub use saving::{save, save_as};
