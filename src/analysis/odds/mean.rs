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
use crate::board::Square;
use crate::cancel::{Cancel, Cancelled};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mean {
    /// The mean is `None` unless finishing is certain, because it is then infinite.
    pub throws: Option<Wide>,
    pub finish_chance: Wide,
}

/// A stretch of play, from one square until it finishes, is trapped or meets a hub.
#[derive(Clone)]
struct Stretch {
    /// It takes this many throws on average.
    throws: Wide,
    finish_chance: Wide,
    trap_chance: Wide,
    /// For each hub, this holds the chance that play stops there.
    hub_chances: Vec<Wide>,
}

impl Stretch {
    fn zero(hubs: usize) -> Self {
        Self {
            throws: Wide::ZERO,
            finish_chance: Wide::ZERO,
            trap_chance: Wide::ZERO,
            hub_chances: vec![Wide::ZERO; hubs],
        }
    }

    /// Accounts for play that goes on as `other` describes, which happens with this `chance`.
    fn add_scaled(&mut self, other: &Stretch, chance: Wide) {
        add_product(&mut self.throws, other.throws, chance);
        add_product(&mut self.finish_chance, other.finish_chance, chance);
        add_product(&mut self.trap_chance, other.trap_chance, chance);
        for (sum, &value) in self.hub_chances.iter_mut().zip(&other.hub_chances) {
            add_product(sum, value, chance);
        }
    }

    fn total_chance(&self) -> Wide {
        let mut total = self.finish_chance + self.trap_chance;
        for &chance in &self.hub_chances {
            total += chance;
        }
        total
    }
}

/// Adds `value × scale` to `sum`. Many values are zero, so skipping them saves time.
#[inline]
fn add_product(sum: &mut Wide, value: Wide, scale: Wide) {
    if !value.is_zero() {
        *sum += value * scale;
    }
}

pub(super) fn solve(chain: &Chain<'_>, cancel: &Cancel) -> Result<Mean, Cancelled> {
    if chain.shortest.is_none() {
        return Ok(Mean {
            throws: None,
            finish_chance: Wide::ZERO,
        });
    }
    let mut stretches = Sweep::new(chain).hub_stretches(cancel)?;
    for hub in (1..stretches.len()).rev() {
        cancel.check()?;
        eliminate(&mut stretches, hub);
    }
    // Only the start is left, and play returns to it until it finishes or is trapped.
    let start = &stretches[0];
    let leaving = start.finish_chance + start.trap_chance;
    let throws = if chain.can_trap {
        None
    } else {
        Some(start.throws / leaving)
    };
    Ok(Mean {
        throws,
        finish_chance: start.finish_chance / leaving,
    })
}

/// Removes the last stretch, which is `hub`'s, and makes the others play on through that hub.
fn eliminate(stretches: &mut Vec<Stretch>, hub: usize) {
    let mut stretch = stretches.remove(hub);
    // Without the hub's returns to itself, its chances add up to the chance of leaving it.
    stretch.hub_chances.truncate(hub);
    let leaving = stretch.total_chance();
    for other in stretches {
        let reaches_hub = other.hub_chances[hub];
        if !reaches_hub.is_zero() {
            other.add_scaled(&stretch, reaches_hub / leaving);
        }
    }
}

/// The sweep down the board, which builds each square's stretch from those above it.
struct Sweep<'a> {
    chain: &'a Chain<'a>,
    /// The hubs are sorted, so the start comes first.
    hubs: Vec<Square>,
    /// A stretch is empty until the sweep reaches its square, and again once nothing needs it.
    stretches: Vec<Stretch>,
    /// For each square, this counts the moves to it that the sweep has yet to meet.
    uses_left: Vec<u32>,
}

impl<'a> Sweep<'a> {
    fn new(chain: &'a Chain<'a>) -> Self {
        let size = chain.is_live.len();
        let mut hubs = vec![chain.board.start()];
        let mut uses_left = vec![0; size];
        for from in chain.live_squares() {
            for to in chain.ends_from(from) {
                if to == from || !chain.is_live[to as usize] {
                    continue;
                }
                uses_left[to as usize] += 1;
                if to < from {
                    hubs.push(to);
                }
            }
        }
        hubs.sort_unstable();
        hubs.dedup();
        Self {
            chain,
            hubs,
            stretches: vec![Stretch::zero(0); size],
            uses_left,
        }
    }

    /// Runs the sweep, and returns one stretch for each hub.
    fn hub_stretches(mut self, cancel: &Cancel) -> Result<Vec<Stretch>, Cancelled> {
        for from in self.chain.live_squares() {
            cancel.check()?;
            self.stretches[from as usize] = self.build_stretch(from);
        }
        let mut hub_stretches = Vec::new();
        for &hub in &self.hubs {
            hub_stretches.push(std::mem::replace(
                &mut self.stretches[hub as usize],
                Stretch::zero(0),
            ));
        }
        Ok(hub_stretches)
    }

    fn build_stretch(&mut self, from: Square) -> Stretch {
        let chain = self.chain;
        // A face that leaves the player in place only costs a throw, so the others share its chance.
        let ends: Vec<Square> = chain.ends_from(from).filter(|&to| to != from).collect();
        let share = Wide::ONE / Wide::from(ends.len() as u32);
        let mut stretch = Stretch::zero(self.hubs.len());
        stretch.throws = share * Wide::from(chain.board.die());
        for to in ends {
            if to == chain.board.squares() {
                stretch.finish_chance += share;
            } else if !chain.is_live[to as usize] {
                stretch.trap_chance += share;
            } else if let Ok(hub) = self.hubs.binary_search(&to) {
                stretch.hub_chances[hub] += share;
            } else {
                stretch.add_scaled(&self.stretches[to as usize], share);
                self.count_use(to);
            }
        }
        stretch
    }

    /// Frees a stretch after its last use, or a large board would take hundreds of megabytes.
    fn count_use(&mut self, square: Square) {
        let square = square as usize;
        self.uses_left[square] -= 1;
        if self.uses_left[square] == 0 {
            self.stretches[square] = Stretch::zero(0);
        }
    }
}
