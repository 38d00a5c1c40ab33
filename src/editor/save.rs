//! Decides what a save does. It is handed what is on disk, and does no I/O itself.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Document, Snapshot};
use crate::board::Board;
use crate::format::{Format, Opened, Original};
use crate::words::printable;

/// One board that is to be saved, and the file that it came from.
#[derive(Clone)]
pub struct Save {
    pub source: Arc<Opened>,
    pub snapshot: Snapshot,
}

/// What is at the path that a save would write to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnDisk {
    Nothing,
    AnotherFile,
    /// The file that the board came from, as it was when it was read or last saved.
    OwnFile,
    OwnFileChanged,
}

pub enum SavePlan {
    Write(Box<Opened>),
    /// Something would be lost, so the user has to agree first.
    Ask(String),
    Refuse(String),
}

impl Save {
    pub fn plan(&self, path: &Path, on_disk: OnDisk, may_replace: bool) -> SavePlan {
        let name = printable(&path.to_string_lossy());
        let original = &self.source.original;
        let is_own = matches!(on_disk, OnDisk::OwnFile | OnDisk::OwnFileChanged);
        if is_own && original.boards > 1 {
            return SavePlan::Refuse(format!(
                "{name} holds {} boards, and one would replace them all",
                original.boards
            ));
        }
        let board = self.snapshot.board();
        let doubt = match on_disk {
            OnDisk::Nothing => None,
            OnDisk::AnotherFile => Some(format!("{name} already exists.")),
            OnDisk::OwnFileChanged => Some(format!("{name} has changed on disk.")),
            OnDisk::OwnFile if original.can_hold(&board) => None,
            OnDisk::OwnFile => Some(format!(
                "{name} would change from {} to a board file.",
                original.format.name()
            )),
        };
        match doubt {
            Some(doubt) if !may_replace => SavePlan::Ask(doubt),
            _ => SavePlan::Write(Box::new(Opened {
                name,
                path: Some(path.into()),
                original: self.file_for(&board),
                file: self.source.file.clone(),
            })),
        }
    }

    /// The file that holds `board`, and as much as it can of the one that it came from.
    pub fn file_for(&self, board: &Board) -> Original {
        let Opened { path, original, .. } = &*self.source;
        if path.is_some() || original.format == Format::Board {
            original.rewritten(board)
        } else {
            original.as_board_file(board)
        }
    }
}

impl Document {
    /// Where a plain save goes, or else why it needs a name.
    pub fn own_path(&self) -> Result<PathBuf, String> {
        let Opened { path, original, .. } = self.opened();
        let Some(path) = path else {
            return Err("This board has no file yet".into());
        };
        let form = original.format.name();
        if self.boards() > 1 {
            Err(format!(
                "The file holds {} boards, so this one needs its own",
                self.boards()
            ))
        } else if original.can_hold(self.editor.board()) {
            Ok(path.clone())
        } else if matches!(original.format, Format::Counted | Format::Matrix) {
            Err(format!(
                "The {form} form cannot hold this board, so it needs a new file"
            ))
        } else {
            Err(format!(
                "A {form} file is never written over, so this needs a new one"
            ))
        }
    }

    /// The save of the board on screen.
    pub fn to_save(&self) -> Save {
        Save {
            source: Arc::clone(&self.opened),
            snapshot: self.editor.recorded_snapshot(),
        }
    }
}
