//! Dijkstra's algorithm. When every throw costs 1 its heap acts as a slower queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Attempt, Outcome, Route, Work};
use crate::board::{Board, Square, Throw};

pub(super) fn search(board: &Board) -> Attempt {
    cheapest_route(board.start(), board.squares(), |from, moves| {
        moves.extend(board.throws_from(from).map(|throw| (throw, 1)));
    })
}

/// The cheapest route under any rules: `list_moves` adds a square's throws, each with its cost.
pub(crate) fn cheapest_route(
    start: Square,
    last: Square,
    mut list_moves: impl FnMut(Square, &mut Vec<(Throw, u32)>),
) -> Attempt {
    let mut work = Work {
        container_operations: 1,
        ..Work::default()
    };
    let mut cost = vec![u32::MAX; last as usize + 1];
    let mut arrival: Vec<(Square, u32)> = vec![(0, 0); last as usize + 1];
    let mut moves = Vec::new();
    // The middle field counts insertions, so ties leave in the order they came.
    let mut heap = BinaryHeap::from([Reverse((0, 0, start))]);
    cost[start as usize] = 0;

    while let Some(Reverse((so_far, _, square))) = heap.pop() {
        work.container_operations += 1;
        if square == last {
            return Attempt {
                outcome: Outcome::Found(walk_back(&arrival, start, last)),
                work,
            };
        }
        if so_far > cost[square as usize] {
            continue;
        }
        work.squares_expanded += 1;
        list_moves(square, &mut moves);
        for (throw, price) in moves.drain(..) {
            work.rolls_tried += 1;
            if so_far + price < cost[throw.to as usize] {
                cost[throw.to as usize] = so_far + price;
                arrival[throw.to as usize] = (square, throw.roll);
                heap.push(Reverse((
                    so_far + price,
                    work.container_operations,
                    throw.to,
                )));
                work.container_operations += 1;
            }
        }
    }
    Attempt {
        outcome: Outcome::NoRoute,
        work,
    }
}

fn walk_back(arrival: &[(Square, u32)], start: Square, mut to: Square) -> Route {
    let mut throws = Vec::new();
    while to != start {
        let (from, roll) = arrival[to as usize];
        throws.push(Throw {
            from,
            roll,
            landed: from + roll,
            to,
        });
        to = from;
    }
    throws.reverse();
    Route::new(throws)
}
