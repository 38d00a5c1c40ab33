//! The mean length of a game and the chance of finishing, by state elimination.
//!
//! Gaussian elimination divides by `1 - p`, which loses every digit when `p` is
//! nearly 1. Here that divisor is the sum of the other chances instead, as in
//! the Grassmann-Taksar-Heyman method, so nothing is ever subtracted.
//!
//! Most moves go forward. So one sweep down the board reduces it to its hubs,
//! the squares that some move goes back to, and only those need a dense solve.

use super::Wide;
use super::chain::Chain;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mean {
    /// `None` unless finishing is certain.
    pub throws: Option<Wide>,
    pub finish_chance: Wide,
}

// A row tells of play from one square until it ends or meets a hub: the mean
// throws that takes, then the chance of each way that it can stop.
const THROWS: usize = 0;
const FINISHED: usize = 1;
const TRAPPED: usize = 2;
const FIRST_HUB: usize = 3;

pub(super) fn solve(chain: &Chain<'_>) -> Mean {
    if chain.shortest.is_none() {
        return Mean {
            throws: None,
            finish_chance: Wide::ZERO,
        };
    }
    let mut rows = hub_rows(chain);
    while let Some(row) = rows.pop() {
        // Leaving out its own column drops the returns to this hub.
        let own = FIRST_HUB + rows.len();
        let leaving = row[FINISHED..own]
            .iter()
            .fold(Wide::ZERO, |sum, &chance| sum + chance);
        if rows.is_empty() {
            let throws = (!chain.can_trap).then(|| row[THROWS] / leaving);
            return Mean {
                throws,
                finish_chance: row[FINISHED] / leaving,
            };
        }
        for other in rows.iter_mut().filter(|other| !other[own].is_zero()) {
            let share = other[own] / leaving;
            add_scaled(other, &row[..own], share);
        }
    }
    unreachable!("the start is always a hub")
}

/// One row for each hub, the start first.
fn hub_rows(chain: &Chain<'_>) -> Vec<Vec<Wide>> {
    let (size, last) = (chain.is_live.len(), chain.board.squares());
    let mut is_hub = vec![false; size];
    let mut uses_left = vec![0u32; size];
    is_hub[chain.board.start() as usize] = true;
    for from in chain.live_squares() {
        for to in chain
            .ends_from(from)
            .filter(|&to| to != from && chain.is_live[to as usize])
        {
            is_hub[to as usize] |= to < from;
            uses_left[to as usize] += 1;
        }
    }
    let hubs: Vec<usize> = (0..size).filter(|&square| is_hub[square]).collect();

    let mut rows: Vec<Vec<Wide>> = vec![Vec::new(); size];
    for from in chain.live_squares() {
        let ends: Vec<_> = chain.ends_from(from).filter(|&to| to != from).collect();
        let share = Wide::ONE / (ends.len() as u32).into();
        let mut row = vec![Wide::ZERO; FIRST_HUB + hubs.len()];
        row[THROWS] = share * chain.board.die().into();
        for to in ends.into_iter().map(|to| to as usize) {
            if to == last as usize {
                row[FINISHED] += share;
            } else if !chain.is_live[to] {
                row[TRAPPED] += share;
            } else if let Ok(hub) = hubs.binary_search(&to) {
                row[FIRST_HUB + hub] += share;
            } else {
                add_scaled(&mut row, &rows[to], share);
                uses_left[to] -= 1;
                if uses_left[to] == 0 {
                    rows[to] = Vec::new();
                }
            }
        }
        rows[from as usize] = row;
    }
    hubs.into_iter()
        .map(|hub| std::mem::take(&mut rows[hub]))
        .collect()
}

fn add_scaled(sum: &mut [Wide], row: &[Wide], scale: Wide) {
    for (sum, &value) in sum
        .iter_mut()
        .zip(row)
        .filter(|(_, value)| !value.is_zero())
    {
        *sum += value * scale;
    }
}
