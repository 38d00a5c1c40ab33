//! Throws from every square to the finish: the same search with the arrows reversed.

use super::{Goal, SearchTree, Until, bfs};
use crate::board::{Board, Jump, Square, Throw};

#[derive(Debug, Clone)]
pub(crate) struct ToFinish {
    /// A search that started on the last square.
    backwards: SearchTree,
}

/// A throw that leaves every shortest route, and one that would not have.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Detour {
    /// Which throw it is, from 1.
    pub number: usize,
    pub taken: Throw,
    pub better: Throw,
}

impl ToFinish {
    pub fn measure(board: &Board) -> Self {
        let mut jumps_by_end: Vec<Jump> = board.jumps().collect();
        jumps_by_end.sort_unstable_by_key(|jump| jump.to);

        let last = board.squares();
        let goal = Goal {
            start: last,
            last,
            until: Until::QueueEmpty,
        };
        let moves_from = |square| throws_backwards(board, &jumps_by_end, square);
        Self {
            backwards: bfs(goal, moves_from, |_| {}),
        }
    }

    /// The fewest throws for a player who stands on `square`.
    pub fn throws_from(&self, square: Square) -> Option<usize> {
        self.backwards.throws_to(square)
    }

    /// The first of `throws` that does not bring the finish one throw nearer.
    pub fn first_detour(&self, board: &Board, throws: &[Throw]) -> Option<Detour> {
        let gains = |throw: &Throw| {
            self.throws_from(throw.to).map(|left| left + 1) == self.throws_from(throw.from)
        };
        let (number, &taken) = (1..).zip(throws).find(|(_, throw)| !gains(throw))?;
        let better = board.throws_from(taken.from).find(gains)?;
        Some(Detour {
            number,
            taken,
            better,
        })
    }
}

/// Every throw that ends on `end`, turned round so that it leads to where the player stood.
fn throws_backwards(
    board: &Board,
    jumps_by_end: &[Jump],
    end: Square,
) -> impl Iterator<Item = Throw> {
    let first = jumps_by_end.partition_point(|jump| jump.to < end);
    let jumps_here = jumps_by_end[first..]
        .iter()
        .take_while(move |jump| jump.to == end);
    let with_no_jump = board.jump_from(end).is_none().then_some(end);
    let landings = jumps_here.map(|jump| jump.from).chain(with_no_jump);
    landings.flat_map(move |landed| {
        let rolls = 1..board.die().min(landed) + 1;
        rolls.map(move |roll| Throw {
            from: end,
            roll,
            landed,
            to: landed - roll,
        })
    })
}
