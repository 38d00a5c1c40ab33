//! The board with everything on it, painted in layers from the back to the front.

use std::collections::BTreeSet;

use super::grid::Grid;
use super::line::{self, Line, Stops};
use super::page::Part;
use super::palette::Emphasis;
use super::snake::{Obstacle, Skin, Snake};
use super::{arrows, ladder, squares};
use crate::board::{Jump, Square};
use crate::picture::scene::{Scene, Subject};
use crate::picture::shape::{Axis, Point};

/// How far a snake's backbone keeps from another's head, or from a badge.
const CLEARANCE: f64 = 32.0;
/// A snake on the route keeps further from the route's stations, or the two would run together.
const ROUTE_CLEARANCE: f64 = 58.0;

pub fn draw(scene: &Scene<'_>) -> Part {
    let grid = Grid {
        rules: scene.board.rules(),
    };
    let all_squares = 1..=scene.board.squares();
    let stops = Stops::new(scene);
    let jumps = JumpLayers::new(grid, scene, &stops);
    let line = Line::new(grid, scene, &stops);

    let mut svg = String::new();
    for square in all_squares.clone() {
        svg += &squares::tile(grid, square, scene);
    }
    svg += &squares::frame_of_expanding(grid, scene);
    svg += &jumps.off_route;
    svg += &jumps.on_route;
    svg += &line.rolls();
    svg += &line.arrowheads();
    svg += &jumps.heads;
    svg += &arrows::draw(grid, &scene.tried());
    svg += &line::stations(grid, scene);
    if scene.board.start() == 0 {
        svg += &squares::start_tab(grid, scene.role(0));
    }
    // The numbers come last, so that nothing hides one.
    for square in all_squares {
        svg += &squares::labels(grid, square, scene);
    }
    Part {
        svg,
        width: grid.width(),
        height: grid.height(),
    }
}

/// The snakes and ladders, sorted by how near the front they are painted.
#[derive(Default)]
struct JumpLayers {
    off_route: String,
    on_route: String,
    heads: String,
}

impl JumpLayers {
    fn new(grid: Grid, scene: &Scene<'_>, stops: &Stops) -> Self {
        let mut layers = Self::default();
        let (ladders, snakes) = scene.board.ladders_and_snakes();
        for jump in ladders {
            let emphasis = emphasis(scene, stops, jump);
            let axis = Axis::new(grid.anchor(jump.from), grid.anchor(jump.to));
            layers.add(emphasis, &ladder::draw(axis, emphasis));
        }
        for (index, jump) in snakes.into_iter().enumerate() {
            let emphasis = emphasis(scene, stops, jump);
            let axis = Axis::new(head_place(grid, scene, stops, jump), grid.anchor(jump.to));
            let mut snake = Snake::new(axis, Skin::new(emphasis, index));
            snake.bend_around(&obstacles(grid, scene, stops, jump, snake.spine()));
            layers.add(emphasis, &snake.body());
            layers.heads += &snake.head();
        }
        layers
    }

    fn add(&mut self, emphasis: Emphasis, svg: &str) {
        if emphasis == Emphasis::Route {
            self.on_route += svg;
        } else {
            self.off_route += svg;
        }
    }
}

fn emphasis(scene: &Scene<'_>, stops: &Stops, jump: Jump) -> Emphasis {
    // The snakes that block the way are the reason for a dead end, so they keep their colours.
    let dead_end = scene.answer().and_then(|answer| answer.dead_end());
    let blocks_the_way = dead_end.is_some_and(|dead_end| dead_end.snakes.contains(&jump));
    if stops.takes(jump) {
        Emphasis::Route
    } else if blocks_the_way || matches!(scene.subject, Subject::Nothing) {
        Emphasis::FullColour
    } else {
        Emphasis::Quiet
    }
}

/// A quiet snake keeps its head above the track, so that a roll which passes it stays unbroken.
fn head_place(grid: Grid, scene: &Scene<'_>, stops: &Stops, snake: Jump) -> Point {
    if emphasis(scene, stops, snake) == Emphasis::Quiet {
        grid.inside(snake.from, 61.0, 20.0)
    } else {
        grid.anchor(snake.from)
    }
}

/// The other snakes' heads and the route's stations that lie near a snake's backbone.
fn obstacles(
    grid: Grid,
    scene: &Scene<'_>,
    stops: &Stops,
    snake: Jump,
    spine: &[Point],
) -> Vec<Obstacle> {
    let from_stations = if stops.takes(snake) {
        ROUTE_CLEARANCE
    } else {
        CLEARANCE
    };
    let mut obstacles = Vec::new();
    for square in squares_near(grid, spine) {
        if square == snake.from || square == snake.to {
            continue;
        }
        if let Some(other) = scene.board.jump_from(square)
            && !other.is_ladder()
        {
            obstacles.push(Obstacle {
                centre: head_place(grid, scene, stops, other),
                clearance: CLEARANCE,
            });
        }
        if stops.touches(square) {
            obstacles.push(Obstacle {
                centre: grid.anchor(square),
                clearance: from_stations,
            });
        }
    }
    obstacles
}

fn squares_near(grid: Grid, points: &[Point]) -> BTreeSet<Square> {
    let mut squares = BTreeSet::new();
    for point in points {
        for x in [point.x - CLEARANCE, point.x + CLEARANCE] {
            for y in [point.y - CLEARANCE, point.y + CLEARANCE] {
                squares.extend(grid.square_at(Point { x, y }));
            }
        }
    }
    squares
}
