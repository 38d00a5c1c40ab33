//! Finds a way across a picture that has few bends and keeps clear of what is drawn there.
//!
//! This is a shortest-path search too, but its steps have different costs, so it is A* and
//! not BFS.

use pathfinding::prelude::astar;

use super::{Cell, Ink, Picture, Side};

/// A cell is twice as tall as it is wide.
const ACROSS: u32 = 2;
const UP_OR_DOWN: u32 = 4;
const BEND: u32 = 9;
const ALONGSIDE_A_LINE: u32 = 3;
const CROSSING_A_LINE: u32 = 24;
const BEHIND_A_NUMBER: u32 = 30;
const THROUGH_A_BADGE: u32 = 90;
const OUT_OF_VIEW: u32 = 60;

/// A cell, and the side that the way was heading for when it came into that cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    cell: Cell,
    heading: Option<Side>,
}

/// The cells from `start` to the first cell of the badge at `end`, or to `end` if it has none.
/// An end that is out of view is replaced by the nearest edge.
pub(super) fn find_way(picture: &Picture, start: Cell, end: Cell) -> Vec<Cell> {
    let grid = &picture.grid;
    let (start, end) = (grid.pulled_in(start), grid.pulled_in(end));
    let is_end = |cell: Cell| {
        let is_near = cell.y == end.y && (cell.x - end.x).abs() <= 1;
        cell == end || is_near && picture.ink_at(cell) == Some(Ink::Badge)
    };
    // Staying near the two ends bounds the work on a huge picture.
    let is_allowed = |cell: Cell| {
        let is_between = |at: i32, a: i32, b: i32, margin: i32| {
            (a.min(b) - margin..=a.max(b) + margin).contains(&at)
        };
        grid.pulled_in(cell) == cell
            && is_between(cell.x, start.x, end.x, grid.square_width)
            && is_between(cell.y, start.y, end.y, grid.square_height)
    };
    let steps_from = |&from: &Position| {
        let allowed = Side::ALL
            .into_iter()
            .filter(move |&side| is_allowed(from.cell.beside(side)));
        allowed.map(move |side| {
            let cell = from.cell.beside(side);
            let obstacles = if is_end(cell) {
                0
            } else {
                obstacles(picture, cell, side)
            };
            (
                Position {
                    cell,
                    heading: Some(side),
                },
                step_cost(from, side) + obstacles,
            )
        })
    };
    let least_cost = |at: &Position| {
        ACROSS * at.cell.x.abs_diff(end.x).saturating_sub(1)
            + UP_OR_DOWN * at.cell.y.abs_diff(end.y)
    };
    let first = Position {
        cell: start,
        heading: None,
    };
    match astar(&first, steps_from, least_cost, |at| is_end(at.cell)) {
        Some((way, _)) => way.into_iter().map(|position| position.cell).collect(),
        None => vec![start],
    }
}

fn step_cost(from: Position, side: Side) -> u32 {
    let length = if side.is_vertical() {
        UP_OR_DOWN
    } else {
        ACROSS
    };
    let is_bend = from.heading.is_some_and(|heading| heading != side);
    if is_bend { length + BEND } else { length }
}

fn obstacles(picture: &Picture, cell: Cell, heading: Side) -> u32 {
    let is_line = |side: Side| {
        matches!(
            picture.ink_at(cell.beside(side)),
            Some(Ink::Line | Ink::Solid | Ink::Badge)
        )
    };
    let nearby = if heading.is_vertical() {
        // An upright stretch is two cells wide.
        obstacle(picture, cell.beside(Side::Right)) / 2
    } else if is_line(Side::Up) || is_line(Side::Down) {
        ALONGSIDE_A_LINE
    } else {
        0
    };
    obstacle(picture, cell) + nearby
}

fn obstacle(picture: &Picture, cell: Cell) -> u32 {
    if picture.grid.index_of(cell).is_none() {
        return OUT_OF_VIEW;
    }
    match picture.ink_at(cell) {
        None => 0,
        Some(Ink::Number(_) | Ink::NumberOnLine(_)) => BEHIND_A_NUMBER,
        Some(Ink::Badge | Ink::SnakeHead | Ink::Head(_)) => THROUGH_A_BADGE,
        Some(_) => CROSSING_A_LINE,
    }
}
