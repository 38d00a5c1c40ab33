//! A finished search, indexed so that any square's distance and parent can be looked up.

use std::ops::Range;

use super::{Bfs, Until};
use crate::board::{Board, Square};

const UNSEEN: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub(crate) struct SearchTree {
    pub bfs: Bfs,
    /// Each square's position in the queue.
    positions: Vec<u32>,
    /// Where in the queue each layer starts, then the queue's length.
    layer_bounds: Vec<u32>,
}

impl SearchTree {
    pub fn grow(board: &Board, until: Until) -> Self {
        let bfs = Bfs::run(board, until);
        let mut positions = vec![UNSEEN; board.squares() as usize + 1];
        let mut layer_bounds = vec![0];
        let mut layer_start = 0;
        for (position, visit) in (0..).zip(&bfs.queue) {
            positions[visit.square as usize] = position;
            // The first child of the newest layer opens the next one.
            if position > 0 && visit.parent >= layer_start {
                layer_start = position;
                layer_bounds.push(position);
            }
        }
        layer_bounds.push(bfs.queue.len() as u32);
        Self {
            bfs,
            positions,
            layer_bounds,
        }
    }

    pub fn square_at(&self, position: usize) -> Square {
        self.bfs.queue[position].square
    }

    pub fn position_of(&self, square: Square) -> Option<usize> {
        self.positions
            .get(square as usize)
            .filter(|&&p| p != UNSEEN)
            .map(|&p| p as usize)
    }

    /// The throws needed to reach the square at this queue position.
    pub fn throws_at(&self, position: usize) -> usize {
        self.layer_bounds
            .partition_point(|&start| start as usize <= position)
            - 1
    }

    pub fn throws_to(&self, square: Square) -> Option<usize> {
        self.position_of(square)
            .map(|position| self.throws_at(position))
    }

    pub fn parent_of(&self, square: Square) -> Option<Square> {
        let position = self.position_of(square).filter(|&position| position > 0)?;
        Some(self.square_at(self.bfs.queue[position].parent as usize))
    }

    /// The queue positions of the squares that are this many throws away.
    pub fn layer(&self, throws: usize) -> Range<usize> {
        let bound = |i: usize| {
            self.layer_bounds
                .get(i)
                .map_or(self.bfs.queue.len(), |&b| b as usize)
        };
        bound(throws)..bound(throws + 1)
    }

    /// The least throws to the last square.
    pub fn answer(&self) -> Option<usize> {
        self.bfs.finish.map(|position| self.throws_at(position))
    }
}
