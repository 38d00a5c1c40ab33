//! Stacks the parts of a picture on one sheet of paper.

use super::markup::{self, STYLE, escaped};

const UNITS_PER_MM: f64 = 4.0;
/// A4 is the narrower paper, at 210 mm. This leaves a margin of 13 mm on each side.
pub const WIDTH: f64 = 184.0 * UNITS_PER_MM;
/// Letter is the shorter paper, at 279 mm. This leaves over 14 mm above and below.
pub const MAX_HEIGHT: f64 = 250.0 * UNITS_PER_MM;
/// The parts below the board shrink when they would take more than this from it.
const MAX_HEIGHT_BELOW: f64 = 0.4 * MAX_HEIGHT;
/// A small board grows no more than this.
const MAX_BOARD_SCALE: f64 = 1.6;
/// Text starts this far from the left edge, and stops as far from the right.
pub const INDENT: f64 = 34.0;
/// A generous width for a letter, as a share of the font's size.
pub const LETTER_WIDTH: f64 = 0.62;

/// A piece of the page, drawn with its top left corner at (0, 0).
pub struct Part {
    pub svg: String,
    pub width: f64,
    pub height: f64,
}

impl Part {
    /// Moves the part to a place on the page, and scales it.
    pub fn placed(&self, left: f64, top: f64, scale: f64) -> String {
        format!(
            "<g transform=\"translate({left:.1} {top:.1}) scale({scale:.6})\">\n{}</g>\n",
            self.svg
        )
    }

    pub fn scale_to_fit(&self, width: f64, height: f64) -> f64 {
        (width / self.width).min(height / self.height)
    }

    /// Scales the part to fill a space, and puts it in the middle.
    pub fn centred(&self, width: f64, height: f64) -> String {
        let scale = self.scale_to_fit(width, height);
        let left = (width - self.width * scale) / 2.0;
        let top = (height - self.height * scale) / 2.0;
        self.placed(left, top, scale)
    }
}

/// The board gets all the room that the parts above and below it leave.
pub struct Page<'a> {
    pub title: &'a str,
    pub above: Vec<Part>,
    pub board: Part,
    pub below: Vec<Part>,
}

impl Page<'_> {
    pub fn to_svg(&self) -> String {
        let above = stacked(&self.above);
        let below = stacked(&self.below);
        let below_scale = (MAX_HEIGHT_BELOW / below.height).min(1.0);
        let below_height = below.height * below_scale;

        let room = MAX_HEIGHT - above.height - below_height;
        let board_scale = (WIDTH / self.board.width)
            .min(room / self.board.height)
            .min(MAX_BOARD_SCALE);
        let board_left = (WIDTH - self.board.width * board_scale) / 2.0;
        let board_bottom = above.height + self.board.height * board_scale;

        let contents = [
            above.placed(0.0, 0.0, 1.0),
            self.board.placed(board_left, above.height, board_scale),
            below.placed(0.0, board_bottom, below_scale),
        ];
        document(self.title, &contents.concat(), board_bottom + below_height)
    }
}

/// Joins parts into one, each under the last. A part that is too wide for the page shrinks.
fn stacked(parts: &[Part]) -> Part {
    let mut stack = Part {
        svg: String::new(),
        width: WIDTH,
        height: 0.0,
    };
    for part in parts {
        let scale = (WIDTH / part.width).min(1.0);
        stack.svg += &part.placed(0.0, stack.height, scale);
        stack.height += part.height * scale;
    }
    stack
}

pub fn document(title: &str, contents: &str, height: f64) -> String {
    let height = height.round();
    let (width_mm, height_mm) = (WIDTH / UNITS_PER_MM, height / UNITS_PER_MM);
    let title = escaped(title);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{width_mm}mm" height="{height_mm}mm">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="{WIDTH}" height="{height}" fill="#fff"/>
{contents}</svg>
"##
    )
}

pub fn heading(text: &str, size: f64) -> Part {
    // Bold letters are wider than plain ones.
    let size = size.min(size_that_fits(text) / 1.1);
    line_of_text(text, size, "bold")
}

pub fn sentence(text: &str) -> Part {
    line_of_text(text, size_that_fits(text).min(14.0), "")
}

/// Shrinks a font until the words fit a width.
pub fn fitted(size: f64, words: &str, width: f64) -> f64 {
    size.min(width / (LETTER_WIDTH * words.chars().count() as f64))
}

/// Breaks our own sentences into lines that fit a width.
pub fn paragraph(class: &str, size: f64, words: &str, width: f64) -> Part {
    // Prose has many spaces and narrow letters.
    let letter_width = if class == "bold" { 0.62 } else { 0.55 };
    let lines = textwrap::wrap(words, (width / (letter_width * size)) as usize);
    let (mut svg, mut height) = (String::new(), 0.0);
    for line in lines {
        svg += &markup::text(class, 0.0, height + size, size, &line);
        height += 1.32 * size;
    }
    Part { svg, width, height }
}

fn size_that_fits(text: &str) -> f64 {
    (WIDTH - 2.0 * INDENT) / (LETTER_WIDTH * text.chars().count() as f64)
}

fn line_of_text(text: &str, size: f64, class: &str) -> Part {
    let baseline = 1.3 * size;
    Part {
        svg: markup::text(class, INDENT, baseline, size, text),
        width: WIDTH,
        height: 1.85 * size,
    }
}
