//! The interactive program.
//!
//! `editor` holds the open boards, `jobs` does slow work on them, `app` turns keys into changes,
//! `ui` draws the result, and `term` runs them all in a terminal. Each of them uses only those
//! that are named before it.

pub(crate) mod app;
pub(crate) mod editor;
pub(crate) mod headless;
pub(crate) mod jobs;
pub(crate) mod term;
pub(crate) mod ui;
