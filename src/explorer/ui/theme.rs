//! The styles of the text around the picture. Its colours come from the picture's palette.

use ratatui::style::{Color, Style};

use crate::board::JumpKind;
use crate::picture::palette::{DARK, LIGHT, MONO, Palette};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThemeName {
    /// Light on dark. It paints its own background, so it suits any terminal
    Dark,
    /// Dark on light, for a bright room
    Light,
    /// No colour: bold, reverse and underline only
    Mono,
}

#[derive(Debug, Clone, Copy)]
pub struct Theme {
    pub palette: &'static Palette,
    pub is_ascii: bool,
    pub page: Style,
    pub faint: Style,
    pub bar: Style,
    pub key: Style,
    pub accent: Style,
    pub warning: Style,
    /// A line of a list that is picked out.
    pub shaded: Style,
    pub cursor: Style,
    /// The route's badges, and the headline that counts them.
    pub stop: Style,
}

fn text(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

impl Theme {
    pub fn new(name: ThemeName, is_ascii: bool) -> Self {
        let plain = Style::new();
        let (palette, bar, key) = match name {
            ThemeName::Dark => (&DARK, text(255).bg(Color::Indexed(23)), text(222)),
            ThemeName::Light => (&LIGHT, text(233).bg(Color::Indexed(152)), text(19)),
            ThemeName::Mono => (&MONO, plain.reversed(), plain),
        };
        Self {
            palette,
            is_ascii,
            page: palette.text.on(palette.page),
            faint: palette.faint.text(),
            bar,
            key: key.bold(),
            accent: palette.route.text().bold(),
            warning: palette.warning.text().bold(),
            shaded: palette.text.on(palette.squares[1]),
            cursor: palette.cursor_style(),
            stop: palette.badge_style(),
        }
    }

    /// The style of words about a kind of jump.
    pub fn jump(&self, kind: JumpKind) -> Style {
        self.palette.words_about(kind).text()
    }

    /// A box in a layer's colour, which is the same on the board, in the queue and in the tree.
    pub fn layer(&self, throws: Option<u32>) -> Style {
        self.palette
            .block(self.palette.strong, self.palette.layer(throws).full)
    }
}
