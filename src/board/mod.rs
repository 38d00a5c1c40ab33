//! Squares, jumps and the rules of a throw. A [`Board`] is always valid.

mod by_square;
mod error;
mod moves;
mod rules;

pub(crate) use by_square::BySquare;
pub use error::BoardError;
pub(crate) use moves::JumpKind;
pub use moves::{Jump, Throw};
pub(crate) use rules::{MAX_SQUARES, Place, Rules, USUAL_DIE, USUAL_START};

/// A square's number, from 1. Square 0 is off the board, where play may start.
pub type Square = u32;

/// A Snakes and Ladders board, with its start and its die.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// By square: where a throw that lands there ends. A plain square holds its own number.
    ends: Vec<Square>,
    ladders: usize,
    snakes: usize,
}

impl Board {
    /// A board with no jumps, played from square 1 with a six-sided die.
    pub fn new(squares: u32) -> Result<Self, BoardError> {
        Rules::new(squares).map(Self::blank)
    }

    pub(crate) fn blank(rules: Rules) -> Self {
        Self {
            rules,
            ends: (0..rules.squares() + 1).collect(),
            ladders: 0,
            snakes: 0,
        }
    }

    /// The same board played from `start`: 1, or 0 for off the board.
    pub fn with_start(self, start: Square) -> Result<Self, BoardError> {
        Ok(Self {
            rules: self.rules.with_start(start)?,
            ..self
        })
    }

    /// The same board played with a die of this many faces.
    pub fn with_die(self, faces: u32) -> Result<Self, BoardError> {
        Ok(Self {
            rules: self.rules.with_die(faces)?,
            ..self
        })
    }

    /// The number of squares, which is also the last square's number.
    pub fn squares(&self) -> u32 {
        self.rules.squares()
    }

    /// The number of squares in a row. The top row may be shorter.
    pub fn columns(&self) -> u32 {
        self.rules.columns()
    }

    /// Where play starts.
    pub fn start(&self) -> Square {
        self.rules.start()
    }

    /// The number of faces on the die.
    pub fn die(&self) -> u32 {
        self.rules.die()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn ladders(&self) -> usize {
        self.ladders
    }

    pub(crate) fn jump_count(&self) -> usize {
        self.ladders + self.snakes
    }

    pub(crate) fn snakes(&self) -> usize {
        self.snakes
    }

    /// Where a throw that lands on `landed` ends. One jump a throw: a jump
    /// that starts where this one ends is not taken.
    #[inline]
    pub(crate) fn after_landing(&self, landed: Square) -> Square {
        self.ends.get(landed as usize).copied().unwrap_or(landed)
    }

    /// [`Self::after_landing`] for every roll that stays on the board, lowest roll first.
    #[inline]
    fn ends_of_rolls(&self, from: Square) -> &[Square] {
        let ahead = self
            .ends
            .get(from.saturating_add(1) as usize..)
            .unwrap_or_default();
        &ahead[..ahead.len().min(self.die() as usize)]
    }

    /// The highest roll from `from` that does not pass the last square.
    #[inline]
    pub(crate) fn highest_roll(&self, from: Square) -> u32 {
        self.die().min(self.squares().saturating_sub(from))
    }

    /// Where `roll` leads from `from`. `None` if it passes the last square or is not on the die.
    pub fn throw(&self, from: Square, roll: u32) -> Option<Throw> {
        (1..=self.highest_roll(from))
            .contains(&roll)
            .then(|| self.unchecked_throw(from, roll))
    }

    /// Every throw that moves a player on `from`, lowest roll first.
    #[inline]
    pub fn throws_from(&self, from: Square) -> impl DoubleEndedIterator<Item = Throw> + '_ {
        let ends = self.ends_of_rolls(from).iter().enumerate();
        ends.map(move |(index, &to)| {
            let roll = index as u32 + 1;
            Throw {
                from,
                roll,
                landed: from + roll,
                to,
            }
        })
    }

    /// What each face of the die would do from `from`, even one that passes the last square.
    pub(crate) fn every_roll_from(&self, from: Square) -> impl Iterator<Item = Throw> + '_ {
        (1..self.die() + 1).map(move |roll| self.unchecked_throw(from, roll))
    }

    /// Where `roll` would lead from `from`, even if that is past the last square.
    #[inline]
    pub(crate) fn unchecked_throw(&self, from: Square, roll: u32) -> Throw {
        let landed = from + roll;
        Throw {
            from,
            roll,
            landed,
            to: self.after_landing(landed),
        }
    }

    /// The throw with the lowest roll that takes a player from `from` to `to`.
    #[inline]
    pub(crate) fn throw_between(&self, from: Square, to: Square) -> Option<Throw> {
        self.throws_from(from).find(|throw| throw.to == to)
    }

    /// The jump that starts on this square.
    pub fn jump_from(&self, from: Square) -> Option<Jump> {
        let to = self.after_landing(from);
        (to != from).then_some(Jump { from, to })
    }

    /// Every jump, in the order of the squares they start on.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> + '_ {
        (1..self.squares()).filter_map(|square| self.jump_from(square))
    }

    pub(crate) fn ladders_and_snakes(&self) -> (Vec<Jump>, Vec<Jump>) {
        self.jumps().partition(|jump| jump.is_ladder())
    }

    /// The jump from the square where play starts, on which no roll lands.
    pub(crate) fn unused_jump(&self) -> Option<Jump> {
        self.jump_from(self.start())
    }

    /// Adds a jump, and returns the one from the same square that it replaces.
    #[inline]
    pub fn set_jump(&mut self, jump: Jump) -> Result<Option<Jump>, BoardError> {
        self.rules.check_jump(jump)?;
        let replaced = self.remove_jump(jump.from);
        self.ends[jump.from as usize] = jump.to;
        *self.count_of_kind(jump) += 1;
        Ok(replaced)
    }

    /// Removes and returns the jump that starts on this square.
    #[inline]
    pub fn remove_jump(&mut self, from: Square) -> Option<Jump> {
        let jump = self.jump_from(from)?;
        self.ends[from as usize] = from;
        *self.count_of_kind(jump) -= 1;
        Some(jump)
    }

    /// Removes and returns every jump.
    pub(crate) fn take_jumps(&mut self) -> Vec<Jump> {
        let count = self.jump_count();
        // Every square is written to `jumps[found]`, but only a jump advances `found`. The loop has
        // no branch to mispredict, so it is quick enough for a key press on the largest board.
        let mut jumps = vec![Jump { from: 0, to: 0 }; count + 1];
        let mut found = 0;
        for (from, end) in (0..).zip(&mut self.ends) {
            jumps[found] = Jump { from, to: *end };
            found += usize::from(*end != from);
            *end = from;
        }
        jumps.truncate(count);
        self.ladders = 0;
        self.snakes = 0;
        jumps
    }

    /// Changes size, start and die, unless a jump would no longer fit.
    pub(crate) fn set_rules(&mut self, rules: Rules) -> Result<(), BoardError> {
        if rules.squares() < self.squares() {
            let mut lost = self.jumps().filter(|&jump| rules.check_jump(jump).is_err());
            if let Some(first) = lost.next() {
                let (squares, others) = (rules.squares(), lost.count());
                return Err(BoardError::CutsOffJumps {
                    squares,
                    first,
                    others,
                });
            }
        }
        self.ends.truncate(rules.squares() as usize + 1);
        self.ends.extend(self.squares() + 1..=rules.squares());
        self.rules = rules;
        Ok(())
    }

    fn count_of_kind(&mut self, jump: Jump) -> &mut usize {
        if jump.is_ladder() {
            &mut self.ladders
        } else {
            &mut self.snakes
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_throw_takes_one_jump_only() {
        let board = board(16, &[(3, 8), (8, 15)]);
        assert_eq!(
            board.throw(1, 2),
            Some(Throw {
                from: 1,
                roll: 2,
                landed: 3,
                to: 8
            })
        );
        assert_eq!(board.throw(7, 1).unwrap().to, 15);
    }

    #[test]
    fn a_roll_past_the_end_or_off_the_die_is_no_move() {
        let board = board(16, &[]);
        for (from, roll) in [(14, 3), (1, 7), (1, 0), (16, 1), (u32::MAX, 1)] {
            assert_eq!(board.throw(from, roll), None);
        }
    }

    #[test]
    fn illegal_jumps_change_nothing() {
        let mut edited = board(16, &[(5, 14)]);
        for (from, to) in [(16, 2), (5, 5), (5, 17), (5, 0), (0, 3)] {
            assert!(edited.set_jump(Jump { from, to }).is_err());
        }
        assert_eq!(edited, board(16, &[(5, 14)]));
    }

    #[test]
    fn shrinking_names_the_jumps_it_would_cut_off() {
        let mut board = board(16, &[(5, 14), (12, 2), (3, 12)]);
        let error = board.set_rules(Rules::new(12).unwrap()).unwrap_err();
        assert_eq!(
            error.to_string(),
            "12 squares would cut off ladder 5 → 14 and 1 more"
        );
        assert_eq!(
            (board.squares(), board.ladders(), board.snakes()),
            (16, 2, 1)
        );
    }
}
