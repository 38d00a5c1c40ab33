//! Writing over a file's contents, which keeps its owner, its ACL and its other names.
//!
//! Such a write can fail half way, so a copy of the old contents exists until it is done.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::store::partial::sync;

/// A file that is open for writing, and the copy of its old contents.
pub struct InPlace {
    file: File,
    copy: NamedTempFile,
}

impl InPlace {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).write(true).open(path)?;
        let mut copy = create_private_file(path)?;
        overwrite(copy.as_file_mut(), &mut file)?;
        Ok(Self { file, copy })
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        let Self { mut file, mut copy } = self;
        let Err(error) = overwrite(&mut file, bytes) else {
            return Ok(());
        };
        let restored = copy.rewind().and_then(|()| overwrite(&mut file, &mut copy));
        if restored.is_ok() {
            return Err(error);
        }
        // The copy is now the only place where the old contents are whole.
        copy.disable_cleanup(true);
        Err(io::Error::other(format!(
            "{error}; its old contents are in {}",
            crate::store::shown(copy.path())
        )))
    }
}

/// The file is cut to length last, so that a full disk still has room for the old contents.
fn overwrite(file: &mut File, mut contents: impl Read) -> io::Result<()> {
    file.rewind()?;
    let length = io::copy(&mut contents, file)?;
    file.set_len(length)?;
    sync(file)
}

/// Creates an empty file that only this user can read, and that is removed when it is dropped.
fn create_private_file(original: &Path) -> io::Result<NamedTempFile> {
    let name = original.file_name().unwrap_or_default().to_string_lossy();
    // The name is cut short because a file's name has a greatest length.
    let prefix = format!("{name:.50}.before-save.");
    let mut builder = tempfile::Builder::new();
    builder.prefix(&prefix);
    // On macOS and Windows the folder's ACL would apply to the copy whatever its mode,
    // but there the temporary folder is the user's own.
    if cfg!(target_os = "linux")
        && let Some(folder) = original.parent()
        && let Ok(beside) = builder.tempfile_in(folder)
    {
        return Ok(beside);
    }
    builder.tempfile()
}
