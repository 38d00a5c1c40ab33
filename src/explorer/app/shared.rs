//! The state that every mode works on.

use super::cursor::{Cursor, Motion};
use super::files::AfterSave;
use super::modes::lesson::Lesson;
use super::recovery::Rescues;
use super::solution::Solution;
use super::status::Status;
use super::tickets::Tickets;
use super::{Effect, Next};
use crate::board::{Board, Square};
use crate::explorer::editor::{Document, Editor, Workspace};
use crate::search::Direction;
use crate::words::joined;

pub(super) struct Shared {
    pub workspace: Workspace,
    pub solution: Solution,
    pub tickets: Tickets,
    pub after_save: AfterSave,
    pub rescues: Rescues,
    pub cursor: Cursor,
    pub status: Status,
    /// A passing remark, which covers whatever the status line would otherwise say.
    pub notice: Option<String>,
    pub is_hidden: bool,
    /// Which distances the squares show, if any.
    pub distances: Option<Direction>,
    pub wants_matrix: bool,
    pub viewport: Viewport,
    /// The lesson that was left last, so that it can be taken up where it was.
    pub last_lesson: Option<Lesson>,
    /// The effects that have not yet been handed to the outside world.
    pub effects: Vec<Effect>,
}

/// How much the last frame had room for, which is what paging goes by.
#[derive(Debug, Clone, Copy, Default)]
pub struct Viewport {
    pub columns: u32,
    pub rows: u32,
    /// The lines of a sheet that were in view.
    pub sheet_page: usize,
    /// The lines of a sheet that did not fit.
    pub sheet_overflow: usize,
}

impl Shared {
    pub fn new(document: Document, is_hidden: bool) -> Self {
        Self {
            solution: Solution::new(document.editor().revision()),
            workspace: Workspace::new(document),
            tickets: Tickets::default(),
            after_save: AfterSave::default(),
            rescues: Rescues::default(),
            cursor: Cursor::FIRST,
            status: Status::default(),
            notice: None,
            is_hidden,
            distances: None,
            wants_matrix: false,
            last_lesson: None,
            viewport: Viewport::default(),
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

    /// Where a motion would take the cursor.
    pub fn square_after(&self, motion: Motion) -> Square {
        self.cursor
            .square_after(motion, self.board().rules(), self.viewport)
    }

    pub fn emit(&mut self, effect: Effect) -> Next {
        self.effects.push(effect);
        Next::Stay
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

    pub fn toggle_answer(&mut self) {
        self.is_hidden = !self.is_hidden;
        self.distances = None;
    }
}
