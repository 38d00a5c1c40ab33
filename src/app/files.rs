//! Opening, pasting, saving and leaving: everything that might lose an edit.

use tui_input::{Input, InputRequest};

use super::prompt::typed_path;
use super::{Action, App, Departure, Effect, Mode, Purpose, Question, SaveRequest};
use crate::builtin;
use crate::editor::{Document, Workspace};
use crate::format::{Original, statement};
use crate::words::{joined, printable};

/// A longer paste is not meant for a prompt.
const LONGEST_TYPED: usize = 1000;

impl App {
    /// Starts afresh on the document that has just come to the screen.
    pub(super) fn arrive(&mut self, greeting: &str) {
        (self.mode, self.cursor, self.focus) = (Mode::Explore, 1, 0);
        match self.document().notes() {
            [] => self.say(greeting),
            notes => self.say(format!("Note: {}", joined(notes, " · "))),
        }
    }

    pub fn open(&mut self, document: Document) {
        self.workspace = Workspace::new(document);
        self.arrive(&format!("Opened {}", self.document().opened.name));
    }

    pub(super) fn switch_board(&mut self, by: i8) {
        if self.document().boards() == 1 {
            return self.warn("This file has only one board");
        }
        self.workspace.current.switch(by.into());
        self.arrive("");
    }

    /// Pasted text is a board, or text for a prompt. It is never keys.
    pub(super) fn paste(&mut self, text: String) {
        let line = Some(text.trim())
            .filter(|line| line.len() <= LONGEST_TYPED && !line.contains(['\n', '\r']));
        let is_command = |line: &str| line.parse::<u32>().is_ok() || statement(line).is_ok();
        let input = match &mut self.mode {
            Mode::Prompt(Purpose::Command, input)
                if !input.value().is_empty() || line.is_some_and(is_command) =>
            {
                Some(input)
            }
            Mode::Prompt(Purpose::Command, _) => None,
            Mode::Picker(..) if line.is_some_and(|line| line.contains(['[', '{', '='])) => None,
            Mode::Prompt(_, input) | Mode::Picker(_, input) => Some(input),
            Mode::Question(_) => return,
            _ => None,
        };
        if let Some((input, line)) = input.zip(line) {
            return printable(line)
                .chars()
                .for_each(|c| _ = input.handle(InputRequest::InsertChar(c)));
        }
        match Document::from_text(Document::PASTED, text) {
            Ok(document) => {
                self.cancel();
                self.workspace.push(document);
                self.arrive("Opened the pasted board: u goes back");
            }
            Err(error) => self.warn(format!("The pasted text is not a board: {error}")),
        }
    }

    pub(super) fn save(&mut self, then: Option<Departure>) -> Option<Effect> {
        match self.document().own_path() {
            Ok(path) => Some(Effect::Save(SaveRequest {
                path: path.into(),
                may_replace: false,
                then,
            })),
            Err(reason) => {
                self.ask(Purpose::SaveAs(then), &reason);
                None
            }
        }
    }

    pub fn saved(&mut self, request: SaveRequest, written: Original) -> Option<Effect> {
        self.say(format!("Saved {}", request.path.display()));
        self.workspace.current.mark_saved(request.path, written);
        request.then.and_then(|departure| self.depart(departure))
    }

    pub(super) fn depart(&mut self, departure: Departure) -> Option<Effect> {
        self.cancel();
        if self.workspace.unsaved().next().is_none() {
            return self.leave(departure);
        }
        self.mode = Mode::Question(Question::Discard(departure));
        None
    }

    fn leave(&mut self, departure: Departure) -> Option<Effect> {
        if departure == Departure::Open {
            self.mode = Mode::Picker(0, Input::default());
            self.say("Choose a board, or type a file's path");
        }
        (departure == Departure::Quit).then_some(Effect::Quit)
    }

    pub(super) fn reply(&mut self, action: Action) -> Option<Effect> {
        if !self.offers(action) {
            return None;
        }
        let Mode::Question(question) = std::mem::take(&mut self.mode) else {
            return None;
        };
        match (question, action) {
            (Question::Discard(departure), Action::Save) => self.save(Some(departure)),
            (Question::Discard(departure), _) => self.leave(departure),
            (Question::Replace(request, _), _) => Some(Effect::Save(SaveRequest {
                may_replace: true,
                ..request
            })),
        }
    }

    pub(super) fn in_picker(&mut self, action: Action) -> Option<Effect> {
        let Mode::Picker(chosen, input) = &mut self.mode else {
            return None;
        };
        if let Action::Step(by) = action {
            *chosen = (*chosen as isize + isize::from(by)).rem_euclid(builtin::ALL.len() as isize)
                as usize;
            input.reset();
            return None;
        }
        Some(match input.value().trim() {
            "" => Effect::OpenBuiltin(builtin::ALL[*chosen]),
            typed => Effect::Open(typed_path(typed)),
        })
    }
}
