//! The route's line, with its arrowheads and its stations.

use super::look::Look;
use super::markup::{Face, dot, group, path, shape, stroke};
use crate::picture::geometry::{Axis, Leg, Plan, Point};
use crate::picture::scene::{Role, Scene};

const CORNER_RADIUS: f64 = 16.0;
/// The edge on each side of the line.
const CASING: f64 = 2.2;

pub fn rolls(look: &Look, scene: &Scene<'_>, plan: &Plan) -> String {
    let paths: Vec<String> = plan.legs.iter().map(|leg| rounded(&leg.track)).collect();
    let draw_all = |colour, width| -> String {
        let strokes = paths.iter().map(|path| stroke(path, colour, width));
        strokes.collect()
    };
    let share = if scene.is_line_thin() { 0.6 } else { 1.0 };
    let width = share * look.line_width();
    // All the casing goes under all the colour, so that no seam shows between two rolls.
    let casing = draw_all(look.palette.outline, width + 2.0 * share * CASING);
    let mut svg = group("casing", &casing) + &group("rolls", &draw_all(look.palette.route, width));
    if !scene.is_line_thin() {
        svg.extend(plan.legs.iter().map(|leg| arrowhead(look, leg)));
    }
    svg
}

/// A path through the points that takes each corner in a curve.
fn rounded(points: &[Point]) -> String {
    let mut d = path(points.first().copied());
    for three in points.windows(3) {
        let corner = three[1];
        let [enter, leave] = [three[0], three[2]].map(|neighbour| {
            let stretch = Axis::new(corner, neighbour);
            stretch.at(CORNER_RADIUS.min(stretch.length / 2.0), 0.0)
        });
        d += &format!(
            "L{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}",
            enter.x, enter.y, corner.x, corner.y, leave.x, leave.y
        );
    }
    if let Some(Point { x, y }) = points.last() {
        d += &format!("L{x:.1} {y:.1}");
    }
    d
}

/// Points at where a roll lands, on the last stretch of its track that has room.
fn arrowhead(look: &Look, leg: &Leg) -> String {
    let length = 2.3 * look.line_width();
    let gap = match leg.throw.jump() {
        Some(_) => foot_radius(look) + 1.0,
        None => 1.1 * look.badge_radius(),
    };
    let mut backwards = leg
        .track
        .windows(2)
        .rev()
        .map(|pair| Axis::new(pair[1], pair[0]));
    let Some(stretch) = backwards.find(|stretch| stretch.length > gap + length + 8.0) else {
        return String::new();
    };
    let outline = path([
        stretch.at(gap, 0.0),
        stretch.at(gap + length, 0.66 * length),
        stretch.at(gap + length, -0.66 * length),
    ]);
    let palette = look.palette;
    group(
        "arrowhead",
        &shape(&outline, palette.route, palette.outline, CASING),
    )
}

/// A numbered badge at each stop, and a plain dot at the start and at the foot of each ladder.
pub fn stations(look: &Look, scene: &Scene<'_>, plan: &Plan) -> String {
    let (palette, grid) = (look.palette, &plan.grid);
    let plain_dot = |square| {
        let (centre, radius) = (grid.station(square), foot_radius(look));
        dot(centre, radius + CASING, palette.outline) + &dot(centre, radius, palette.route)
    };
    let badge = |square, number| {
        // On a small square, brute force's count takes the badge's place.
        if !look.has_labels() && scene.count_on(square).is_some() {
            return String::new();
        }
        let numeral = scene.badge_on(square, number);
        let disc = Face::of_badge(palette).disc(grid.station(square), look.badge_radius(), numeral);
        group("badge", &disc)
    };

    let mut stations = String::new();
    if scene.role(1) == Role::Start {
        stations += &plain_dot(1);
    }
    // A walk back from the finish begins in the middle of the route.
    if let Some(first) = plan.legs.first().filter(|leg| leg.number > 1) {
        stations += &badge(first.throw.from, first.number - 1);
    }
    for leg in &plan.legs {
        if leg.throw.to > leg.throw.landed {
            stations += &plain_dot(leg.throw.landed);
        }
        if !scene.is_line_thin() {
            stations += &badge(leg.throw.to, leg.number);
        }
    }
    stations
}

fn foot_radius(look: &Look) -> f64 {
    1.15 * look.line_width()
}

/// The playing piece, which stands on `place`.
pub fn token(look: &Look, Point { x, y }: Point) -> String {
    const PAWN: &str = "M-13 13Q-13 6 -7 4Q-4 -3 -4 -9A9 9 0 1 1 4 -9Q4 -3 7 4Q13 6 13 13";
    let palette = look.palette;
    let pawn = shape(PAWN, palette.strong, palette.page, 2.5);
    let scale = look.badge_radius() / 13.0;
    format!(r#"<g class="token" transform="translate({x:.1} {y:.1}) scale({scale:.2})">{pawn}</g>"#)
}
