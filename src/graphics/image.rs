//! Pixels that lie over some of the terminal's cells, and the patches that bring them up to date.

use ratatui::layout::{Rect, Size};
use resvg::tiny_skia::{BYTES_PER_PIXEL, IntRect, Pixmap};

/// A patch costs about as many bytes of its own as this many cells do.
const COST_OF_PATCH: u32 = 12;

pub struct Image {
    pub pixels: Pixmap,
    /// The cells of the screen that it fills.
    pub area: Rect,
    /// The size of one cell, in pixels.
    pub cell: Size,
}

/// The smallest part of a picture that a terminal can replace with no seam.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Cell,
    Row,
    WholePicture,
}

impl Image {
    /// Returns the parts of the screen where this differs from `old`, which lies in the same place.
    pub fn changes_from(&self, old: &Self, grain: Grain) -> Vec<Rect> {
        let mut changes: Vec<Rect> = Vec::new();
        for row in self.area.rows() {
            let Some(cells) = self.changed_cells(old, row) else {
                continue;
            };
            let change = match grain {
                Grain::Cell => cells,
                Grain::Row => row,
                Grain::WholePicture => return vec![self.area],
            };
            match changes.last_mut() {
                Some(above) if is_worth_joining(*above, change) => *above = above.union(change),
                _ => changes.push(change),
            }
        }
        changes
    }

    /// The cells of a row, from the first that has changed to the last.
    fn changed_cells(&self, old: &Self, row: Rect) -> Option<Rect> {
        let bytes_in_cell = usize::from(self.cell.width) * BYTES_PER_PIXEL;
        let lines = self.lines_in(row).zip(old.lines_in(row));
        let mut changed: Option<Rect> = None;
        for (new, old) in lines.filter(|(new, old)| new != old) {
            let cells = new.chunks(bytes_in_cell).zip(old.chunks(bytes_in_cell));
            for (cell, (new, old)) in row.columns().zip(cells) {
                if new != old {
                    changed = Some(changed.map_or(cell, |so_far| so_far.union(cell)));
                }
            }
        }
        changed
    }

    /// The lines of pixels in one row of cells.
    fn lines_in(&self, row: Rect) -> impl Iterator<Item = &[u8]> {
        let bytes_in_line = self.pixels.width() as usize * BYTES_PER_PIXEL;
        let lines_in_row = usize::from(self.cell.height);
        let lines_above = usize::from(row.y - self.area.y) * lines_in_row;
        let lines = self.pixels.data().chunks(bytes_in_line);
        lines.skip(lines_above).take(lines_in_row)
    }

    /// Copies the part that lies over these cells of the screen.
    pub fn patch(&self, area: Rect) -> Option<Self> {
        let pixels = self.pixels.clone_rect(self.pixels_under(area)?)?;
        let cell = self.cell;
        Some(Self { pixels, area, cell })
    }

    /// Says which of its pixels lie over these cells of the screen.
    pub fn pixels_under(&self, cells: Rect) -> Option<IntRect> {
        let (width, height) = (self.cell.width, self.cell.height);
        IntRect::from_xywh(
            i32::from(cells.x - self.area.x) * i32::from(width),
            i32::from(cells.y - self.area.y) * i32::from(height),
            u32::from(cells.width) * u32::from(width),
            u32::from(cells.height) * u32::from(height),
        )
    }
}

/// Whether one patch around both is cheaper than two, though it has cells that have not changed.
fn is_worth_joining(above: Rect, below: Rect) -> bool {
    let apart = above.area() + below.area() + COST_OF_PATCH;
    above.bottom() == below.top() && above.union(below).area() <= apart
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An image of 5 by 6 cells, which are 2 by 3 pixels, with a dot at each of these pixels.
    fn with_dots(dots: &[(usize, usize)]) -> Image {
        let mut pixels = Pixmap::new(10, 18).unwrap();
        for (x, y) in dots {
            pixels.data_mut()[(y * 10 + x) * BYTES_PER_PIXEL] = 1;
        }
        let (area, cell) = (Rect::new(10, 20, 5, 6), Size::new(2, 3));
        Image { pixels, area, cell }
    }

    #[test]
    fn a_patch_holds_the_changed_cells_and_as_few_others_as_the_terminal_allows() {
        let (old, new) = (with_dots(&[]), with_dots(&[(2, 2), (7, 3), (9, 17)]));
        let cells = [Rect::new(11, 20, 3, 2), Rect::new(14, 25, 1, 1)];
        let rows = [Rect::new(10, 20, 5, 2), Rect::new(10, 25, 5, 1)];
        assert_eq!(new.changes_from(&old, Grain::Cell), cells);
        assert_eq!(new.changes_from(&old, Grain::Row), rows);
        assert_eq!(new.changes_from(&old, Grain::WholePicture), [new.area]);
        assert_eq!(new.changes_from(&new, Grain::WholePicture), []);
    }
}
