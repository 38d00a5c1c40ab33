//! Owns every child process and scratch folder, so that a signal can end and remove them all.
//!
//! Both are made while the registry is locked, and a signal keeps it locked until we exit. So
//! nothing new starts during the clean-up, and no program that we ended is reported as a crash.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::c_int;
use std::path::{Path, PathBuf};
use std::process::{self, ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::SigId;
use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::TempDir;

use super::toolchain::real_path;

#[cfg(unix)]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

struct Registry {
    children_started: u64,
    children: BTreeMap<u64, Box<dyn ChildWrapper>>,
    folders: BTreeSet<PathBuf>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry {
    children_started: 0,
    children: BTreeMap::new(),
    folders: BTreeSet::new(),
});

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, Ctrl-C, SIGTERM or SIGHUP ends every running program with its children,
/// removes the scratch folders, and exits with 128 plus the signal's number.
pub struct SignalWatch(Vec<SigId>);

impl SignalWatch {
    pub fn start() -> io::Result<Self> {
        // Windows has no way to sleep until a signal comes, so a thread watches a flag.
        let received = Arc::new(AtomicUsize::new(0));
        let register = |&signal: &c_int| {
            signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)
        };
        let handlers = SIGNALS.iter().map(register).collect::<io::Result<_>>()?;
        thread::Builder::new().spawn(move || {
            // Each handler holds the flag too, for as long as it is registered.
            while Arc::strong_count(&received) > 1 {
                match received.load(Ordering::SeqCst) {
                    0 => thread::sleep(Duration::from_millis(10)),
                    signal => clean_up_and_exit(128 + signal as i32),
                }
            }
        })?;
        Ok(Self(handlers))
    }
}

impl Drop for SignalWatch {
    fn drop(&mut self) {
        for &handler in &self.0 {
            signal_hook::low_level::unregister(handler);
        }
    }
}

fn clean_up_and_exit(code: i32) {
    let mut registry = registry();
    for child in registry.children.values_mut() {
        end(child.as_mut());
    }
    for folder in &registry.folders {
        remove(folder);
    }
    process::exit(code);
}

/// Ends a process and its children. Errors are ignored, as they mean that all have ended already.
fn end(group: &mut dyn ChildWrapper) {
    let _ = group.start_kill();
    // The first process may have moved to another group, and then waiting for it would never end.
    let leader = group.inner_mut();
    if let Ok(None) = leader.try_wait() {
        let _ = leader.kill();
    }
}

/// Removes a scratch folder, even if a program made a subfolder unreadable or nested many.
fn remove(scratch: &Path) {
    if fs::remove_dir_all(scratch).is_ok() {
        return;
    }
    // Each subfolder is unlocked and moved to the top, so that no path grows too long.
    let mut waiting = vec![scratch.to_owned()];
    while let Some(folder) = waiting.pop() {
        let entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().collect();
        for entry in entries.into_iter().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir())
                && let Ok(place) = TempDir::new_in(scratch).map(TempDir::keep)
            {
                give_the_owner_all_rights(&entry.path());
                if fs::rename(entry.path(), &place).is_ok() {
                    waiting.push(place);
                }
            }
        }
    }
    let _ = fs::remove_dir_all(scratch);
}

/// Does nothing if `path` is missing, or is a link.
pub fn give_the_owner_all_rights(path: &Path) {
    if path.symlink_metadata().is_ok_and(|it| !it.is_symlink()) {
        #[cfg(unix)]
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    }
}

/// An empty folder that is removed when this is dropped.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let mut registry = registry();
        // Programs report real paths, and macOS reaches its temporary folder through a link.
        let path = real_path(&TempDir::with_prefix("snl-tui-")?.keep());
        // Other users of the machine have no business with a student's files.
        give_the_owner_all_rights(&path);
        registry.folders.insert(path.clone());
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut registry = registry();
        remove(&self.0);
        registry.folders.remove(&self.0);
    }
}

/// A running process. It is ended, together with its children, when this is dropped.
pub struct Child {
    key: u64,
    #[allow(dead_code, reason = "only the confinement on Linux needs this")]
    pub id: u32,
    /// The number of its process group.
    pub group: u32,
    /// The process that made the group, if that is another one. Dropping it ends the group.
    _founder: Option<Box<Child>>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
}

impl Child {
    pub fn spawn(command: Command) -> io::Result<Child> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Self::register(command, None)
    }

    #[cfg(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ))]
    pub fn spawn_in_group(mut command: Command, group: u32) -> io::Result<Child> {
        std::os::unix::process::CommandExt::process_group(&mut command, group as i32);
        Self::register(CommandWrap::from(command), Some(group))
    }

    #[cfg(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ))]
    pub fn ending_with(mut self, founder: Child) -> Self {
        self._founder = Some(Box::new(founder));
        self
    }

    fn register(mut command: CommandWrap, joined_group: Option<u32>) -> io::Result<Child> {
        let mut registry = registry();
        let mut group = command.spawn()?;
        registry.children_started += 1;
        let child = Child {
            key: registry.children_started,
            id: group.id(),
            group: joined_group.unwrap_or(group.id()),
            _founder: None,
            stdout: group.stdout().take(),
            stderr: group.stderr().take(),
        };
        registry.children.insert(child.key, group);
        Ok(child)
    }

    /// Tells how the process ended, if it has. Its own children may still be running.
    pub fn exit_status(&self) -> io::Result<Option<ExitStatus>> {
        match registry().children.get_mut(&self.key) {
            Some(group) => group.inner_mut().try_wait(),
            None => Ok(None),
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let mut registry = registry();
        if let Some(mut group) = registry.children.remove(&self.key) {
            end(group.as_mut());
        }
    }
}
