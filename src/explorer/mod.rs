//! The interactive program. Each part imports only those that are listed before it.
//!
//! `editor` holds the open boards, `disk` reads and writes their files, and `ui` draws. `session`
//! is the state that all screens share. `popups` ask questions, and `files` opens, saves and
//! recovers with their help. `screens` has a file or a folder for each thing that the user sees.
//! `app` keeps the stack of screens, and `term` runs it in a terminal.

pub(crate) mod app;
mod disk;
pub(crate) mod editor;
mod files;
pub(crate) mod headless;
mod popups;
pub(crate) mod screens;
pub(crate) mod session;
pub(crate) mod term;
#[cfg(test)]
mod tests;
pub(crate) mod ui;
