//! Throws from every square to the finish: the same search with the arrows reversed.

use std::collections::VecDeque;

use crate::board::{Board, Jump, Square};

const NO_ROUTE: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub(crate) struct ToFinish {
    throws: Vec<u32>,
}

impl ToFinish {
    pub fn measure(board: &Board) -> Self {
        let mut by_end: Vec<Jump> = board.jumps().collect();
        by_end.sort_unstable_by_key(|jump| jump.to);

        let last = board.squares();
        let mut throws = vec![NO_ROUTE; last as usize + 1];
        throws[last as usize] = 0;
        let mut queue = VecDeque::from([last]);
        while let Some(square) = queue.pop_front() {
            let arriving = by_end[by_end.partition_point(|jump| jump.to < square)..]
                .iter()
                .take_while(|jump| jump.to == square)
                .map(|jump| jump.from);
            let directly = board.jump_from(square).is_none().then_some(square);
            for landed in arriving.chain(directly) {
                for from in landed.saturating_sub(board.die())..landed {
                    if throws[from as usize] == NO_ROUTE {
                        throws[from as usize] = throws[square as usize] + 1;
                        queue.push_back(from);
                    }
                }
            }
        }
        Self { throws }
    }

    /// The least throws for a player who stands on `square`.
    pub fn throws_from(&self, square: Square) -> Option<usize> {
        self.throws
            .get(square as usize)
            .filter(|&&t| t != NO_ROUTE)
            .map(|&t| t as usize)
    }
}
