//! Questions about a board beyond its shortest route.

pub(crate) mod generate;
pub(crate) mod mistakes;
pub(crate) mod odds;
pub(crate) mod play;
