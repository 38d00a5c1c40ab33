//! What a lesson writes on squares: brute force's counts, and the square that was passed over.

use super::look::{DIGIT_WIDTH, Look};
use super::markup::{Face, group};
use super::squares;
use crate::board::Square;
use crate::picture::geometry::SQUARE_HEIGHT;
use crate::picture::scene::Scene;

/// A larger word would hide the line, which runs just above it.
const LARGEST_FONT: f64 = 26.0;

pub fn count(look: &Look, scene: &Scene<'_>, square: Square) -> String {
    let Some(count) = scene.count_on(square) else {
        return String::new();
    };
    let palette = look.palette;
    // On a small square the count stands in for the line's badge.
    let face = if scene.line_stops_on(square) {
        Face::of_badge(palette)
    } else {
        Face {
            fill: palette.page,
            edge: palette.page,
            text: palette.strong,
        }
    };
    group("count", &tag(look, square, face, &count))
}

pub fn passed_over(look: &Look, scene: &Scene<'_>) -> String {
    let Some((square, word)) = scene
        .passed_over()
        .filter(|&(square, _)| look.window.shows(square))
    else {
        return String::new();
    };
    let colour = look.palette.warning;
    let face = Face {
        fill: colour,
        edge: colour,
        text: look.palette.page,
    };
    let frame = squares::heavy_frame(look, square, colour);
    group("passed-over", &(frame + &tag(look, square, face, word)))
}

/// Words in a box at the bottom left of a square, which is where a jump's label would go.
fn tag(look: &Look, square: Square, face: Face, words: &str) -> String {
    let letters = DIGIT_WIDTH * words.chars().count() as f64 + 0.3;
    let size = look
        .font
        .min(LARGEST_FONT)
        .min((look.square_width - 4.0) / letters);
    let (width, height) = (letters * size, 1.1 * size);
    let corner = look.grid().corner(square);
    let centre = corner.moved(2.0 + width / 2.0, SQUARE_HEIGHT - 2.0 - height / 2.0);
    face.tag(centre, (width, height), size, words)
}
