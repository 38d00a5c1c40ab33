//! `FILE.unsaved`: where edits go when the program ends before it can ask.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// `origin` is the board's file, or `None` for a board that has only a name.
pub fn write(origin: Option<&Path>, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let beside = origin.map(|path| write_new(with_suffix(path, ".unsaved"), bytes));
    beside
        .and_then(Result::ok)
        .map_or_else(|| write_new(in_temporary_folder(origin, name), bytes), Ok)
}

pub fn find(origin: Option<&Path>, name: &str) -> Option<PathBuf> {
    let beside = origin.map(|path| with_suffix(path, ".unsaved"));
    beside
        .into_iter()
        .chain([in_temporary_folder(origin, name)])
        .find(|path| path.is_file())
}

/// An earlier rescue moves to `FILE.unsaved.1`, and so on: it may be the only copy of its edits.
fn write_new(path: PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    if path.is_file() {
        let mut numbered = (1..u32::MAX).map(|number| with_suffix(&path, &format!(".{number}")));
        if let Some(free) = numbered.find(|older| fs::symlink_metadata(older).is_err()) {
            fs::rename(&path, free)?;
        }
    }
    // `create_new` follows no link that someone else has left in a shared folder.
    let mut file = File::create_new(&path)?;
    file.write_all(bytes)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The name holds a hash of the full path, so that two folders' `board.txt` stay apart.
fn in_temporary_folder(origin: Option<&Path>, name: &str) -> PathBuf {
    let full = origin.map(|path| fs::canonicalize(path).unwrap_or_else(|_| path.into()));
    let hash = full.as_ref().map(|path| {
        let bytes = path.as_os_str().as_encoded_bytes().iter();
        format!(
            "{:08x}-",
            bytes.fold(0u32, |hash, &byte| hash
                .wrapping_mul(31)
                .wrapping_add(byte.into()))
        )
    });
    let name = full
        .as_ref()
        .and_then(|path| path.file_name())
        .map_or(name.into(), |name| name.to_string_lossy());
    let plain: String = name
        .chars()
        .take(60)
        .map(|c| {
            if c.is_ascii_alphanumeric() || c == '.' {
                c
            } else {
                '-'
            }
        })
        .collect();
    std::env::temp_dir().join(format!(
        "snl-tui-{}{plain}.unsaved",
        hash.unwrap_or_default()
    ))
}
