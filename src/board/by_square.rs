//! A table with one value for each square.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use super::Square;

/// A `Vec` or a slice that is indexed by a square's number, from 0 up to the last square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BySquare<Values>(pub Values);

impl<T: Clone> BySquare<Vec<T>> {
    pub fn filled(value: T, last: Square) -> Self {
        Self(vec![value; last as usize + 1])
    }
}

impl<T, Values: Deref<Target = [T]>> Index<Square> for BySquare<Values> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.0[square as usize]
    }
}

impl<T, Values: DerefMut<Target = [T]>> IndexMut<Square> for BySquare<Values> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square as usize]
    }
}
