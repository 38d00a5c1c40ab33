//! The line that says what just happened.
//!
//! An edit's effect on the answer is put into words only when the line is drawn. So it
//! appears as soon as the search is done, and a hidden answer cannot leak through it.

use super::greeting::greeting;
use super::{Figures, Session};
use crate::explorer::ui::Tone;
use crate::report::odds::average;
use crate::words::{answer, counted, printable};

#[derive(Debug, Clone, Default)]
pub struct Status {
    /// The message alone, without what an edit did to the answer.
    pub text: String,
    pub tone: Tone,
    edit: Option<EditNote>,
    is_greeting: bool,
    /// A board has just been opened, so news of its rescue files may replace this message.
    pub is_about_opening: bool,
}

/// What the line needs in order to say what an edit did to the answer.
#[derive(Debug, Clone)]
struct EditNote {
    /// This is `None` if the edit came before the last search was done.
    before: Option<Figures>,
    footnote: Option<String>,
}

impl Session {
    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = None;
        self.status = Status {
            text: text.into(),
            ..Status::default()
        };
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.say(text);
        self.status.tone = Tone::Warning;
    }

    pub fn say_edit(&mut self, text: String, before: Option<Figures>, footnote: Option<String>) {
        self.say(text);
        self.status.edit = Some(EditNote { before, footnote });
    }

    /// Suggests an edit, unless there is something more important to say.
    pub fn greet(&mut self) {
        self.status.is_greeting = self.status.text.is_empty();
    }

    /// Takes the greeting's place for someone who named no board, as after a double click.
    pub fn point_to_lessons(&mut self) {
        if self.status.is_greeting {
            self.say(
                "New to BFS? Press L for a lesson. Or type two squares and Enter to add a jump",
            );
        }
    }

    pub fn status_text(&self) -> String {
        if self.status.is_greeting {
            let answer = self.solution.answer.as_deref().filter(|_| !self.is_hidden);
            return greeting(self.board(), answer);
        }
        let mut text = self.status.text.clone();
        if let Some(note) = &self.status.edit {
            if let Some(now) = self.solution.figures().filter(|_| !self.is_hidden) {
                text += &format!(": {}", change_in_throws(note.before, now));
                if let Some(change) = change_in_average(note.before, now) {
                    text += &format!("; {change}");
                }
            }
            if let Some(footnote) = &note.footnote {
                text += &format!(". Note: {footnote}");
            }
            if let Some(failure) = &self.files.rescues.failure {
                text += &format!(". No rescue file could be written: {failure}");
            }
        }
        printable(&text)
    }
}

/// `7 → 2 throws`, or `still 7 throws`.
fn change_in_throws(before: Option<Figures>, now: Figures) -> String {
    let Some(before) = before else {
        return answer(now.throws);
    };
    match (before.throws, now.throws) {
        (old, new) if old == new => format!("still {}", answer(new)),
        (Some(old), Some(new)) => format!("{old} → {}", counted(new, "throw")),
        (old, new) => format!("{} → {}", answer(old), answer(new)),
    }
}

/// Words the average game, as in `average game 39.6 → 59.4`. Returns `None` if it is not
/// known, or if there is no route and so nothing more to say.
fn change_in_average(before: Option<Figures>, now: Figures) -> Option<String> {
    now.throws?;
    let Some(new) = average(now.mean?) else {
        return Some("a game may never end".into());
    };
    let old = before.and_then(|figures| figures.mean).and_then(average);
    Some(match old {
        Some(old) if old == new => format!("average game still {new}"),
        Some(old) => format!("average game {old} → {new}"),
        None => format!("average game now {new}"),
    })
}
