//! The system calls that a confined program can make.
//!
//! Any call that is not listed here fails as if the kernel did not have it, and a C library then
//! falls back on an older one. So there is no network, no shared memory that we cannot measure, and
//! no way to reach another process, whatever calls a later kernel adds.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// A call with no rules is always matched, and one with rules is matched if any of them holds.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// Landlock decides which files these can reach.
#[rustfmt::skip]
const FILES: &[i64] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat,
    SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_copy_file_range,
];

#[rustfmt::skip]
const PIPES: &[i64] = &[
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getsockopt,
];

#[rustfmt::skip]
const OWN_MEMORY_AND_THREADS: &[i64] = &[
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_msync, SYS_mincore, SYS_membarrier,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_execve,
    SYS_personality, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
];

#[rustfmt::skip]
const OWN_SIGNALS_AND_TIME: &[i64] = &[
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getitimer, SYS_setitimer,
    SYS_timerfd_create, SYS_timerfd_settime,
];

#[rustfmt::skip]
const QUESTIONS: &[i64] = &[
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getresuid,
    SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage,
    SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu, SYS_getrandom, SYS_sysinfo,
    SYS_uname,
];

/// Older forms of the calls above.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ON_THIS_PROCESSOR: &[i64] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll,
    SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_alarm,
    SYS_pause, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];
/// These are `renameat`, `getrlimit` and `setrlimit`, which the libc crate does not always name.
#[cfg(target_arch = "aarch64")]
const ON_THIS_PROCESSOR: &[i64] = &[38, 163, 164];

/// Landlock does not cover a file's permissions, owner, dates, attributes or locks. Harmless code
/// sets them, as when it copies a file, so these calls do nothing and report success.
#[rustfmt::skip]
const IGNORED: &[i64] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_listxattr,
    SYS_llistxattr, SYS_flistxattr, SYS_flock,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
    #[cfg(target_arch = "x86_64")] SYS_chown,
    #[cfg(target_arch = "x86_64")] SYS_utime,
    #[cfg(target_arch = "x86_64")] SYS_utimes,
];

const SIGNALLING: &[i64] = &[SYS_kill, SYS_tkill, SYS_tgkill];

/// The advice from this number up is for testing the machine's own memory.
const FIRST_PRIVILEGED_ADVICE: u64 = 100;

/// Limits this thread and the programs that it starts, which can be in no process group but `group`.
pub fn limit(group: u32, may_signal: bool) -> Result<(), seccompiler::Error> {
    let ignored = always(&[IGNORED]);
    apply(ignored, SeccompAction::Errno(0), SeccompAction::Allow)?;

    let mut allowed = always(&[
        FILES,
        PIPES,
        OWN_MEMORY_AND_THREADS,
        OWN_SIGNALS_AND_TIME,
        QUESTIONS,
        ON_THIS_PROCESSOR,
        // These have to pass this filter to get the answer of the other.
        IGNORED,
        if may_signal { SIGNALLING } else { &[] },
    ]);
    allowed.extend(with_safe_arguments(group)?);
    let refusal = SeccompAction::Errno(ENOSYS as u32);
    apply(allowed, SeccompAction::Allow, refusal)
}

fn always(lists: &[&[i64]]) -> Rules {
    let calls = lists.concat().into_iter();
    calls.map(|call| (call, Vec::new())).collect()
}

fn apply(
    rules: Rules,
    if_matched: SeccompAction,
    otherwise: SeccompAction,
) -> Result<(), seccompiler::Error> {
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, otherwise, if_matched, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

/// The calls that are allowed only with some arguments.
fn with_safe_arguments(group: u32) -> Result<Rules, BackendError> {
    let descriptors_and_locks = [
        F_DUPFD,
        F_DUPFD_CLOEXEC,
        F_GETFD,
        F_SETFD,
        F_GETFL,
        F_SETFL,
        F_GETLK,
        F_SETLK,
        F_SETLKW,
    ];
    let questions_and_modes = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let ordinary_advice = when(2, SeccompCmpOp::Lt, FIRST_PRIVILEGED_ADVICE)?;
    Ok(Rules::from([
        (SYS_setpgid, one_of(1, &[group as c_int])?),
        // Process 0 is the caller itself.
        (SYS_prlimit64, one_of(0, &[0])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME])?),
        (SYS_fcntl, one_of(1, &descriptors_and_locks)?),
        (
            SYS_ioctl,
            one_of(1, &questions_and_modes.map(|it| it as _))?,
        ),
        // Any other mode can take room without changing the file's size.
        (SYS_fallocate, one_of(1, &[0])?),
        (SYS_madvise, vec![ordinary_advice]),
        (SYS_mmap, private_or_of_a_file()?),
        (SYS_socketpair, joined_for_good()?),
        (SYS_clone, plain_process_or_thread()?),
        (SYS_openat, truncating_only_to_write(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, truncating_only_to_write(1)?),
    ]))
}

/// Shared memory with no file can be filled without counting as any process's.
fn private_or_of_a_file() -> Result<Vec<SeccompRule>, BackendError> {
    Ok(vec![bits(3, MAP_SHARED, 0)?, bits(3, MAP_ANONYMOUS, 0)?])
}

/// One of a pair of datagram sockets could send to any other local socket.
fn joined_for_good() -> Result<Vec<SeccompRule>, BackendError> {
    let kind = !(SOCK_CLOEXEC | SOCK_NONBLOCK);
    Ok(vec![
        bits(1, kind, SOCK_STREAM)?,
        bits(1, kind, SOCK_SEQPACKET)?,
    ])
}

/// A child gets no namespace of its own, and a thread shares its process's open files.
fn plain_process_or_thread() -> Result<Vec<SeccompRule>, BackendError> {
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
    let refused = namespaces | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP | CLONE_PARENT;
    let thread = CLONE_THREAD | CLONE_FILES;
    Ok(vec![
        bits(0, refused | CLONE_THREAD, 0)?,
        bits(0, refused | thread, thread)?,
    ])
}

/// Before Linux 6.2, Landlock lets a file be emptied by opening it to read, with `O_TRUNC`.
fn truncating_only_to_write(flags: u8) -> Result<Vec<SeccompRule>, BackendError> {
    Ok(vec![
        bits(flags, O_TRUNC, 0)?,
        bits(flags, O_ACCMODE, O_WRONLY)?,
        bits(flags, O_ACCMODE, O_RDWR)?,
    ])
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    let is_equal = |&value: &c_int| when(argument, SeccompCmpOp::Eq, as_bits(value));
    values.iter().map(is_equal).collect()
}

/// A rule that holds when the bits of an argument that are in `mask` have this value.
fn bits(argument: u8, mask: c_int, value: c_int) -> Result<SeccompRule, BackendError> {
    when(
        argument,
        SeccompCmpOp::MaskedEq(as_bits(mask)),
        as_bits(value),
    )
}

fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule, BackendError> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    SeccompRule::new(vec![condition])
}

fn as_bits(value: c_int) -> u64 {
    value.cast_unsigned().into()
}
