//! A picture whose marks are given square by square, for what is not one of our own searches.

use std::collections::HashMap;

use super::tile::{Note, Shade};
use crate::board::{Board, Jump, Square, Throw};

/// A student's program may name any number, so marks are kept by a wider type than a square.
#[derive(Debug, Default)]
pub struct Marking {
    marks: HashMap<i64, Mark>,
    pub(super) line: Vec<Throw>,
    /// The jumps that a throw from the picked-out square can take.
    pub(super) jumps_in_reach: Vec<Jump>,
    /// The square that has to be in view.
    pub(super) focus: Option<Square>,
}

#[derive(Debug, Clone)]
pub struct Mark {
    pub shade: Shade,
    pub count: Option<String>,
    pub note: Option<Note>,
    pub is_picked_out: bool,
}

const UNSEEN: Mark = Mark {
    shade: Shade::Unseen,
    count: None,
    note: None,
    is_picked_out: false,
};

impl Marking {
    pub fn at(&self, square: i64) -> Mark {
        self.marks.get(&square).cloned().unwrap_or(UNSEEN)
    }

    /// A square's mark, to be changed.
    pub fn of(&mut self, square: i64) -> &mut Mark {
        self.marks.entry(square).or_insert(UNSEEN)
    }

    pub fn pick_out(&mut self, square: i64, board: Option<&Board>) {
        self.of(square).is_picked_out = true;
        if let (Some(board), Ok(square)) = (board, Square::try_from(square))
            && (board.start()..=board.squares()).contains(&square)
        {
            self.focus = Some(square);
            self.jumps_in_reach = board.throws_from(square).filter_map(Throw::jump).collect();
        }
    }

    /// The line's badges take the place of the counts.
    pub fn draw_line(&mut self, line: Vec<Throw>) {
        if let Some(last) = line.last() {
            self.focus = Some(last.to);
            self.marks.values_mut().for_each(|mark| mark.count = None);
        }
        self.line = line;
    }
}
