//! Draws the graph's edges out of the square that the search is expanding.
//!
//! The rolls share one thin line along the squares ahead. Each leaves it at the square where
//! it lands, follows any jump, and ends in an arrowhead if its square is new, or else a cross.

use super::line::{extend, joins, lane_path};
use super::{Cell, Ink, Picture, Side, router};
use crate::board::Throw;
use crate::lesson::RollResult;
use crate::picture::scene::Scene;

pub(super) fn draw(picture: &mut Picture, scene: &Scene<'_>) {
    let grid = picture.grid;
    let mut tried = scene.tried();
    tried.retain(|&(_, result)| result != RollResult::PastTheEnd);
    // Two rolls can end on one square, and then the new one's arrowhead has to be on top.
    tried.sort_by_key(|&(_, result)| result != RollResult::AlreadySeen);

    let paths: Vec<Vec<Cell>> = tried
        .iter()
        .map(|&(throw, _)| path_to_landing(picture, throw))
        .collect();
    draw_paths(picture, &paths, Ink::NewRoll);
    for &(throw, _) in &tried {
        label_with_roll(picture, throw);
    }
    for (&(throw, result), path) in tried.iter().zip(paths) {
        let ink = if result == RollResult::AlreadySeen {
            Ink::SeenRoll
        } else {
            Ink::NewRoll
        };
        if throw.jump().is_none() {
            draw_end(picture, &path, ink);
        } else if grid.shows(throw.landed) || grid.shows(throw.to) {
            let onward = router::find_way(
                picture,
                grid.number_end(throw.landed),
                grid.number_end(throw.to),
            );
            draw_paths(picture, std::slice::from_ref(&onward), ink);
            mark_jump(picture, throw);
            draw_end(picture, &onward, ink);
        }
    }
}

/// Where a roll leaves the shared line, which is below the cell after the landing's number.
fn branch_point(picture: &Picture, throw: Throw) -> Cell {
    let grid = picture.grid;
    Cell {
        x: grid.number_end(throw.landed).x,
        y: grid.lane(throw.landed).y,
    }
}

fn path_to_landing(picture: &Picture, throw: Throw) -> Vec<Cell> {
    let mut path = lane_path(
        &picture.grid,
        throw.from,
        throw.landed,
        branch_point(picture, throw),
    );
    extend(&mut path, picture.grid.number_end(throw.landed));
    path
}

/// The thin lines pass behind everything that is there already.
fn draw_paths(picture: &mut Picture, paths: &[Vec<Cell>], ink: Ink) {
    for (cell, sides) in joins(paths) {
        if picture.at(cell).is_none() {
            picture.put(cell, thin_symbol(&sides), ink);
        }
    }
}

fn label_with_roll(picture: &mut Picture, throw: Throw) {
    let digits = throw.roll.to_string();
    let runs_right = picture.grid.rules.runs_right(throw.landed);
    let start = branch_point(picture, throw).moved(
        if runs_right {
            -(digits.len() as i32)
        } else {
            1
        },
        0,
    );
    let is_plain_line = |right| {
        picture
            .at(start.moved(right, 0))
            .is_some_and(|glyph| glyph.symbol == '─')
    };
    if (0..digits.len() as i32).all(is_plain_line) {
        picture.write(start, &digits, Ink::NewRoll);
    }
}

fn mark_jump(picture: &mut Picture, throw: Throw) {
    if let Some(jump) = throw.jump() {
        let kind = jump.kind();
        picture.put(
            picture.grid.number_end(jump.from),
            kind.arrow(),
            Ink::Label(jump.from, kind),
        );
    }
}

fn draw_end(picture: &mut Picture, path: &[Cell], ink: Ink) {
    let &[.., before, end] = path else { return };
    let symbol = match before.side_towards(end) {
        _ if ink == Ink::SeenRoll => '×',
        Side::Up => '↑',
        Side::Down => '↓',
        Side::Left => '◄',
        Side::Right => '►',
    };
    picture.put(
        end,
        symbol,
        if ink == Ink::SeenRoll {
            ink
        } else {
            Ink::NewSquare
        },
    );
}

fn thin_symbol(sides: &[Side]) -> char {
    let [up, down, left, right] = Side::ALL.map(|side| sides.contains(&side));
    match (up, down, left, right) {
        (false, false, _, _) => '─',
        (_, _, false, false) => '│',
        (false, true, false, true) => '┌',
        (false, true, true, false) => '┐',
        (true, false, false, true) => '└',
        (true, false, true, false) => '┘',
        (true, false, true, true) => '┴',
        (false, true, true, true) => '┬',
        (true, true, false, true) => '├',
        (true, true, true, false) => '┤',
        (true, true, true, true) => '┼',
    }
}
