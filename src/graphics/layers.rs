//! Keeps count of the patches on the screen, so that they do not pile up in the terminal.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};
use rustc_hash::{FxHashMap, FxHashSet};

/// WezTerm keeps 256 pictures ready to draw.
const MOST_PATCHES: usize = 200;
/// The patches may add up to this many times the area that they show.
const MOST_DEPTH: usize = 4;

/// Patches are numbered in the order in which they were sent, and a later one lies in front.
#[derive(Default)]
pub struct Layers {
    next_number: u32,
    areas: BTreeMap<u32, Rect>,
    /// The number of the patch that is in front in each cell.
    in_front: FxHashMap<Position, u32>,
}

impl Layers {
    /// Returns the new patch's number.
    pub fn add(&mut self, area: Rect) -> u32 {
        let number = self.next_number;
        self.next_number += 1;
        self.areas.insert(number, area);
        self.in_front
            .extend(area.positions().map(|cell| (cell, number)));
        number
    }

    pub fn hide_all(&mut self) {
        self.in_front.clear();
    }

    /// Forgets each patch of which nothing can be seen, and returns their numbers.
    pub fn take_hidden(&mut self) -> Vec<u32> {
        let seen: FxHashSet<u32> = self.in_front.values().copied().collect();
        let hidden = self
            .areas
            .extract_if(.., |number, _| !seen.contains(number));
        hidden.map(|(number, _)| number).collect()
    }

    /// Whether one whole picture should replace the patches.
    pub fn is_crowded(&self) -> bool {
        let cells: usize = self.areas.values().map(|area| area.area() as usize).sum();
        self.areas.len() > MOST_PATCHES || cells > MOST_DEPTH * self.in_front.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_is_hidden_once_later_ones_cover_all_of_it() {
        let mut layers = Layers::default();
        let first = layers.add(Rect::new(0, 0, 4, 1));
        layers.add(Rect::new(0, 0, 3, 1));
        assert!(layers.take_hidden().is_empty());
        layers.add(Rect::new(2, 0, 2, 1));
        assert_eq!(layers.take_hidden(), [first]);
        assert!(layers.take_hidden().is_empty() && !layers.is_crowded());
    }

    #[test]
    fn many_patches_or_a_deep_pile_of_them_is_crowded() {
        let (mut many, mut deep) = (Layers::default(), Layers::default());
        for x in 0..=MOST_PATCHES as u16 {
            many.add(Rect::new(x, 0, 1, 1));
        }
        for width in (96..=100).rev() {
            deep.add(Rect::new(0, 0, width, 1));
        }
        assert!(many.is_crowded() && deep.is_crowded());
    }
}
