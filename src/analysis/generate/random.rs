//! Random numbers that a seed repeats on every platform and in every release.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::board::JumpKind;

/// Picks a seed that is short enough to read out and type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// ChaCha's stream of numbers is fixed, but the way that `rand` cuts it into
/// ranges may change between releases, so this type does the cutting itself.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws a number from the range. An empty range gives its start.
    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end().saturating_sub(*range.start())) + 1;
        // The draw is below 2^32, so this scales it to a number below `count`.
        let offset = (u64::from(self.0.next_u32()) * count) >> 32;
        range.start() + offset as u32
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.within(1..=count) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        let index = self.within(0..=items.len() as u32 - 1);
        Some(items[index as usize])
    }

    /// Shuffles by the Fisher-Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.within(0..=last as u32);
            items.swap(last, other as usize);
        }
    }

    /// Draws a kind of jump as if from a bag that holds these numbers of each.
    pub fn jump_kind(&mut self, ladders: u32, snakes: u32) -> JumpKind {
        if self.within(1..=ladders + snakes) <= ladders {
            JumpKind::Ladder
        } else {
            JumpKind::Snake
        }
    }

    /// Draws a length from 1 to `most`. Its number of bits is drawn first, so
    /// that short lengths are common even when `most` is huge.
    pub fn length(&mut self, most: u32) -> u32 {
        let bits = self.within(0..=most.max(1).ilog2() + 1);
        self.within(1..=most.min(1 << bits))
    }
}
