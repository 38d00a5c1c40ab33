//! A table with one value for each square.

use std::ops::{Index, IndexMut};

use super::Square;

/// A `Vec` that is indexed by a square's number, from 0 up to the last square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BySquare<T>(Vec<T>);

impl<T: Clone> BySquare<T> {
    pub fn filled(value: T, last: Square) -> Self {
        Self(vec![value; last as usize + 1])
    }
}

impl<T> Index<Square> for BySquare<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.0[square as usize]
    }
}

impl<T> IndexMut<Square> for BySquare<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square as usize]
    }
}
