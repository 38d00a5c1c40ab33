//! Dijkstra's algorithm. When every throw costs 1 its heap acts as a slower queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Arrivals, Attempt, Outcome, Work};
use crate::board::{Board, BySquare, Square, Throw};

/// A square in the heap. Entries are compared field by field, from the top.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    cost: u32,
    /// This only ever grows, so entries of equal cost leave in the order they came.
    arrival: u64,
    square: Square,
}

/// Finds the cheapest route when each throw costs what `price` says.
pub(crate) fn dijkstra(board: &Board, price: impl Fn(Throw) -> u32) -> Attempt {
    let (start, last) = (board.start(), board.squares());
    let mut work = Work::default();
    let mut best_cost = BySquare::filled(u32::MAX, last);
    let mut arrivals = Arrivals::new(last);

    best_cost[start] = 0;
    let mut heap = BinaryHeap::from([Reverse(Waiting {
        cost: 0,
        arrival: 0,
        square: start,
    })]);
    work.container_operations += 1;
    while let Some(Reverse(Waiting { cost, square, .. })) = heap.pop() {
        work.container_operations += 1;
        if square == last {
            let outcome = Outcome::Found(arrivals.route(start, last));
            return Attempt { outcome, work };
        }
        if cost > best_cost[square] {
            continue;
        }
        work.squares_expanded += 1;
        for throw in board.throws_from(square) {
            work.rolls_tried += 1;
            let new_cost = cost + price(throw);
            if new_cost < best_cost[throw.to] {
                best_cost[throw.to] = new_cost;
                arrivals.record(throw);
                heap.push(Reverse(Waiting {
                    cost: new_cost,
                    arrival: work.rolls_tried,
                    square: throw.to,
                }));
                work.container_operations += 1;
            }
        }
    }
    Attempt {
        outcome: Outcome::NoRoute,
        work,
    }
}
