//! A shape made of quarter blocks. A cell holds two dots across and two down.

use std::collections::BTreeMap;

use ratatui::symbols::pixel::QUADRANTS;

use super::Cell;

#[derive(Default)]
pub struct Dots {
    /// One bit for each dot of a cell, in reading order.
    cells: BTreeMap<Cell, usize>,
}

impl Dots {
    pub fn set(&mut self, x: i32, y: i32) {
        let cell = Cell {
            x: x.div_euclid(2),
            y: y.div_euclid(2),
        };
        *self.cells.entry(cell).or_default() |= 1 << (2 * y.rem_euclid(2) + x.rem_euclid(2));
    }

    pub fn symbols(&self) -> impl Iterator<Item = (Cell, char)> {
        self.cells
            .iter()
            .map(|(&cell, &bits)| (cell, QUADRANTS[bits]))
    }
}
