//! Asks `ps` for a process group's usage. Windows has no `ps`, so there every program seems to use
//! nothing and only to wait, and the clock is its one limit.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::Usage;

/// A process group.
pub struct Group {
    number: u32,
}

impl Group {
    pub fn new(number: u32) -> Self {
        Self { number }
    }

    pub fn usage(&mut self, _folder: &Path) -> Usage {
        let mut usage = Usage::default();
        if !cfg!(unix) {
            return usage;
        }
        let mut ps = Command::new("/bin/ps");
        ps.args(["-A", "-o", "pgid=", "-o", "state="]);
        ps.args(["-o", "rss=", "-o", "time="]).env("LC_ALL", "C");
        let table = ps.output().map(|output| output.stdout).unwrap_or_default();
        for line in String::from_utf8_lossy(&table).lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            if let [its_group, state, kibibytes, time] = words[..]
                && its_group.parse() == Ok(self.number)
            {
                usage.processes += 1;
                usage.wants_to_run |= state.starts_with(['R', 'U', 'D']);
                usage.memory += 1024 * kibibytes.parse::<u64>().unwrap_or(0);
                usage.cpu_time += duration_of(time).unwrap_or_default();
            }
        }
        usage
    }
}

/// `1:02.50` is a minute and two and a half seconds.
fn duration_of(time: &str) -> Option<Duration> {
    let mut seconds = 0.0;
    for part in time.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(seconds).ok()
}
