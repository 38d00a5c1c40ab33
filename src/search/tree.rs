//! What a finished search knows: each square's distance and its parent.

use super::{Goal, Route, Until, bfs};
use crate::board::{Board, BySquare, Square};

/// The distance of a square that the search has not seen.
pub(super) const UNSEEN: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub(crate) struct SearchTree {
    pub(super) dist: BySquare<u32>,
    pub(super) parent: BySquare<Square>,
}

impl SearchTree {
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
        let throws = self.dist[square];
        (throws != UNSEEN).then_some(throws as usize)
    }

    /// The square from which `square` was first reached. The start has none.
    pub fn parent_of(&self, square: Square) -> Option<Square> {
        let throws = self.throws_to(square)?;
        (throws > 0).then(|| self.parent[square])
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
