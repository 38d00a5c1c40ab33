//! Draws a frame's [`Contents`] in the terminal, and changes nothing.
//!
//! The bars are drawn here, and each screen draws its own body on a [`Surface`]. A frame costs
//! what is in view, whatever the size of the board.

mod bars;
mod board_size;
mod layout;
mod pen;
mod popup;
mod surface;
pub mod table;
mod theme;

pub use bars::{Hint, Spinner, Title, Tone};
pub use board_size::Needs;
use layout::Bars;
pub use layout::{Layout, PANEL_WIDTH, Panel};
pub use pen::Pen;
use ratatui::Frame;
use ratatui::layout::Size;
pub use surface::{Picture, Surface, UNDER_PICTURE};
pub use theme::{Theme, ThemeName};
use tui_input::Input;

use crate::board::Place;

pub type Drawing<'a> = Box<dyn Fn(&mut Surface<'_>) + 'a>;

/// Everything that one frame may show. This is all that drawing is handed.
pub struct Contents<'a> {
    pub title: Title,
    pub body: Drawing<'a>,
    pub status: String,
    pub tone: Tone,
    /// The label of the prompt, and what has been typed there.
    pub prompt: Option<(&'static str, &'a Input)>,
    pub popup: Option<Drawing<'a>>,
    pub hints: Vec<Hint>,
    pub spinner: Option<Spinner>,
}

/// How much the last frame had room for, which is what paging goes by.
#[derive(Debug, Clone, Copy, Default)]
pub struct Viewport {
    pub columns: u32,
    pub rows: u32,
    /// The lines of a text that were in view.
    pub text_page: usize,
    /// The lines of a text that did not fit.
    pub text_overflow: usize,
    /// The lines of a lesson's text that were scrolled off the top.
    pub text_above: usize,
}

/// What drawing remembers from one frame to the next.
pub struct View {
    theme: Theme,
    /// The bottom left square in view.
    corner: Place,
    /// The size of a cell in pixels, if the terminal can show them.
    cell: Option<Size>,
    wants_pixels: bool,
    /// What the last frame left room for.
    picture: Option<Picture>,
}

impl View {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            corner: Place::default(),
            cell: None,
            wants_pixels: true,
            picture: None,
        }
    }

    /// Says how many pixels a cell has, or that the terminal cannot show pixels.
    pub fn set_cell_size(&mut self, cell: Option<Size>) {
        self.cell = cell;
    }

    /// The picture that belongs over the last frame.
    pub fn take_picture(&mut self) -> Option<Picture> {
        self.picture.take()
    }

    /// Goes on through pixels, characters and ASCII, and says which it has come to.
    pub fn next_painter(&mut self) -> &'static str {
        let had_pixels = self.wants_pixels && self.cell.is_some();
        self.wants_pixels = !had_pixels && self.theme.is_ascii;
        self.theme.is_ascii = !had_pixels && !self.theme.is_ascii;
        match (self.theme.is_ascii, self.wants_pixels, self.cell) {
            (true, ..) => "Drawing in ASCII.",
            (false, true, Some(_)) => "Drawing in pixels.",
            (false, false, Some(_)) => "Drawing in characters.",
            (false, _, None) => {
                "Drawing in characters. For pixels, see --graphics in `snl-tui help`."
            }
        }
    }

    /// Returns how much was in view, which is what paging goes by.
    pub fn draw(&mut self, frame: &mut Frame<'_>, contents: &Contents<'_>) -> Viewport {
        let (screen, bars) = (frame.area(), Bars::new(frame.area()));
        let mut surface = Surface {
            pen: Pen::new(frame.buffer_mut(), &self.theme),
            body: bars.body,
            cell: self.cell.filter(|_| self.wants_pixels),
            corner: self.corner,
            viewport: Viewport::default(),
            headline: None,
            key: "",
            cursor: None,
            picture: None,
        };
        surface.pen.fill(screen, self.theme.page);
        (contents.body)(&mut surface);
        bars::title(&mut surface, bars.title, contents);
        let typing_at = bars::status(&mut surface.pen, &bars, contents);
        if let Some(draw_popup) = &contents.popup {
            surface.cursor = None;
            draw_popup(&mut surface);
        }
        bars::hints(&mut surface.pen, bars.hints, &contents.hints);

        self.corner = surface.corner;
        self.picture = surface.picture;
        let viewport = surface.viewport;
        if let Some(position) = typing_at.or(surface.cursor) {
            frame.set_cursor_position(position);
        }
        viewport
    }
}
