//! Confinement on Linux: Landlock limits the files that a program can open, and seccomp limits its
//! system calls to those that touch nothing else.
//!
//! Both apply to one thread and to the programs that it starts. So each program is started by a
//! thread of its own, which first gives up its rights and then ends.

mod system_calls;

use std::path::Path;
use std::process::Command;
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Pid, Resource, Rlimit, prlimit};

use super::Confinement;
use crate::check::runner::cleanup::Child;
use crate::check::runner::limits::{MOST_ON_DISK, MOST_THREADS};

/// An older kernel enforces as much of this version of Landlock as it knows.
const LANDLOCK: ABI = ABI::V6;
/// Each pipe holds some of the kernel's memory, which we do not measure.
const MOST_OPEN_FILES: u64 = 256;

pub fn why_unavailable() -> Option<&'static str> {
    let ruleset = strict_ruleset().handle_access(AccessFs::from_all(ABI::V1));
    let has_landlock = ruleset.and_then(Ruleset::create).is_ok();
    (!has_landlock).then_some("this Linux has no Landlock, with which programs are confined")
}

/// From Linux 6.12, Landlock lets a program signal only itself and its children.
fn landlock_limits_signals() -> bool {
    strict_ruleset().scope(Scope::Signal).is_ok()
}

fn strict_ruleset() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Here a command needs no wrapper.
pub fn wrap(command: Command, _: Confinement<'_>) -> Command {
    command
}

pub fn spawn(command: Command, confinement: Confinement<'_>) -> io::Result<Child> {
    // A program that could make a process group could get out of it, and so outlive its run. So
    // it joins a group that another process has made, and may join no other.
    let mut founding = Command::new("/bin/sh");
    founding.args(["-c", ""]).env_clear();
    let founder = Child::spawn(founding)?;
    let group = founder.group;
    let start = move || {
        limit_files(confinement).map_err(io::Error::other)?;
        system_calls::limit(group, landlock_limits_signals()).map_err(io::Error::other)?;
        Child::spawn_in_group(command, group)
    };
    let started = thread::scope(|scope| scope.spawn(start).join());
    let child = started.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    set_ceilings(child.id);
    Ok(child.ending_with(founder))
}

fn limit_files(confinement: Confinement<'_>) -> Result<(), RulesetError> {
    let (reading, everything) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
    let writable = [confinement.writable, Path::new("/dev/null")];
    Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(confinement.readable, reading))?
        .add_rules(path_beneath_rules(writable, everything))?
        .restrict_self()
        .map(drop)
}

/// The meter looks only now and then. These limits of the kernel's lie above the meter's, and keep
/// a program from going far past them in between.
fn set_ceilings(process: u32) {
    let Some(process) = Pid::from_raw(process as i32) else {
        return;
    };
    // The kernel counts all of this user's threads, so those that exist already are added.
    let threads = threads_on_the_machine().map(|count| count + 4 * MOST_THREADS as u64);
    for (resource, most) in [
        (Resource::Nproc, threads),
        (Resource::Fsize, Some(2 * MOST_ON_DISK)),
        (Resource::Nofile, Some(MOST_OPEN_FILES)),
        (Resource::Core, Some(0)),
    ] {
        let limit = Rlimit {
            current: most,
            maximum: most,
        };
        // This fails only if the program has ended, or has a lower limit already.
        if most.is_some() {
            let _ = prlimit(Some(process), resource, limit);
        }
    }
}

/// `/proc/loadavg` reads as in `0.20 0.18 0.12 1/80 11206`, where there are 80 threads.
fn threads_on_the_machine() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let (_, after_the_slash) = load.split_once('/')?;
    after_the_slash.split(' ').next()?.parse().ok()
}
