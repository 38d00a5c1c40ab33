//! Files: reading boards, saving them safely, rescuing unsaved edits, and watching for saves.

pub(crate) mod ending;
mod partial;
pub(crate) mod rescue;
pub(crate) mod save;
pub(crate) mod watch;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::formats::builtin::{self, Builtin};
use crate::formats::import::{Author, Opened, Original};
use crate::formats::native::{MAX_BYTES, Options, ReadError, Text};
use crate::words::{joined, nearest, printable};

pub const STANDARD_INPUT: &str = "-";

#[derive(Debug, thiserror::Error)]
#[error("{name}: {error}")]
pub struct OpenError {
    name: String,
    error: ReadError,
}

impl OpenError {
    /// How many jumps `--format pairs` would find, if that is worth offering.
    pub fn pairs_found(&self) -> Option<usize> {
        self.error.pairs_found()
    }

    pub fn report(&self) -> String {
        self.error.report(&self.name)
    }
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Opens a path, `-` for standard input, or a built-in board's name.
pub fn open(board: &Path, options: &Options) -> Result<Opened, OpenError> {
    if board == Path::new(STANDARD_INPUT) {
        let bytes =
            read_limited(io::stdin().lock(), 0, MAX_BYTES as u64).map_err(ReadError::whole_file);
        return parse("standard input".into(), None, bytes, options);
    }
    match board.to_str().and_then(builtin::named) {
        Some(builtin) if !board.is_file() => open_builtin(builtin, options),
        _ => {
            let bytes = read_file(board)
                .map_err(|error| ReadError::whole_file(why_unreadable(board, &error)));
            parse(
                shown(board),
                board.is_file().then_some(board),
                bytes,
                options,
            )
        }
    }
}

pub fn open_builtin(builtin: Builtin, options: &Options) -> Result<Opened, OpenError> {
    let opened = parse(builtin.name.into(), None, Ok(builtin.text.into()), options)?;
    Ok(Opened {
        author: Author::Builtin,
        ..opened
    })
}

fn parse(
    name: String,
    path: Option<&Path>,
    bytes: Result<Vec<u8>, ReadError>,
    options: &Options,
) -> Result<Opened, OpenError> {
    match bytes
        .and_then(Text::decode)
        .and_then(|text| Original::read(text, options))
    {
        Ok((original, file)) => Ok(Opened {
            name,
            path: path.map(Path::to_owned),
            author: Author::User,
            original,
            file,
        }),
        Err(error) => Err(OpenError { name, error }),
    }
}

/// Whether standard input is a pipe or a file, and not a terminal or `/dev/null`.
pub fn is_input_piped() -> bool {
    #[cfg(unix)]
    {
        use rustix::fs::{FileType, fstat};
        fstat(io::stdin())
            .is_ok_and(|input| FileType::from_raw_mode(input.st_mode) != FileType::CharacterDevice)
    }
    #[cfg(not(unix))]
    !io::IsTerminal::is_terminal(&io::stdin())
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::Error::other("this is a folder, not a board file"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_limited(file, size, MAX_BYTES as u64)
}

/// Stops one byte past the limit, so that an endless stream ends and is seen to be too long.
pub fn read_limited(source: impl Read, expected: u64, limit: u64) -> io::Result<Vec<u8>> {
    let most = limit + 1;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize);
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn why_unreadable(path: &Path, error: &io::Error) -> String {
    if error.kind() != io::ErrorKind::NotFound {
        return error.to_string();
    }
    let names = builtin::ALL.map(|builtin| builtin.name);
    let cause = match path
        .file_stem()
        .and_then(|stem| nearest(&stem.to_string_lossy(), names))
    {
        Some(name) => format!("no such file; did you mean the built-in board `{name}`?"),
        None => format!(
            "no such file, and no built-in board ({}).",
            joined(names, ", ")
        ),
    };
    format!("{cause} To start a new board, open `blank`")
}
