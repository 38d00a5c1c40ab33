//! Confinement on Linux: Landlock limits what a program can write, and seccomp refuses the system
//! calls that Landlock does not cover.
//!
//! Both apply to one thread and to the programs that it starts. So each program is started by a
//! thread of its own, which first gives up its rights and then ends.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::path::Path;
use std::process::Command;
use std::thread;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::Confinement;
use crate::check::runner::cleanup::Child;

/// An older kernel enforces as much of this version of Landlock as it knows.
const LANDLOCK: ABI = ABI::V6;

/// These reach the network or other processes, leave the process group, or empty a file.
const NEVER_ALLOWED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_ptrace,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_setpriority,
    libc::SYS_setsid,
    libc::SYS_truncate,
    libc::SYS_openat2,
];

// These calls are too new for the libc crate. They have the same numbers on every processor.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;

/// Landlock does not cover a file's permissions, owner, dates or attributes.
const CHANGES_TO_METADATA: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

pub fn why_unavailable() -> Option<&'static str> {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let ruleset = required.handle_access(AccessFs::from_write(ABI::V1));
    let has_landlock = ruleset.and_then(Ruleset::create).is_ok();
    (!has_landlock).then_some("this Linux has no Landlock, with which programs are confined")
}

/// Here a command needs no wrapper.
pub fn wrap(command: Command, _: Confinement<'_>) -> Command {
    command
}

pub fn spawn(command: Command, confinement: Confinement<'_>) -> io::Result<Child> {
    // A program that could make a process group could get out of it, and so outlive its run. So
    // it joins a group that another process has made, and may join no other.
    let founder = Child::spawn(Command::new("true"))?;
    let start = move || {
        limit_files(confinement.folder).map_err(io::Error::other)?;
        let filter = filter(confinement, founder.group)
            .map_err(|error| io::Error::other(error.to_string()))?;
        seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
        Ok((Child::spawn_in_group(command, founder.group), founder))
    };
    let started: io::Result<_> = thread::scope(|scope| scope.spawn(start).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let (child, founder) = started?;
    Ok(child?.ending_with(founder))
}

fn limit_files(folder: &Path) -> Result<(), RulesetError> {
    let writing = AccessFs::from_write(LANDLOCK);
    Ruleset::default()
        .handle_access(writing)?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(
            [folder, Path::new("/dev/null")],
            writing,
        ))?
        .restrict_self()
        .map(drop)
}

fn filter(confinement: Confinement<'_>, group: u32) -> Result<BpfProgram, Box<dyn Error>> {
    let mut always = NEVER_ALLOWED.to_vec();
    if !confinement.is_build_tool {
        always.extend(CHANGES_TO_METADATA);
    }
    let mut refused: BTreeMap<i64, Vec<SeccompRule>> =
        always.into_iter().map(|call| (call, Vec::new())).collect();

    refused.insert(
        libc::SYS_setpgid,
        vec![when(1, SeccompCmpOp::Ne, group.into())?],
    );
    // It may change its own limits, but not ours.
    refused.insert(libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]);
    // These would type into the user's terminal, or take it over.
    let terminal =
        [libc::TIOCSTI, libc::TIOCSPGRP].map(|request| when(1, SeccompCmpOp::Eq, request as _));
    refused.insert(
        libc::SYS_ioctl,
        terminal.into_iter().collect::<Result<_, _>>()?,
    );
    // Before Linux 6.2, Landlock lets a file be emptied by opening it to read, with `O_TRUNC`.
    let flags = SeccompCmpOp::MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
    refused.insert(
        libc::SYS_openat,
        vec![when(2, flags.clone(), libc::O_TRUNC as u64)?],
    );
    #[cfg(target_arch = "x86_64")]
    refused.insert(libc::SYS_open, vec![when(1, flags, libc::O_TRUNC as u64)?]);

    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?.try_into()?)
}

/// A rule that applies when one of a call's arguments compares in this way with a value.
fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule, BackendError> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    SeccompRule::new(vec![condition])
}
