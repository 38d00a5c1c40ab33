//! The breadth-first search behind every answer, highlight, trace and lesson.
//!
//! Nothing is ever taken out of the queue: `front` moves along it instead. So
//! the finished queue is a full record of the search, which the lesson replays.

use std::ops::Range;

use super::Route;
use crate::board::{Board, Square};

/// One entry of the queue.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Visit {
    pub square: Square,
    /// The queue position of the square that added this one. The start is its own parent.
    pub parent: u32,
}

/// How far to search. Each goes on from where the one before it stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// The last square is in the queue: its route can no longer change.
    FinishSeen,
    /// The last square is at the front, as in the textbook.
    FinishDequeued,
    /// Every square that play can reach has its distance.
    QueueEmpty,
}

#[derive(Debug, Clone)]
pub(crate) struct Bfs {
    /// Every square that was queued, in order.
    pub queue: Vec<Visit>,
    /// How many of them were dequeued.
    pub dequeued: usize,
    /// The last square's position in the queue.
    pub finish: Option<usize>,
}

impl Bfs {
    pub fn run(board: &Board, until: Until) -> Self {
        let (start, last) = (board.start(), board.squares());
        let mut queue = Vec::with_capacity(last as usize + 1);
        let mut seen = vec![false; last as usize + 1];
        let (mut front, mut previous) = (0, last);

        queue.push(Visit {
            square: start,
            parent: 0,
        });
        seen[start as usize] = true;
        while let Some(&Visit { square, .. }) = queue.get(front) {
            let parent = front as u32;
            front += 1;
            // Straight after the square below it, only the highest roll lands anywhere new.
            let lowest_roll = if square == previous + 1 {
                board.die()
            } else {
                1
            };
            previous = square;
            for &next in board.ends_of_rolls(square, lowest_roll) {
                if !seen[next as usize] {
                    seen[next as usize] = true;
                    queue.push(Visit {
                        square: next,
                        parent,
                    });
                }
            }
            match until {
                Until::FinishSeen if seen[last as usize] => break,
                Until::FinishDequeued if square == last => break,
                _ => {}
            }
        }
        let finish = queue.iter().rposition(|visit| visit.square == last);
        Self {
            queue,
            dequeued: front,
            finish,
        }
    }

    /// The shortest route, found by walking the parents back from the last square.
    pub fn route(&self, board: &Board) -> Option<Route> {
        self.finish.map(|position| self.route_to(board, position))
    }

    pub fn route_to(&self, board: &Board, mut position: usize) -> Route {
        let mut throws = Vec::new();
        while position > 0 {
            let Visit { square, parent } = self.queue[position];
            position = parent as usize;
            throws.extend(board.throw_between(self.queue[position].square, square));
        }
        throws.reverse();
        Route::new(throws)
    }

    /// The queue position of the highest square that was seen.
    pub fn furthest(&self) -> usize {
        (0..self.queue.len())
            .max_by_key(|&position| self.queue[position].square)
            .unwrap_or(0)
    }

    /// The queue positions of the squares that the one at `position` added.
    pub fn added_by(&self, position: usize) -> Range<usize> {
        // Parents never fall along the queue, so a binary search finds each boundary.
        let first_child =
            |parent| 1 + self.queue[1..].partition_point(|visit| (visit.parent as usize) < parent);
        first_child(position)..first_child(position + 1)
    }
}
