//! Results as lines of English, shared by the command line and the explorer.

pub(crate) mod compare;
pub(crate) mod explain;
pub(crate) mod odds;
