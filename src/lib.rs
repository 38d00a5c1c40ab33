//! Snakes and Ladders boards, and the fewest throws that finish them.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used))]

mod analysis;
mod app;
mod board;
mod builtin;
mod cli;
mod editor;
mod format;
mod headless;
mod picture;
mod report;
mod search;
mod store;
mod term;
#[cfg(test)]
mod testing;
mod ui;
mod words;

pub use board::{Board, BoardError, Jump, Square, Throw};
pub use cli::run;
pub use format::{BoardFile, ReadError, read};
#[doc(hidden)]
pub use headless::Headless;
pub use search::{Route, solve};
