//! The explorer's state, and how keys change it.
//!
//! [`App::update`] takes a [`Message`] and returns [`Effect`]s. There is no I/O here, and no
//! search either: slow work leaves as a job, and its result comes back as a message.
//!
//! `keys` turns a key into an action of the popup, if one is open, and otherwise of the mode. Each
//! of them has its own state and its own actions, and they all work on [`Shared`].

mod contents;
mod cursor;
mod edits;
mod files;
mod greeting;
mod help;
mod keys;
mod modes;
mod popups;
mod recovery;
mod results;
mod shared;
mod solution;
mod status;
#[cfg(test)]
mod tests;
mod tickets;

use std::collections::BTreeSet;
use std::time::Duration;

pub use contents::{AnswerState, Contents, Facts, Panel, PopupContents, Title, TreeContents};
use crossterm::event::{Event, KeyEventKind};
use files::Departure;
pub use help::{Hint, KeyGroup};
use modes::Mode;
use modes::lesson::Lesson;
pub use popups::picker::Choice;
pub use popups::sheet::{Sheet, SheetBody};
use popups::{Popup, question};
use shared::Shared;
pub use shared::Viewport;
pub use status::Tone;
pub use tickets::Activity;

use crate::board::Square;
use crate::explorer::editor::Document;
use crate::explorer::jobs::{Job, JobId, Output, Request};
use crate::playback::Player;
use crate::search::Search;

pub struct App {
    shared: Shared,
    mode: Mode,
    popup: Option<Popup>,
}

/// Something that has happened outside the app.
pub enum Message {
    Input(Event),
    /// The time that [`App::pace`] asked for has passed.
    Tick,
    Finished(JobId, Output),
    /// A sentence for the status line, in any mode. It stays until the next key or message.
    #[cfg_attr(not(test), allow(dead_code))]
    Notice(String),
}

/// Something that the app needs the outside world to do.
pub enum Effect {
    Start(Job),
    /// Drop this on another thread.
    Free(Box<dyn Send>),
    /// Draw the board in the next way: pixels, characters or ASCII.
    NextPainter,
    /// Draw the whole screen again, since something else may have written on it.
    Repaint,
    Suspend,
    Quit,
    /// Leave at once, and put unsaved edits in a rescue file.
    RescueAndQuit,
}

/// Where the keyboard goes after an action.
enum Next {
    Stay,
    ClosePopup,
    Popup(Popup),
    /// This also closes any popup.
    Mode(Mode),
    /// Close any popup, and watch this search.
    Watch(Search),
    /// The prompt has an answer to the lesson's question.
    Guess(BTreeSet<Square>),
    /// The prompt has the square where the carried jump ends, or `None` if it was cancelled.
    EndJump(Option<Square>),
    /// The question has been answered, and closes.
    Reply(question::Action),
}

/// The actions that every mode has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum General {
    Help,
    NextPainter,
    Repaint,
    Quit,
    Suspend,
}

impl App {
    pub fn new(document: Document, is_hidden: bool) -> Self {
        let mut shared = Shared::new(document, is_hidden);
        shared.start_afresh("");
        shared.greet();
        Self {
            shared,
            mode: Mode::Explore,
            popup: None,
        }
    }

    /// Puts a sentence in place of the greeting.
    pub fn begin_by_saying(&mut self, sentence: String) {
        self.shared.say(sentence);
    }

    /// The player must be of the board that is open.
    pub fn begin_in_lesson(&mut self, player: Player) {
        self.mode = Mode::Lesson(modes::lesson::Lesson::new(Box::new(player), &self.shared));
    }

    /// The effects that begin the work on the first board.
    pub fn start(&mut self) -> Vec<Effect> {
        self.shared.look_for_rescues();
        self.effects()
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let next = match message {
            Message::Input(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                self.shared.notice = None;
                self.press(key)
            }
            Message::Input(Event::Paste(text)) => self.paste(text),
            Message::Input(_) => Next::Stay,
            Message::Notice(sentence) => {
                self.shared.notice = Some(sentence);
                Next::Stay
            }
            Message::Tick => self.mode.tick(&mut self.shared),
            Message::Finished(id, output) => self.shared.receive(id, output, &mut self.mode),
        };
        self.go(next);
        self.effects()
    }

    /// The time until the next [`Message::Tick`], while something is playing.
    pub fn pace(&self) -> Option<Duration> {
        if self.popup.is_some() {
            None
        } else {
            self.mode.pace()
        }
    }

    #[cfg(test)]
    pub fn workspace(&self) -> &crate::explorer::editor::Workspace {
        &self.shared.workspace
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.shared.viewport = viewport;
    }

    /// Whether the user is waiting for a job.
    pub fn is_busy(&self) -> bool {
        self.shared.tickets.activity().is_some()
    }

    fn act(&mut self, action: General) -> Next {
        match action {
            General::Help => Next::Popup(Popup::Sheet(help::sheet(&self.mode))),
            General::NextPainter => self.shared.emit(Effect::NextPainter),
            General::Repaint => self.shared.emit(Effect::Repaint),
            General::Suspend => self.shared.emit(Effect::Suspend),
            General::Quit if self.popup.as_ref().is_some_and(Popup::asks_about_quitting) => {
                self.shared.emit(Effect::RescueAndQuit)
            }
            General::Quit => {
                self.go(Next::Mode(Mode::Explore));
                self.shared.say("");
                self.shared.depart(Departure::Quit)
            }
        }
    }

    /// Pasted text is text for a prompt, or else a board. It is never keys.
    fn paste(&mut self, text: String) -> Next {
        let is_taken = self
            .popup
            .as_mut()
            .is_some_and(|popup| popup.take_paste(&text));
        if !is_taken {
            self.shared.request(Request::ReadPaste(text));
        }
        Next::Stay
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::ClosePopup => self.popup = None,
            Next::Watch(search) => {
                self.popup = None;
                match &mut self.mode {
                    Mode::Lesson(lesson) => lesson.change_search(search, &mut self.shared),
                    _ => {
                        let next = Lesson::start(Some(search), &mut self.shared);
                        self.go(next);
                    }
                }
            }
            Next::Guess(squares) => {
                let next = match &mut self.mode {
                    Mode::Lesson(lesson) => lesson.mark(&squares, &mut self.shared),
                    _ => Next::ClosePopup,
                };
                self.go(next);
            }
            Next::EndJump(end) => {
                let next = match self.mode {
                    Mode::Carry(carry) => carry.end_on(end, &mut self.shared),
                    _ => Next::ClosePopup,
                };
                self.go(next);
            }
            Next::Reply(action) => {
                if let Some(Popup::Question(question)) = self.popup.take() {
                    let next = question.act(action, &mut self.shared);
                    self.go(next);
                }
            }
            // The user has gone on to something else, so what they asked for must not pop up.
            Next::Popup(popup) => {
                self.shared.cancel_request();
                self.popup = Some(popup);
            }
            Next::Mode(mode) => {
                self.shared.cancel_request();
                self.popup = None;
                std::mem::replace(&mut self.mode, mode).leave(&mut self.shared);
            }
        }
    }

    fn effects(&mut self) -> Vec<Effect> {
        self.shared.keep_solving(self.mode.shows_solution());
        if let Mode::Lesson(lesson) = &self.mode {
            lesson.keep_up(&mut self.shared);
        }
        self.shared.keep_rescuing();
        std::mem::take(&mut self.shared.effects)
    }
}
