//! The explorer with no terminal, so that the benchmarks can time a key through to its frame.

use std::error::Error;
use std::io::{self, Sink};

use crossterm::event::{Event, KeyCode};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::explorer::app::{App, Message};
use crate::explorer::editor::Document;
use crate::explorer::term::{self, Ending, Engine, Wakeup};
use crate::explorer::ui::{Theme, ThemeName, View};
use crate::formats::import::Author;
use crate::graphics::Protocol;
use crate::graphics::detect::Support;
use crate::lesson::{self, Cue};

/// For this crate's benchmarks; not part of its API.
pub struct Headless {
    /// This is `None` only while it is being dropped.
    engine: Option<Engine>,
    terminal: Terminal<CrosstermBackend<Sink>>,
    pixels: Option<Support>,
}

impl Headless {
    /// Opens a board in a window of this size.
    pub fn open(board: String, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let app = App::new(
            Document::from_text("benchmark", Author::User, board)?,
            false,
        );
        Self::start(app, width, height)
    }

    /// Starts a built-in lesson in a window of this size.
    pub fn lesson(name: &str, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let lesson = lesson::open(name.as_ref())?.lesson;
        Self::start(App::in_lesson(lesson, Cue::default())?, width, height)
    }

    fn start(app: App, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let view = View::new(Theme::new(ThemeName::Dark, false));
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::new(0, 0, width, height)),
        };
        Ok(Self {
            engine: Some(Engine::start(app, view, std::env::temp_dir())),
            terminal: Terminal::with_options(CrosstermBackend::new(io::sink()), options)?,
            pixels: None,
        })
    }

    /// From now on each frame also makes its picture, for `sixel`, `kitty` or `iterm2`.
    pub fn use_pixels(&mut self, protocol: &str, cell_width: u16, cell_height: u16) {
        let protocol = match protocol {
            "sixel" => Protocol::Sixel,
            "kitty" => Protocol::Kitty,
            _ => Protocol::Iterm2,
        };
        self.pixels = Some(Support {
            protocol,
            cell: Size::new(cell_width, cell_height),
        });
    }

    /// Presses each key, and draws one frame. `\n` is Enter, `\x1b` Esc, `^` Home and `$` End.
    pub fn press(&mut self, keys: &str) -> io::Result<()> {
        let Some(engine) = &mut self.engine else {
            return Ok(());
        };
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                '^' => KeyCode::Home,
                '$' => KeyCode::End,
                _ => KeyCode::Char(key),
            };
            engine.update(Message::Input(Event::Key(code.into())));
            receive_results(engine);
        }
        engine.view().set_cell_size(self.pixels.map(|it| it.cell));
        self.terminal.draw(|frame| engine.draw(frame))?;
        if let Some((picture, pixels)) = engine.view().take_picture().zip(self.pixels) {
            term::encode(&picture, pixels.protocol).map_err(io::Error::other)?;
        }
        Ok(())
    }

    /// Waits until no job is running.
    pub fn settle(&mut self) {
        while let Some(engine) = self.engine.as_mut().filter(|engine| engine.is_busy()) {
            engine.wait();
            receive_results(engine);
        }
    }
}

fn receive_results(engine: &mut Engine) {
    while let Some(Wakeup::App(message)) = engine.next_waiting() {
        engine.update(message);
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        if let Some(engine) = self.engine.take() {
            engine.finish(&Ending::Quit);
        }
    }
}
