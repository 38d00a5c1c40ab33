//! One change to a board, and the change that takes it back.

use std::sync::Arc;

use crate::board::{Board, BoardError, Jump, Rules, Square};
use crate::store::rescue::RescueFile;
use crate::words::counted;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    SetJump(Jump),
    RemoveJump(Square),
    SetRules(Rules),
    RemoveAllJumps,
    /// Takes back [`Self::RemoveAllJumps`]. The list may be huge, so its copies share it.
    PutBackJumps(Arc<Vec<Jump>>),
    /// Changes the whole board to the one in a rescue file.
    Recover(Arc<Board>, RescueFile),
    /// Takes back [`Self::Recover`].
    PutBackBoard(Arc<Board>, RescueFile),
}

/// An edit that was made, and the one that takes it back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub edit: Edit,
    pub inverse: Edit,
}

impl Edit {
    /// Changes the board, or leaves it as it was if the edit breaks the rules.
    pub(super) fn make(self, board: &mut Board) -> Result<Change, BoardError> {
        let inverse = match self {
            Self::SetJump(jump) => Self::restoring(jump.from, board.set_jump(jump)?),
            Self::RemoveJump(from) => Self::restoring(from, board.remove_jump(from)),
            Self::SetRules(rules) => {
                let old = board.rules();
                board.set_rules(rules)?;
                Self::SetRules(old)
            }
            Self::RemoveAllJumps => Self::restoring_all(board.take_jumps()),
            Self::PutBackJumps(ref jumps) => {
                for &jump in jumps.iter() {
                    board.set_jump(jump)?;
                }
                Self::RemoveAllJumps
            }
            Self::Recover(ref new, ref file) => {
                Self::PutBackBoard(swap_in(new, board), file.clone())
            }
            Self::PutBackBoard(ref old, ref file) => {
                Self::Recover(swap_in(old, board), file.clone())
            }
        };
        Ok(Change {
            edit: self,
            inverse,
        })
    }

    /// Makes an edit from a history, which is known to lead to a valid board.
    pub(super) fn replay(&self, board: &mut Board) {
        let result = self.clone().make(board);
        debug_assert!(
            result.is_ok(),
            "the board that it leads to was valid before"
        );
    }

    fn restoring(from: Square, old: Option<Jump>) -> Self {
        match old {
            Some(jump) => Self::SetJump(jump),
            None => Self::RemoveJump(from),
        }
    }

    /// An edit that changed nothing is its own inverse.
    fn restoring_all(old: Vec<Jump>) -> Self {
        if old.is_empty() {
            Self::RemoveAllJumps
        } else {
            Self::PutBackJumps(Arc::new(old))
        }
    }

    /// The square whose jump this edit changes.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::SetJump(Jump { from, .. }) | Self::RemoveJump(from) => Some(from),
            Self::SetRules(_)
            | Self::RemoveAllJumps
            | Self::PutBackJumps(_)
            | Self::Recover(..)
            | Self::PutBackBoard(..) => None,
        }
    }
}

/// Returns the board that was there.
fn swap_in(new: &Board, board: &mut Board) -> Arc<Board> {
    Arc::new(std::mem::replace(board, new.clone()))
}

impl Change {
    pub fn reversed(self) -> Self {
        Self {
            edit: self.inverse,
            inverse: self.edit,
        }
    }

    /// `added ladder 2 → 99`
    pub fn description(&self) -> String {
        match (&self.edit, &self.inverse) {
            (Edit::SetJump(new), Edit::SetJump(old)) if new.is_ladder() == old.is_ladder() => {
                format!("replaced {old} with {} → {}", new.from, new.to)
            }
            (Edit::SetJump(new), Edit::SetJump(old)) => format!("replaced {old} with {new}"),
            (Edit::SetJump(new), _) => format!("added {new}"),
            (Edit::RemoveJump(_), Edit::SetJump(old)) => format!("removed {old}"),
            (Edit::RemoveJump(from), _) => format!("cleared {from}"),
            (Edit::RemoveAllJumps, Edit::PutBackJumps(old)) => {
                format!("removed {}", counted(old.len(), "jump"))
            }
            (Edit::RemoveAllJumps, _) => "removed every jump".into(),
            (Edit::PutBackJumps(jumps), _) => format!("put back {}", counted(jumps.len(), "jump")),
            (Edit::Recover(..), _) => "recovered the unsaved edits".into(),
            (Edit::PutBackBoard(..), _) => "took back the recovered edits".into(),
            (Edit::SetRules(new), Edit::SetRules(old)) if new.die() != old.die() => {
                format!("set the die to {}", counted(new.die(), "face"))
            }
            (Edit::SetRules(new), Edit::SetRules(old)) if new.start() != old.start() => {
                format!("set the start to {}", new.start())
            }
            (Edit::SetRules(new), _) if new.has_full_rows() => {
                format!("set the grid to {}×{}", new.columns(), new.rows())
            }
            (Edit::SetRules(new), _) => {
                format!(
                    "set the board to {} squares in {} columns",
                    new.squares(),
                    new.columns()
                )
            }
        }
    }
}
