//! A snake. Its body and its head are drawn apart, so that every head can lie above every body.

use super::look::Look;
use super::markup::{dot, group, path, shape};
use crate::picture::geometry::{Axis, Bone, Point, Snake};
use crate::picture::palette::{Colour, INK, PAPER};
use crate::picture::scene::Emphasis;

struct Skin {
    colour: Colour,
    edge_colour: Colour,
    edge: f64,
    /// Half of the body's width at the neck.
    neck: f64,
    /// Half of the body's width at the tip of the tail.
    tip: f64,
}

impl Skin {
    fn of(look: &Look, snake: &Snake) -> Self {
        let shades = look.palette.snakes[snake.colour];
        let (colour, edge_colour) = look.jump_colours(shades, snake.emphasis);
        let (edge, neck, tip) = match snake.emphasis {
            Emphasis::Quiet => (1.2, 7.0, 0.9),
            Emphasis::Full => (1.5, 8.0, 0.9),
            Emphasis::Focus => (2.2, 8.5, 1.5),
            // The tail stays thick, because the route's line goes on from it.
            Emphasis::Route => (2.2, 9.0, 4.0),
        };
        Self {
            colour,
            edge_colour,
            edge,
            neck,
            tip,
        }
    }
}

pub fn body(look: &Look, snake: &Snake) -> String {
    let skin = Skin::of(look, snake);
    let mut outline = flank(&snake.spine, &skin, 1.0);
    outline.extend(flank(&snake.spine, &skin, -1.0).into_iter().rev());
    let body = shape(&path(outline), skin.colour, skin.edge_colour, skin.edge);

    let thick_part = snake.spine.iter().take_while(|bone| bone.girth > 0.45);
    let back = path(thick_part.map(|bone| bone.point));
    let spots = match snake.emphasis {
        Emphasis::Route => look.palette.outline,
        _ => skin.colour.mixed_with(PAPER, 0.55),
    };
    let markings = format!(
        r#"<path class="pen" d="{back}" stroke="{spots}" stroke-width="4" stroke-dasharray="1 12"/>"#
    );
    group("body", &(body + &markings))
}

/// One edge of the body, from the head to the tail. `side` is 1 or -1.
fn flank(spine: &[Bone], skin: &Skin, side: f64) -> Vec<Point> {
    let across = |bone: Bone| side * (skin.tip + (skin.neck - skin.tip) * bone.girth);
    let mut flank = Vec::new();
    for pair in spine.windows(2) {
        flank.push(Axis::new(pair[0].point, pair[1].point).at(0.0, across(pair[0])));
    }
    if let [.., before, last] = *spine {
        flank.push(Axis::new(last.point, before.point).at(0.0, -across(last)));
    }
    flank
}

/// The head is drawn facing right, and then turned away from the body.
pub fn head(look: &Look, snake: &Snake) -> String {
    let skin = Skin::of(look, snake);
    let (Point { x, y }, behind) = (snake.spine[0].point, snake.spine[2].point);
    let angle = (y - behind.y).atan2(x - behind.x).to_degrees();
    let scale = skin.neck / 7.0;
    let tongue =
        r##"<path class="pen" d="M12 0h6l3 -3m-3 3l3 3" stroke="#d04545" stroke-width="1.8"/>"##;
    let skull = shape(
        "M-11 0C-11 -15 14 -12 14 0C14 12 -11 15 -11 0",
        skin.colour,
        skin.edge_colour,
        skin.edge / scale,
    );
    let eye = |y| dot(Point { x: 2.5, y }, 3.7, PAPER) + &dot(Point { x: 3.5, y }, 2.1, INK);
    let eyes = eye(-4.8) + &eye(4.8);
    format!(
        "<g class=\"head\" transform=\"translate({x:.1} {y:.1}) rotate({angle:.0}) scale({scale:.2})\">{tongue}{skull}{eyes}</g>\n"
    )
}
