//! Writing results: lines, JSON, and `-o FILE`.

pub mod progress;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::Failure;
use crate::board::Throw;
use crate::picture::file::missing_from_font;
use crate::store;
use crate::store::ending::WrongEnding;
use crate::store::save::PendingWrite;
use crate::words::{joined, printable};

/// Writes to standard error. If that is closed, there is nowhere left to complain.
pub fn tell(message: &str) {
    let _ = progress::paused(|| io::stderr().write_all(format!("{message}\n").as_bytes()));
}

pub fn note_missing_characters(title: &str) {
    let missing = missing_from_font(&printable(title));
    if !missing.is_empty() {
        tell(&format!(
            "note: the built-in font lacks {}, so the heading has a box there; --title sets another",
            joined(missing, ", ")
        ));
    }
}

pub fn lines(out: &mut impl Write, lines: impl IntoIterator<Item = String>) -> Result<(), Failure> {
    Ok(lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{line}"))?)
}

pub fn json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Failure> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, PrintableJson);
    value.serialize(&mut serializer).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// JSON has to escape only ASCII's control characters. This escapes all that could drive a terminal.
struct PrintableJson;

impl serde_json::ser::Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        for (given, shown) in text.chars().zip(printable(text).chars()) {
            if given == shown {
                write!(out, "{given}")?;
            } else {
                write!(out, "\\u{:04x}", u32::from(given))?;
            }
        }
        Ok(())
    }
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

impl From<WrongEnding> for Failure {
    fn from(error: WrongEnding) -> Self {
        Self::refused(error)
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
    pub fn is_given(&self) -> bool {
        self.output.is_some()
    }

    /// The file to write, or `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| path.as_os_str() != "-")
    }

    /// A PNG or a PDF would fill a terminal with rubbish, and could change its settings.
    pub fn refuse_terminal(&self, ending: &str) -> Result<(), Failure> {
        if self.file().is_none() && io::stdout().is_terminal() {
            return Err(Failure::refused(format!(
                "a {} cannot be shown in a terminal; name a file, as in -o board.{ending}",
                ending.to_uppercase()
            )));
        }
        Ok(())
    }

    /// `--force` covers every file that a command writes.
    pub fn refuse_to_replace(&self, path: &Path) -> Result<(), Failure> {
        refuse_to_replace(path, self.force)
    }

    /// Refuses now what [`Self::write`] would refuse after slow work.
    pub fn check(&self) -> Result<(), Failure> {
        self.file()
            .map_or(Ok(()), |path| self.refuse_to_replace(path))
    }

    /// Writes to standard output, or to the file unless that would replace one unasked.
    pub fn write(&self, contents: impl AsRef<[u8]>, out: &mut impl Write) -> Result<(), Failure> {
        let Some(path) = self.file() else {
            return Ok(out.write_all(contents.as_ref())?);
        };
        self.refuse_to_replace(path)?;
        write_file(path, contents)
    }

    /// Writes here and to a second file that belongs with this one: both, or else neither.
    pub fn write_with(
        &self,
        contents: &[u8],
        (other_path, other_contents): (&Path, &[u8]),
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let other_failed = |error| cannot_write(other_path, error);
        self.check()?;
        self.refuse_to_replace(other_path)?;
        let other = PendingWrite::prepare(other_path, other_contents).map_err(other_failed)?;

        let Some(path) = self.file() else {
            return match out.write_all(contents).and_then(|()| out.flush()) {
                // A reader that closes the pipe early has taken all that it wants.
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
                _ => other.commit().map_err(other_failed),
            };
        };
        let own =
            PendingWrite::prepare(path, contents).map_err(|error| cannot_write(path, error))?;
        let undo_other = other.commit_with_undo().map_err(other_failed)?;
        own.commit().map_err(|error| match undo_other.apply() {
            Ok(()) => cannot_write(path, error),
            Err(_) => {
                let other = store::shown(other_path);
                cannot_write(path, format!("{error}; {other} has already been written"))
            }
        })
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

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    store::save::write(path, contents.as_ref()).map_err(|error| cannot_write(path, error))
}

fn cannot_write(path: &Path, cause: impl Display) -> Failure {
    Failure::unfinished(format!("cannot write {}: {cause}", store::shown(path)))
}
