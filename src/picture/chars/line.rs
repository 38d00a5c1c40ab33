//! Draws the route as one line, like a metro map.
//!
//! A roll runs along the squares that it passes over and turns at the end of a row, and each
//! stop has a numbered badge. The jumps are drawn last, after any rolls that the search is
//! trying, so that they can go round the rest.

use std::collections::HashMap;

use super::{Cell, Charset, Grid, Ink, Picture, Side, jumps, rolls};
use crate::board::{Square, Throw};
use crate::picture::scene::{Scene, Token};

pub(super) fn draw(picture: &mut Picture, scene: &Scene<'_>) {
    let grid = picture.grid;
    let throws = throws_in_view(&grid, scene);
    let paths: Vec<Vec<Cell>> = throws
        .iter()
        .map(|&(_, throw)| roll_path(&grid, throw))
        .collect();
    for (cell, sides) in joins(&paths) {
        picture.put(cell, box_symbol(&sides), Ink::Line);
    }
    for &(_, throw) in &throws {
        if let Some(jump) = throw.jump() {
            jumps::draw_start(picture, jump);
        }
    }
    for &(number, throw) in &throws {
        draw_badge(picture, throw.from, number - 1);
        draw_badge(picture, throw.to, number);
    }
    for (&(_, throw), path) in throws.iter().zip(&paths) {
        draw_arrowhead(picture, path, throw);
    }
    rolls::draw(picture, scene);
    for (_, throw) in throws {
        if let Some(jump) = throw.jump()
            && (grid.shows(jump.from) || grid.shows(jump.to))
        {
            jumps::draw_body(picture, jump, stop_cell(&grid, jump.to));
        }
    }
}

/// The throws that touch a square in view, each with its number.
fn throws_in_view(grid: &Grid, scene: &Scene<'_>) -> Vec<(usize, Throw)> {
    let columns = grid.rules.columns();
    let rows_in_view = grid.corner.row * columns..=(grid.corner.row + grid.rows) * columns;
    // Comparing numbers is quick, and rules out nearly all of a long route.
    let is_near = |throw: &Throw| {
        rows_in_view.contains(&throw.to)
            || throw.from <= *rows_in_view.end() && throw.landed >= *rows_in_view.start()
    };
    let is_in_view = |throw: &Throw| {
        grid.shows(throw.to) || (throw.from..=throw.landed).any(|square| grid.shows(square))
    };
    let numbered = (scene.throws_before_line() + 1..).zip(scene.line().iter().copied());
    numbered
        .filter(|(_, throw)| is_near(throw) && is_in_view(throw))
        .collect()
}

/// Where the line stops on a square. Square 0 is the tab below the board.
pub(super) fn stop_cell(grid: &Grid, square: Square) -> Cell {
    if square == 0 {
        grid.top_left(1).moved(0, grid.square_height)
    } else if grid.square_height == 1 {
        grid.number_end(square)
    } else {
        grid.middle(square)
    }
}

/// The cells from where a roll starts to where it lands.
fn roll_path(grid: &Grid, throw: Throw) -> Vec<Cell> {
    let end = match throw.jump() {
        Some(jump) => grid.jump_anchor(jump.from),
        None => stop_cell(grid, throw.to),
    };
    lane_path(grid, throw.from, throw.landed, end)
}

/// Follows the squares' own order from `from` to the cell `end`, which is in square `to`.
pub(super) fn lane_path(grid: &Grid, from: Square, to: Square, end: Cell) -> Vec<Cell> {
    let mut path = vec![stop_cell(grid, from)];
    if from == 0 {
        extend(&mut path, grid.lane(1));
    }
    for square in from.max(1)..to {
        let (lane, next_lane) = (grid.lane(square), grid.lane(square + 1));
        if next_lane.y != lane.y {
            let runs_right = grid.rules.runs_right(square);
            let edge = if runs_right { grid.square_width - 1 } else { 0 };
            extend(&mut path, next_lane.moved(edge, 0));
        }
    }
    extend(&mut path, end);
    path
}

/// Goes across and then up or down, a cell at a time.
pub(super) fn extend(path: &mut Vec<Cell>, goal: Cell) {
    while let Some(&last) = path.last().filter(|&&last| last != goal) {
        path.push(last.beside(last.side_towards(goal)));
    }
}

/// For each cell of the paths, the sides on which they go on. Paths that meet are merged.
pub(super) fn joins(paths: &[Vec<Cell>]) -> HashMap<Cell, Vec<Side>> {
    let mut joins: HashMap<Cell, Vec<Side>> = HashMap::new();
    for pair in paths.iter().flat_map(|path| path.windows(2)) {
        joins
            .entry(pair[0])
            .or_default()
            .push(pair[0].side_towards(pair[1]));
        joins
            .entry(pair[1])
            .or_default()
            .push(pair[1].side_towards(pair[0]));
    }
    joins
}

fn box_symbol(sides: &[Side]) -> char {
    let [up, down, left, right] = Side::ALL.map(|side| sides.contains(&side));
    match (up, down, left, right) {
        (false, false, _, _) => '━',
        (_, _, false, false) => '┃',
        (false, true, false, true) => '┏',
        (false, true, true, false) => '┓',
        (true, false, false, true) => '┗',
        (true, false, true, false) => '┛',
        _ => '╋',
    }
}

/// Points at the stop or the jump where a roll lands, from the last cell that is plain line.
fn draw_arrowhead(picture: &mut Picture, path: &[Cell], throw: Throw) {
    let anchor = picture.grid.jump_anchor(throw.landed);
    let is_jump_start =
        |cell: Cell| throw.jump().is_some() && [anchor, anchor.beside(Side::Right)].contains(&cell);
    for pair in path.windows(2).rev() {
        let is_in_view = picture.grid.index_of(pair[0]).is_some();
        if is_in_view && (picture.ink_at(pair[0]) != Some(Ink::Line) || is_jump_start(pair[0])) {
            continue;
        }
        // An arrow that points up would read as a ladder's label.
        match pair[0].side_towards(pair[1]) {
            Side::Left => picture.put(pair[0], '◄', Ink::Line),
            Side::Right => picture.put(pair[0], '►', Ink::Line),
            Side::Up | Side::Down => {}
        }
        return;
    }
}

fn draw_badge(picture: &mut Picture, square: Square, number: usize) {
    let grid = picture.grid;
    if square == 0 || !grid.shows(square) {
        return;
    }
    if grid.square_height == 1 {
        return draw_badge_beside_number(picture, square, number);
    }
    let digits = number.to_string();
    let text = if number == 0 {
        "Start".into()
    } else if picture.charset == Charset::Unstyled {
        format!("(#{digits})")
    } else if digits.len() as i32 + 4 <= grid.square_width {
        format!(" {digits} ")
    } else {
        format!(" {digits}")
    };
    picture.write(
        grid.middle(square).moved(-(text.len() as i32) / 2, 0),
        &text,
        Ink::Badge,
    );
}

/// A square that is one row high has only the gap between two numbers for its badge.
fn draw_badge_beside_number(picture: &mut Picture, square: Square, number: usize) {
    let grid = picture.grid;
    let start = grid.number_end(square);
    let next_number = grid.number_start(square).x + grid.square_width;
    let room = (next_number.min(grid.width()) - start.x) as usize;
    let text = if number == 0 {
        "S".into()
    } else {
        number.to_string()
    };
    picture.light_number(square);
    if text.len() <= room {
        picture.write(
            start,
            &format!("{text:^0$}", room.min(text.len() + 2)),
            Ink::Badge,
        );
    } else {
        picture.put(start, '•', Ink::Badge);
    }
}

pub(super) fn draw_token(picture: &mut Picture, token: Token) {
    let grid = picture.grid;
    let cell = match token {
        Token::On(square) => stop_cell(&grid, square),
        Token::Jumping { jump, progress } => {
            let Some(path) = picture.jump_paths.get(&jump.from) else {
                return;
            };
            path[(progress * (path.len() - 1) as f32).round() as usize]
        }
    };
    for (right, symbol) in (-1..).zip(" ● ".chars()) {
        if picture.number_at(cell.moved(right, 0)).is_none() {
            picture.put(cell.moved(right, 0), symbol, Ink::Token);
        }
    }
}
