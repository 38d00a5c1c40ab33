//! Lines of box-drawing characters, which join up wherever they meet.

use std::collections::BTreeMap;

use super::Cell;

const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;

/// The character for each sum of the sides on which a line goes on.
const THIN: [char; 16] = [
    '·', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼',
];
const HEAVY: [char; 16] = [
    '·', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋',
];

/// Every cell on the way through the corners. It goes across first, and then up or down.
pub fn cells_through(corners: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for corner in corners {
        while cells.last() != Some(&corner) {
            cells.push(match cells.last() {
                None => corner,
                Some(last) if last.x != corner.x => last.moved((corner.x - last.x).signum(), 0),
                Some(last) => last.moved(0, (corner.y - last.y).signum()),
            });
        }
    }
    cells
}

#[derive(Default)]
pub struct Strokes {
    joints: BTreeMap<Cell, Joint>,
}

#[derive(Default)]
struct Joint {
    sides: usize,
    is_strong: bool,
}

/// One character of a line.
pub struct Stroke {
    pub cell: Cell,
    /// A strong line passes through it.
    pub is_strong: bool,
    pub thin: char,
    pub heavy: char,
}

impl Strokes {
    /// Adds a line through cells of which each is next to the last.
    pub fn add(&mut self, cells: &[Cell], is_strong: bool) {
        for pair in cells.windows(2) {
            for (cell, next) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                let joint = self.joints.entry(cell).or_default();
                joint.is_strong |= is_strong;
                joint.sides |= match (next.x - cell.x, next.y - cell.y) {
                    (-1, _) => LEFT,
                    (1, _) => RIGHT,
                    (_, -1) => UP,
                    _ => DOWN,
                };
            }
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Stroke> {
        self.joints.iter().map(|(&cell, joint)| Stroke {
            cell,
            is_strong: joint.is_strong,
            thin: THIN[joint.sides],
            heavy: HEAVY[joint.sides],
        })
    }
}
