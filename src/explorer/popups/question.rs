//! A question that has to be answered before anything else happens.

use super::Reaction;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Effect, Popup, Session};
use crate::explorer::ui::{Contents, Tone};
use crate::words::{joined, printable};

pub struct Question {
    wording: String,
    on_yes: Option<Reaction>,
    on_no: Option<Reaction>,
    /// Only the question about unsaved edits offers this.
    pub on_save_first: Option<Reaction>,
    /// Then Ctrl-C, pressed a second time, leaves without an answer.
    pub is_about_quitting: bool,
}

impl Question {
    /// If the wording can be long, put the question first, so that it is never cut off.
    pub fn new(wording: String, on_yes: impl FnOnce(&mut Session) + 'static) -> Self {
        Self {
            wording,
            on_yes: Some(Box::new(on_yes)),
            on_no: None,
            on_save_first: None,
            is_about_quitting: false,
        }
    }

    pub fn on_no(mut self, reaction: impl FnOnce(&mut Session) + 'static) -> Self {
        self.on_no = Some(Box::new(reaction));
        self
    }
}

fn answer(reaction: &mut Option<Reaction>, session: &mut Session) {
    session.say("");
    session.close_popup();
    if let Some(react) = reaction.take() {
        react(session);
    }
}

impl HasKeys for Question {
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        keys.add("y Y", Safe, |asked, session| {
            answer(&mut asked.on_yes, session)
        })
        .hint("y", "yes");
        if self.on_save_first.is_some() {
            keys.add("w Ctrl-S", Safe, |asked, session| {
                answer(&mut asked.on_save_first, session)
            })
            .hint("w", "save first");
        }
        keys.add("n N Esc", Safe, |asked, session| {
            answer(&mut asked.on_no, session)
        })
        .hint("n", "no")
        .essential(true);
        if self.is_about_quitting {
            keys.add_effect("Ctrl-C", Effect::RescueAndQuit);
        }
        keys.add_control_keys();
    }
}

impl Popup for Question {
    fn add_to(&self, contents: &mut Contents<'_>, session: &Session) {
        let sentences = [&self.wording].into_iter().chain(&session.notice);
        contents.status = printable(&joined(sentences, " "));
        contents.tone = Tone::Warning;
    }

    /// A paste is no answer, so it is dropped.
    fn take_paste(&mut self, _: &str) -> bool {
        true
    }
}
