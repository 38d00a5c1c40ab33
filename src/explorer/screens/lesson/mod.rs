//! Giving a lesson: one key goes on, and another goes back.
//!
//! A lesson shows its own boards, and leaves the open ones as they are. The teacher can step out
//! into the explorer, on a scratch copy of a scene's board.

mod drawing;
mod lists;
mod reload;
mod text;

use std::path::PathBuf;

pub use lists::choose_lesson;

use super::{BoardScreen, SearchScreen};
use crate::explorer::editor::Document;
use crate::explorer::session::jobs::Ticket;
use crate::explorer::session::keys::Group::Lesson as Giving;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Screen, Session};
use crate::explorer::ui::{Drawing, Title};
use crate::lesson::{Cue, Lesson, NextPress, View};

pub struct LessonScreen {
    lesson: Lesson,
    cue: Cue,
    /// How many lines the text has been scrolled by, if it is too long for the window.
    scroll: isize,
    /// Whether the open board's answer was hidden. Stepping out of a scene changes that.
    was_hidden: bool,
    /// The job that reads the lesson's file again, until its result has been taken.
    reading: Option<Ticket>,
    /// Why the file, as it was last saved, is not the lesson on the screen.
    error: Option<String>,
}

pub fn start(lesson: Lesson, cue: Cue, session: &mut Session) {
    let screen = LessonScreen {
        lesson,
        cue,
        scroll: 0,
        was_hidden: session.is_hidden,
        reading: None,
        error: None,
    };
    screen.report_problems(session);
    session.push_screen(screen);
}

impl LessonScreen {
    fn go_to(&mut self, cue: Option<Cue>) {
        if let Some(cue) = cue {
            (self.cue, self.scroll) = (cue, 0);
        }
    }

    fn next(&mut self, _: &mut Session) {
        self.go_to(self.lesson.next(self.cue));
    }

    fn back(&mut self, _: &mut Session) {
        self.go_to(self.lesson.back(self.cue));
    }

    /// Some clickers send `↓` and `↑`, so these go on and back once the text can scroll no further.
    fn scroll_down(&mut self, session: &mut Session) {
        match session.viewport.text_overflow {
            0 => self.next(session),
            _ => self.scroll += 1,
        }
    }

    fn scroll_up(&mut self, session: &mut Session) {
        match session.viewport.text_above {
            0 => self.back(session),
            _ => self.scroll -= 1,
        }
    }

    /// Opens the explorer on this scene's board and search.
    fn step_out(&mut self, session: &mut Session) {
        let shown = self.lesson.show(self.cue);
        let Some(figure) = shown.figure else {
            return session.warn("This scene has no board to explore");
        };
        match Document::scratch_copy(figure.board()) {
            Ok(document) => session.workspace.set_aside_for(document),
            Err(error) => return session.warn(error.to_string()),
        }
        session
            .start_afresh("Type two squares and Enter to add a jump. Esc goes back to the lesson");
        session.is_hidden = shown.is_answer_hidden;
        let mut board = BoardScreen::default();
        if let View::Matrix(square) = figure.view {
            board.view.wants_matrix = true;
            session.go_to(square);
        }
        session.push_screen(board);
        let (view, shows_code) = (drawing::search_view(&figure), figure.shows_code());
        if let Some(player) = figure.into_player() {
            let mut screen = SearchScreen::new(player, session);
            (screen.view, screen.extras.code) = (view, shows_code);
            session.push_screen(screen);
        }
    }
}

impl HasKeys for LessonScreen {
    /// A clicker's other buttons send F5, Esc, `b` and `.`, so those do nothing here.
    fn keys(&self, keys: &mut KeyTable<Self>, _: &Session) {
        let shown = self.lesson.show(self.cue);
        let next = match shown.next {
            NextPress::Step => "next step",
            NextPress::Answer => "answer",
            NextPress::Scene | NextPress::End => "next scene",
        };
        keys.add("→ PgDn Space Enter", Safe, Self::next)
            .help(Giving, "→ PgDn", "go on; so does Space")
            .hint_if(shown.next != NextPress::End, "→", next)
            .essential(true);
        keys.add("← PgUp Backspace", Safe, Self::back)
            .help(Giving, "← PgUp", "go back one press")
            .hint_if(self.cue != Cue::default(), "←", "back");
        keys.add("↓", Safe, Self::scroll_down)
            .help(Giving, "↓ ↑", "scroll long text, or go on");
        keys.add("↑", Safe, Self::scroll_up);
        keys.add("s", Safe, |screen, session| {
            lists::choose_scene(screen, session)
        })
        .help(Giving, "s", "go to any scene")
        .hint("s", "scenes");
        keys.add("e", Safe, Self::step_out)
            .help(Giving, "e", "explore this board; Esc returns")
            .hint_if(shown.figure.is_some(), "e", "explore");
        keys.add("L", Safe, |_, session| session.pop_screen()).help(
            Giving,
            "L",
            "leave the lesson, for the board",
        );
        keys.add_general(true);
    }

    fn before_key(&mut self, session: &mut Session) {
        self.report_error(session);
    }
}

impl Screen for LessonScreen {
    fn drawing<'a>(&'a self, _: &'a Session) -> Drawing<'a> {
        let shown = self.lesson.show(self.cue);
        Box::new(move |surface| drawing::draw(surface, &shown, self.scroll))
    }

    fn title(&self, _: &Session) -> Title {
        Title {
            name: self.lesson.heading_at(self.cue).into(),
            marks: String::new(),
            facts: String::new(),
            corner: format!(
                "Scene {} of {}",
                self.cue.scene + 1,
                self.lesson.scene_count()
            ),
        }
    }

    fn sentence(&self, session: &Session) -> Option<String> {
        let figure = self.lesson.show(self.cue).figure;
        let caption = figure.map(|figure| figure.caption()).unwrap_or_default();
        session.status.text.is_empty().then_some(caption)
    }

    fn shows_solution(&self) -> bool {
        false
    }

    fn is_home(&self) -> bool {
        true
    }

    fn shows_open_board(&self) -> bool {
        false
    }

    fn watched_files(&self) -> &[PathBuf] {
        &self.lesson.sources
    }

    fn reload(&mut self, session: &mut Session) {
        self.start_reading(session);
    }

    /// A reading that ended while the screen was covered had nowhere to go.
    fn uncover(&mut self, _: Box<dyn Screen>, session: &mut Session) {
        self.report_error(session);
        if self.reading.is_some() {
            self.start_reading(session);
        }
    }

    fn close(&mut self, session: &mut Session) {
        session.is_hidden = self.was_hidden;
    }
}
