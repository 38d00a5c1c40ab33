//! Choosing a lesson, or a scene of the one that is playing.

use super::LessonScreen;
use crate::explorer::popups::step_round;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Popup, Session};
use crate::explorer::ui::Contents;
use crate::lesson::{self, BUILT_IN, Cue};

struct List {
    title: &'static str,
    /// Each line has a name, and words about it.
    lines: Vec<(String, String)>,
    chosen: usize,
    on_choice: fn(usize, &mut Session),
}

pub fn choose_lesson(session: &mut Session) {
    session.say("");
    session.open(List {
        title: "Lessons",
        lines: BUILT_IN
            .map(|it| (it.name.into(), it.purpose.into()))
            .into(),
        chosen: 0,
        on_choice: play,
    });
}

fn play(index: usize, session: &mut Session) {
    match lesson::open_built_in(BUILT_IN[index].name) {
        Ok(file) => super::start(file.lesson, Cue::default(), session),
        Err(error) => session.warn(error.to_string()),
    }
}

pub fn choose_scene(screen: &LessonScreen, session: &mut Session) {
    let numbered = (1..).zip(screen.lesson.headings());
    let line = |(number, heading): (usize, &str)| (format!("{number:>2}"), heading.into());
    session.open(List {
        title: "Scenes",
        lines: numbered.map(line).collect(),
        chosen: screen.cue.scene,
        on_choice: |index, session| {
            session.update_screen(move |screen: &mut LessonScreen, _| {
                screen.go_to(Some(Cue::start_of(index)));
            });
        },
    });
}

impl HasKeys for List {
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        let step = |by| {
            move |list: &mut Self, _: &mut Session| {
                list.chosen = step_round(list.chosen, by, list.lines.len());
            }
        };
        keys.add("↑ ← PgUp k", Safe, step(-1)).hint("↑↓", "choose");
        keys.add("↓ → PgDn j", Safe, step(1));
        keys.add("Enter", Safe, |list, session| {
            session.close_popup();
            (list.on_choice)(list.chosen, session);
        })
        .hint("Enter", "go");
        keys.add("Esc s L", Safe, |_, session| session.close_popup())
            .hint("Esc", "cancel")
            .essential(true);
        keys.add_quit(true);
        keys.add_control_keys();
    }
}

impl Popup for List {
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>, _: &Session) {
        contents.popup = Some(Box::new(|surface| {
            let names = self.lines.iter().map(|(name, _)| name.len() + 1);
            let name_width = names.max().unwrap_or(0);
            let mut lines = Vec::new();
            for (index, (name, words)) in self.lines.iter().enumerate() {
                lines.push(
                    surface
                        .pen
                        .choice(name, name_width, words, index == self.chosen),
                );
            }
            surface.list(self.title, &lines, self.chosen);
        }));
    }
}
