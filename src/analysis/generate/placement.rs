//! A board under construction, and the rules for where a new jump may go.

use super::clutter;
use super::random::Random;
use crate::board::{Board, Jump, JumpKind, Rules, Square};

/// Where the layout matters, a random jump spans this many rows at most.
const MOST_ROWS: u32 = 4;
/// Scattering goes over the squares this many times, and only the first passes keep the layout.
const PASSES: u32 = 12;
const SPREAD_PASSES: u32 = 8;
/// Each snake of a wall gets this many tries at a good place for its tail.
const TAIL_TRIES: u32 = 20;

/// The rules for how jumps may lie on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Any,
    /// No square is shared and no jump lies flat. This is given up if it is too hard to meet.
    Spread,
    /// The board is free of [`clutter`], and will have this many jumps. This is never given up.
    Uncluttered {
        jumps: usize,
    },
}

pub(super) struct Placement {
    pub board: Board,
    /// This copy has no snakes, so solving it shows whether a snake is needed.
    pub ladders_only: Board,
    pub ladders: Vec<Jump>,
    pub snakes: Vec<Jump>,
    /// For each square, this counts the jumps that start or end there.
    touches: Vec<u32>,
    layout: Layout,
    /// No ladder may pass this square, where a wall of snakes starts.
    wall: Option<Square>,
}

impl Placement {
    pub fn new(rules: Rules, layout: Layout) -> Self {
        Self {
            board: Board::blank(rules),
            ladders_only: Board::blank(rules),
            ladders: Vec::new(),
            snakes: Vec::new(),
            touches: vec![0; rules.squares() as usize + 1],
            layout,
            wall: None,
        }
    }

    /// Drops the rules of the layout, unless they are a requirement.
    pub fn relax(&mut self) {
        if self.layout == Layout::Spread {
            self.layout = Layout::Any;
        }
    }

    /// Adds the jump if it is allowed, and says whether it was.
    pub fn try_add(&mut self, jump: Jump) -> bool {
        let is_allowed = self.allows(jump);
        if is_allowed {
            self.add(jump);
        }
        is_allowed
    }

    /// Adds a jump from a free square, even against the layout, so that any removal can be undone.
    pub fn add(&mut self, jump: Jump) {
        if self.board.set_jump(jump).is_err() {
            return;
        }
        if jump.is_ladder() {
            // Both boards have the same rules, so the second cannot refuse the jump.
            let _ = self.ladders_only.set_jump(jump);
            self.ladders.push(jump);
        } else {
            self.snakes.push(jump);
        }
        self.touches[jump.from as usize] += 1;
        self.touches[jump.to as usize] += 1;
    }

    pub fn remove(&mut self, jump: Jump) {
        let list = match jump.kind() {
            JumpKind::Ladder => &mut self.ladders,
            JumpKind::Snake => &mut self.snakes,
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

    fn allows(&self, jump: Jump) -> bool {
        let is_legal = self.board.rules().check_jump(jump).is_ok()
            && jump.from > 1
            && self.board.jump_from(jump.from).is_none();
        if !is_legal || self.passes_wall(jump) {
            return false;
        }
        match self.layout {
            Layout::Any => true,
            Layout::Spread => self.is_spread(jump),
            Layout::Uncluttered { jumps } => {
                let others = [&self.ladders[..], &self.snakes[..]].concat();
                clutter::has_room(self.board.rules(), jump, &others, jumps)
            }
        }
    }

    fn passes_wall(&self, jump: Jump) -> bool {
        self.wall
            .is_some_and(|wall| jump.from < wall && wall <= jump.to)
    }

    fn is_spread(&self, jump: Jump) -> bool {
        let rules = self.board.rules();
        let is_flat =
            rules.rows() > 2 && rules.place_of(jump.from).row == rules.place_of(jump.to).row;
        let shares_a_square =
            self.touches[jump.from as usize] > 0 || self.touches[jump.to as usize] > 0;
        !is_flat && !shares_a_square
    }

    fn longest_spread_jump(&self) -> u32 {
        MOST_ROWS * self.board.rules().columns()
    }

    /// Makes up a jump of a random length, without adding it to the board.
    pub fn random_jump(&self, from: Square, kind: JumpKind, random: &mut Random) -> Jump {
        let longest = match kind {
            JumpKind::Ladder => self.highest_top(from).saturating_sub(from),
            JumpKind::Snake => from.saturating_sub(1),
        };
        let length = if self.layout == Layout::Any {
            random.length(longest)
        } else {
            random.within(1..=longest.min(self.longest_spread_jump()))
        };
        let to = match kind {
            JumpKind::Ladder => from + length,
            JumpKind::Snake => from.saturating_sub(length),
        };
        Jump { from, to }
    }

    /// Returns the highest square that a ladder from `foot` may reach.
    fn highest_top(&self, foot: Square) -> Square {
        match self.wall {
            Some(wall) if foot < wall => wall - 1,
            _ => self.board.squares(),
        }
    }

    /// Makes the board unsolvable with a row of snakes, one for each face of the die.
    pub fn build_wall(&mut self, random: &mut Random) {
        let die = self.board.die();
        let latest_start = self.board.squares() - die;
        let wall = random.within((latest_start / 2).max(2)..=latest_start);
        self.wall = Some(wall);
        for head in wall..wall + die {
            self.add_wall_snake(head, wall, random);
        }
    }

    fn add_wall_snake(&mut self, head: Square, wall: Square, random: &mut Random) {
        let lowest_tail = wall.saturating_sub(self.longest_spread_jump()).max(1);
        for _ in 0..TAIL_TRIES {
            let to = random.within(lowest_tail..=wall - 1);
            if self.try_add(Jump { from: head, to }) {
                return;
            }
        }
        // A wall with a gap is no wall, so a badly placed snake is better than none.
        self.add(Jump {
            from: head,
            to: wall - 1,
        });
    }

    /// Adds random jumps until the board has these numbers. Returns false if they do not fit.
    pub fn scatter(&mut self, ladders: u32, snakes: u32, random: &mut Random) -> bool {
        let mut starts: Vec<Square> = (2..self.board.squares()).collect();
        random.shuffle(&mut starts);
        for pass in 0..PASSES {
            if pass == SPREAD_PASSES {
                self.relax();
            }
            for &from in &starts {
                let ladders_left = ladders - self.ladders.len() as u32;
                let snakes_left = snakes - self.snakes.len() as u32;
                if ladders_left == 0 && snakes_left == 0 {
                    return true;
                }
                let kind = random.jump_kind(ladders_left, snakes_left);
                let jump = self.random_jump(from, kind, random);
                self.try_add(jump);
            }
        }
        self.ladders.len() == ladders as usize && self.snakes.len() == snakes as usize
    }
}
