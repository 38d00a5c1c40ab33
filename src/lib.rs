//! Snakes and Ladders boards, and the fewest throws that finish them.
//!
//! ```
//! let file = snl_tui::read("grid 4x4\nladder 5 14\nsnake 11 2")?;
//! for board in file.boards() {
//!     let route = snl_tui::solve(&board).ok_or("no route")?;
//!     assert!(route.rolls().eq([4, 2]));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used))]

mod analysis;
mod app;
mod board;
mod builtin;
mod cancel;
mod check;
mod cli;
mod editor;
mod format;
mod headless;
mod import;
mod lesson;
mod picture;
mod report;
mod runner;
mod scene;
mod search;
mod store;
mod term;
#[cfg(test)]
mod testing;
mod ui;
mod words;

pub use board::{Board, BoardError, Jump, Square, Throw};
pub use cli::run;
pub use format::ReadError;
#[doc(hidden)]
pub use headless::Headless;
pub use import::{BoardFile, read};
pub use search::{Route, solve};
