//! The interactive program.
//!
//! `editor` holds the open boards, `app` turns keys into changes, `ui` draws the result, and
//! `term` runs them all in a terminal. Each of them uses only those that are named before it.

pub(crate) mod app;
pub(crate) mod editor;
pub(crate) mod headless;
pub(crate) mod term;
pub(crate) mod ui;
