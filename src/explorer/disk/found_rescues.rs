//! Reading the rescue files of earlier runs, and finding the board that each belongs to.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use crate::board::Board;
use crate::explorer::editor::{Document, Edit};
use crate::formats::import::{self, Opened};
use crate::formats::native::Options;
use crate::store;
use crate::store::rescue::{Owner, RescueFile};

pub struct FoundRescue {
    pub file: RescueFile,
    pub owner: Owner,
}

/// A rescue file that has been read, and is ready to be brought to the screen.
pub struct Recovery {
    /// The document that the edits belong to, or `None` if that is on screen already.
    pub document: Option<Document>,
    /// Which of the document's boards was edited, if it has several and that is known.
    pub index: Option<usize>,
    /// This is `None` if the board has no file to go back to, and `document` is the rescue itself.
    pub edit: Option<Edit>,
    /// The name of the board's file, if that has changed since the edits were made.
    pub changed_file: Option<String>,
}

impl FoundRescue {
    /// Returns `None` for a file that cannot be read, such as another user's, and for one that
    /// holds nothing new, which is removed.
    pub(super) fn examine(path: &Path, open: Option<&Path>) -> Option<Self> {
        let (file, bytes) = RescueFile::read(path).ok()?;
        let (owner, index) = Owner::of(path, open);
        if is_saved_already(bytes, &owner, index.unwrap_or(0)) {
            let _ = file.remove();
            return None;
        }
        Some(Self { file, owner })
    }
}

fn is_saved_already(rescued: Vec<u8>, owner: &Owner, index: usize) -> bool {
    let Some(saved) = open_owner(owner).filter(|saved| index < saved.file.len()) else {
        return false;
    };
    only_board_in(rescued).is_ok_and(|board| board == saved.file.board(index))
}

fn only_board_in(bytes: Vec<u8>) -> Result<Board, Box<dyn Error>> {
    let file = import::read(bytes)?;
    if file.len() > 1 {
        return Err("it holds several boards, and a rescue file has only one".into());
    }
    Ok(file.board(0))
}

fn open_owner(owner: &Owner) -> Option<Opened> {
    match owner {
        Owner::File(path) => store::open(path, &Options::default()).ok(),
        Owner::Builtin(builtin) => store::open_builtin(*builtin, &Options::default()).ok(),
        Owner::MissingFile | Owner::NoFile => None,
    }
}

pub fn read(path: &Path, on_screen: &Opened) -> Result<Recovery, Box<dyn Error>> {
    let (file, bytes) = RescueFile::read(path)?;
    let (owner, index) = Owner::of(path, on_screen.path.as_deref());
    let document = if owner.is(on_screen) {
        None
    } else if let Some(opened) = open_owner(&owner) {
        Some(Document::new(opened, 0))
    } else {
        return Ok(Recovery {
            document: Some(Document::recovered(file, bytes)?),
            index: None,
            edit: None,
            changed_file: None,
        });
    };
    let changed_file = match &owner {
        Owner::File(own_file) if file.is_older_than(own_file) => Some(store::shown(own_file)),
        _ => None,
    };
    Ok(Recovery {
        document,
        index,
        edit: Some(Edit::Recover(Arc::new(only_board_in(bytes)?), file)),
        changed_file,
    })
}
