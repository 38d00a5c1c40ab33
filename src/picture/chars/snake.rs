//! A snake as a solid body of quarter blocks, with two eyes in its head.

use std::collections::HashSet;

use super::canvas::Behind;
use super::dots::Dots;
use super::{Cell, Charset, Painter};
use crate::picture::geometry::{Bone, Point, Snake};
use crate::picture::scene::Emphasis;

/// Half of the width of the body at the neck, and of the head, in the geometry's units.
const NECK: f64 = 8.0;
const HEAD: f64 = 15.0;

pub fn draw_body(painter: &mut Painter<'_>, snake: &Snake) {
    let unit = painter.cells.unit();
    // On small squares the neck is still two dots wide.
    let neck = NECK.max(0.52 * unit.x);
    let bones = close_together(&snake.spine, unit.x / 4.0);
    let mut dots = Dots::default();
    for bone in &bones {
        stamp(
            &mut dots,
            unit,
            bone.point,
            neck * (0.25 + 0.75 * bone.girth),
        );
    }
    if painter.cells.height > 2 {
        stamp(&mut dots, unit, snake.spine[0].point, HEAD);
    }

    let shades = painter.palette.snakes[snake.colour];
    let style = painter.jump_style(shades, snake.emphasis);
    let behind = match snake.emphasis {
        Emphasis::Route => style.bg(painter.palette.route_tint.0),
        _ => painter.palette.strong.on(shades.quiet),
    };
    let backbone: HashSet<Cell> = bones
        .iter()
        .map(|bone| painter.cells.cell_at(bone.point))
        .collect();
    let symbols: Vec<_> = if painter.charset == Charset::Ascii {
        backbone.iter().map(|&cell| (cell, 'S')).collect()
    } else {
        dots.symbols().collect()
    };
    for (cell, symbol) in symbols {
        // A word over a mere corner of the body does not break it.
        if let Some(glyph) = painter.canvas.put(cell, symbol, style)
            && backbone.contains(&cell)
        {
            glyph.behind = Some(Behind {
                style: behind,
                emphasis: snake.emphasis,
            });
        }
    }
}

pub fn draw_head(painter: &mut Painter<'_>, snake: &Snake) {
    let palette = painter.palette;
    let skin = palette.jump(palette.snakes[snake.colour], snake.emphasis);
    let mut style = palette.block(palette.page, skin);
    if palette.is_mono() && snake.emphasis == Emphasis::Quiet {
        style = style.not_bold().dim();
    }
    let eyes = painter
        .cells
        .cell_at(painter.plan.grid.head(snake.jump.from));
    painter.canvas.write(eyes, "••", style);
}

/// The spine with more bones between its own, so that none is more than `gap` from the next.
fn close_together(spine: &[Bone], gap: f64) -> Vec<Bone> {
    let mut bones = Vec::new();
    for pair in spine.windows(2) {
        let (from, to) = (pair[0].point, pair[1].point);
        let steps = (from.distance_to(to) / gap).ceil() as u32;
        bones.extend((0..steps).map(|step| Bone {
            point: from.towards(to, f64::from(step) / f64::from(steps)),
            girth: pair[0].girth,
        }));
    }
    bones.extend(spine.last());
    bones
}

/// Sets the dot under a point, and those whose middles are within `radius` of it.
fn stamp(dots: &mut Dots, cell: Point, centre: Point, radius: f64) {
    let (width, height) = (cell.x / 2.0, cell.y / 2.0);
    let column = |x: f64| (x / width).floor() as i32;
    let row = |y: f64| (y / height).floor() as i32;
    dots.set(column(centre.x), row(centre.y));
    for y in row(centre.y - radius)..=row(centre.y + radius) {
        for x in column(centre.x - radius)..=column(centre.x + radius) {
            let middle = Point {
                x: (f64::from(x) + 0.5) * width,
                y: (f64::from(y) + 0.5) * height,
            };
            if middle.distance_to(centre) <= radius {
                dots.set(x, y);
            }
        }
    }
}
