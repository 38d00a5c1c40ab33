//! The explorer's state, and how keys change it.
//!
//! [`App::update`] takes a [`Message`] and returns [`Effect`]s. There is no I/O here, and no
//! search either: slow work leaves as a job, and its result comes back as a message.
//!
//! A key goes to the [`Popup`], if one is open, and otherwise to the [`Screen`] at the top of the
//! stack. Both work on the [`Session`].

use std::any::Any;
use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyEventKind};

use crate::exercise;
use crate::explorer::editor::Document;
use crate::explorer::files;
use crate::explorer::popups::help;
use crate::explorer::screens::exercise::Homework;
use crate::explorer::screens::{self, BoardScreen};
use crate::explorer::session::jobs::Finished;
use crate::explorer::session::keys::{self, KeyRow};
use crate::explorer::session::{Effect, Popup, Screen, Session, Transition};
use crate::explorer::ui::{Contents, Spinner, Tone};
use crate::formats::builtin;
use crate::formats::native::Options;
use crate::lesson::{Cue, Lesson};
use crate::store::{self, OpenError};
use crate::words::printable;

pub struct App {
    pub session: Session,
    /// The screen that is showing.
    screen: Box<dyn Screen>,
    /// The screens that it covers. The first is always a board's.
    below: Vec<Box<dyn Screen>>,
    popup: Option<Box<dyn Popup>>,
    /// The watched files that have been saved, and whose screens have not yet been told.
    saved: HashSet<PathBuf>,
}

/// Something that has happened outside the app.
pub enum Message {
    Input(Event),
    /// The time that [`App::pace`] asked for has passed.
    Tick,
    Finished(Finished),
    JobPanicked,
    /// One of [`App::watched_files`] has been saved.
    FileSaved(PathBuf),
    /// A sentence for the status line, on any screen. It stays until the next key or message.
    Notice(String),
}

impl App {
    pub fn new(document: Document, is_hidden: bool) -> Self {
        let mut session = Session::new(document, is_hidden);
        session.start_afresh("");
        session.greet();
        Self {
            session,
            screen: Box::new(BoardScreen::default()),
            below: Vec::new(),
            popup: None,
            saved: HashSet::new(),
        }
    }

    /// Starts in a lesson. Leaving that uncovers the board that the explorer usually starts with.
    pub fn in_lesson(lesson: Lesson, cue: Cue) -> Result<Self, OpenError> {
        let opened = store::open_builtin(builtin::ALL[0], &Options::default())?;
        let mut app = Self::new(Document::new(opened, 0), false);
        screens::lesson::start(lesson, cue, &mut app.session);
        Ok(app)
    }

    /// Starts by checking a student's exercise. Until it fails somewhere, it runs on the lesson's
    /// first board.
    pub fn in_exercise(homework: Homework) -> Result<Self, Box<dyn Error>> {
        let mut app = Self::new(Document::scratch_copy(&exercise::first_board()?)?, false);
        screens::exercise::start(homework, &mut app.session);
        Ok(app)
    }

    /// Begins the work on the first board. The rescue files of boards that have no file will go
    /// in the folder `temporary`.
    pub fn start(&mut self, temporary: PathBuf) -> Vec<Effect> {
        files::start(temporary, &mut self.session);
        self.make_transitions();
        if self.screen.shows_open_board() {
            files::look_for_rescues(&mut self.session);
        }
        self.settle()
    }

    /// Brings the rescue files up to date, and returns what the user should be told. Call it once
    /// the workers have stopped.
    pub fn finish(&self, discards_edits: bool) -> Vec<String> {
        files::finish(discards_edits, &self.session)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        match message {
            Message::Input(Event::Key(key)) if key.kind != KeyEventKind::Release => self.press(key),
            Message::Input(Event::Paste(text)) => self.paste(text),
            Message::Input(_) | Message::JobPanicked => {}
            Message::Notice(sentence) => self.session.notice = Some(sentence),
            Message::FileSaved(path) => self.saved.extend([path]),
            Message::Tick => self.screen.tick(&mut self.session),
            Message::Finished(job) => job.deliver(&mut self.session),
        }
        self.settle()
    }

    /// The time until the next [`Message::Tick`], while something is playing.
    pub fn pace(&self) -> Option<Duration> {
        self.screen.pace().filter(|_| self.popup.is_none())
    }

    /// The files of every screen, covered or not.
    pub fn watched_files(&self) -> Vec<PathBuf> {
        let screens = self.below.iter().chain([&self.screen]);
        screens.flat_map(|it| it.watched_files()).cloned().collect()
    }

    /// Whether the user is waiting for a job.
    pub fn is_busy(&self) -> bool {
        self.session.running_job().is_some()
    }

    /// The screen that is showing, if it is of this kind.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        (&*self.screen as &dyn Any).downcast_ref()
    }

    /// The keys that are in force.
    pub fn key_rows(&self) -> Vec<KeyRow> {
        match &self.popup {
            Some(popup) => popup.key_rows(&self.session),
            None => self.screen.key_rows(&self.session),
        }
    }

    /// `spinner_turns` is given once a job has run for long enough to be worth a spinner.
    pub fn contents(&self, spinner_turns: Option<usize>) -> Contents<'_> {
        let session = &self.session;
        let (status, tone) = match (&session.notice, self.screen.sentence(session)) {
            (Some(notice), _) => (printable(notice), Tone::Plain),
            (None, Some(sentence)) => (sentence, Tone::Bold),
            (None, None) => (session.status_text(), session.status.tone),
        };
        let mut contents = Contents {
            title: self.screen.title(session),
            body: self.screen.drawing(session),
            status,
            tone,
            prompt: None,
            popup: None,
            hints: self.key_rows().iter().filter_map(|row| row.hint).collect(),
            spinner: spinner_turns.and_then(|turns| self.spinner(turns)),
        };
        if let Some(popup) = &self.popup {
            popup.add_to(&mut contents, session);
        }
        contents
    }

    fn spinner(&self, turns: usize) -> Option<Spinner> {
        // Anywhere else, Esc closes the popup or leaves the screen.
        let is_on_board = self.popup.is_none() && self.screen::<BoardScreen>().is_some();
        Some(Spinner {
            label: self.session.running_job()?.label,
            can_be_cancelled: is_on_board && self.session.can_cancel_job(),
            turns,
        })
    }

    fn press(&mut self, key: KeyEvent) {
        self.session.notice = None;
        let is_bound = match &mut self.popup {
            Some(popup) => popup.press(key, &mut self.session),
            None => self.screen.press(key, &mut self.session),
        };
        if !is_bound {
            self.session.notice = keys::hint_for_other_alphabet(key);
        }
    }

    /// Pasted text is text for a prompt, or else a board. It is never keys.
    fn paste(&mut self, text: String) {
        let is_taken = (self.popup.as_mut()).is_some_and(|popup| popup.take_paste(&text));
        if is_taken {
            return;
        }
        if self.screen.shows_open_board() {
            files::open_paste(text, &mut self.session);
        } else {
            self.session.warn("A board cannot be pasted on this screen");
        }
    }

    /// Makes the changes of screen that were asked for, and starts the work that is now needed.
    fn settle(&mut self) -> Vec<Effect> {
        self.make_transitions();
        self.reload_if_saved();
        self.session.keep_solving(self.screen.shows_solution());
        self.screen.start_needed_jobs(&mut self.session);
        files::keep_rescuing(&mut self.session);
        self.session.take_effects()
    }

    fn reload_if_saved(&mut self) {
        let watched = self.screen.watched_files();
        if watched.iter().any(|path| self.saved.contains(path)) {
            self.saved.retain(|path| !watched.contains(path));
            self.screen.reload(&mut self.session);
        }
    }

    fn make_transitions(&mut self) {
        while let Some(transition) = self.session.take_transition() {
            match transition {
                Transition::Push(screen) => {
                    let covered = std::mem::replace(&mut self.screen, screen);
                    self.below.push(covered);
                }
                Transition::Pop => self.pop_screen(),
                Transition::GoHome => {
                    while !self.screen.is_home() {
                        self.pop_screen();
                    }
                }
                Transition::Update(update) => update(&mut *self.screen, &mut self.session),
                Transition::Open(popup) => self.popup = Some(popup),
                Transition::ClosePopup => self.popup = None,
                Transition::Help => self.session.open(help::sheet(self.key_rows())),
                Transition::Quit => files::quit(&mut self.session),
            }
        }
    }

    fn pop_screen(&mut self) {
        if let Some(uncovered) = self.below.pop() {
            let mut closed = std::mem::replace(&mut self.screen, uncovered);
            closed.close(&mut self.session);
            self.screen.uncover(closed, &mut self.session);
        }
    }
}
