//! Makes sense of keys that arrive with Alt, which the explorer itself never uses.
//!
//! A terminal sends Alt as Esc before the key. So Esc and a key that follows it quickly look like
//! Alt with that key, as they often do in tmux. A late answer to our question about pictures
//! looks like Alt-_, some letters, and Alt-\.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// An answer that has not ended by then was someone pressing Alt-_.
const LONGEST_ANSWER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct AltKeys {
    answer_began: Option<Instant>,
}

impl AltKeys {
    /// The events that the user meant by this one.
    pub fn interpret(&mut self, event: Event) -> Vec<Event> {
        let Event::Key(key) = event else {
            return vec![event];
        };
        let is_in_answer = self
            .answer_began
            .is_some_and(|began| began.elapsed() < LONGEST_ANSWER);
        match (key.modifiers.contains(KeyModifiers::ALT), key.code) {
            (true, KeyCode::Char('_')) => self.answer_began = Some(Instant::now()),
            (true, KeyCode::Char('\\')) => self.answer_began = None,
            _ if is_in_answer => {}
            (true, code) => {
                let plain = KeyEvent::new(code, key.modifiers - KeyModifiers::ALT);
                return vec![Event::Key(KeyCode::Esc.into()), Event::Key(plain)];
            }
            (false, _) => return vec![event],
        }
        Vec::new()
    }
}
