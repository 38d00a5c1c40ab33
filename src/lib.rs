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
mod board;
mod cancel;
mod check;
mod cli;
mod exercise;
mod explorer;
mod formats;
mod graphics;
mod lesson;
mod picture;
mod playback;
mod report;
mod search;
mod store;
#[cfg(test)]
mod testing;
mod words;

pub use board::{Board, BoardError, Jump, Square, Throw};
pub use cli::run;
#[doc(hidden)]
pub use explorer::headless::Headless;
pub use formats::import::{BoardFile, read};
pub use formats::native::ReadError;
pub use search::{Route, solve};
