//! Files of bare numbers, where only the counts and the line breaks tell the forms apart.

pub(super) mod counted;
pub(super) mod judges;
mod list;

pub(super) use list::{Numbers, miscount};

pub(super) const GEEKSFORGEEKS_SQUARES: u32 = 30;
