//! The one place where a key becomes an action. Modes and popups are handed only actions.

use crossterm::event::{Event, KeyEvent};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::{Binding, action_for, tables};
use crate::explorer::app::modes::explore;
use crate::explorer::app::popups::{picker, prompt};
use crate::explorer::app::{App, General, Mode, Next, Popup, Shared};

impl App {
    pub(in crate::explorer::app) fn press(&mut self, key: KeyEvent) -> Next {
        self.act_on(key).unwrap_or_else(|| {
            self.shared.notice = hint_for_other_alphabet(key);
            Next::Stay
        })
    }

    /// A key goes to the popup if one is open, and otherwise to the mode.
    /// Returns `None` if the key means nothing there.
    fn act_on(&mut self, key: KeyEvent) -> Option<Next> {
        if let Some(action) = action_for(self.general_keys(), key) {
            return Some(self.act(action));
        }
        match &mut self.popup {
            Some(popup) => press_in_popup(popup, key, &mut self.shared),
            None => press_in_mode(&mut self.mode, key, &mut self.shared),
        }
    }

    pub(in crate::explorer::app) fn general_keys(&self) -> &'static [Binding<General>] {
        match (&self.popup, &self.mode) {
            (Some(Popup::Sheet(_) | Popup::SearchMenu(_)), _) => tables::GENERAL_IN_SHEET,
            // Where letters are typed or answer a question, `q` cannot mean quit.
            (Some(_), _) => tables::GENERAL_WHILE_TYPING,
            // `q` and `?` only stop a walk, as other keys do.
            (None, Mode::Walk(_)) => tables::GENERAL_IN_WALK,
            (None, _) => tables::GENERAL,
        }
    }
}

fn press_in_mode(mode: &mut Mode, key: KeyEvent, shared: &mut Shared) -> Option<Next> {
    let motion = action_for(tables::MOTIONS, key);
    Some(match mode {
        Mode::Explore => match motion {
            Some(motion) => explore::move_cursor(motion, shared),
            None => explore::act(action_for(tables::EXPLORE, key)?, shared),
        },
        Mode::Carry(carry) => match motion {
            Some(motion) => carry.move_cursor(motion, shared),
            None => carry.act(action_for(tables::CARRY, key)?, shared),
        },
        Mode::Walk(_) => Next::Mode(Mode::Explore),
        Mode::Turn(turn) => turn.act(action_for(tables::TURN, key)?, shared),
        Mode::Tree(tree) => tree.act(action_for(tables::TREE, key)?),
        Mode::Lesson(lesson) => lesson.act(action_for(tables::LESSON, key)?, shared),
    })
}

fn press_in_popup(popup: &mut Popup, key: KeyEvent, shared: &mut Shared) -> Option<Next> {
    Some(match popup {
        Popup::Sheet(sheet) => sheet.act(action_for(tables::SHEET, key)?, shared),
        Popup::SearchMenu(menu) => menu.act(action_for(tables::SEARCH_MENU, key)?, shared),
        Popup::Prompt(prompt) => {
            let typed = typing(key).map(prompt::Action::Type);
            prompt.act(action_for(tables::PROMPT, key).or(typed)?, shared)
        }
        Popup::Picker(picker) => {
            let typed = typing(key).map(picker::Action::Type);
            let bound =
                action_for(tables::PICKER, key).filter(|&action| picker.works_now(action, shared));
            picker.act(bound.or(typed)?, shared)
        }
        Popup::Question(question) => Next::Reply(action_for(question.replies(), key)?),
    })
}

/// On a Greek or Russian layout no letter does anything, and nothing else would say why.
fn hint_for_other_alphabet(key: KeyEvent) -> Option<String> {
    // Latin letters with accents, such as é and ł, come before this in Unicode.
    const START_OF_GREEK: char = '\u{370}';
    let typed = key.code.as_char()?;
    (typed.is_alphabetic() && typed >= START_OF_GREEK)
        .then(|| format!("{typed} is not a key here: switch your keyboard to a layout with a to z"))
}

/// What a key does to a line of text that is being typed.
fn typing(key: KeyEvent) -> Option<InputRequest> {
    to_input_request(&Event::Key(key))
}
