//! The explorer's state, and how keys change it. There is no I/O here: what needs
//! the outside world is returned as an [`Effect`].

mod action;
mod editing;
mod files;
pub mod keys;
pub mod lesson;
mod mode;
mod moving;
mod prompt;
mod sheets;
mod status;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use action::{Action, Departure, Effect, SaveRequest};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};
use lesson::Lesson;
pub use mode::{Mode, Purpose, Question, Sheet};
use status::Status;
pub use status::Tone;
use tui_input::backend::crossterm::EventHandler;

use crate::board::{Board, Square};
use crate::editor::{Document, Editor, Workspace};

pub struct App {
    pub workspace: Workspace,
    pub mode: Mode,
    pub cursor: Square,
    pub is_hidden: bool,
    pub distances: Option<Distances>,
    /// The throw, from 1, that the route list keeps in view.
    pub focus: usize,
    /// What the last frame had room for.
    pub room: Room,
    status: Status,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Distances {
    FromStart,
    ToFinish,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Room {
    pub columns: u32,
    pub rows: u32,
    pub sheet_page: usize,
    pub sheet_overflow: usize,
}

impl App {
    pub fn new(document: Document, is_hidden: bool) -> Self {
        let mut app = Self {
            workspace: Workspace::new(document),
            mode: Mode::Explore,
            cursor: 1,
            is_hidden,
            distances: None,
            focus: 0,
            room: Room::default(),
            status: Status::default(),
        };
        app.arrive("Type two numbers, such as 2 15, to add a snake or a ladder");
        app
    }

    pub fn document(&self) -> &Document {
        &self.workspace.current
    }

    pub fn editor(&self) -> &Editor {
        &self.document().editor
    }

    fn editor_mut(&mut self) -> &mut Editor {
        &mut self.workspace.current.editor
    }

    pub fn board(&self) -> &Board {
        self.editor().board()
    }

    pub fn handle(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => return self.press(key),
            Event::Paste(text) => self.paste(text),
            _ => {}
        }
        None
    }

    fn press(&mut self, key: KeyEvent) -> Option<Effect> {
        let action = keys::action_for(self.mode.context(), key);
        let effect = action.and_then(|action| self.update(action));
        // The digit that opens the prompt is also the first thing typed into it.
        let is_text = action.is_none()
            || action == Some(Action::TypeCommand) && key.code != KeyCode::Char(':');
        if let (true, Mode::Prompt(_, input) | Mode::Picker(_, input)) = (is_text, &mut self.mode) {
            input.handle_event(&Event::Key(key));
        }
        effect
    }

    fn update(&mut self, action: Action) -> Option<Effect> {
        match (action, &self.mode) {
            (Action::Suspend, _) => return Some(Effect::Suspend),
            (Action::Quit, Mode::Question(Question::Discard(Departure::Quit))) => {
                return Some(Effect::RescueAndQuit);
            }
            (Action::Quit, _) => return self.depart(Departure::Quit),
            (Action::Help, _) => self.show_help(),
            (Action::ToggleAnswer, _) => self.toggle_answer(),
            (_, Mode::Sheet(_)) => self.in_sheet(action),
            (Action::Cancel, _) => self.cancel(),
            (_, Mode::Explore) => return self.explore(action),
            (_, &Mode::Carry(carry)) => self.carrying(carry, action),
            (_, Mode::Lesson(_)) => self.in_lesson(action),
            (_, Mode::Prompt(..)) => return self.accept_prompt(),
            (_, Mode::Picker(..)) => return self.in_picker(action),
            (_, Mode::Question(_)) => return self.reply(action),
        }
        None
    }

    fn explore(&mut self, action: Action) -> Option<Effect> {
        if self.is_hidden && gives_answer_away(action) {
            self.warn("That would give the answer away: H reveals it");
            return None;
        }
        match action {
            Action::Save => return self.save(None),
            Action::Open => return self.depart(Departure::Open),
            Action::SaveAs => self.ask(Purpose::SaveAs(None), "Type a file name"),
            Action::TypeCommand => self.ask(
                Purpose::Command,
                "51 goes there · 51 45 adds a jump · grid 8x8 · die 4 · start 0",
            ),
            Action::Explain => self.ask(
                Purpose::YourAnswer,
                "What did your program give? Leave it empty to see every mistake",
            ),
            Action::PickUp => self.pick_up(),
            Action::Remove => self.remove(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::RandomBoard => self.random_board(),
            Action::SwitchBoard(by) => self.switch_board(by),
            Action::StepRoute(by) => self.step_route(by),
            Action::NextStop(by) => self.next_stop(by),
            Action::Distances => self.cycle_distances(),
            Action::WatchBfs => self.start_lesson(),
            Action::Compare => self.show_comparison(),
            Action::Odds => self.show_odds(),
            _ => self.move_cursor(action),
        }
        None
    }

    /// Back to exploring, with nothing changed.
    fn cancel(&mut self) {
        if let Some(carry) = self.mode.carry() {
            self.editor_mut().end_trial();
            self.cursor = carry.from;
        }
        self.mode = Mode::Explore;
        self.say("");
    }

    fn toggle_answer(&mut self) {
        self.is_hidden = !self.is_hidden;
        self.distances = None;
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.hold_back_answer(self.is_hidden);
            self.say("");
        } else {
            self.say(if self.is_hidden {
                "The answer is hidden. What do you predict?"
            } else {
                ""
            });
        }
    }

    fn cycle_distances(&mut self) {
        let (next, message) = match self.distances {
            None => (
                Some(Distances::FromStart),
                "=n is the throws from the start. d again: to the finish",
            ),
            Some(Distances::FromStart) => (
                Some(Distances::ToFinish),
                "=n is the throws to the finish. d again: off",
            ),
            Some(Distances::ToFinish) => (None, ""),
        };
        self.distances = next;
        self.say(message);
    }

    /// Whether a key is worth a place in the hint bar just now.
    pub fn offers(&self, action: Action) -> bool {
        let has_several_routes = || {
            self.editor()
                .survey_if_ready()
                .is_some_and(|survey| !matches!(survey.routes.total(), Some(0 | 1)))
        };
        match (action, &self.mode) {
            _ if self.is_hidden && gives_answer_away(action) => false,
            (Action::Remove, _) => self.board().jump_from(self.cursor).is_some(),
            (Action::Undo, _) => self.workspace.can_undo(),
            (Action::Redo, _) => self.workspace.can_redo(),
            (Action::Save, Mode::Question(Question::Replace(..))) => false,
            (Action::Save, _) => self.document().is_unsaved(),
            (Action::SwitchBoard(_), _) => self.document().boards() > 1,
            (Action::StepRoute(_), _) => has_several_routes(),
            _ => true,
        }
    }

    /// Whether the panel is still waiting for something that takes a search.
    pub fn is_behind(&self) -> bool {
        !self.is_hidden && self.mode.lesson().is_none() && self.editor().is_behind(self.cursor)
    }

    pub fn catch_up(&mut self) {
        let cursor = self.cursor;
        self.editor_mut().catch_up(cursor);
    }

    /// The time between calls of [`Self::tick`], while a lesson plays.
    pub fn pace(&self) -> Option<Duration> {
        match &self.mode {
            Mode::Lesson(lesson) => lesson.pace(),
            _ => None,
        }
    }
}

fn gives_answer_away(action: Action) -> bool {
    use Action::{Compare, Distances, Explain, NextStop, Odds, StepRoute};
    matches!(
        action,
        StepRoute(_) | NextStop(_) | Distances | Compare | Explain | Odds
    )
}
