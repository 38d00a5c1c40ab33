//! A snake.

use super::markup::path;
use crate::picture::shape::{Axis, Point};

pub fn snake(axis: Axis, skin: &str) -> String {
    let bend_length = (axis.length / 16.0).max(62.0);
    let spine = |along: f64| axis.spine(along, bend_length, 14.0);
    let heading = |along: f64| Axis::new(spine(along), spine(along + 1.0));
    let steps = (axis.length / 5.0).clamp(16.0, 160.0) as u32;
    let places = || (0..=steps).map(|step| axis.length * f64::from(step) / f64::from(steps));
    let flank = |side: f64| {
        move |along: f64| heading(along).at(0.0, side * (0.6 + 7.0 * axis.girth(along, 110.0)))
    };
    let body = path(
        places()
            .map(flank(1.0))
            .chain(places().rev().map(flank(-1.0))),
    );
    let spots = path(
        places()
            .take_while(|&along| axis.girth(along, 110.0) > 0.45)
            .map(spine),
    );

    let (Point { x, y }, behind) = (spine(0.0), spine(8.0));
    let angle = (y - behind.y).atan2(x - behind.x).to_degrees();
    let head = format!(
        r##"<g transform="translate({x:.1} {y:.1}) rotate({angle:.0})"><path d="M12 0h8l5 -4m-5 4l5 4" fill="none" stroke="#a01010" stroke-width="1.8" stroke-linecap="round"/><path d="M-11 0C-11 -15 15 -11 15 0C15 11 -11 15 -11 0Z" fill="{skin}" stroke="#111" stroke-width="1.5"/>{}</g>"##,
        [-5, 5].map(|y| format!(r##"<circle cx="3" cy="{y}" r="3.3" fill="#fff"/><circle cx="4" cy="{y}" r="1.7"/>"##)).concat()
    );
    format!(
        r##"<path d="{body}Z" fill="{skin}" stroke="#111" stroke-width="1.5" stroke-linejoin="round"/><path d="{spots}" fill="none" stroke="#fff3c4" stroke-width="4" stroke-linecap="round" stroke-dasharray="1 11"/>{head}"##
    )
}
