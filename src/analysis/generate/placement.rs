//! A board under construction, whose jumps can be moved about but never added to or lost.

use super::random::Random;
use crate::board::{Board, Jump, JumpKind, Rules, Square};

pub(super) struct Placement {
    pub board: Board,
    pub ladders_only: Board,
    pub ladders: Vec<Jump>,
    pub snakes: Vec<Jump>,
    /// By square: how many jumps start or end there.
    touches: Vec<u32>,
    /// A tidy board looks like a printed one: no square is shared, and no jump lies flat.
    pub is_tidy: bool,
    /// No ladder may pass this square, where a wall of snakes starts.
    pub wall: Option<Square>,
}

impl Placement {
    pub fn new(rules: Rules) -> Self {
        Self {
            board: Board::blank(rules),
            ladders_only: Board::blank(rules),
            ladders: Vec::new(),
            snakes: Vec::new(),
            touches: vec![0; rules.squares() as usize + 1],
            is_tidy: true,
            wall: None,
        }
    }

    fn allows(&self, jump: Jump) -> bool {
        let rules = self.board.rules();
        let is_legal = rules.check_jump(jump).is_ok()
            && jump.from > 1
            && self.board.jump_from(jump.from).is_none();
        let is_tidy = || {
            let is_flat =
                rules.rows() > 2 && rules.place_of(jump.from).row == rules.place_of(jump.to).row;
            !is_flat && self.touches[jump.from as usize] == 0 && self.touches[jump.to as usize] == 0
        };
        is_legal
            && self
                .wall
                .is_none_or(|wall| !(jump.from < wall && wall <= jump.to))
            && (!self.is_tidy || is_tidy())
    }

    /// Adds the jump if it is allowed.
    pub fn add(&mut self, jump: Jump) -> bool {
        let is_allowed = self.allows(jump);
        if is_allowed {
            self.put_back(jump);
        }
        is_allowed
    }

    pub fn put_back(&mut self, jump: Jump) {
        if self.board.set_jump(jump).is_ok()
            && jump.is_ladder()
            && self.ladders_only.set_jump(jump).is_ok()
        {
            self.ladders.push(jump);
        } else {
            self.snakes.push(jump);
        }
        self.touches[jump.from as usize] += 1;
        self.touches[jump.to as usize] += 1;
    }

    pub fn remove(&mut self, jump: Jump) {
        let list = if jump.is_ladder() {
            &mut self.ladders
        } else {
            &mut self.snakes
        };
        if let Some(index) = list.iter().rposition(|&listed| listed == jump) {
            list.swap_remove(index);
        }
        self.board.remove_jump(jump.from);
        self.ladders_only.remove_jump(jump.from);
        self.touches[jump.from as usize] -= 1;
        self.touches[jump.to as usize] -= 1;
    }

    pub fn of_kind(&self, kind: JumpKind) -> &[Jump] {
        match kind {
            JumpKind::Ladder => &self.ladders,
            JumpKind::Snake => &self.snakes,
        }
    }

    /// A jump from `from` of a length that looks right: a few rows at most.
    pub fn jump_from(&self, from: Square, kind: JumpKind, random: &mut Random) -> Jump {
        let rules = self.board.rules();
        let room = match kind {
            JumpKind::Ladder => self
                .wall
                .filter(|&wall| from < wall)
                .map_or(rules.squares(), |wall| wall - 1)
                .saturating_sub(from),
            JumpKind::Snake => from.saturating_sub(1),
        };
        let length = if self.is_tidy {
            random.within(1..=room.min(4 * rules.columns()))
        } else {
            random.length(room)
        };
        Jump {
            from,
            to: if kind == JumpKind::Ladder {
                from + length
            } else {
                from.saturating_sub(length)
            },
        }
    }

    /// Places jumps at random, and says whether there was room for them all.
    pub fn scatter(&mut self, ladders: u32, snakes: u32, random: &mut Random) -> bool {
        let mut starts: Vec<Square> = (2..self.board.squares()).collect();
        for last in (1..starts.len()).rev() {
            starts.swap(last, random.within(0..=last as u32) as usize);
        }
        // Each pass over the squares asks for less.
        for pass in 0..12 {
            self.is_tidy = pass < 8;
            for &from in &starts {
                let ladders_left = ladders - self.ladders.len() as u32;
                let left = ladders_left + snakes - self.snakes.len() as u32;
                if left == 0 {
                    return true;
                }
                let kind = if random.within(1..=left) <= ladders_left {
                    JumpKind::Ladder
                } else {
                    JumpKind::Snake
                };
                let jump = self.jump_from(from, kind, random);
                self.add(jump);
            }
        }
        (self.ladders.len(), self.snakes.len()) == (ladders as usize, snakes as usize)
    }
}
