//! What the user sees. Each screen keeps its state, its keys, its jobs and its drawing together.

mod autoplay;
mod board;
mod carry;
mod compare;
pub mod exercise;
mod explain;
pub mod lesson;
mod matrix;
mod odds;
pub mod search;
mod tree;
mod turn;
mod walk;

pub use board::BoardScreen;
pub use search::SearchScreen;
#[cfg(test)]
pub use walk::WalkScreen;
