//! The explorer with no terminal, so that the benchmarks can time a key through to its frame.

use std::error::Error;
use std::io::{self, Sink};

use crossterm::event::{Event, KeyCode};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::app::{App, Message};
use crate::editor::Document;
use crate::term;
use crate::ui::{Theme, ThemeName, View};

/// For this crate's benchmarks; not part of its API.
pub struct Headless {
    app: App,
    view: View,
    terminal: Terminal<CrosstermBackend<Sink>>,
}

impl Headless {
    /// Opens a board in a window of this size.
    pub fn open(board: String, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::new(0, 0, width, height)),
        };
        Ok(Self {
            app: App::new(Document::from_text("benchmark", board)?, false),
            view: View::new(Theme::new(ThemeName::Dark, false)),
            terminal: Terminal::with_options(CrosstermBackend::new(io::sink()), options)?,
        })
    }

    /// Presses each key, with `\n` for Enter, and draws one frame.
    pub fn press(&mut self, keys: &str) -> io::Result<()> {
        for key in keys.chars() {
            let code = if key == '\n' {
                KeyCode::Enter
            } else {
                KeyCode::Char(key)
            };
            let effects = self.app.update(Message::Input(Event::Key(code.into())));
            term::carry_out(&mut self.app, effects);
        }
        self.terminal.draw(|frame| {
            let viewport = self.view.draw(frame, &self.app.contents());
            self.app.set_viewport(viewport);
        })?;
        Ok(())
    }
}
