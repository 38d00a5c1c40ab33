//! Boards as text: our own board file, everyone else's formats, and the built-in boards.

pub(crate) mod builtin;
pub(crate) mod import;
pub(crate) mod native;
