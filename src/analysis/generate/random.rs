//! Random numbers that a seed repeats on every platform and in every release.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Short enough to read out and type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// ChaCha's stream is fixed, but the ways that `rand` cuts it into ranges are not.
pub(super) struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// An empty range gives its start.
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end().saturating_sub(*range.start())) + 1;
        range.start() + ((u64::from(self.0.next_u32()) * count) >> 32) as u32
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.within(1..=count) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.within(0..=last as u32) as usize).copied()
    }

    /// From 1 to `most`, with short lengths as likely as long ones.
    pub fn length(&mut self, most: u32) -> u32 {
        let bits = self.within(0..=most.max(1).ilog2() + 1);
        self.within(1..=most.min(1 << bits))
    }
}
