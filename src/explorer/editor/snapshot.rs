//! A board as it stood at one moment, which can be handed to another thread.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Edit;
use crate::board::Board;
use crate::store::rescue::RescueFile;

/// Names one state of one board. No other state of any board has the same revision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Revision(u64);

impl Revision {
    pub(super) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The board as it was opened, and the edits made since.
///
/// Copying a huge board would hold up the keys. Taking a snapshot copies only the list of
/// edits, and whoever needs the board builds it in their own time.
#[derive(Debug, Clone)]
pub struct Snapshot {
    pub revision: Revision,
    /// The revision that the board had when it was opened, which tells one board from another.
    pub board_id: Revision,
    pub(super) opened: Arc<Board>,
    pub(super) edits: Vec<Edit>,
}

impl Snapshot {
    /// The rescue file whose board this one was last changed to.
    pub(super) fn recovered_from(&self) -> Option<&RescueFile> {
        self.edits.iter().rev().find_map(|edit| match edit {
            Edit::Recover(_, file) => Some(file),
            _ => None,
        })
    }

    pub fn board(&self) -> Cow<'_, Board> {
        let mut board = Cow::Borrowed(&*self.opened);
        for edit in &self.edits {
            edit.replay(board.to_mut());
        }
        board
    }
}
