//! Small pieces of SVG.

use crate::picture::shape::Point;
use crate::words::{joined, printable};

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

pub fn path(points: impl IntoIterator<Item = Point>) -> String {
    format!(
        "M{}",
        joined(
            points
                .into_iter()
                .map(|Point { x, y }| format!("{x:.1} {y:.1}")),
            "L"
        )
    )
}
