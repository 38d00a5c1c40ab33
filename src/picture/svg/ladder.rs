//! A ladder.

use super::markup::path;
use crate::picture::shape::Axis;

pub fn ladder(axis: Axis) -> String {
    const HALF_WIDTH: f64 = 10.0;
    // The cap on rungs keeps the file in proportion to the number of jumps.
    let gap = axis.rung_gap((axis.length / 80.0).max(19.0));
    let rungs = (0..(axis.length / gap).round() as u32).map(|rung| (f64::from(rung) + 0.5) * gap);
    let rungs: String = rungs
        .map(|along| path([axis.at(along, -HALF_WIDTH), axis.at(along, HALF_WIDTH)]))
        .collect();
    let rails = [-HALF_WIDTH, HALF_WIDTH]
        .map(|side| path([axis.at(0.0, side), axis.at(axis.length, side)]))
        .concat();
    [
        (&rungs, "#3a2410", 5.0),
        (&rungs, "#efc88a", 2.6),
        (&rails, "#3a2410", 6.5),
        (&rails, "#e0a95a", 3.8),
    ]
    .map(|(d, colour, width)| {
        format!(r#"<path class="wood" d="{d}" stroke="{colour}" stroke-width="{width}"/>"#)
    })
    .concat()
}
