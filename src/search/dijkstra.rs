//! Dijkstra's algorithm. When every throw costs 1 its heap acts as a slower queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Arrivals, Route, Step};
use crate::board::{Board, BySquare, Square, Throw};

/// A square in the heap. Entries are compared field by field, from the top.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    dist: u32,
    /// This only ever grows, so entries of equal cost leave in the order they came.
    pushes_before: u32,
    square: Square,
}

/// Finds the cheapest route when each throw costs what `cost_of` says.
pub(crate) fn dijkstra(
    board: &Board,
    cost_of: impl Fn(Throw) -> u32,
    mut report: impl FnMut(Step),
) -> Option<Route> {
    let (start, last) = (board.start(), board.squares());
    let mut best = BySquare::filled(u32::MAX, last);
    let mut arrivals = Arrivals::new(last);
    let mut pushes = 0;

    best[start] = 0;
    let mut heap = BinaryHeap::from([Reverse(HeapEntry {
        dist: 0,
        pushes_before: pushes,
        square: start,
    })]);
    while let Some(Reverse(HeapEntry { dist, square, .. })) = heap.pop() {
        if dist > best[square] {
            report(Step::Stale { square, dist });
            continue;
        }
        report(Step::Took { square, dist });
        if square == last {
            report(Step::Finished);
            return Some(arrivals.route(start, last));
        }
        for throw in board.throws_from(square) {
            let new_dist = dist + cost_of(throw);
            if new_dist >= best[throw.to] {
                report(Step::Skipped(throw));
                continue;
            }
            best[throw.to] = new_dist;
            arrivals.record(throw);
            pushes += 1;
            heap.push(Reverse(HeapEntry {
                dist: new_dist,
                pushes_before: pushes,
                square: throw.to,
            }));
            report(Step::Added(throw));
        }
    }
    None
}
