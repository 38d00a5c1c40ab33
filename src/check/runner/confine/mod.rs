//! Keeps a student's program, and the compiler that reads it, inside a scratch folder.
//!
//! Linux has Landlock and seccomp for this, and macOS has `sandbox-exec`. Windows has nothing
//! that works without setting up. `docs/check.md` says exactly what each system gives.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux/mod.rs"]
mod system;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
#[path = "others.rs"]
mod system;

use std::path::{Path, PathBuf};

pub use system::{spawn, why_unavailable, wrap};

/// The only files that a confined process can open.
#[derive(Debug, Clone, Copy)]
pub struct Confinement<'a> {
    pub writable: &'a Path,
    pub readable: &'a [PathBuf],
}
