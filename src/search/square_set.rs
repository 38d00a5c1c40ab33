//! A set of squares, one bit each, so that a million of them stay in the cache.

use crate::board::Square;

pub(super) struct SquareSet {
    words: Vec<u64>,
}

impl SquareSet {
    /// An empty set with room for squares 0 to `last`.
    pub fn new(last: Square) -> Self {
        Self { words: vec![0; last as usize / 64 + 1] }
    }

    /// Adds a square, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        let (word, bit) = (&mut self.words[square as usize / 64], 1 << (square % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Adds the squares `first..=last`, and calls `on_new` with each new one, lowest first.
    #[inline]
    pub fn insert_range(&mut self, first: Square, last: Square, mut on_new: impl FnMut(Square)) {
        let mut index = first / 64;
        let mut wanted = u64::MAX << (first % 64);
        loop {
            let is_last_word = index >= last / 64;
            if is_last_word {
                wanted &= u64::MAX >> (63 - last % 64);
            }
            let word = &mut self.words[index as usize];
            let mut new = wanted & !*word;
            *word |= new;
            while new != 0 {
                on_new(index * 64 + new.trailing_zeros());
                new &= new - 1;
            }
            if is_last_word {
                return;
            }
            (index, wanted) = (index + 1, u64::MAX);
        }
    }
}
