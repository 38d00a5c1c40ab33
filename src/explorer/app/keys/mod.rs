//! Keys, and looking them up. The tables themselves are in `tables`.
//!
//! No other part of the app knows what a key is.

mod dispatch;
mod tables;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
pub(super) use tables::*;

use super::Hint;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
}

/// Keys that belong together, with the action of each. `Action` is one mode's own type.
pub(super) struct Binding<Action: 'static> {
    pub keys: &'static [(Key, Action)],
    /// The action of the keys 0 to 9, if they belong here too.
    pub digits: Option<fn(u32) -> Action>,
    /// The full description, for `docs/keys.md`.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "a test compares it with the docs")
    )]
    pub description: &'static str,
    pub help: Option<HelpRow>,
    pub hint: Option<Hint>,
}

/// A line of the help sheet, short enough for half of an 80-column screen.
#[derive(Debug, Clone, Copy)]
pub(super) struct HelpRow {
    pub group: Group,
    pub keys: &'static str,
    pub words: &'static str,
}

/// The job that a key does, by which the help is grouped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Move,
    Edit,
    Understand,
    Step,
    Files,
}

fn action_for<Action: Copy>(table: &[Binding<Action>], event: KeyEvent) -> Option<Action> {
    table.iter().find_map(|binding| binding.action_for(event))
}

impl<Action: Copy> Binding<Action> {
    fn action_for(&self, event: KeyEvent) -> Option<Action> {
        if let Some(action_of) = self.digits
            && let Some(digit) = digit_of(event)
        {
            return Some(action_of(digit));
        }
        let &(_, action) = self.keys.iter().find(|(key, _)| key.matches(event))?;
        Some(action)
    }

    /// The action that the binding's hint stands for.
    pub fn first_action(&self) -> Option<Action> {
        let of_key = self.keys.first().map(|&(_, action)| action);
        of_key.or(self.digits.map(|action_of| action_of(0)))
    }
}

fn digit_of(event: KeyEvent) -> Option<u32> {
    let typed = event.code.as_char()?;
    typed
        .to_digit(10)
        .filter(|_| Key::Char(typed).matches(event))
}

impl Key {
    /// Shift is ignored, since terminals disagree on whether `?` has it.
    fn matches(self, event: KeyEvent) -> bool {
        let held = event.modifiers - KeyModifiers::SHIFT;
        match (self, event.code) {
            (Self::Char(wanted), KeyCode::Char(typed)) => wanted == typed && held.is_empty(),
            (Self::Ctrl(wanted), KeyCode::Char(typed)) => {
                wanted == typed && held == KeyModifiers::CONTROL
            }
            (Self::Code(wanted), pressed) => wanted == pressed,
            _ => false,
        }
    }

    #[cfg(test)]
    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(character) => character.into(),
            Self::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Code(KeyCode::Left) => "←".into(),
            Self::Code(KeyCode::Right) => "→".into(),
            Self::Code(KeyCode::Up) => "↑".into(),
            Self::Code(KeyCode::Down) => "↓".into(),
            Self::Code(KeyCode::PageUp) => "PgUp".into(),
            Self::Code(KeyCode::PageDown) => "PgDn".into(),
            Self::Code(KeyCode::BackTab) => "Shift-Tab".into(),
            Self::Code(code) => format!("{code:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys<Action>(table: &[Binding<Action>]) -> Vec<Key> {
        let mut keys = Vec::new();
        for binding in table {
            keys.extend(binding.keys.iter().map(|&(key, _)| key));
            if binding.digits.is_some() {
                keys.extend(('0'..='9').map(Key::Char));
            }
        }
        keys
    }

    #[test]
    fn no_key_means_two_things_at_once() {
        for in_force in [
            [keys(GENERAL), keys(MOTIONS), keys(EXPLORE)].concat(),
            [keys(GENERAL), keys(MOTIONS), keys(CARRY)].concat(),
            [keys(GENERAL), keys(LESSON)].concat(),
            [keys(GENERAL), keys(TURN)].concat(),
            [keys(GENERAL), keys(TREE)].concat(),
            [keys(GENERAL_IN_SHEET), keys(SHEET)].concat(),
            [keys(GENERAL_IN_SHEET), keys(SEARCH_MENU)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(PROMPT)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(PICKER)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(DISCARD)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(YES_OR_NO)].concat(),
        ] {
            for (index, key) in in_force.iter().enumerate() {
                assert!(!in_force[..index].contains(key), "{key:?} in {in_force:?}");
            }
        }
    }
}
