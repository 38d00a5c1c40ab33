//! Small pieces of SVG.
//!
//! Text is placed by `y` alone, because LibreOffice ignores `dy`.

use crate::picture::geometry::Point;
use crate::picture::palette::{Colour, INK, Palette};
use crate::playback::Distance;
use crate::words::{cost_label, joined, printable};

/// The rules that every picture needs.
pub const STYLE: &str = "text{font-family:'DejaVu Sans',Verdana,sans-serif}\
.bold{font-weight:bold}.middle{text-anchor:middle}.end{text-anchor:end}.faint{fill:#666}\
.code{font-family:'DejaVu Sans Mono',Consolas,monospace}\
.pen{fill:none;stroke-linecap:round;stroke-linejoin:round}";

/// A digit's middle is this share of the font's size above its baseline.
pub const HALF_DIGIT: f64 = 0.36;

/// Makes a user's text safe to put between tags.
pub fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// The `d` attribute of a path that joins the points with straight lines.
pub fn path(points: impl IntoIterator<Item = Point>) -> String {
    let pairs = points
        .into_iter()
        .map(|Point { x, y }| format!("{x:.1} {y:.1}"));
    format!("M{}", joined(pairs, "L"))
}

/// Draws along a path with a round pen.
pub fn stroke(path: &str, colour: Colour, width: f64) -> String {
    format!(r#"<path class="pen" d="{path}" stroke="{colour}" stroke-width="{width:.1}"/>"#)
}

/// Fills a path, and draws its edge.
pub fn shape(path: &str, fill: Colour, edge_colour: Colour, edge: f64) -> String {
    format!(
        r#"<path d="{path}Z" fill="{fill}" stroke="{edge_colour}" stroke-width="{edge:.1}" stroke-linejoin="round"/>"#
    )
}

pub fn dot(Point { x, y }: Point, radius: f64, fill: Colour) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#)
}

pub fn group(class: &str, contents: &str) -> String {
    format!("<g class=\"{class}\">{contents}</g>\n")
}

/// The colours of a numeral in a ring or a box.
#[derive(Clone, Copy)]
pub struct Face {
    pub fill: Colour,
    pub edge: Colour,
    pub text: Colour,
}

impl Face {
    pub fn solid(fill: Colour, text: Colour) -> Self {
        Self {
            fill,
            edge: fill,
            text,
        }
    }

    /// The route's badges. The board and the list of throws use the same, so that they match.
    pub fn of_badge(palette: &Palette) -> Self {
        let is_route_inside = palette.badge == palette.route;
        Self {
            fill: palette.badge,
            edge: if is_route_inside {
                palette.outline
            } else {
                palette.route
            },
            text: palette.on_badge,
        }
    }

    /// A number of throws in a ring. A cost has a box instead, since it is longer.
    pub fn distance(self, centre: Point, radius: f64, distance: Distance) -> String {
        let Distance::Cost(cost) = distance else {
            return self.disc(centre, radius, distance);
        };
        let (label, size) = (cost_label(cost), 1.4 * radius);
        let width = 0.72 * size * label.len() as f64 + 0.5 * radius;
        self.tag(centre, (width, 2.0 * radius), size, &label)
    }

    /// A number in a ring.
    pub fn disc(self, centre: Point, radius: f64, numeral: impl ToString) -> String {
        let digits = numeral.to_string();
        let size = radius * (2.2 / digits.len() as f64).min(1.45);
        dot(centre, 1.09 * radius, self.edge)
            + &dot(centre, 0.93 * radius, self.fill)
            + &centred(centre, size, self.text, &digits)
    }

    /// A box with round corners and words in its middle.
    pub fn tag(self, centre: Point, (width, height): (f64, f64), size: f64, words: &str) -> String {
        let Self { fill, edge, text } = self;
        let Point { x, y } = centre.moved(-width / 2.0, -height / 2.0);
        let (round, edge_width) = (0.25 * height, 0.07 * height);
        format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{round:.1}" fill="{fill}" stroke="{edge}" stroke-width="{edge_width:.1}"/>{}"#,
            centred(centre, size, text, words)
        )
    }

    /// What a throw costs, in the place of its die.
    pub fn cost(self, centre: Point, side: f64, cost: u32) -> String {
        let (label, size) = (cost_label(cost), 0.75 * side);
        let width = 0.72 * size * label.len() as f64 + 0.2 * side;
        group("cost", &self.tag(centre, (width, side), size, &label))
    }

    /// The face of a die. A roll above six has no pattern of spots, and is shown as a number.
    pub fn die(self, centre: Point, side: f64, roll: u32) -> String {
        // The places of the spots, in reading order on a grid of three by three.
        const SPOTS: [&[u8]; 6] = [
            &[4],
            &[2, 6],
            &[2, 4, 6],
            &[0, 2, 6, 8],
            &[0, 2, 4, 6, 8],
            &[0, 2, 3, 5, 6, 8],
        ];
        let Some(spots) = SPOTS.get(roll as usize - 1) else {
            let digits = roll.to_string();
            let size = side * (1.25 / digits.len() as f64).min(0.8);
            return group("die", &self.tag(centre, (side, side), size, &digits));
        };
        let mut die = self.tag(centre, (side, side), side, "");
        for &spot in *spots {
            let offset = |place: u8| 0.26 * side * (f64::from(place) - 1.0);
            let middle = centre.moved(offset(spot % 3), offset(spot / 3));
            die += &dot(middle, 0.105 * side, self.text);
        }
        group("die", &die)
    }
}

/// Bold words with their middle on a point.
pub fn centred(Point { x, y }: Point, size: f64, colour: Colour, words: &str) -> String {
    if words.is_empty() {
        return String::new();
    }
    let y = y + HALF_DIGIT * size;
    format!(
        r#"<text class="bold middle" x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}">{}</text>"#,
        escaped(words)
    )
}

/// One line of text on paper. `class` may make it `bold` or `faint`, and align it by its `middle`
/// or its `end`.
pub fn text(class: &str, x: f64, y: f64, size: f64, words: &str) -> String {
    format!(
        r#"<text class="{class}" x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{INK}">{}</text>"#,
        escaped(words)
    )
}

/// A box with rounded corners and a dark edge, drawn from its top left corner.
pub fn rounded_box(
    Point { x, y }: Point,
    width: f64,
    height: f64,
    fill: Colour,
    edge: f64,
) -> String {
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="4" fill="{fill}" stroke="{INK}" stroke-width="{edge}"/>"#
    )
}
