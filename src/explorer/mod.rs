//! The interactive program.
//!
//! `screens` has a file or a folder for each thing that the user sees. The rest serves them:
//! `editor` holds the open boards, `files` opens and saves them, `jobs` does slow work, `popups`
//! asks questions, `ui` draws, `app` hands each key to its screen, and `term` runs it all in a
//! terminal.

pub(crate) mod app;
pub(crate) mod editor;
mod files;
pub(crate) mod headless;
pub(crate) mod jobs;
mod popups;
pub(crate) mod screens;
pub(crate) mod term;
#[cfg(test)]
mod tests;
pub(crate) mod ui;
