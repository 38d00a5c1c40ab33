//! Counts the shortest routes, and picks out any one of them without listing the rest.

use super::{Route, SearchTree};
use crate::board::{Board, Throw};

#[derive(Debug, Clone)]
pub(crate) struct AllRoutes {
    /// By queue position: the shortest roll sequences from there on. Sticks at `u64::MAX`.
    ways: Vec<u64>,
}

impl AllRoutes {
    pub fn count(board: &Board, tree: &SearchTree) -> Self {
        let mut routes = Self {
            ways: vec![0; tree.bfs.queue.len()],
        };
        let Some(finish) = tree.bfs.finish else {
            return routes;
        };
        routes.ways[finish] = 1;
        for throws in (0..tree.throws_at(finish)).rev() {
            for position in tree.layer(throws) {
                let choices = routes.choices(board, tree, position, throws);
                routes.ways[position] = choices.fold(0, |sum, (_, ways)| sum.saturating_add(ways));
            }
        }
        routes
    }

    /// `None` if there are too many to count.
    pub fn total(&self) -> Option<u64> {
        Some(self.ways[0]).filter(|&total| total < u64::MAX)
    }

    /// The route at `index` when they are sorted by their rolls: 0 is the first, -1 the last.
    pub fn nth(&self, board: &Board, tree: &SearchTree, index: i64) -> Option<Route> {
        let mut to_skip = if index < 0 {
            (index + 1).unsigned_abs()
        } else {
            index.unsigned_abs()
        };
        let mut route = Vec::new();
        let mut position = 0;
        for throws in 0..tree.answer()? {
            let mut choices = self.choices(board, tree, position, throws);
            let holds_the_route = |&(_, ways): &(Throw, u64)| match to_skip.checked_sub(ways) {
                Some(rest) => {
                    to_skip = rest;
                    false
                }
                None => true,
            };
            let (throw, _) = if index < 0 {
                choices.rfind(holds_the_route)
            } else {
                choices.find(holds_the_route)
            }?;
            position = tree.position_of(throw.to)?;
            route.push(throw);
        }
        Some(Route::new(route))
    }

    /// The throws that go on to the next layer, each with the routes that follow it.
    fn choices<'a>(
        &'a self,
        board: &'a Board,
        tree: &'a SearchTree,
        position: usize,
        throws: usize,
    ) -> impl DoubleEndedIterator<Item = (Throw, u64)> + 'a {
        let next_layer = tree.layer(throws + 1);
        board
            .throws_from(tree.square_at(position))
            .filter_map(move |throw| {
                let next = tree
                    .position_of(throw.to)
                    .filter(|next| next_layer.contains(next))?;
                Some((throw, self.ways[next]))
            })
    }
}
