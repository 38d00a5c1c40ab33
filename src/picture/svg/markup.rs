//! Small pieces of SVG.

use super::palette::{INK, ROUTE};
use crate::picture::shape::Point;
use crate::words::{joined, printable};

/// Makes a user's text safe to put between tags.
pub fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// Text with a white edge, which keeps it legible over a snake or a ladder.
pub fn haloed(class: &str, x: f64, y: f64, text: &str) -> String {
    format!(
        r#"<text class="{class} halo" x="{x}" y="{y}">{text}</text><text class="{class}" x="{x}" y="{y}">{text}</text>"#
    )
}

/// The `d` attribute of a path that joins the points with straight lines.
pub fn path(points: impl IntoIterator<Item = Point>) -> String {
    let pairs = points
        .into_iter()
        .map(|Point { x, y }| format!("{x:.1} {y:.1}"));
    format!("M{}", joined(pairs, "L"))
}

/// Draws along a path with a round pen.
pub fn stroke(path: &str, colour: &str, width: f64) -> String {
    format!(r#"<path class="pen" d="{path}" stroke="{colour}" stroke-width="{width}"/>"#)
}

pub fn group(class: &str, contents: &str) -> String {
    format!("<g class=\"{class}\">{contents}</g>\n")
}

/// A throw's number in a ring. The board and the list use the same one, so that they match.
pub fn badge(Point { x, y }: Point, radius: f64, number: usize) -> String {
    let digits = number.to_string().len() as f64;
    let size = radius * (2.2 / digits).min(1.25);
    let ring = radius / 5.0;
    let contents = format!(
        r##"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{INK}" stroke="{ROUTE}" stroke-width="{ring:.1}"/><text class="on-ink" x="{x:.1}" y="{y:.1}" dy=".36em" font-size="{size:.1}">{number}</text>"##,
    );
    group("badge", &contents)
}

/// One line of text. `class` may make it `bold`, and align it by its `middle`.
pub fn text(class: &str, x: f64, y: f64, size: f64, words: &str) -> String {
    format!(
        r#"<text class="{class}" x="{x:.1}" y="{y:.1}" font-size="{size:.1}">{}</text>"#,
        escaped(words)
    )
}

/// A box with rounded corners and a dark edge, drawn from its top left corner.
pub fn rounded_box(
    Point { x, y }: Point,
    width: f64,
    height: f64,
    fill: &str,
    edge: f64,
) -> String {
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="4" fill="{fill}" stroke="{INK}" stroke-width="{edge}"/>"#
    )
}
