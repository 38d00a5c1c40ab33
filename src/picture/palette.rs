//! The colours of every picture. One colour has one meaning: on the board, in the queue, in the
//! tree and on paper.
//!
//! The screen's palettes keep to the 256 indexed colours, which every terminal draws alike, so
//! that the pixels match the text around them.

use std::fmt;

use ratatui::style::{Color, Style};

use super::scene::Emphasis;
use super::tile::{Shade, Tile};
use crate::board::JumpKind;

pub const SNAKE_COLOURS: usize = 4;
pub const LAYER_COLOURS: usize = 8;

/// It prints as SVG spells it: `#ffd21f`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub Color);

const fn indexed(index: u8) -> Colour {
    Colour(Color::Indexed(index))
}

const fn rgb(hex: u32) -> Colour {
    Colour(Color::from_u32(hex))
}

/// The terminal's own colour, whatever that is.
const NO_COLOUR: Colour = Colour(Color::Reset);

impl Colour {
    /// Text in this colour.
    pub const fn text(self) -> Style {
        Style::new().fg(self.0)
    }

    /// Text in this colour on a background.
    pub const fn on(self, background: Colour) -> Style {
        self.text().bg(background.0)
    }

    /// This colour with a share of another stirred in. Only the vector painter can show it.
    pub fn mixed_with(self, other: Colour, share: f64) -> Self {
        let (own, other) = (self.channels(), other.channels());
        let [red, green, blue] = [0, 1, 2].map(|channel| {
            (f64::from(own[channel]) * (1.0 - share) + f64::from(other[channel]) * share) as u8
        });
        Self(Color::Rgb(red, green, blue))
    }

    /// Indexes 16 to 231 are a cube of six levels a channel, and the rest are greys.
    fn channels(self) -> [u8; 3] {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        match self.0 {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(index @ 16..) => {
                [36, 6, 1].map(|step| LEVELS[usize::from((index - 16) / step % 6)])
            }
            _ => [0; 3],
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.channels();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A thing's colour when it stands out, and when something else does.
#[derive(Debug, Clone, Copy)]
pub struct Shades {
    pub full: Colour,
    pub quiet: Colour,
}

const fn shades(full: Colour, quiet: Colour) -> Shades {
    Shades { full, quiet }
}

#[derive(Debug)]
pub struct Palette {
    pub page: Colour,
    pub text: Colour,
    pub faint: Colour,
    /// The strongest colour against the page: for the cursor, the token and the rolls being tried.
    pub strong: Colour,
    /// Something is wrong.
    pub warning: Colour,
    /// The edge that sets a shape off from what is behind it.
    pub outline: Colour,
    /// A chequerboard, so that neighbours stay apart.
    pub squares: [Colour; 2],
    pub out_of_reach: Colour,
    /// A hint of the route's colour, for the background of text.
    pub route_tint: Colour,
    /// Nothing but the route has this colour.
    pub route: Colour,
    /// The route's badges, and the numbers on them.
    pub badge: Colour,
    pub on_badge: Colour,
    pub ladder: Shades,
    /// The background of a ladder that is drawn in characters.
    pub ladder_band: Shades,
    pub snakes: [Shades; SNAKE_COLOURS],
    /// Backgrounds for distances, from near to far. A square that is done has the quiet shade.
    pub layers: [Shades; LAYER_COLOURS],
    /// The same for a search by cost, which has no layers.
    pub by_cost: Shades,
}

pub const DARK: Palette = Palette {
    page: indexed(233),
    text: indexed(253),
    faint: indexed(247),
    strong: indexed(231),
    warning: indexed(210),
    outline: indexed(16),
    squares: [indexed(234), indexed(236)],
    out_of_reach: indexed(233),
    route_tint: indexed(94),
    route: indexed(220),
    badge: indexed(220),
    on_badge: indexed(16),
    ladder: shades(indexed(117), indexed(74)),
    ladder_band: shades(indexed(24), indexed(238)),
    snakes: [
        shades(indexed(203), indexed(131)),
        shades(indexed(77), indexed(65)),
        shades(indexed(141), indexed(97)),
        shades(indexed(180), indexed(137)),
    ],
    layers: [
        shades(indexed(91), indexed(53)),
        shades(indexed(26), indexed(17)),
        shades(indexed(30), indexed(23)),
        shades(indexed(28), indexed(22)),
        shades(indexed(124), indexed(52)),
        shades(indexed(163), indexed(89)),
        shades(indexed(61), indexed(54)),
        shades(indexed(130), indexed(58)),
    ],
    by_cost: shades(indexed(61), indexed(239)),
};

pub const LIGHT: Palette = Palette {
    page: indexed(231),
    text: indexed(234),
    faint: indexed(240),
    strong: indexed(17),
    warning: indexed(124),
    outline: indexed(231),
    squares: [indexed(255), indexed(253)],
    out_of_reach: indexed(231),
    route_tint: indexed(223),
    route: indexed(166),
    badge: indexed(166),
    on_badge: indexed(231),
    ladder: shades(indexed(25), indexed(68)),
    ladder_band: shades(indexed(153), indexed(189)),
    snakes: [
        shades(indexed(161), indexed(168)),
        shades(indexed(28), indexed(71)),
        shades(indexed(92), indexed(140)),
        shades(indexed(30), indexed(73)),
    ],
    layers: [
        shades(indexed(177), indexed(183)),
        shades(indexed(75), indexed(153)),
        shades(indexed(80), indexed(159)),
        shades(indexed(114), indexed(194)),
        shades(indexed(210), indexed(224)),
        shades(indexed(213), indexed(225)),
        shades(indexed(141), indexed(189)),
        shades(indexed(180), indexed(230)),
    ],
    by_cost: shades(indexed(147), indexed(251)),
};

/// Outlines and shades carry everything, so that a page prints in black and white.
pub const PRINT: Palette = Palette {
    page: PAPER,
    text: INK,
    faint: rgb(0x666666),
    strong: rgb(0x0b3d91),
    warning: rgb(0xaf0000),
    outline: INK,
    squares: [rgb(0xe6f1eb), rgb(0xfffdf7)],
    out_of_reach: rgb(0xdcdcdc),
    route_tint: rgb(0xffefa6),
    route: ROUTE,
    badge: INK,
    on_badge: PAPER,
    ladder: shades(rgb(0xd9995a), rgb(0xeadfce)),
    ladder_band: LIGHT.ladder_band,
    snakes: [
        shades(rgb(0xc2432f), rgb(0xebc3bb)),
        shades(rgb(0x2f8a4e), rgb(0xb9d8c2)),
        shades(rgb(0x8050a6), rgb(0xd5c4e2)),
        shades(rgb(0x3569ad), rgb(0xbccde6)),
    ],
    layers: LIGHT.layers,
    by_cost: shades(LIGHT.by_cost.full, rgb(0xe2e2ea)),
};

pub const PAPER: Colour = rgb(0xffffff);
pub const INK: Colour = rgb(0x1c1c1c);
pub const ROUTE: Colour = rgb(0xffd21f);

/// Under `NO_COLOR` any change of colour also wipes bold and reverse, so this has none.
pub const MONO: Palette = Palette {
    page: NO_COLOUR,
    text: NO_COLOUR,
    faint: NO_COLOUR,
    strong: NO_COLOUR,
    warning: NO_COLOUR,
    outline: NO_COLOUR,
    squares: [NO_COLOUR; 2],
    out_of_reach: NO_COLOUR,
    route_tint: NO_COLOUR,
    route: NO_COLOUR,
    badge: NO_COLOUR,
    on_badge: NO_COLOUR,
    ladder: shades(NO_COLOUR, NO_COLOUR),
    ladder_band: shades(NO_COLOUR, NO_COLOUR),
    snakes: [shades(NO_COLOUR, NO_COLOUR); SNAKE_COLOURS],
    layers: [shades(NO_COLOUR, NO_COLOUR); LAYER_COLOURS],
    by_cost: shades(NO_COLOUR, NO_COLOUR),
};

impl Palette {
    pub fn is_mono(&self) -> bool {
        self.page == NO_COLOUR
    }

    /// Bold text on a solid block. With no colours, the block is made by reversing.
    pub fn block(&self, text: Colour, background: Colour) -> Style {
        let style = text.on(background).bold();
        if self.is_mono() {
            style.reversed()
        } else {
            style
        }
    }

    pub fn badge_style(&self) -> Style {
        self.block(self.on_badge, self.badge)
    }

    pub fn cursor_style(&self) -> Style {
        self.block(self.page, self.strong)
    }

    /// The colour of words about a kind of jump.
    pub fn words_about(&self, kind: JumpKind) -> Colour {
        match kind {
            JumpKind::Ladder => self.ladder.full,
            JumpKind::Snake => self.snakes[0].full,
        }
    }

    pub fn jump(&self, shades: Shades, emphasis: Emphasis) -> Colour {
        match emphasis {
            Emphasis::Quiet => shades.quiet,
            Emphasis::Full | Emphasis::Focus => shades.full,
            Emphasis::Route => self.route,
        }
    }

    /// The colours of the squares that are this many throws from the start. The colours repeat.
    pub fn layer(&self, throws: Option<u32>) -> Shades {
        throws.map_or(self.by_cost, |throws| {
            self.layers[throws as usize % LAYER_COLOURS]
        })
    }

    pub fn background(&self, tile: &Tile) -> Colour {
        let is_paper = self.outline == INK;
        match tile.shade {
            Shade::Plain if is_paper && tile.is_on_line() => self.route_tint,
            Shade::Plain => self.squares[tile.square as usize % 2],
            Shade::OutOfReach => self.out_of_reach,
            // On paper, the chequerboard's green would look like one more layer.
            Shade::Unseen if is_paper => PAPER,
            Shade::Unseen => self.squares[tile.square as usize % 2],
            Shade::Waiting(layer) => self.layer(layer).full,
            Shade::Done(layer) => self.layer(layer).quiet,
        }
    }
}
