//! Colours. Every meaning also has a mark of its own, so none rests on colour alone.

use ratatui::style::{Color, Style};

use crate::board::{Jump, JumpKind};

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
    /// The route's badges, and the headline that counts them.
    pub stop: Style,
    pub stop_square: Style,
    pub line: Style,
    /// The line's colour as a background, for the symbols that are cut out of it.
    pub solid_line: Style,
    /// The head of a snake that the route takes.
    pub snake_head: Style,
    /// The rolls that the search is trying.
    pub roll: Style,
    /// A rainbow of backgrounds for distances, from near to far.
    layers: [Style; LAYER_COLOURS],
    ladder: Shades,
    /// Neighbouring snakes differ, so that the eye can follow one through a crossing.
    snakes: [Shades; 2],
}

const LAYER_COLOURS: usize = 8;

/// The ways in which one jump can be coloured.
#[derive(Debug, Clone, Copy)]
struct Shades {
    loud: Style,
    quiet: Style,
    /// The background of a number that the loud body passes behind.
    behind_text: Option<Color>,
}

const fn shades(loud: u8, quiet: u8, behind_text: u8) -> Shades {
    Shades {
        loud: text(loud),
        quiet: text(quiet),
        behind_text: Some(Color::Indexed(behind_text)),
    }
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
    stop_square: on(58, 231).bold(),
    line: text(220).bold(),
    solid_line: on(220, 16),
    snake_head: on(203, 16).bold(),
    roll: text(231).bold(),
    layers: [
        on(54, 231),
        on(20, 231),
        on(31, 231),
        on(28, 231),
        on(100, 231),
        on(130, 231),
        on(124, 231),
        on(126, 231),
    ],
    ladder: shades(117, 31, 24),
    snakes: [shades(203, 52, 124), shades(169, 53, 125)],
};

const LIGHT: Theme = Theme {
    page: on(231, 234),
    faint: text(240),
    bar: on(152, 233),
    key: text(19).bold(),
    accent: text(130).bold(),
    warning: text(124).bold(),
    squares: [on(255, 235), on(253, 235)],
    out_of_reach: on(231, 245),
    cursor: on(18, 231).bold(),
    stop_square: on(229, 16).bold(),
    stop: on(130, 231).bold(),
    line: text(130).bold(),
    solid_line: on(130, 231),
    snake_head: on(160, 231).bold(),
    roll: text(16).bold(),
    layers: [
        on(183, 16),
        on(111, 16),
        on(159, 16),
        on(157, 16),
        on(187, 16),
        on(223, 16),
        on(217, 16),
        on(219, 16),
    ],
    ladder: shades(25, 110, 153),
    snakes: [shades(160, 217, 217), shades(162, 182, 218)],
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
    stop_square: PLAIN.bold(),
    line: PLAIN.bold(),
    solid_line: PLAIN.reversed(),
    snake_head: PLAIN.reversed().bold(),
    roll: PLAIN.bold(),
    layers: [PLAIN; LAYER_COLOURS],
    ladder: NO_SHADES,
    snakes: [NO_SHADES; 2],
};

const NO_SHADES: Shades = Shades {
    loud: PLAIN,
    quiet: PLAIN.dim(),
    behind_text: None,
};

impl Theme {
    pub fn new(name: ThemeName, is_ascii: bool) -> Self {
        let theme = match name {
            ThemeName::Dark => DARK,
            ThemeName::Light => LIGHT,
            ThemeName::Mono => MONO,
        };
        // Letters are much thinner than blocks, so the line needs a background to stand out.
        let line = if is_ascii { theme.stop } else { theme.line };
        Self {
            is_ascii,
            line,
            ..theme
        }
    }

    /// The style of words about a kind of jump.
    pub fn jump(&self, kind: JumpKind) -> Style {
        match kind {
            JumpKind::Ladder => self.ladder.loud,
            JumpKind::Snake => self.snakes[0].loud,
        }
    }

    fn shades(&self, jump: Jump) -> Shades {
        match jump.kind() {
            JumpKind::Ladder => self.ladder,
            JumpKind::Snake => self.snakes[jump.from as usize % self.snakes.len()],
        }
    }

    pub fn body(&self, jump: Jump, is_loud: bool) -> Style {
        let shades = self.shades(jump);
        if is_loud { shades.loud } else { shades.quiet }
    }

    /// The background of text that a snake passes behind. A quiet body is dull enough as it is.
    pub fn behind_text(&self, snake: Jump, is_loud: bool) -> Style {
        let shades = self.shades(snake);
        let bg = if is_loud {
            shades.behind_text
        } else {
            shades.quiet.fg
        };
        Style { bg, ..PLAIN }
    }

    /// Eyes on a head of the body's colour.
    pub fn face(&self, snake: Jump, is_loud: bool) -> Style {
        match self.body(snake, is_loud).fg {
            Some(skin) if is_loud => text(16).bg(skin),
            Some(skin) => self.page.bg(skin),
            None if is_loud => PLAIN.reversed(),
            None => PLAIN,
        }
    }

    /// A layer's colour on the board, in the queue and in the tree. The colours repeat.
    pub fn layer(&self, throws: u32) -> Style {
        self.layers[throws as usize % LAYER_COLOURS]
    }

    /// Each distance has its layer's colour if there are enough. Otherwise they share the ramp.
    pub fn ramp(&self, throws: usize, furthest: usize) -> Style {
        let steps = (furthest + 1).max(LAYER_COLOURS);
        self.layers[(throws * LAYER_COLOURS / steps).min(LAYER_COLOURS - 1)]
    }
}
