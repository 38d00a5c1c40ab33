//! What a finished search knows: each square's distance and its parent.

use super::{Goal, Route, Until, bfs};
use crate::board::{Board, BySquare, Square};

/// The distance of a square that the search has not seen.
pub(super) const UNSEEN: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub(crate) struct SearchTree {
    /// The distances, and then the parents. They share one block of memory because the
    /// allocator reuses that between searches, which makes a large search much quicker.
    tables: Vec<u32>,
}

type Column<'a> = BySquare<&'a mut [u32]>;

impl SearchTree {
    pub(super) fn unseen(last: Square) -> Self {
        Self {
            tables: vec![UNSEEN; 2 * (last as usize + 1)],
        }
    }

    /// The distances and the parents, for a search to fill in.
    pub(super) fn tables(&mut self) -> (Column<'_>, Column<'_>) {
        let half = self.tables.len() / 2;
        let (dist, parent) = self.tables.split_at_mut(half);
        (BySquare(dist), BySquare(parent))
    }

    /// Searches a board by its own rules, with nobody listening to the steps.
    pub fn grow(board: &Board, until: Until) -> Self {
        bfs(
            Goal::on(board, until),
            |square| board.throws_from(square),
            |_| {},
        )
    }

    /// The fewest throws from the start to `square`, if the search saw it.
    pub fn throws_to(&self, square: Square) -> Option<usize> {
        let throws = self.tables[square as usize];
        (throws != UNSEEN).then_some(throws as usize)
    }

    /// The square from which `square` was first reached. The start has none.
    pub fn parent_of(&self, square: Square) -> Option<Square> {
        let parent = self.tables[self.tables.len() / 2 + square as usize];
        (parent != UNSEEN).then_some(parent)
    }

    /// The shortest route to `end`, found by walking the parents back to the start.
    pub fn route_to(&self, board: &Board, end: Square) -> Option<Route> {
        let mut throws = Vec::with_capacity(self.throws_to(end)?);
        let mut square = end;
        while let Some(parent) = self.parent_of(square) {
            throws.push(board.throw_between(parent, square)?);
            square = parent;
        }
        throws.reverse();
        Some(Route::new(throws))
    }
}
