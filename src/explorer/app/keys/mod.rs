//! Keys, and looking them up. The tables themselves are in `tables.rs`.

mod tables;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
pub(super) use tables::*;

use super::Hint;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    Digit,
}

/// Keys that belong together, with the action of each. `Action` is one mode's own type.
pub(super) struct Binding<Action: 'static> {
    pub keys: &'static [(Key, Action)],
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

pub(super) fn action_for<Action: Copy>(
    table: &[Binding<Action>],
    event: KeyEvent,
) -> Option<Action> {
    let mut keys = table.iter().flat_map(|binding| binding.keys);
    keys.find(|(key, _)| key.matches(event))
        .map(|&(_, action)| action)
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
            (Self::Digit, KeyCode::Char(typed)) => typed.is_ascii_digit() && held.is_empty(),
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
            Self::Digit => "0-9".into(),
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
        table
            .iter()
            .flat_map(|binding| binding.keys)
            .map(|&(key, _)| key)
            .collect()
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
            [keys(GENERAL_WHILE_TYPING), keys(PROMPT)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(PICKER)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(DISCARD)].concat(),
            [keys(GENERAL_WHILE_TYPING), keys(REPLACE)].concat(),
        ] {
            for (index, key) in in_force.iter().enumerate() {
                assert!(!in_force[..index].contains(key), "{key:?} in {in_force:?}");
            }
        }
    }
}
