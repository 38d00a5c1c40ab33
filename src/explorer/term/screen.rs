//! Taking over the terminal, drawing on it, and restoring it on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::{self, ManuallyDrop};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{SetCursorStyle, Show};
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
use super::overlay::Overlay;
use crate::graphics::detect::{Detector, Graphics};
use crate::graphics::{PictureError, Protocol, kitty};

/// Shared with the panic hook, so that the terminal is restored just once.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_KITTY_PICTURES: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// Never dropped: on a closed terminal its `Drop` aborts the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    detector: Detector,
    overlay: Overlay,
    needs_clearing: bool,
}

impl Screen {
    pub fn new(detector: Detector, overlay: Overlay) -> io::Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // A whole frame goes out in one write, so that it never shows half drawn.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut screen = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
            detector,
            overlay,
            needs_clearing: true,
        };
        screen.take()?;
        Ok(screen)
    }

    /// Also repaints, so it serves for coming back after a stop.
    pub fn take(&mut self) -> io::Result<()> {
        // After a stop that we never saw, the shell has reset the modes behind crossterm's back.
        restore();
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Old Windows consoles lack these, and everything else works without them.
        let _ = execute!(io::stdout(), EnableBracketedPaste, EnableFocusChange);
        // The cursor stands on the chosen square, where a block would hide part of the picture.
        let _ = execute!(io::stdout(), SetCursorStyle::SteadyBar);
        self.repaint();
        Ok(())
    }

    /// Has the next frame written whole, at the size that the window and its font now have.
    pub fn repaint(&mut self) {
        self.needs_clearing = true;
        self.detector.is_stale = true;
        self.overlay.send_again();
    }

    pub fn come_to_front(&mut self) {
        if self.detector.may_drop_pictures() {
            self.overlay.send_again();
        }
    }

    /// If a picture could not be made, this gives up on pixels and returns the reason.
    pub fn draw(&mut self, engine: &mut Engine) -> io::Result<Option<PictureError>> {
        // Between Ctrl-Z and coming back, the screen is the shell's.
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(None);
        }
        // Some terminals print a question as text, so the asking comes before the clearing.
        let support = self.detector.support(self.terminal.backend_mut())?;
        let protocol = support.map(|support| support.protocol);
        HAS_KITTY_PICTURES.fetch_or(protocol == Some(Protocol::Kitty), Ordering::SeqCst);
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        if mem::take(&mut self.needs_clearing) {
            // `clear` would ask where the cursor is, and the input thread would take the reply.
            let size = self.terminal.size()?;
            self.terminal.resize(size.into())?;
        }

        let cell = support.map(|support| support.cell);
        engine.view().set_cell_size(cell);
        let drawn = self.terminal.draw(|frame| engine.draw(frame))?;
        let frame = drawn.buffer.clone();
        let mut picture = engine.view().take_picture();
        // A picture on the last row would scroll the screen.
        if let Some(picture) = &mut picture
            && picture.area.bottom() == frame.area.bottom()
        {
            picture.area.height -= 1;
        }
        picture.take_if(|picture| picture.area.is_empty());
        let error = self.overlay.request(picture).err();
        if error.is_some() {
            self.detector.graphics = Graphics::Off;
        }
        self.overlay
            .show(&frame, support, self.terminal.backend_mut())?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(error)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: they mean that the terminal has gone.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        if HAS_KITTY_PICTURES.load(Ordering::SeqCst) {
            let _ = execute!(io::stdout(), Print(kitty::DELETE_ALL));
        }
        let _ = execute!(io::stdout(), EndSynchronizedUpdate);
        let _ = execute!(io::stdout(), DisableFocusChange, DisableBracketedPaste);
        let _ = execute!(io::stdout(), SetCursorStyle::DefaultUserShape);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}
