//! The colours and sizes with which a board is drawn, on paper or on a screen.
//!
//! A square has its number at the top left, a snake's head at the top right, and its label at the
//! bottom left. The route runs between the number and the label, so it crosses neither.

use crate::board::Rules;
use crate::picture::geometry::{Grid, JumpDetail, Point, SQUARE_HEIGHT, Spots, Window};
use crate::picture::palette::{Colour, PRINT, Palette, Shades};
use crate::picture::scene::Emphasis;
use crate::words::digits_in;

/// The route turns in this space beside the board.
pub const SIDE_MARGIN: f64 = 20.0;
/// Snakes' tongues reach into this space above the board, and there is as much below it.
pub const TOP_MARGIN: f64 = 5.0;
/// The Start tab needs this much more space below the board.
const TAB_ROOM: f64 = 44.0;
/// The width of a bold digit, as a share of the font's size.
pub const DIGIT_WIDTH: f64 = 0.7;

const SMALLEST_FONT: f64 = 19.0;
const SMALLEST_FONT_ON_SLIDE: f64 = 22.0;
/// A larger number would leave no room below it for a badge.
const LARGEST_FONT: f64 = 33.0;
/// A larger number leaves no room for a label.
const LARGEST_FONT_WITH_LABELS: f64 = 29.0;

#[derive(Clone, Copy)]
pub struct Look {
    pub palette: &'static Palette,
    pub detail: JumpDetail,
    pub window: Window,
    pub square_width: f64,
    /// The size of the squares' numbers.
    pub font: f64,
}

impl Look {
    pub fn on_paper(rules: Rules) -> Self {
        Self {
            palette: &PRINT,
            detail: JumpDetail::All,
            window: Window::whole(rules),
            square_width: SQUARE_HEIGHT,
            font: SMALLEST_FONT.min(font_that_fits(rules, SQUARE_HEIGHT)),
        }
    }

    /// As on paper, but for the back row or a phone. A larger board is shown at a smaller scale, so
    /// its numbers take more of their squares.
    pub fn on_slide(rules: Rules) -> Self {
        let longest_side = f64::from(rules.columns().max(rules.rows()));
        let font = (4.5 * longest_side).clamp(SMALLEST_FONT_ON_SLIDE, LARGEST_FONT);
        Self {
            font: font.min(font_that_fits(rules, SQUARE_HEIGHT)),
            ..Self::on_paper(rules)
        }
    }

    /// Makes the squares as large as fit `width` by `height`, and their numbers about as large as
    /// `font`. These three are in the screen's own measure.
    pub fn on_screen(
        palette: &'static Palette,
        window: Window,
        (width, height): (f64, f64),
        font: f64,
    ) -> Self {
        let long_number = LARGEST_FONT * DIGIT_WIDTH * digits(window.rules) + 40.0;
        let widest = long_number.max(1.4 * SQUARE_HEIGHT);
        let width_in_units = width / height * height_of(window) - 2.0 * SIDE_MARGIN;
        let square_width =
            (width_in_units / f64::from(window.columns)).clamp(SQUARE_HEIGHT, widest);
        let mut look = Self {
            palette,
            detail: JumpDetail::AllButATangle,
            window,
            square_width,
            font,
        };
        let scale = (width / look.width()).min(height / look.height());
        look.font = (font / scale)
            .clamp(SMALLEST_FONT, LARGEST_FONT)
            .min(font_that_fits(window.rules, square_width));
        look
    }

    /// The width of the whole picture, with its margins.
    pub fn width(&self) -> f64 {
        self.square_width * f64::from(self.window.columns) + 2.0 * SIDE_MARGIN
    }

    pub fn height(&self) -> f64 {
        height_of(self.window)
    }

    pub fn grid(&self) -> Grid {
        let below_number = self.number_baseline() + 5.0 + self.badge_radius();
        let station = Point {
            x: 0.66 * self.square_width,
            y: below_number.max(47.0),
        };
        let spots = Spots {
            station,
            head: Point {
                x: self.square_width - 18.0,
                y: 21.0,
            },
            start_tab: TAB_ROOM - 0.35 * self.font - 4.0,
            turn: SIDE_MARGIN / 2.0,
            side_track: SQUARE_HEIGHT - 3.0 - station.y,
            badge_edge: 0.75 * self.badge_radius(),
        };
        Grid {
            window: self.window,
            square_width: self.square_width,
            spots,
        }
    }

    /// How far below the top of its square a number stands.
    pub fn number_baseline(&self) -> f64 {
        6.0 + 0.73 * self.font
    }

    pub fn badge_radius(&self) -> f64 {
        (0.58 * self.font).max(14.0)
    }

    /// The width of the route's line.
    pub fn line_width(&self) -> f64 {
        (0.26 * self.font).max(6.5)
    }

    pub fn has_labels(&self) -> bool {
        self.font <= LARGEST_FONT_WITH_LABELS
    }

    pub fn is_on_paper(&self) -> bool {
        self.detail == JumpDetail::All
    }

    /// A jump's colour and the colour of its edge.
    pub fn jump_colours(&self, shades: Shades, emphasis: Emphasis) -> (Colour, Colour) {
        let palette = self.palette;
        let colour = palette.jump(shades, emphasis);
        match emphasis {
            Emphasis::Quiet if self.is_on_paper() => {
                (colour, colour.mixed_with(palette.outline, 0.3))
            }
            Emphasis::Quiet => (colour, palette.page),
            Emphasis::Focus => (colour, palette.strong),
            Emphasis::Full | Emphasis::Route => (colour, palette.outline),
        }
    }
}

fn height_of(window: Window) -> f64 {
    // The room is kept while the tab is out of view, so that the squares keep their size.
    let tab = if window.rules.start() == 0 {
        TAB_ROOM
    } else {
        0.0
    };
    SQUARE_HEIGHT * f64::from(window.rows) + 2.0 * TOP_MARGIN + tab
}

/// No snake starts on the last square, so its number may be longer than the others.
fn digits(rules: Rules) -> f64 {
    digits_in(rules.squares() - 1) as f64
}

/// The largest numbers that leave some room for a snake's head beside them.
fn font_that_fits(rules: Rules, square_width: f64) -> f64 {
    (square_width - 24.0) / (DIGIT_WIDTH * digits(rules))
}
