//! The chance of each length of game, by moving the chances on one throw at a time.
//!
//! Long games settle: each throw then shrinks every square's chance by nearly
//! the same factor. The least and the greatest factor bound all later throws
//! (the Collatz-Wielandt bounds), so the rest need not be stepped through.

use super::chain::Chain;
use super::distribution::{Decay, Distribution};
use crate::cancel::{Cancel, Cancelled};

/// The budget counts squares times faces times throws, and allows a few seconds of arithmetic.
const WORK_BUDGET: u64 = 5_000_000_000;
const MAX_THROWS: u64 = 200_000;
/// Deciding whether to stop takes extra passes over the squares, so it is done only this often.
const THROWS_PER_CHECK: u64 = 32;
/// Rounding can put one throw's factor out by this much.
const FACTOR_ERROR: f64 = 2e-15;
/// Rounding can put a sum of chances out by this much.
const SUM_ERROR: f64 = 1e-12;
/// The histogram aims to cover this share of the games that finish.
const COVERAGE: f64 = 0.99;
/// The throws are stepped through until the percentiles for these shares of games are known.
const REPORTED_SHARES: [f64; 3] = [0.5, 0.9, 0.99];

/// The fewest throws within which some share of all games finish. For a half, this is the median.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Percentile {
    Exactly(u64),
    /// The number lies between these bounds, of which the upper may be infinite.
    Between(f64, f64),
    /// Too few games finish.
    Never,
}

impl Percentile {
    pub fn exact(self) -> Option<u64> {
        match self {
            Self::Exactly(throws) => Some(throws),
            Self::Between(..) | Self::Never => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Histogram {
    /// The first bar starts at this number of throws.
    pub first: u64,
    /// Each bar covers this many throws.
    pub width: u64,
    pub chances: Vec<f64>,
}

#[derive(Debug, Clone)]
pub struct Lengths {
    /// For each number of throws, this holds the chance of having finished by then.
    within: Vec<f64>,
    finish_chance: f64,
    /// These bounds hold for every throw after those in `within`.
    decay: Decay,
    /// The mode is `None` if the games are too long to be sure of it, or if none finishes.
    pub mode: Option<u64>,
}

/// The likeliest length of game so far.
struct Peak {
    throws: u64,
    chance: f64,
    /// This is true once no longer game can be likelier.
    is_final: bool,
}

impl Lengths {
    pub(super) fn measure(
        chain: &Chain<'_>,
        finish_chance: f64,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut lengths = Self {
            within: vec![0.0],
            finish_chance,
            decay: Decay {
                least: 0.0,
                greatest: 1.0,
            },
            mode: None,
        };
        let peak = lengths.step_through(chain, cancel)?;
        if peak.is_final && peak.chance > 0.0 {
            lengths.mode = Some(peak.throws);
        }
        Ok(lengths)
    }

    /// Records one throw after another, until more would tell nothing new or the budget runs out.
    fn step_through(&mut self, chain: &Chain<'_>, cancel: &Cancel) -> Result<Peak, Cancelled> {
        let mut distribution = Distribution::new(chain);
        let mut peak = Peak {
            throws: 0,
            chance: 0.0,
            is_final: false,
        };
        for throws in 1..=affordable_throws(chain) {
            let chance = distribution.throw();
            self.within.push(self.finished_so_far() + chance);
            if chance > peak.chance * (1.0 + SUM_ERROR) {
                peak.throws = throws;
                peak.chance = chance;
            }
            if throws % THROWS_PER_CHECK != 0 {
                continue;
            }
            cancel.check()?;
            let playing = distribution.chance_still_playing();
            let decay = distribution.decay();
            self.decay = allow_for_rounding(decay);
            let is_shrinking = decay.greatest < 1.0 - 100.0 * SUM_ERROR;
            peak.is_final = playing <= peak.chance || is_shrinking;
            let cannot_improve = decay.spread() <= FACTOR_ERROR || playing == 0.0;
            if cannot_improve || (peak.is_final && self.has_percentiles_and_histogram()) {
                break;
            }
        }
        Ok(peak)
    }

    fn has_percentiles_and_histogram(&self) -> bool {
        let is_known = |share| !matches!(self.percentile(share), Percentile::Between(..));
        let has_percentiles = REPORTED_SHARES.into_iter().all(is_known);
        let is_covered = self.finished_so_far() >= COVERAGE * self.finish_chance;
        has_percentiles && (is_covered || self.settled_decay().is_some())
    }

    /// Finds the fewest throws within which this share of all games finish.
    pub fn percentile(&self, share: f64) -> Percentile {
        if let Some(throws) = self.recorded_throws_until(share - SUM_ERROR / 100.0) {
            if self.only_creeps_to(share, throws) {
                return Percentile::Never;
            }
            return Percentile::Exactly(throws as u64);
        }
        if self.finish_chance < share + SUM_ERROR {
            return Percentile::Never;
        }
        let low = self.predicted_throws_until(share, self.decay.least);
        let high = self.predicted_throws_until(share, self.decay.greatest);
        if low == high {
            Percentile::Exactly(low as u64)
        } else {
            Percentile::Between(low, high)
        }
    }

    /// A chance that creeps up to `share` never gets there, though rounding may say that it has.
    fn only_creeps_to(&self, share: f64, throws: usize) -> bool {
        let last_gain = self.within[throws] - self.within[throws - 1];
        (self.finish_chance - share).abs() < SUM_ERROR && last_gain < SUM_ERROR
    }

    /// Returns `None` if almost no game ends within the throws that are known.
    pub fn histogram(&self, shortest: u64, most_bars: u64) -> Option<Histogram> {
        let longest = self.longest_game_shown();
        if self.finished_within(longest) <= 0.001 * self.finish_chance {
            return None;
        }
        let width = (longest + 1 - shortest).div_ceil(most_bars);
        let mut chances = Vec::new();
        let mut first = shortest;
        while first <= longest {
            let last = first + width - 1;
            chances.push(self.finished_within(last) - self.finished_within(first - 1));
            first += width;
        }
        Some(Histogram {
            first: shortest,
            width,
            chances,
        })
    }

    fn longest_game_shown(&self) -> u64 {
        let wanted = COVERAGE * self.finish_chance;
        if let Some(throws) = self.recorded_throws_until(wanted) {
            throws as u64
        } else if let Some(factor) = self.settled_decay() {
            self.predicted_throws_until(wanted, factor) as u64
        } else {
            self.throws_recorded()
        }
    }

    fn throws_recorded(&self) -> u64 {
        self.within.len() as u64 - 1
    }

    fn finished_so_far(&self) -> f64 {
        self.within[self.within.len() - 1]
    }

    fn yet_to_finish(&self) -> f64 {
        self.finish_chance - self.finished_so_far()
    }

    /// Returns the factor once its bounds are too close for a histogram to show the difference.
    fn settled_decay(&self) -> Option<f64> {
        if self.decay.spread() < 1e-3 * (1.0 - self.decay.greatest) {
            Some(f64::midpoint(self.decay.least, self.decay.greatest))
        } else {
            None
        }
    }

    /// Finds the first recorded throw by which the chance of having finished reaches `chance`.
    fn recorded_throws_until(&self, chance: f64) -> Option<usize> {
        self.within.iter().position(|&finished| finished >= chance)
    }

    /// Predicts when the chance of having finished reaches `chance`, if each
    /// further throw shrinks what is left by `factor`.
    fn predicted_throws_until(&self, chance: f64, factor: f64) -> f64 {
        if factor >= 1.0 {
            return f64::INFINITY;
        }
        let more = ((self.finish_chance - chance) / self.yet_to_finish()).ln() / factor.ln();
        self.throws_recorded() as f64 + more.ceil().max(1.0)
    }

    /// Looks up the chance of finishing within `throws`, or predicts it if it was not recorded.
    fn finished_within(&self, throws: u64) -> f64 {
        if throws <= self.throws_recorded() {
            return self.within[throws as usize];
        }
        let factor = self.settled_decay().unwrap_or(1.0);
        let more = throws - self.throws_recorded();
        self.finish_chance - self.yet_to_finish() * factor.powf(more as f64)
    }
}

fn affordable_throws(chain: &Chain<'_>) -> u64 {
    // A throw passes over the squares once for each face, and about three times more.
    let passes = u64::from(chain.board.die()) + 3;
    let work_per_throw = chain.is_live.len() as u64 * passes;
    MAX_THROWS.min(WORK_BUDGET / work_per_throw)
}

/// Widens the bounds so that they hold despite rounding.
fn allow_for_rounding(decay: Decay) -> Decay {
    Decay {
        least: (decay.least - FACTOR_ERROR).max(0.0),
        greatest: (decay.greatest + FACTOR_ERROR).min(1.0),
    }
}
