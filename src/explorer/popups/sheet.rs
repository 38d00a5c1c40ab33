//! A page of text that lies over a screen until it is closed.

use ratatui::style::Style;
use ratatui::text::Line;

use super::Reaction;
use crate::explorer::session::keys::Secrecy::Safe;
use crate::explorer::session::keys::{HasKeys, KeyTable};
use crate::explorer::session::{Popup, Session};
use crate::explorer::ui::{Contents, Pen};

/// Lays a sheet's lines out for a width.
type Lines = Box<dyn Fn(&Pen<'_>, usize) -> Vec<Line<'static>>>;

pub struct Sheet {
    title: &'static str,
    lines: Lines,
    scroll: usize,
    on_close: Option<Reaction>,
    /// Adds the keys that only this sheet has.
    pub own_keys: fn(&mut KeyTable<Self>),
}

impl Sheet {
    pub fn new(title: &'static str, lines: Lines) -> Self {
        Self {
            title,
            lines,
            scroll: 0,
            on_close: None,
            own_keys: |_| {},
        }
    }

    pub fn of_text(title: &'static str, paragraphs: Vec<String>) -> Self {
        let lines = move |pen: &Pen<'_>, width| {
            let wrap = |text: &String| pen.paragraph(text, Style::new(), width);
            paragraphs.iter().flat_map(wrap).collect()
        };
        Self::new(title, Box::new(lines))
    }

    pub fn on_close(mut self, reaction: impl FnOnce(&mut Session) + 'static) -> Self {
        self.on_close = Some(Box::new(reaction));
        self
    }

    fn close(&mut self, session: &mut Session) {
        session.close_popup();
        if let Some(on_close) = self.on_close.take() {
            on_close(session);
        }
    }
}

impl HasKeys for Sheet {
    fn keys(&self, keys: &mut KeyTable<Self>, session: &Session) {
        let (page, last) = (session.viewport.text_page, session.viewport.text_overflow);
        let to =
            |line: usize| move |sheet: &mut Self, _: &mut Session| sheet.scroll = line.min(last);
        keys.add("↑ k", Safe, to(self.scroll.saturating_sub(1)))
            .hint_if(last > 0, "↑↓", "scroll");
        keys.add("↓ j", Safe, to(self.scroll + 1));
        keys.add("PgUp", Safe, to(self.scroll.saturating_sub(page)));
        keys.add("PgDn Space", Safe, to(self.scroll + page));
        keys.add("Home", Safe, to(0));
        keys.add("End", Safe, to(last));
        (self.own_keys)(keys);
        keys.add("Esc Enter ?", Safe, Self::close)
            .hint("Esc", "close")
            .essential(true);
        keys.add_quit(true);
        keys.add_control_keys();
    }
}

impl Popup for Sheet {
    fn add_to<'a>(&'a self, contents: &mut Contents<'a>, _: &Session) {
        contents.popup = Some(Box::new(|surface| {
            let lines = (self.lines)(&surface.pen, surface.sheet_width());
            surface.sheet(self.title, &lines, self.scroll);
        }));
    }
}
