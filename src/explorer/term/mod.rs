//! The running explorer: the loop that draws, waits, and carries out effects.

mod engine;
mod events;
mod overlay;
mod screen;
mod workers;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

pub use engine::Engine;
pub use events::Wakeup;
pub use overlay::Overlay;
use screen::Screen;

use crate::explorer::app::{App, Message};
use crate::explorer::ui::View;
use crate::graphics::detect::{Detector, Graphics};

const LONGEST_WITHOUT_A_FRAME: Duration = Duration::from_millis(40);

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
pub fn run(app: App, view: View, graphics: Graphics) -> (Ending, Vec<String>) {
    let engine = Engine::start(app, view, std::env::temp_dir());
    guarded(engine, |engine| main_loop(engine, graphics))
}

/// However `body` ends, even in a panic, unsaved edits are kept.
fn guarded(
    mut engine: Engine,
    body: impl FnOnce(&mut Engine) -> io::Result<Ending>,
) -> (Ending, Vec<String>) {
    let ending = match catch_unwind(AssertUnwindSafe(|| body(&mut engine))) {
        Ok(Ok(ending)) => ending,
        Ok(Err(error)) => Ending::Failed(error),
        Err(_) => Ending::Panicked,
    };
    let rescued = engine.finish(&ending);
    (ending, rescued)
}

fn main_loop(engine: &mut Engine, graphics: Graphics) -> io::Result<Ending> {
    events::listen_for_signals(engine.sender())?;
    let (reply_sender, replies) = channel();
    let detector = Detector::new(graphics, replies);
    let mut screen = Screen::new(detector, Overlay::start(engine.sender()))?;
    events::listen_for_input(engine.sender(), reply_sender);
    loop {
        // What is waiting is dealt with before the next frame, so keys never pile up. Even an
        // endless stream of them is interrupted for a frame now and then.
        let started = Instant::now();
        while started.elapsed() < LONGEST_WITHOUT_A_FRAME
            && let Some(wakeup) = engine.next_waiting()
        {
            if let Some(ending) = receive(wakeup, engine, &mut screen)? {
                return Ok(ending);
            }
        }
        if let Some(failure) = screen.draw(engine)? {
            let notice = format!("Drawing in characters, because pixels failed: {failure}");
            engine.update(Message::Notice(notice));
            continue;
        }
        engine.wait();
    }
}

fn receive(wakeup: Wakeup, engine: &mut Engine, screen: &mut Screen) -> io::Result<Option<Ending>> {
    match wakeup {
        Wakeup::App(message) => return Ok(engine.update(message)),
        Wakeup::End(signal) => return Ok(Some(Ending::Signal(signal))),
        Wakeup::Stop => {
            screen::restore();
            events::stop();
        }
        Wakeup::Continue => screen.take()?,
        Wakeup::Repaint => screen.repaint(),
        Wakeup::Uncovered => screen.come_to_front(),
        Wakeup::Redraw => {}
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use crossterm::event::{Event, KeyCode};

    use super::*;
    use crate::explorer::editor::Document;
    use crate::explorer::ui::{Theme, ThemeName};
    use crate::formats::native::Options;
    use crate::store;

    #[test]
    fn a_panic_rescues_the_edits_but_not_a_jump_still_being_carried() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.txt");
        std::fs::write(&path, "# mine\ngrid 4x4\n").unwrap();
        let app = App::new(
            Document::new(store::open(&path, &Options::default()).unwrap(), 0),
            false,
        );
        let view = View::new(Theme::new(ThemeName::Dark, false));

        let (ending, told) = guarded(Engine::start(app, view, folder.path().into()), |engine| {
            for key in "5 14\nk\nk".chars() {
                let code = if key == '\n' {
                    KeyCode::Enter
                } else {
                    KeyCode::Char(key)
                };
                engine.update(Message::Input(Event::Key(code.into())));
            }
            panic!("on purpose")
        });
        assert!(matches!(ending, Ending::Panicked) && told[0].ends_with("board.txt.unsaved"));
        let rescued = std::fs::read_to_string(folder.path().join("board.txt.unsaved")).unwrap();
        assert_eq!(rescued, "# mine\ngrid 4x4\nladder 5 14\n");
    }
}
