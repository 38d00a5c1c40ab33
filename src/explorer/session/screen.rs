//! What a screen and a popup have to be able to do.

use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

use super::Session;
use super::keys::TakesKeys;
use crate::explorer::ui::{Contents, Drawing, Title};

/// What fills the terminal. Screens are a stack, and the top one is showing. Only its keys and its drawing are required.
pub trait Screen: TakesKeys + Any {
    /// Gathers what may be shown, and returns a function that draws it. A hidden answer is left
    /// out here, so that no mistake in drawing can reveal it.
    fn drawing<'a>(&'a self, session: &'a Session) -> Drawing<'a>;

    fn title(&self, session: &Session) -> Title {
        session.board_title()
    }

    /// What the status line says, in place of the session's last message.
    fn sentence(&self, _session: &Session) -> Option<String> {
        None
    }

    /// Whether the board's solution is on this screen, and so worth working out.
    fn shows_solution(&self) -> bool {
        true
    }

    /// Whether the screen stays when another board is opened, or `q` is pressed. Any other screen
    /// is about the board that was open, and is closed then.
    fn is_home(&self) -> bool {
        false
    }

    /// Whether the screen shows the open board. If not, it takes no pasted board, and says nothing
    /// of the open one's rescue files.
    fn shows_open_board(&self) -> bool {
        true
    }

    /// The time until the next [`Self::tick`], while something is playing.
    fn pace(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _session: &mut Session) {}

    /// Starts any job that the screen needs. It is called after every message.
    fn start_needed_jobs(&mut self, _session: &mut Session) {}

    /// The files whose saving should make this screen [`Self::reload`].
    fn watched_files(&self) -> &[PathBuf] {
        &[]
    }

    /// Starts the job that reads its files again. A covered screen is told once it is uncovered.
    fn reload(&mut self, _session: &mut Session) {}

    /// Cleans up, however the screen came to be closed.
    fn close(&mut self, _session: &mut Session) {}

    /// Is given the screen that lay over this one and has been closed, to keep or to drop.
    fn uncover(&mut self, _closed: Box<dyn Screen>, _session: &mut Session) {}
}

/// What lies over a screen and takes its keys for a while.
pub trait Popup: TakesKeys {
    /// Puts the popup into a frame.
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>, session: &'a Session);

    /// Offers pasted text to the popup. Text that it does not take is read as a board.
    fn take_paste(&mut self, _text: &str) -> bool {
        false
    }
}
