//! The explorer with no terminal, so that benchmarks and tests can follow a key to its bytes.

use std::cell::RefCell;
use std::error::Error;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};

use crossterm::event::{Event, KeyCode};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};
use tempfile::TempDir;

use crate::explorer::app::{App, Message};
use crate::explorer::editor::Document;
use crate::explorer::term::{Ending, Engine, Overlay, Wakeup};
use crate::explorer::ui::{Theme, ThemeName, View};
use crate::formats::import::Author;
use crate::graphics::detect::Support;
use crate::graphics::{Grain, PictureError, Protocol};
use crate::lesson::{self, Cue};

/// For this crate's benchmarks and tests; not part of its API.
pub struct Headless {
    /// This is `None` only while it is being dropped.
    engine: Option<Engine>,
    terminal: Terminal<CrosstermBackend<Output>>,
    output: Output,
    pixels: Option<Pixels>,
    /// The folder for rescue files.
    _temporary: TempDir,
}

struct Pixels {
    support: Support,
    overlay: Overlay,
    /// Says when the overlay's worker has finished a picture.
    wakeups: Receiver<Wakeup>,
}

/// Keeps what a terminal would be sent.
#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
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
        let lesson = lesson::open_built_in(name)?.lesson;
        Self::start(App::in_lesson(lesson, Cue::default())?, width, height)
    }

    fn start(app: App, width: u16, height: u16) -> Result<Self, Box<dyn Error>> {
        let view = View::new(Theme::new(ThemeName::Dark, false));
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::new(0, 0, width, height)),
        };
        let (output, temporary) = (Output::default(), TempDir::new()?);
        Ok(Self {
            engine: Some(Engine::start(app, view, temporary.path().into())),
            terminal: Terminal::with_options(CrosstermBackend::new(output.clone()), options)?,
            output,
            pixels: None,
            _temporary: temporary,
        })
    }

    /// From now on each frame has its picture, in `sixel`, `kitty` or `iterm2`. The next one is
    /// drawn and sent whole.
    pub fn use_pixels(&mut self, protocol: &str, cell_width: u16, cell_height: u16) {
        let protocol = match protocol {
            "sixel" => Protocol::Sixel,
            "kitty" => Protocol::Kitty,
            _ => Protocol::Iterm2,
        };
        let (sender, wakeups) = channel();
        self.pixels = Some(Pixels {
            support: Support {
                protocol,
                cell: Size::new(cell_width, cell_height),
                grain: Grain::Cell,
            },
            overlay: Overlay::start(sender),
            wakeups,
        });
    }

    /// Presses each key, and returns the bytes of one frame.
    ///
    /// `\n` is Enter, `\x1b` Esc, `^` Home and `$` End.
    pub fn press(&mut self, keys: &str) -> Result<Vec<u8>, PictureError> {
        let Some(engine) = &mut self.engine else {
            return Ok(Vec::new());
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
        let support = self.pixels.as_ref().map(|pixels| pixels.support);
        engine.view().set_cell_size(support.map(|it| it.cell));
        let frame = self
            .terminal
            .draw(|frame| engine.draw(frame))?
            .buffer
            .clone();
        if let Some(Pixels {
            overlay, wakeups, ..
        }) = &mut self.pixels
        {
            let picture = engine.view().take_picture();
            overlay.request(picture.clone())?;
            if overlay.is_busy() {
                wakeups.recv()?;
                overlay.request(picture)?;
            }
            overlay.show(&frame, support, self.terminal.backend_mut())?;
        }
        Ok(self.output.0.take())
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
