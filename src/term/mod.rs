//! The running explorer: the loop that draws, waits, and carries out effects.

mod events;
mod rescue;
mod screen;
mod work;

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use events::Message;
use screen::Screen;

use crate::app::{self, App, Effect};
use crate::ui::View;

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
    if let Some(notice) = rescue::notice(app.workspace().current()) {
        app.warn(notice);
    }
    guarded(&mut app, |app| {
        let (sender, messages) = std::sync::mpsc::channel();
        events::listen(sender)?;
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
        rescue::write_all(app.workspace())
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
        let effects = self.app.start();
        carry_out(self.app, effects);
        loop {
            self.screen.draw(|frame| {
                let viewport = self.view.draw(frame, &self.app.contents());
                self.app.set_viewport(viewport);
            })?;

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
        let timeout = self.next_tick.map(|due| due.saturating_duration_since(now));
        match self.messages.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(message) => return Some(message),
            Err(RecvTimeoutError::Disconnected) => return Some(Message::End(events::HANG_UP)),
            Err(RecvTimeoutError::Timeout) => {
                self.next_tick = None;
                let effects = self.app.update(app::Message::Tick);
                carry_out(self.app, effects);
            }
        }
        None
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Ending>> {
        match message {
            Message::Input(event) => {
                let effects = self.app.update(app::Message::Input(event));
                return Ok(carry_out(self.app, effects));
            }
            Message::Finished(finished) => {
                let effects = self.app.update(app::Message::Finished(finished));
                return Ok(carry_out(self.app, effects));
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

/// Carries out effects, and those that they lead to.
pub fn carry_out(app: &mut App, effects: Vec<Effect>) -> Option<Ending> {
    let mut effects = VecDeque::from(effects);
    while let Some(effect) = effects.pop_front() {
        match effect {
            Effect::Quit => return Some(Ending::Quit),
            Effect::RescueAndQuit => return Some(Ending::Interrupted),
            Effect::Suspend => events::ask_to_stop(),
            Effect::Start(job) => {
                effects.extend(app.update(app::Message::Finished(work::perform(job))))
            }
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
