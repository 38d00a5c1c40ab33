//! Key tables. A screen's table says what each key does, and gives its hint and its help.
//!
//! Keys go by the names that the manual uses, with spaces between them: `"u Ctrl-R PgUp ←"`.
//! `0-9` stands for any digit, and `Any` for any key that no earlier row has.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Effect, Session, Transition};
use crate::explorer::ui::Hint;

/// What a key does to an answer that is hidden. Every row has to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Secrecy {
    Safe,
    /// It would give the answer away, so it is refused while the answer is hidden.
    Spoiler,
}

/// The job that a key does, by which the help is grouped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Group {
    Move,
    Edit,
    #[strum(serialize = "Watch the search")]
    Step,
    #[strum(serialize = "Give the lesson")]
    Lesson,
    Understand,
    #[strum(serialize = "Files and leaving")]
    Files,
}

/// A line of the help sheet, short enough for half of an 80-column screen.
#[derive(Debug, Clone, Copy)]
pub struct HelpLine {
    pub group: Group,
    pub keys: &'static str,
    pub words: &'static str,
}

pub struct KeyRow {
    pub names: &'static str,
    secrecy: Secrecy,
    pub help: Vec<HelpLine>,
    pub hint: Option<Hint>,
}

impl KeyRow {
    pub fn help(&mut self, group: Group, keys: &'static str, words: &'static str) -> &mut Self {
        self.help.push(HelpLine { group, keys, words });
        self
    }

    /// Hints appear in the order of their rows, as far as they fit.
    pub fn hint(&mut self, key: &'static str, words: &'static str) -> &mut Self {
        self.hint_if(true, key, words)
    }

    pub fn hint_if(
        &mut self,
        works_now: bool,
        key: &'static str,
        words: &'static str,
    ) -> &mut Self {
        self.hint = works_now.then_some(Hint {
            key,
            words,
            is_essential: false,
        });
        self
    }

    /// An essential hint keeps its place when the bar is short of room.
    pub fn essential(&mut self, is_essential: bool) {
        if let Some(hint) = &mut self.hint {
            hint.is_essential = is_essential;
        }
    }

    fn has(&self, key: KeyEvent) -> bool {
        let pressed = name_of(key);
        let is_digit = matches!(pressed.as_bytes(), [b'0'..=b'9']);
        let matches = |name| name == pressed || name == "Any" || (name == "0-9" && is_digit);
        self.names.split(' ').any(matches)
    }
}

type Action<S> = Box<dyn FnOnce(&mut S, &mut Session, KeyEvent)>;

/// The keys of `S`, which is a screen or a popup.
pub struct KeyTable<S> {
    rows: Vec<(KeyRow, Action<S>)>,
}

impl<S> KeyTable<S> {
    pub fn add(
        &mut self,
        names: &'static str,
        secrecy: Secrecy,
        action: impl FnOnce(&mut S, &mut Session) + 'static,
    ) -> &mut KeyRow {
        self.add_typed(names, secrecy, |owner, session, _| action(owner, session))
    }

    /// Adds a row whose action needs to know which of its keys was pressed.
    pub fn add_typed(
        &mut self,
        names: &'static str,
        secrecy: Secrecy,
        action: impl FnOnce(&mut S, &mut Session, KeyEvent) + 'static,
    ) -> &mut KeyRow {
        let row = KeyRow {
            names,
            secrecy,
            help: Vec::new(),
            hint: None,
        };
        let index = self.rows.len();
        self.rows.push((row, Box::new(action)));
        &mut self.rows[index].0
    }

    /// The keys that every screen has. `q` is left out of the hints if Esc is the way out.
    pub fn add_general(&mut self, hints_at_quitting: bool) {
        self.add_next_painter();
        self.add("?", Secrecy::Safe, |_, session| {
            session.transitions.push_back(Transition::Help)
        })
        .hint("?", "help")
        .essential(true);
        self.add_quit(hints_at_quitting);
        self.add_control_keys();
    }

    pub fn add_next_painter(&mut self) {
        self.add_effect("v", Effect::NextPainter).help(
            Group::Understand,
            "v",
            "pixels, characters, ASCII",
        );
    }

    pub fn add_quit(&mut self, has_hint: bool) {
        self.add("q", Secrecy::Safe, |_, session| session.ask_to_quit())
            .help(Group::Files, "q", "quit")
            .hint_if(has_hint, "q", "quit")
            .essential(true);
    }

    /// The keys that work even where letters are typed.
    pub fn add_control_keys(&mut self) {
        self.add("Ctrl-C", Secrecy::Safe, |_, session| session.ask_to_quit());
        self.add_effect("Ctrl-L", Effect::Repaint);
        self.add_effect("Ctrl-Z", Effect::Suspend);
    }

    pub fn add_effect(&mut self, names: &'static str, effect: Effect) -> &mut KeyRow {
        self.add(names, Secrecy::Safe, |_, session| session.emit(effect))
    }
}

/// A screen or a popup. Its table is filled afresh each time, so it can depend on the state.
pub trait HasKeys: Sized {
    fn keys(&self, keys: &mut KeyTable<Self>, session: &Session);

    /// This is called before the action of any of its keys.
    fn before_key(&mut self, _session: &mut Session) {}
}

/// What the app does with a key table, whoever owns it.
pub trait TakesKeys {
    fn key_rows(&self, session: &Session) -> Vec<KeyRow>;

    /// Returns whether the key means anything here.
    fn press(&mut self, key: KeyEvent, session: &mut Session) -> bool;
}

impl<S: HasKeys> TakesKeys for S {
    fn key_rows(&self, session: &Session) -> Vec<KeyRow> {
        let mut rows = Vec::new();
        for (mut row, _) in table_of(self, session).rows {
            if row.secrecy == Secrecy::Spoiler && session.is_hidden {
                row.hint = None;
            }
            rows.push(row);
        }
        rows
    }

    fn press(&mut self, key: KeyEvent, session: &mut Session) -> bool {
        let mut rows = table_of(self, session).rows.into_iter();
        let Some((row, action)) = rows.find(|(row, _)| row.has(key)) else {
            return false;
        };
        if row.secrecy == Secrecy::Spoiler {
            if session.is_hidden {
                session.warn("That would give the answer away: H reveals it");
                return true;
            }
            session.solution.is_stopped = false;
        }
        self.before_key(session);
        action(self, session, key);
        true
    }
}

fn table_of<S: HasKeys>(owner: &S, session: &Session) -> KeyTable<S> {
    let mut table = KeyTable { rows: Vec::new() };
    owner.keys(&mut table, session);
    table
}

/// Shift is ignored, since terminals disagree on whether `?` has it.
pub fn name_of(key: KeyEvent) -> String {
    let held = key.modifiers - KeyModifiers::SHIFT;
    match key.code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            format!("Ctrl-{}", letter.to_ascii_uppercase())
        }
        KeyCode::Char(letter) if !held.is_empty() => format!("{held}-{letter}"),
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(character) => character.into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        other => format!("{other:?}"),
    }
}

pub fn digit_of(key: KeyEvent) -> Option<u32> {
    key.code.as_char()?.to_digit(10)
}

/// On a Greek or Russian layout no letter does anything, and nothing else would say why.
pub fn hint_for_other_alphabet(key: KeyEvent) -> Option<String> {
    // Latin letters with accents, such as é and ł, come before this in Unicode.
    const START_OF_GREEK: char = '\u{370}';
    let typed = key.code.as_char()?;
    (typed.is_alphabetic() && typed >= START_OF_GREEK)
        .then(|| format!("{typed} is not a key here: switch your keyboard to a layout with a to z"))
}
