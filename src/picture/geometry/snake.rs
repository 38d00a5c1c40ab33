//! A snake winds about the straight line from its head to its tail.
//!
//! Its shape depends on the board alone, so it keeps still when the route changes.

use std::collections::{BTreeSet, HashMap};
use std::f64::consts::PI;

use super::{Axis, Grid, Point};
use crate::board::{Board, Jump};
use crate::picture::palette::SNAKE_COLOURS;
use crate::picture::scene::Emphasis;

const BEND_LENGTH: f64 = 85.0;
/// How far a bend strays from the straight line.
const SWAY: f64 = 14.0;
const BONES_IN_A_BEND: f64 = 14.0;
/// The body thins over this length.
const TAIL_LENGTH: f64 = 130.0;
/// How far a backbone keeps from another snake's head.
const CLEARANCE: f64 = 32.0;
/// The larger this is, the more gently a body bends around a head.
const ARCH_WIDTH: f64 = 85.0;
/// A snake that lies along a row takes this length to get down to the row's bottom edge.
const SINKING_LENGTH: f64 = 42.0;

pub struct Snake {
    pub jump: Jump,
    pub emphasis: Emphasis,
    /// Which of the palette's snake colours it has.
    pub colour: usize,
    /// The backbone from the head to the tail, as far as it can be in view.
    pub spine: Vec<Bone>,
    axis: Axis,
}

#[derive(Debug, Clone, Copy)]
pub struct Bone {
    pub point: Point,
    /// The body's thickness here: 1 behind the head, and 0 at the tip of the tail.
    pub girth: f64,
}

impl Snake {
    pub fn new(grid: &Grid, board: &Board, jump: Jump, emphasis: Emphasis) -> Self {
        let head = grid.head(jump.from);
        let axis = Axis::new(head, grid.end_of(jump, head));
        let mut snake = Self {
            jump,
            emphasis,
            colour: jump.from as usize % SNAKE_COLOURS,
            spine: winding(grid, axis),
            axis,
        };
        if lies_along_a_row(grid, jump) {
            snake.sink_to(grid.station(jump.from).y + grid.spots.side_track);
        } else {
            snake.bend_around(&snake.heads_in_the_way(grid, board));
        }
        snake
    }

    /// Where a piece is that has slid this share of the way down.
    pub fn point_at(&self, share: f64) -> Point {
        let along = share * self.axis.length;
        let is_reached = |bone: &&Bone| self.axis.along(bone.point) >= along;
        let bone = self.spine.iter().find(is_reached);
        bone.map_or(self.axis.at(along, 0.0), |bone| bone.point)
    }

    /// Moves the body down to the level `y`, where it is clear of the numbers and of the line.
    /// Its ends stay where they are.
    fn sink_to(&mut self, y: f64) {
        let axis = self.axis;
        for bone in &mut self.spine {
            let along = axis.along(bone.point);
            let from_end = along.min(axis.length - along).max(0.0);
            let depth = (0.5 * PI * (from_end / SINKING_LENGTH).min(1.0)).sin();
            let wave = 0.15 * axis.across(bone.point);
            bone.point.y += depth * (y + wave - bone.point.y);
        }
    }

    fn heads_in_the_way(&self, grid: &Grid, board: &Board) -> Vec<Point> {
        let mut squares = BTreeSet::new();
        for bone in &self.spine {
            squares.extend(around(bone.point, CLEARANCE).map(|point| grid.square_at(point)));
        }
        let jumps = squares
            .into_iter()
            .filter_map(|square| board.jump_from(square?));
        let other_snakes = jumps.filter(|&jump| !jump.is_ladder() && jump != self.jump);
        other_snakes.map(|snake| grid.head(snake.from)).collect()
    }

    /// Pushes the body to one side of each head. Its own ends stay where they are.
    fn bend_around(&mut self, heads: &[Point]) {
        if heads.is_empty() {
            return;
        }
        let last = self.spine.len() - 1;
        for bone in &mut self.spine[1..last] {
            for &head in heads {
                bone.point = pushed_aside(self.axis, bone.point, head);
            }
        }
        // Moving each bone towards its neighbours rounds the corners that the pushes left.
        for _ in 0..6 {
            for index in 1..last {
                let [before, here, after] =
                    [index - 1, index, index + 1].map(|index| self.spine[index].point);
                self.spine[index].point = here.towards(before.towards(after, 0.5), 0.5);
            }
        }
    }
}

/// Whether a straight snake would run across the squares between its ends.
pub fn lies_along_a_row(grid: &Grid, jump: Jump) -> bool {
    jump.from > jump.to + 1 && grid.corner(jump.from).y == grid.corner(jump.to).y
}

/// The backbone bends a whole number of times, so both of its ends are on the axis.
fn winding(grid: &Grid, axis: Axis) -> Vec<Bone> {
    // Longer bends in a huge picture keep its file in proportion to the number of jumps.
    let wanted = BEND_LENGTH.max(grid.diagonal() / 40.0);
    let bend_length = axis.length / (axis.length / wanted).round().max(2.0);
    // The last bend arches upwards, which keeps it off the line that leaves the tail.
    let upwards = if axis.at(0.0, 1.0).y < axis.at(0.0, 0.0).y {
        1.0
    } else {
        -1.0
    };
    let sway = upwards * SWAY.min(bend_length / 4.5);
    let tail_length = TAIL_LENGTH.min(0.6 * axis.length);

    let in_view = grid.stretch_in_view(axis);
    let length = in_view.end - in_view.start;
    let steps = (BONES_IN_A_BEND * length / bend_length).ceil().max(2.0) as u32;
    let bone = |step: u32| {
        let along = in_view.start + length * f64::from(step) / f64::from(steps);
        let left_to_go = (axis.length - along).max(0.0);
        Bone {
            point: axis.at(along, sway * (PI * left_to_go / bend_length).sin()),
            girth: (left_to_go / tail_length).min(1.0).powf(0.7),
        }
    };
    (0..=steps).map(bone).collect()
}

/// Moves a point of the backbone across the axis until it is outside an arch over the head.
fn pushed_aside(axis: Axis, point: Point, head: Point) -> Point {
    let along = axis.along(point);
    let gap = along - axis.along(head);
    let arch = CLEARANCE - gap * gap / ARCH_WIDTH;
    let (here, blocked) = (axis.across(point), axis.across(head));
    // The body passes on the side where the straight line does, which is the shorter way round.
    if blocked > 0.5 {
        axis.at(along, here.min(blocked - arch))
    } else {
        axis.at(along, here.max(blocked + arch))
    }
}

/// The corners of a square that reaches this far from a point.
fn around(point: Point, reach: f64) -> [Point; 4] {
    [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]
        .map(|(right, down)| point.moved(right * reach, down * reach))
}

/// Changes the colour of each snake that would cross an earlier one of the same colour.
/// If it crosses snakes of every colour, it takes the one that it meets least.
pub fn tell_apart(snakes: &mut [Snake]) {
    const PATCH: f64 = 30.0;
    let patch_of = |point: Point| {
        let (x, y) = (point.x / PATCH, point.y / PATCH);
        (x.floor() as i64, y.floor() as i64)
    };
    // Which colours pass through each small patch of the picture.
    let mut patches: HashMap<(i64, i64), [bool; SNAKE_COLOURS]> = HashMap::new();
    for snake in snakes {
        let near = |bone: &Bone| around(bone.point, PATCH / 2.0).map(patch_of);
        let near_patches: BTreeSet<_> = snake.spine.iter().flat_map(near).collect();
        let meetings = |colour: &usize| {
            let met = near_patches.iter().filter_map(|patch| patches.get(patch));
            met.filter(|colours| colours[*colour]).count()
        };
        let choices = (0..SNAKE_COLOURS).map(|shift| (snake.colour + shift) % SNAKE_COLOURS);
        snake.colour = choices.min_by_key(meetings).unwrap_or(snake.colour);
        for bone in &snake.spine {
            patches.entry(patch_of(bone.point)).or_default()[snake.colour] = true;
        }
    }
}
