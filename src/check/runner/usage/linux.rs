//! Reads a process group's usage from `/proc`, which `man 5 proc` describes.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{UNMEASURABLE, Usage};
use crate::check::runner::limits::{MOST_PROCESSES, MOST_THREADS};

/// The lines of `status` that count as memory: resident, swapped out, and page tables.
const KINDS_OF_MEMORY: [&str; 3] = ["VmRSS:", "VmSwap:", "VmPTE:"];

/// What we need from the `stat` file of a process or a thread.
struct Stat {
    state: char,
    group: u32,
    /// In user code and in the kernel, its own and that of the children that it has waited for.
    clock_ticks: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let text = text_of(&folder.join("stat"));
        // The name comes before these, and may hold spaces and brackets.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let times = fields.get(11..15)?.iter();
        Some(Self {
            state: fields.first()?.chars().next()?,
            group: fields.get(2)?.parse().ok()?,
            clock_ticks: times.filter_map(|ticks| ticks.parse::<u64>().ok()).sum(),
        })
    }

    fn wants_to_run(&self) -> bool {
        matches!(self.state, 'R' | 'D')
    }

    fn has_ended(&self) -> bool {
        matches!(self.state, 'Z' | 'X')
    }
}

/// A process group, which has the number of its first process.
pub struct Group {
    number: u32,
    /// No process with a lower number than this is in it.
    lowest_member: u32,
}

impl Group {
    pub fn new(number: u32) -> Self {
        Self {
            number,
            lowest_member: number,
        }
    }

    /// `folder` is the one that the group writes in.
    pub fn usage(&mut self, folder: &Path) -> Usage {
        let mut usage = Usage::default();
        let mut clock_ticks = 0;
        let mut deleted_files = HashMap::new();
        for process in self.possible_members() {
            let Some(stat) = Stat::read(&process).filter(|stat| stat.group == self.number) else {
                continue;
            };
            clock_ticks += stat.clock_ticks;
            usage.processes += 1;
            // The first thread may have ended, and then only the others tell what the process holds.
            if let Some(thread) = count_threads(&process, &mut usage) {
                usage.memory += memory_of(&thread);
                note_deleted_files(&thread, folder, &mut deleted_files);
            }
            // A program that keeps forking could keep us counting.
            if usage.processes > MOST_PROCESSES || usage.threads > MOST_THREADS {
                break;
            }
        }
        let ticks_a_second = rustix::param::clock_ticks_per_second();
        usage.cpu_time = Duration::from_millis(clock_ticks * 1000 / ticks_a_second);
        usage.in_deleted_files = deleted_files.into_values().fold(0, u64::saturating_add);
        usage
    }

    /// A new process gets a higher number than the last, until the numbers run out and start again.
    /// So the many older processes need not be read.
    fn possible_members(&mut self) -> impl Iterator<Item = PathBuf> + use<> {
        let processes: Vec<_> = numbered_entries(Path::new("/proc")).collect();
        if newest_process().is_none_or(|newest| newest < self.number) {
            self.lowest_member = 0;
        }
        let lowest = self.lowest_member;
        let new_enough = processes
            .into_iter()
            .filter(move |&(number, _)| number >= lowest);
        new_enough.map(|(_, folder)| folder)
    }
}

/// It is the last word of `/proc/loadavg`.
fn newest_process() -> Option<u32> {
    let load = text_of(Path::new("/proc/loadavg"));
    load.split_whitespace().next_back()?.parse().ok()
}

/// Returns the folder of a thread that has not ended.
fn count_threads(process: &Path, usage: &mut Usage) -> Option<PathBuf> {
    let mut living = None;
    for (_, thread) in numbered_entries(&process.join("task")).take(MOST_THREADS + 1) {
        if let Some(stat) = Stat::read(&thread).filter(|stat| !stat.has_ended()) {
            usage.threads += 1;
            usage.wants_to_run |= stat.wants_to_run();
            living.get_or_insert(thread);
        }
    }
    living
}

fn memory_of(thread: &Path) -> u64 {
    let kibibytes_in = |line: &str| {
        let mut words = line.split_whitespace();
        words.next().filter(|kind| KINDS_OF_MEMORY.contains(kind))?;
        words.next()?.parse::<u64>().ok()
    };
    let status = text_of(&thread.join("status"));
    1024 * status.lines().filter_map(kibibytes_in).sum::<u64>()
}

/// Adds each file's size under its inode number, since several processes may hold one file.
fn note_deleted_files(thread: &Path, folder: &Path, sizes: &mut HashMap<u64, u64>) {
    let mut mapped = deleted_files_mapped_by(thread, folder);
    for (_, descriptor) in numbered_entries(&thread.join("fd")) {
        if let Ok(file) = fs::metadata(descriptor)
            && file.is_file()
            && file.nlink() == 0
        {
            sizes.insert(file.ino(), file.len());
            mapped.remove(&file.ino());
        }
    }
    // A file that is mapped into memory, and is no longer open, does not show its size. We look
    // again, since the program may just have finished with it.
    if !mapped.is_empty() {
        for &inode in mapped.intersection(&deleted_files_mapped_by(thread, folder)) {
            sizes.entry(inode).or_insert(UNMEASURABLE);
        }
    }
}

/// The inode number is the fifth word of a line in `maps`.
fn deleted_files_mapped_by(thread: &Path, folder: &Path) -> HashSet<u64> {
    let folder = folder.to_string_lossy();
    let is_deleted = |line: &&str| line.ends_with(" (deleted)") && line.contains(&*folder);
    let inode_in = |line: &str| line.split_whitespace().nth(4)?.parse().ok();
    let maps = text_of(&thread.join("maps"));
    maps.lines()
        .filter(is_deleted)
        .filter_map(inode_in)
        .collect()
}

fn numbered_entries(folder: &Path) -> impl Iterator<Item = (u32, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())))
}

/// A process may end at any moment, and then it has nothing to tell.
fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
