//! The `lesson` command: listing, copying and writing lessons.
