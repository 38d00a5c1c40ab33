//! The chance of each length of game, by moving the chances on one throw at a time.
//!
//! Long games settle: each throw then shrinks every square's chance by nearly
//! the same factor. The least and the greatest factor bound all later throws
//! (the Collatz-Wielandt bounds), so the rest need not be stepped through.

use super::chain::Chain;
use crate::board::Jump;

/// Squares times faces times throws: a few seconds of arithmetic.
const WORK_BUDGET: usize = 5_000_000_000;
const MAX_THROWS: usize = 200_000;
/// Smaller chances are dropped, since the processor is very slow near its smallest numbers.
const NEGLIGIBLE: f64 = 1e-280;
/// The rounding error in one throw's factor, and in a sum of chances.
const FACTOR_ERROR: f64 = 2e-15;
const SUM_ERROR: f64 = 1e-12;
/// The share of finished games that the histogram aims to cover.
const COVERAGE: f64 = 0.99;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Median {
    Exactly(u64),
    /// The upper bound may be infinite.
    Between(f64, f64),
    /// Fewer than half of all games finish.
    Never,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Histogram {
    pub first: u64,
    /// The throws in each bar.
    pub width: u64,
    pub chances: Vec<f64>,
}

#[derive(Debug, Clone)]
pub struct Lengths {
    /// The chance of having finished within each number of throws.
    within: Vec<f64>,
    finish_chance: f64,
    /// Bounds on the factor by which each further throw shrinks what is left.
    decay: (f64, f64),
    pub mode: Option<u64>,
}

impl Lengths {
    pub(super) fn measure(chain: &Chain<'_>, finish_chance: f64) -> Self {
        let mut lengths = Self {
            within: vec![0.0],
            finish_chance,
            decay: (0.0, 1.0),
            mode: None,
        };
        let mut walk = Walk::new(chain);
        let budget =
            MAX_THROWS.min(WORK_BUDGET / (chain.is_live.len() * (chain.board.die() as usize + 3)));
        let (mut finished, mut likeliest) = (0.0, (0, 0.0));
        let mut is_mode_sure = false;

        for throws in 1..=budget as u64 {
            let chance = walk.throw();
            finished += chance;
            lengths.within.push(finished);
            if chance > likeliest.1 * (1.0 + SUM_ERROR) {
                likeliest = (throws, chance);
            }
            if throws % 32 != 0 {
                continue;
            }
            let playing: f64 = walk.now.iter().sum();
            let (least, greatest) = walk.factors();
            lengths.decay = (
                (least - FACTOR_ERROR).max(0.0),
                (greatest + FACTOR_ERROR).min(1.0),
            );
            is_mode_sure = playing <= likeliest.1 || greatest < 1.0 - 100.0 * SUM_ERROR;
            let is_known = is_mode_sure && !matches!(lengths.median(), Median::Between(..));
            let is_covered =
                finished >= COVERAGE * finish_chance || lengths.settled_decay().is_some();
            if is_known && is_covered || greatest - least <= FACTOR_ERROR || playing == 0.0 {
                break;
            }
        }
        lengths.mode = (is_mode_sure && likeliest.1 > 0.0).then_some(likeliest.0);
        lengths
    }

    /// The fewest throws within which half of all games finish.
    pub fn median(&self) -> Median {
        if let Some(throws) = self
            .within
            .iter()
            .position(|&chance| chance >= 0.5 - SUM_ERROR / 100.0)
        {
            // A chance that only creeps up to a half never gets there.
            let creeps = (self.finish_chance - 0.5).abs() < SUM_ERROR
                && self.within[throws] - self.within[throws - 1] < SUM_ERROR;
            return if creeps {
                Median::Never
            } else {
                Median::Exactly(throws as u64)
            };
        }
        if self.finish_chance < 0.5 + SUM_ERROR {
            return Median::Never;
        }
        let (low, high) = (
            self.throws_until(0.5, self.decay.0),
            self.throws_until(0.5, self.decay.1),
        );
        if low == high {
            Median::Exactly(low as u64)
        } else {
            Median::Between(low, high)
        }
    }

    /// `None` if almost no game ends within the throws that are known.
    pub fn histogram(&self, shortest: u64, most_bars: u64) -> Option<Histogram> {
        let wanted = COVERAGE * self.finish_chance;
        let last = match (
            self.within.iter().position(|&chance| chance >= wanted),
            self.settled_decay(),
        ) {
            (Some(throws), _) => throws as u64,
            (None, Some(decay)) => self.throws_until(wanted, decay) as u64,
            (None, None) => self.stepped(),
        };
        if self.finished_within(last) <= 0.001 * self.finish_chance {
            return None;
        }
        let width = (last + 1 - shortest).div_ceil(most_bars);
        let starts = (shortest..=last).step_by(width as usize);
        let chances = starts
            .map(|first| self.finished_within(first + width - 1) - self.finished_within(first - 1));
        Some(Histogram {
            first: shortest,
            width,
            chances: chances.collect(),
        })
    }

    fn stepped(&self) -> u64 {
        self.within.len() as u64 - 1
    }

    fn left(&self) -> f64 {
        self.finish_chance - self.within.last().unwrap_or(&0.0)
    }

    /// The factor, once its bounds are too close for a histogram to show the difference.
    fn settled_decay(&self) -> Option<f64> {
        let (least, greatest) = self.decay;
        (greatest - least < 1e-3 * (1.0 - greatest)).then_some(f64::midpoint(least, greatest))
    }

    fn throws_until(&self, chance: f64, decay: f64) -> f64 {
        if decay >= 1.0 {
            return f64::INFINITY;
        }
        let more = ((self.finish_chance - chance) / self.left()).ln() / decay.ln();
        self.stepped() as f64 + more.ceil().max(1.0)
    }

    fn finished_within(&self, throws: u64) -> f64 {
        self.within
            .get(throws as usize)
            .copied()
            .unwrap_or_else(|| {
                let decay = self.settled_decay().unwrap_or(1.0);
                self.finish_chance - self.left() * decay.powf((throws - self.stepped()) as f64)
            })
    }
}

/// The chance of standing on each live square, now and one throw ago.
struct Walk<'a> {
    chain: &'a Chain<'a>,
    jumps: Vec<Jump>,
    now: Vec<f64>,
    before: Vec<f64>,
}

impl<'a> Walk<'a> {
    fn new(chain: &'a Chain<'a>) -> Self {
        let mut now = vec![0.0; chain.is_live.len()];
        let before = now.clone();
        now[chain.board.start() as usize] = 1.0;
        Self {
            chain,
            jumps: chain.board.jumps().collect(),
            now,
            before,
        }
    }

    /// Returns the chance that this throw ends the game.
    fn throw(&mut self) -> f64 {
        std::mem::swap(&mut self.now, &mut self.before);
        let Self {
            chain,
            jumps,
            now,
            before,
        } = self;
        let (last, die) = (chain.board.squares(), chain.board.die());

        // A whole row of squares for each face is far quicker than each square's faces in turn.
        now.fill(0.0);
        for roll in 1..=die.min(last) as usize {
            now[roll..]
                .iter_mut()
                .zip(before.iter())
                .for_each(|(landed, from)| *landed += from);
        }
        let jumping: Vec<f64> = jumps
            .iter()
            .map(|jump| std::mem::take(&mut now[jump.from as usize]))
            .collect();
        jumps
            .iter()
            .zip(jumping)
            .for_each(|(jump, chance)| now[jump.to as usize] += chance);
        for from in last.saturating_sub(die)..last {
            chain
                .overshoots_from(from)
                .for_each(|to| now[to as usize] += before[from as usize]);
        }

        let one_face = 1.0 / f64::from(die);
        let finished = now[last as usize] * one_face;
        for (chance, &is_live) in now.iter_mut().zip(&chain.is_live) {
            *chance = if is_live & (*chance > NEGLIGIBLE) {
                *chance * one_face
            } else {
                0.0
            };
        }
        finished
    }

    /// The least and the greatest factor by which the last throw changed a square's chance.
    fn factors(&self) -> (f64, f64) {
        // Chances near the cut-off come and go, so their factors mean nothing.
        let telling = self
            .now
            .iter()
            .zip(&self.before)
            .filter(|(now, before)| now.max(**before) > NEGLIGIBLE.sqrt());
        let factors = telling.map(|(now, before)| now / before);
        factors.fold((1.0, 0.0), |(least, greatest), factor| {
            (factor.min(least), factor.max(greatest))
        })
    }
}
