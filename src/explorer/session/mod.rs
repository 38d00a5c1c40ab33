//! The state that every screen works on: the open boards, their solution and the status line.
//!
//! It names no screen. What only one screen needs is kept by that screen.

mod cursor;
mod edits;
pub mod file_work;
mod greeting;
pub mod jobs;
pub mod keys;
mod screen;
mod solution;
mod status;

use std::any::Any;
use std::collections::VecDeque;

pub use cursor::{Cursor, add_cursor_keys};
use file_work::FileWork;
use jobs::{Job, Queue, Ticket};
pub use screen::{Popup, Screen};
pub use solution::Figures;
use solution::Solution;
use status::Status;

use crate::board::{Board, Square};
use crate::cancel::Cancel;
use crate::explorer::editor::{Document, Editor, Snapshot, Workspace};
use crate::explorer::ui::{Title, Viewport};
use crate::words::{joined, summary};

pub struct Session {
    pub workspace: Workspace,
    pub files: FileWork,
    pub solution: Solution,
    pub cursor: Cursor,
    pub status: Status,
    /// A passing remark, which covers whatever the status line would otherwise say.
    pub notice: Option<String>,
    pub is_hidden: bool,
    pub viewport: Viewport,
    /// The job for what the user last asked for.
    request: Option<Ticket>,
    transitions: VecDeque<Transition>,
    /// The effects that have not yet been handed to the outside world.
    effects: Vec<Effect>,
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

type ScreenUpdate = Box<dyn FnOnce(&mut dyn Any, &mut Session)>;

/// A change of screen or popup. It is made once the key or the job that asked for it is done.
pub enum Transition {
    Push(Box<dyn Screen>),
    Pop,
    GoHome,
    Update(ScreenUpdate),
    Open(Box<dyn Popup>),
    ClosePopup,
    Help,
    Quit,
}

impl Session {
    pub fn new(document: Document, is_hidden: bool) -> Self {
        Self {
            solution: Solution::new(document.editor().revision()),
            workspace: Workspace::new(document),
            files: FileWork::default(),
            cursor: Cursor::FIRST,
            status: Status::default(),
            notice: None,
            is_hidden,
            viewport: Viewport::default(),
            request: None,
            transitions: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    pub fn document(&self) -> &Document {
        self.workspace.current()
    }

    pub fn editor(&self) -> &Editor {
        self.document().editor()
    }

    pub fn board(&self) -> &Board {
        self.editor().board()
    }

    pub fn go_to(&mut self, square: Square) {
        self.cursor.go_to(square, self.solution.answer.as_deref());
    }

    /// Lays a screen over the one that is showing, which keeps its state.
    pub fn push_screen(&mut self, screen: impl Screen) {
        self.change_screen(Transition::Push(Box::new(screen)));
    }

    /// Closes the screen that is showing, and uncovers the one below.
    pub fn pop_screen(&mut self) {
        self.change_screen(Transition::Pop);
    }

    /// Closes screens until the one that shows [is a home](Screen::is_home).
    pub fn go_home(&mut self) {
        self.change_screen(Transition::GoHome);
    }

    fn change_screen(&mut self, transition: Transition) {
        // The user has gone on to something else, so what they asked for must not pop up.
        self.cancel_request();
        self.close_popup();
        self.transitions.push_back(transition);
    }

    /// Lets a popup or a job change the screen that started it, if that is still showing.
    pub fn update_screen<S: Screen>(&mut self, update: impl FnOnce(&mut S, &mut Self) + 'static) {
        let update: ScreenUpdate = Box::new(|screen, session| {
            if let Some(screen) = screen.downcast_mut() {
                update(screen, session);
            }
        });
        self.transitions.push_back(Transition::Update(update));
    }

    pub fn open(&mut self, popup: impl Popup + 'static) {
        self.cancel_request();
        self.transitions
            .push_back(Transition::Open(Box::new(popup)));
    }

    pub fn close_popup(&mut self) {
        self.transitions.push_back(Transition::ClosePopup);
    }

    pub fn ask_to_quit(&mut self) {
        self.transitions.push_back(Transition::Quit);
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The next change of screen or popup that has been asked for.
    pub fn take_transition(&mut self) -> Option<Transition> {
        self.transitions.pop_front()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Handing hundreds of megabytes back to the system is slow, so a worker does it.
    pub fn free(&mut self, rubbish: impl Send + 'static) {
        self.emit(Effect::Free(Box::new(rubbish)));
    }

    /// Starts what the user has asked for, in place of anything that they asked for before.
    /// `work` is given the board that is on screen now. The flag that is returned is set once the
    /// request has ended or been cancelled.
    pub fn request<T: Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&Snapshot, &Cancel) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Self) + Send + 'static,
    ) -> Cancel {
        self.cancel_request();
        let snapshot = self.editor().snapshot();
        let work = move |cancel: &Cancel| work(&snapshot, cancel);
        let ticket = self.spawn(Queue::Request, label, work, then);
        self.request.insert(ticket).flag()
    }

    pub fn running_request(&self) -> Option<&Ticket> {
        self.request.as_ref().filter(|ticket| ticket.is_running())
    }

    pub fn cancel_request(&mut self) {
        self.request = None;
    }

    /// The job that the user is waiting for. Rescue files are written without a word.
    pub fn running_job(&self) -> Option<&Ticket> {
        let asked_for = self.running_request().or(self.files.running_job());
        asked_for.or(self.solution.running_job())
    }

    /// A save always runs to its end.
    pub fn can_cancel_job(&self) -> bool {
        self.running_request().is_some() || self.files.running_job().is_none()
    }

    /// Cancels what the user asked for or, if there is no such job, the solving.
    pub fn cancel_job(&mut self) {
        if self.running_request().is_some() {
            self.cancel_request();
            self.say("Cancelled");
        } else if self.solution.running_job().is_some() {
            self.solution.is_stopped = true;
            self.say("Cancelled. Tab or an edit carries on solving");
        }
    }

    /// Begins on a board that has just come to the screen, and gives the notes from reading it.
    pub fn start_afresh(&mut self, greeting: &str) {
        self.cursor = Cursor::FIRST;
        self.say(self.with_notes(greeting));
    }

    pub fn with_notes(&self, message: &str) -> String {
        match self.document().notes() {
            [] => message.into(),
            notes if message.is_empty() => format!("Note: {}", joined(notes, " · ")),
            notes => format!("{message}. Note: {}", joined(notes, " · ")),
        }
    }

    /// `tests.txt 2/3 [+]`, and the board's size and rules.
    pub fn board_title(&self) -> Title {
        let document = self.document();
        let path = &document.opened().name;
        let file_name = path.rsplit(std::path::is_separator).next();
        let mut marks = String::new();
        if document.boards() > 1 {
            marks += &format!(" {}/{}", document.index() + 1, document.boards());
        }
        if document.is_unsaved() {
            marks += " [+]";
        }
        Title {
            name: file_name.unwrap_or_default().into(),
            marks,
            facts: summary(self.board()),
            corner: String::new(),
        }
    }
}
