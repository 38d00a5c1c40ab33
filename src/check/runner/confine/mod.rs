//! Keeps a student's program, and the compiler that reads it, inside a scratch folder.
//!
//! Linux has Landlock and seccomp for this, and macOS has `sandbox-exec`. Windows has nothing
//! that works without setting up. `docs/check.md` says exactly what each system gives.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux.rs"]
mod system;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
#[path = "others.rs"]
mod system;

use std::path::Path;

pub use system::{spawn, why_unavailable, wrap};

/// What a confined process may do.
#[derive(Debug, Clone, Copy)]
pub struct Confinement<'a> {
    /// The one folder that it can write in.
    pub folder: &'a Path,
    /// It runs no code of the student's. It has to be able to make a file executable.
    #[allow(dead_code, reason = "only seccomp needs this")]
    pub is_build_tool: bool,
}
