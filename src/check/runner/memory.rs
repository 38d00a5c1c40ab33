//! How much memory a program and its children are using.
//!
//! A limit on address space would be simpler, but Java, Node and AddressSanitizer reserve far more
//! than they use.

/// In bytes.
pub const LIMIT: u64 = 1 << 30;
pub const LIMIT_IN_WORDS: &str = "1 GiB";

/// The resident memory of all the processes in a group, in bytes.
#[cfg(target_os = "linux")]
pub fn used_by(group: u32) -> u64 {
    // These are the places of two fields of `stat`, counted from the one after the name.
    const GROUP: usize = 2;
    const RESIDENT_PAGES: usize = 21;
    let pages_of = |process: std::fs::DirEntry| {
        process.file_name().to_str()?.parse::<u32>().ok()?;
        let stat = std::fs::read(process.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let number = |place: usize| fields.get(place)?.parse::<u64>().ok();
        number(RESIDENT_PAGES).filter(|_| number(GROUP) == Some(group.into()))
    };
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(pages_of).sum::<u64>() * rustix::param::page_size() as u64
}

#[cfg(all(unix, not(target_os = "linux")))]
pub fn used_by(group: u32) -> u64 {
    let mut list = std::process::Command::new("/bin/ps");
    let output = list.args(["-A", "-o", "pgid=", "-o", "rss="]).output();
    let table = output.map(|output| output.stdout).unwrap_or_default();
    let kibibytes_of = |line: &str| {
        let (its_group, kibibytes) = line.trim().split_once(' ')?;
        let kibibytes = kibibytes.trim().parse::<u64>().ok();
        kibibytes.filter(|_| its_group.parse() == Ok(group))
    };
    1024 * String::from_utf8_lossy(&table)
        .lines()
        .filter_map(kibibytes_of)
        .sum::<u64>()
}

/// Windows does not say, so there is no limit there.
#[cfg(not(unix))]
pub fn used_by(_group: u32) -> u64 {
    0
}
