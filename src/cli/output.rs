//! Writing results: lines, JSON, and `-o FILE`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::Failure;
use crate::board::Throw;
use crate::store;

/// Writes to standard error. If that is closed, there is nowhere left to complain.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn lines(out: &mut impl Write, lines: impl IntoIterator<Item = String>) -> Result<(), Failure> {
    Ok(lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{line}"))?)
}

pub fn json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// A route in JSON. Its shape is fixed here, apart from the library's types.
pub struct JsonRoute<'a>(pub &'a [Throw]);

impl Serialize for JsonRoute<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct JsonThrow {
            from: u32,
            roll: u32,
            landed: u32,
            to: u32,
        }
        serializer.collect_seq(self.0.iter().map(
            |&Throw {
                 from,
                 roll,
                 landed,
                 to,
             }| JsonThrow {
                from,
                roll,
                landed,
                to,
            },
        ))
    }
}

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    pub fn write(&self, text: &str, out: &mut impl Write) -> Result<(), Failure> {
        let Some(path) = self.output.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Ok(out.write_all(text.as_bytes())?);
        };
        refuse_to_replace(path, self.force)?;
        write_file(path, text)
    }
}

pub fn refuse_to_replace(path: &Path, force: bool) -> Result<(), Failure> {
    if path.exists() && !force {
        let name = store::shown(path);
        return Err(Failure::refused(format!(
            "{name} exists; use --force to replace it"
        )));
    }
    Ok(())
}

pub fn write_file(path: &Path, text: &str) -> Result<(), Failure> {
    let failed =
        |error| Failure::unfinished(format!("cannot write {}: {error}", store::shown(path)));
    store::save::write(path, text.as_bytes()).map_err(failed)
}
