//! The line that says what just happened.
//!
//! An edit's effect on the answer is put into words only when the line is drawn,
//! so a hidden answer cannot leak through an old message.

use super::{App, Departure, Mode, Question};
use crate::words::{answer, counted, printable};

/// Up to this size, the old answer is worth a search of its own.
const ALWAYS_COMPARE: u32 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
}

/// The answer before an edit.
#[derive(Debug, Clone, Copy)]
pub enum Before {
    Known(Option<usize>),
    /// A held key on a huge board gets ahead of the search.
    Skipped,
}

#[derive(Debug, Clone, Default)]
pub struct Status {
    text: String,
    tone: Tone,
    before: Option<Before>,
    footnote: Option<String>,
}

impl App {
    pub fn say(&mut self, text: impl Into<String>) {
        self.status = Status {
            text: text.into(),
            ..Status::default()
        };
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.status = Status {
            text: text.into(),
            tone: Tone::Warning,
            ..Status::default()
        };
    }

    pub(super) fn say_edit(&mut self, text: String, before: Before, footnote: Option<String>) {
        self.status = Status {
            text,
            tone: Tone::Plain,
            before: Some(before),
            footnote,
        };
    }

    pub(super) fn answer_before_edit(&self) -> Before {
        let editor = self.editor();
        let shown = if editor.board().squares() <= ALWAYS_COMPARE {
            Some(editor.shown())
        } else {
            editor.shown_if_ready()
        };
        shown.map_or(Before::Skipped, |shown| Before::Known(shown.answer()))
    }

    pub fn status_line(&self) -> (String, Tone) {
        let Status {
            text,
            tone,
            before,
            footnote,
        } = &self.status;
        match &self.mode {
            Mode::Lesson(lesson) if text.is_empty() => {
                return (lesson.sentence(self.board()), Tone::Plain);
            }
            Mode::Question(question) => return (self.wording(question), Tone::Warning),
            _ => {}
        }
        let effect = before
            .filter(|_| !self.is_hidden)
            .map(|before| format!(": {}", self.effect_since(before)));
        let footnote = footnote
            .as_ref()
            .map(|footnote| format!(". Note: {footnote}"));
        (
            printable(&format!(
                "{text}{}{}",
                effect.unwrap_or_default(),
                footnote.unwrap_or_default()
            )),
            *tone,
        )
    }

    fn effect_since(&self, before: Before) -> String {
        match (before, self.editor().shown().answer()) {
            (Before::Skipped, now) => answer(now),
            (Before::Known(old), now) if old == now => format!("still {}", answer(now)),
            (Before::Known(Some(old)), Some(now)) => format!("{old} → {}", counted(now, "throw")),
            (Before::Known(old), now) => format!("{} → {}", answer(old), answer(now)),
        }
    }

    fn wording(&self, question: &Question) -> String {
        match question {
            Question::Replace(_, reason) => format!("{} Replace it?", printable(reason)),
            Question::Discard(departure) => {
                let place = if self.document().is_unsaved() {
                    "There are"
                } else {
                    "Another board has"
                };
                let verb = if *departure == Departure::Quit {
                    "Quit"
                } else {
                    "Open another"
                };
                format!("{place} unsaved edits. {verb} without saving?")
            }
        }
    }
}
