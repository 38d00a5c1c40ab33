//! Colours. Every meaning also has a mark of its own, so none rests on colour alone.

use ratatui::style::{Color, Style};

use crate::board::Jump;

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
    pub is_ascii: bool,
    /// With no shades for a chequerboard, squares get lines between them.
    pub is_mono: bool,
    pub page: Style,
    pub faint: Style,
    pub bar: Style,
    pub key: Style,
    pub accent: Style,
    pub warning: Style,
    /// A pair of styles makes a chequerboard, so that neighbours stay apart.
    pub squares: [Style; 2],
    pub out_of_reach: Style,
    pub cursor: Style,
    pub stop: Style,
    pub landing: Style,
    pub queued: [Style; 2],
    pub done: [Style; 2],
    /// Alternate layers, so that they show as bands.
    pub layers: [Style; 2],
    pub ladder: Style,
    /// Neighbouring snakes differ, so that the eye can follow one through a crossing.
    pub snakes: [Style; 3],
    /// A ladder, where it crosses a bright square.
    pub ink: Style,
    /// Behind a number that a snake passes under, so that its body looks unbroken.
    pub snake_shadow: Style,
}

/// From the 256 indexed colours, which every terminal draws alike.
const fn text(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

const fn on(background: u8, colour: u8) -> Style {
    text(colour).bg(Color::Indexed(background))
}

const PLAIN: Style = Style::new();

const DARK: Theme = Theme {
    is_ascii: false,
    is_mono: false,
    page: on(233, 253),
    faint: text(247),
    bar: on(23, 255),
    key: text(222).bold(),
    accent: text(220).bold(),
    warning: text(210).bold(),
    squares: [on(235, 252), on(237, 252)],
    out_of_reach: on(233, 243),
    cursor: on(231, 16).bold(),
    stop: on(220, 16).bold(),
    landing: on(94, 230).bold(),
    queued: [on(116, 16), on(152, 16)],
    done: [on(24, 255), on(25, 255)],
    layers: [on(24, 255), on(60, 255)],
    ladder: text(117),
    snakes: [text(203), text(209), text(169)],
    ink: text(52),
    snake_shadow: PLAIN.bg(Color::Indexed(52)),
};

const LIGHT: Theme = Theme {
    page: on(231, 234),
    faint: text(240),
    bar: on(152, 233),
    key: text(19).bold(),
    accent: text(94).bold(),
    warning: text(124).bold(),
    squares: [on(255, 235), on(253, 235)],
    out_of_reach: on(231, 245),
    cursor: on(18, 231).bold(),
    landing: on(229, 16).bold(),
    done: [on(189, 16), on(183, 16)],
    layers: [on(189, 16), on(194, 16)],
    ladder: text(25),
    snakes: [text(160), text(166), text(125)],
    ink: text(94),
    snake_shadow: PLAIN.bg(Color::Indexed(217)),
    ..DARK
};

/// Under `NO_COLOR` any change of colour also wipes bold and reverse, so this sets none.
const MONO: Theme = Theme {
    is_ascii: false,
    is_mono: true,
    page: PLAIN,
    faint: PLAIN,
    bar: PLAIN.reversed(),
    key: PLAIN.bold(),
    accent: PLAIN.bold(),
    warning: PLAIN.bold(),
    squares: [PLAIN; 2],
    out_of_reach: PLAIN.dim(),
    cursor: PLAIN.reversed().bold(),
    stop: PLAIN.reversed().bold(),
    landing: PLAIN.bold(),
    queued: [PLAIN.bold(); 2],
    done: [PLAIN; 2],
    layers: [PLAIN; 2],
    ladder: PLAIN,
    snakes: [PLAIN; 3],
    ink: PLAIN,
    snake_shadow: PLAIN,
};

impl Theme {
    pub fn new(name: ThemeName, is_ascii: bool) -> Self {
        let theme = match name {
            ThemeName::Dark => DARK,
            ThemeName::Light => LIGHT,
            ThemeName::Mono => MONO,
        };
        Self { is_ascii, ..theme }
    }

    /// Eyes on a head of the snake's own colour.
    pub fn face(&self, snake: Style) -> Style {
        snake.fg.map_or(PLAIN.reversed(), |skin| text(16).bg(skin))
    }

    pub fn jump(&self, jump: Jump) -> Style {
        if jump.is_ladder() {
            self.ladder
        } else {
            self.snakes[0]
        }
    }
}
