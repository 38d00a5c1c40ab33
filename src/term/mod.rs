//! The running explorer: the loop that draws, waits, and carries out effects.

mod events;
pub mod files;
mod screen;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use events::Message;
use screen::Screen;

use crate::app::{App, Effect};
use crate::format::Options;
use crate::store;
use crate::ui::View;

/// Up to this size the whole panel is worked out before the frame, so that it never flickers.
const SMALL_BOARD: u32 = 20_000;
/// On larger boards the rest waits for a lull that is longer than a held key's repeat.
const LULL: Duration = Duration::from_millis(150);

#[derive(Debug)]
pub enum Ending {
    Quit,
    /// The user would not wait to be asked about unsaved edits.
    Interrupted,
    Signal(u8),
    Failed(io::Error),
    Panicked,
}

/// Returns how it ended, and what became of any unsaved edits.
pub fn run(mut app: App, view: View) -> (Ending, Vec<String>) {
    files::mention_rescue(&mut app);
    guarded(&mut app, |app| {
        let messages = events::listen()?;
        Session {
            app,
            view,
            screen: Screen::new()?,
            messages,
            next_tick: None,
        }
        .run()
    })
}

fn guarded(
    app: &mut App,
    session: impl FnOnce(&mut App) -> io::Result<Ending>,
) -> (Ending, Vec<String>) {
    let ending = catch_unwind(AssertUnwindSafe(|| {
        session(app).unwrap_or_else(Ending::Failed)
    }))
    .unwrap_or(Ending::Panicked);
    let rescued = if matches!(ending, Ending::Quit) {
        Vec::new()
    } else {
        files::rescue(app)
    };
    (ending, rescued)
}

struct Session<'a> {
    app: &'a mut App,
    view: View,
    screen: Screen,
    messages: Receiver<Message>,
    next_tick: Option<Instant>,
}

impl Session<'_> {
    fn run(&mut self) -> io::Result<Ending> {
        loop {
            if self.app.is_behind() && self.app.board().squares() <= SMALL_BOARD {
                self.app.catch_up();
            }
            self.screen
                .draw(|frame| self.app.room = self.view.draw(frame, self.app))?;

            // Everything that is waiting is dealt with before the next frame, so keys never pile up.
            let mut next = self.wait();
            while let Some(message) = next {
                if let Some(ending) = self.receive(message)? {
                    return Ok(ending);
                }
                next = self.messages.try_recv().ok();
            }
        }
    }

    /// Sleeps until there is a message, or something to do without one.
    fn wait(&mut self) -> Option<Message> {
        let now = Instant::now();
        self.next_tick = self
            .app
            .pace()
            .map(|pace| self.next_tick.map_or(now + pace, |due| due.min(now + pace)));
        let timeout = self
            .next_tick
            .map(|due| due.saturating_duration_since(now))
            .or(self.app.is_behind().then_some(LULL));
        match self.messages.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(message) => return Some(message),
            Err(RecvTimeoutError::Disconnected) => return Some(Message::End(events::HANG_UP)),
            Err(RecvTimeoutError::Timeout) if self.next_tick.take().is_some() => self.app.tick(),
            Err(RecvTimeoutError::Timeout) => self.app.catch_up(),
        }
        None
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Ending>> {
        match message {
            Message::Input(event) => {
                let effect = self.app.handle(event);
                return Ok(carry_out(self.app, effect));
            }
            Message::End(signal) => return Ok(Some(Ending::Signal(signal))),
            Message::Stop => {
                screen::give_back();
                events::stop();
            }
            Message::Continue => self.screen.take()?,
        }
        Ok(None)
    }
}

pub fn carry_out(app: &mut App, effect: Option<Effect>) -> Option<Ending> {
    match effect? {
        Effect::Quit => return Some(Ending::Quit),
        Effect::RescueAndQuit => return Some(Ending::Interrupted),
        Effect::Suspend => events::ask_to_stop(),
        Effect::Open(path) => files::open(app, &path),
        Effect::OpenBuiltin(builtin) => {
            files::show(app, store::open_builtin(builtin, &Options::default()))
        }
        Effect::Save(request) => {
            let next = files::save(app, request);
            return carry_out(app, next);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Driver;

    #[test]
    fn a_panic_rescues_the_edits_but_not_a_jump_still_being_carried() {
        let (mut driver, folder) = Driver::on_file("# mine\ngrid 4x4\n");
        driver.keys("5 14<Enter><Up><Enter><Up>");
        let (ending, told) = guarded(&mut driver.app, |_| panic!("on purpose"));
        assert!(matches!(ending, Ending::Panicked) && told[0].ends_with("board.txt.unsaved"));
        let rescued = std::fs::read_to_string(folder.path().join("board.txt.unsaved")).unwrap();
        assert_eq!(rescued, "# mine\ngrid 4x4\nladder 5 14\n");
    }
}
