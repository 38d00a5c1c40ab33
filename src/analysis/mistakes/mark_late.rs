//! Counts the work of a search that marks a square only when the square leaves the queue.
//!
//! That search queues a square many times over, so it cannot simply be run. But only the first copy
//! of a square marks anything. The order of the later copies between two first ones makes no
//! difference, so they are kept as counts.

use std::collections::{BTreeMap, VecDeque};

use crate::board::{Board, BySquare, Square};

enum Queued {
    First(Square),
    /// How many copies there are of each square.
    Copies(BTreeMap<Square, u64>),
}

struct CountingQueue {
    items: VecDeque<Queued>,
    was_queued: BySquare<Vec<bool>>,
}

impl CountingQueue {
    fn push(&mut self, square: Square, count: u64) {
        if !self.was_queued[square] {
            self.was_queued[square] = true;
            self.items.push_back(Queued::First(square));
        } else if let Some(Queued::Copies(copies)) = self.items.back_mut() {
            let total = copies.entry(square).or_default();
            *total = total.saturating_add(count);
        } else {
            let copies = BTreeMap::from([(square, count)]);
            self.items.push_back(Queued::Copies(copies));
        }
    }
}

/// How many squares the search takes out of its queue. The count stops at `u64::MAX`.
pub fn dequeues_when_marking_late(board: &Board) -> u64 {
    let mut is_marked = BySquare::filled(false, board.squares());
    let mut queue = CountingQueue {
        items: VecDeque::new(),
        was_queued: BySquare::filled(false, board.squares()),
    };
    queue.push(board.start(), 1);
    let mut dequeues: u64 = 0;
    while let Some(queued) = queue.items.pop_front() {
        let counts = match queued {
            Queued::First(square) => BTreeMap::from([(square, 1)]),
            Queued::Copies(copies) => copies,
        };
        for (square, count) in counts {
            dequeues = dequeues.saturating_add(count);
            if square == board.squares() || dequeues == u64::MAX {
                return dequeues;
            }
            is_marked[square] = true;
            for throw in board.throws_from(square) {
                if !is_marked[throw.to] {
                    queue.push(throw.to, count);
                }
            }
        }
    }
    dequeues
}
