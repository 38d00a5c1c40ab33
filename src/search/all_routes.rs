//! Counts the shortest routes, and picks out any one of them without listing the rest.

use super::{Goal, Route, SearchTree, Step, Until, bfs};
use crate::board::{Board, BySquare, Square, Throw};

#[derive(Debug, Clone)]
pub(crate) struct AllRoutes {
    pub tree: SearchTree,
    /// How many shortest routes go on from each square. A count sticks at `u64::MAX`.
    onward_routes: BySquare<Vec<u64>>,
    start: Square,
}

impl AllRoutes {
    pub fn count(board: &Board) -> Self {
        let mut dequeued = Vec::new();
        let note_order = |step| {
            if let Step::Took { square, .. } = step {
                dequeued.push(square);
            }
        };
        let tree = bfs(
            Goal::on(board, Until::QueueEmpty),
            |square| board.throws_from(square),
            note_order,
        );

        let last = board.squares();
        let mut routes = Self {
            tree,
            onward_routes: BySquare::filled(0, last),
            start: board.start(),
        };
        routes.onward_routes[last] = 1;
        // Going backwards, each layer is counted before the layer that leads to it.
        for square in dequeued.into_iter().rev().filter(|&square| square != last) {
            let onward = routes.throws_to_next_layer(board, square);
            let counts = onward.map(|throw| routes.onward_routes[throw.to]);
            routes.onward_routes[square] = counts.fold(0, u64::saturating_add);
        }
        routes
    }

    /// The number of shortest routes, or `None` if there are too many to count.
    pub fn total(&self) -> Option<u64> {
        let total = self.onward_routes[self.start];
        (total < u64::MAX).then_some(total)
    }

    /// The route at `index` when they are sorted by their rolls: 0 is the first, -1 the last.
    pub fn nth(&self, board: &Board, index: i64) -> Option<Route> {
        let is_from_the_end = index < 0;
        let mut to_skip = index.unsigned_abs() - u64::from(is_from_the_end);
        let mut throws = Vec::new();
        let mut square = self.start;
        while square != board.squares() {
            let mut choices = self.throws_to_next_layer(board, square);
            // Each choice that is passed over takes all the routes that follow it along.
            let throw = loop {
                let choice = if is_from_the_end {
                    choices.next_back()?
                } else {
                    choices.next()?
                };
                if to_skip < self.onward_routes[choice.to] {
                    break choice;
                }
                to_skip -= self.onward_routes[choice.to];
            };
            throws.push(throw);
            square = throw.to;
        }
        Some(Route::new(throws))
    }

    fn throws_to_next_layer<'a>(
        &'a self,
        board: &'a Board,
        square: Square,
    ) -> impl DoubleEndedIterator<Item = Throw> + 'a {
        let next_layer = self.tree.throws_to(square).map(|throws| throws + 1);
        board
            .throws_from(square)
            .filter(move |throw| self.tree.throws_to(throw.to) == next_layer)
    }
}
