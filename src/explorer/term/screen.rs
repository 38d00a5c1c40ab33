//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::style::Print;
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::Engine;
use super::pixels::{Failure, KITTY_IDS, Pixels, Protocol};

/// Shared with the panic hook, so that the terminal is given back just once.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// These two say what else has to be undone.
static HAS_PIXELS: AtomicBool = AtomicBool::new(false);
static HAS_KITTY_PICTURES: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// Never dropped: on a closed terminal its `Drop` aborts the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pixels: Option<Pixels>,
}

impl Screen {
    pub fn new() -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        // A whole frame goes out in one write, so that it never shows half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut screen = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
            pixels: None,
        };
        screen.take()?;
        Ok(screen)
    }

    /// Also repaints, so it serves for coming back after a stop.
    pub fn take(&mut self) -> io::Result<()> {
        // After a stop that we never saw, the shell has reset the modes behind crossterm's back.
        give_back();
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Old Windows consoles lack this, and everything else works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if HAS_PIXELS.load(Ordering::SeqCst) {
            execute!(io::stdout(), EnableFocusChange)?;
        }
        self.repaint()
    }

    pub fn show_pixels(&mut self, pixels: Pixels) -> io::Result<()> {
        HAS_PIXELS.store(true, Ordering::SeqCst);
        HAS_KITTY_PICTURES.store(pixels.protocol() == Protocol::Kitty, Ordering::SeqCst);
        self.pixels = Some(pixels);
        execute!(io::stdout(), EnableFocusChange)
    }

    /// Clears the screen, so that the next frame is written whole.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        self.send_picture_again();
        // `clear` would ask where the cursor is, and the input thread would take the reply.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub fn send_picture_again(&mut self) {
        if let Some(pixels) = &mut self.pixels {
            pixels.send_again();
        }
    }

    /// If a picture could not be made, this gives up on pixels and returns the reason.
    pub fn draw(&mut self, engine: &mut Engine) -> io::Result<Option<Failure>> {
        // Between Ctrl-Z and coming back, the screen is the shell's.
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(None);
        }
        let cell = self.pixels.as_ref().map(Pixels::cell_size);
        engine.view().set_cell_size(cell);
        let Some(pixels) = &mut self.pixels else {
            self.terminal.draw(|frame| engine.draw(frame))?;
            return Ok(None);
        };
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        let frame = self
            .terminal
            .draw(|frame| engine.draw(frame))?
            .buffer
            .clone();
        let failure = pixels.order(engine.view().take_picture()).err();
        if failure.is_some() {
            self.pixels = None;
        } else {
            pixels.show(&frame, self.terminal.backend_mut())?;
        }
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(failure)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: they mean that the terminal has gone.
pub fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        if HAS_PIXELS.load(Ordering::SeqCst) {
            let _ = execute!(io::stdout(), EndSynchronizedUpdate, DisableFocusChange);
        }
        if HAS_KITTY_PICTURES.load(Ordering::SeqCst) {
            for id in KITTY_IDS {
                let delete = format!("\x1b_Ga=d,d=I,q=2,i={id}\x1b\\");
                let _ = execute!(io::stdout(), Print(delete));
            }
        }
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}
