//! The route's line, with its arrowheads and its stations.

use super::look::Look;
use super::markup::{Face, dot, group, path, shape, stroke};
use crate::picture::geometry::{Axis, Leg, Plan, Point};

const CORNER_RADIUS: f64 = 16.0;
/// The edge on each side of the line.
const CASING: f64 = 2.2;

pub fn rolls(look: &Look, plan: &Plan) -> String {
    let paths: Vec<String> = plan.legs.iter().map(|leg| rounded(&leg.track)).collect();
    let draw_all = |colour, width| -> String {
        let strokes = paths.iter().map(|path| stroke(path, colour, width));
        strokes.collect()
    };
    let width = look.line_width();
    // All the casing goes under all the colour, so that no seam shows between two rolls.
    let casing = draw_all(look.palette.outline, width + 2.0 * CASING);
    let mut svg = group("casing", &casing) + &group("rolls", &draw_all(look.palette.route, width));
    svg.extend(plan.legs.iter().map(|leg| arrowhead(look, leg)));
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
pub fn stations(look: &Look, plan: &Plan) -> String {
    let (palette, grid) = (look.palette, &plan.grid);
    let plain_dot = |square| {
        let (centre, radius) = (grid.station(square), foot_radius(look));
        dot(centre, radius + CASING, palette.outline) + &dot(centre, radius, palette.route)
    };

    let mut stations = String::new();
    for leg in plan.legs.iter().filter(|it| it.throw.to > it.throw.landed) {
        stations += &plain_dot(leg.throw.landed);
    }
    for tile in &plan.tiles {
        // On a small square, brute force's count takes the badge's place.
        let has_room = look.has_labels() || tile.count.is_none();
        if tile.is_start {
            stations += &plain_dot(tile.square);
        } else if let Some(numeral) = tile.badge.filter(|_| has_room) {
            let (centre, radius) = (grid.station(tile.square), look.badge_radius());
            stations += &group(
                "badge",
                &Face::of_badge(palette).distance(centre, radius, numeral),
            );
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
