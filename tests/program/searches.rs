//! `--algorithm` and `--variant` name the same searches.
