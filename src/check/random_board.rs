//! Random boards that are rich in the things that programs get wrong.
//!
//! Jumps that are scattered evenly almost never chain, block the way or make a snake useful,
//! so most boards here also have one such feature put in on purpose.

use super::Judge;
use super::judge::{Promise, Sizes};
use crate::analysis::generate::Random;
use crate::board::{Board, Jump, Square, USUAL_DIE};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    None,
    /// Six snakes in a row, which only a ladder can pass.
    Wall,
    /// Five snakes in a row, which only a roll of six can pass.
    NarrowGap,
    /// Many runs of snakes, so that the shortest route is long.
    SlowGoing,
    Chain,
    Cycle,
    /// Up a ladder, down a snake, and up a ladder that the first had passed.
    UsefulSnake,
    LadderToFinish,
    /// Snakes on the squares just before the last.
    GuardedFinish,
}

impl Feature {
    pub const ALL: [Self; 9] = [
        Self::None,
        Self::Wall,
        Self::NarrowGap,
        Self::SlowGoing,
        Self::Chain,
        Self::Cycle,
        Self::UsefulSnake,
        Self::LadderToFinish,
        Self::GuardedFinish,
    ];
}

/// Most boards are small, since those are quick to run and to shrink.
pub(super) fn random_size(judge: Judge, random: &mut Random) -> u32 {
    let is_large = random.one_in(5);
    match judge.sizes() {
        Sizes::Exactly(squares) => squares,
        Sizes::UpTo(most) => random.within(if is_large { 60..=most.min(400) } else { 8..=60 }),
        Sizes::SideUpTo(most) => random
            .within(if is_large { 9..=most } else { 3..=8 })
            .pow(2),
    }
}

/// Returns `None` if the board came out breaking one of the judge's rules.
pub(super) fn random_board(
    judge: Judge,
    squares: u32,
    feature: Feature,
    random: &mut Random,
) -> Option<Board> {
    let mut builder = BoardBuilder {
        board: Board::new(squares).ok()?,
        judge,
        random,
    };
    builder.add_feature(feature);
    let most = if feature == Feature::None {
        squares / 4
    } else {
        5
    };
    for _ in 0..builder.random.length(most.max(1)) {
        let (from, to) = (builder.any_square(), builder.any_square());
        builder.add(from, to);
    }
    judge.allows(&builder.board).then_some(builder.board)
}

/// A board of the judge's largest size, with short jumps so that the search has to cross it all.
pub(super) fn largest_board(judge: Judge, random: &mut Random) -> Option<Board> {
    let squares = judge.sizes().most_squares();
    let mut builder = BoardBuilder {
        board: Board::new(squares).ok()?,
        judge,
        random,
    };
    for _ in 0..(squares / 50).max(24) {
        let from = builder.any_square();
        let to = builder.random.within(from.saturating_sub(30)..=from + 30);
        builder.add(from, to);
    }
    judge.allows(&builder.board).then_some(builder.board)
}

/// A board whose shortest route is very long, for programs that take a small number as infinity.
pub(super) fn long_route_board(judge: Judge, squares: u32, random: &mut Random) -> Option<Board> {
    let mut builder = BoardBuilder {
        board: Board::new(squares).ok()?,
        judge,
        random,
    };
    if judge.promises(Promise::NoSharedEnds) {
        builder.add_walls_with_gaps();
    } else {
        builder.add_snakes_everywhere();
    }
    judge.allows(&builder.board).then_some(builder.board)
}

struct BoardBuilder<'a> {
    board: Board,
    judge: Judge,
    random: &'a mut Random,
}

impl BoardBuilder<'_> {
    fn any_square(&mut self) -> Square {
        self.random.within(1..=self.board.squares())
    }

    /// Adds a jump, unless it is off the board, is in another's place or is of a kind not allowed.
    fn add(&mut self, from: Square, to: Square) {
        let is_at_an_end = to == 1 || to == self.board.squares();
        let touches = |jump: Jump| [from, to].contains(&jump.from) || [from, to].contains(&jump.to);
        let breaks_a_promise = |promise: &Promise| match promise {
            Promise::EndsInside => is_at_an_end,
            Promise::NoSharedEnds => self.board.jumps().any(touches),
            // These can be judged only when the board is finished.
            Promise::Count(..) | Promise::Total(_) | Promise::AlwaysARoute => false,
        };
        let promises = self.judge.description().promises;
        let is_allowed = !promises.iter().any(breaks_a_promise);
        if is_allowed && from > 1 && self.board.jump_from(from).is_none() {
            // The board refuses a jump that does not fit, and then there is simply one fewer.
            let _ = self.board.set_jump(Jump { from, to });
        }
    }

    fn add_feature(&mut self, feature: Feature) {
        let last = self.board.squares();
        let (near_start, first, second) = (
            self.random.within(2..=7),
            self.any_square(),
            self.any_square(),
        );
        match feature {
            Feature::None => {}
            Feature::Wall => self.add_snakes_in_a_row(first, USUAL_DIE),
            Feature::NarrowGap => self.add_snakes_in_a_row(first, USUAL_DIE - 1),
            Feature::GuardedFinish => {
                let count = self.random.within(1..=USUAL_DIE);
                self.add_snakes_in_a_row(last.saturating_sub(count), count);
            }
            Feature::SlowGoing => {
                let mut head = near_start + 2;
                while head < last && self.board.snakes() < 60 {
                    self.add_snakes_in_a_row(head, 3);
                    head += self.random.within(4..=last / 4 + 4);
                }
            }
            Feature::Chain => {
                self.add(near_start, first);
                self.add(first, second);
            }
            Feature::Cycle => {
                self.add(near_start, first);
                self.add(first, near_start);
            }
            Feature::UsefulSnake => self.add_useful_snake(near_start),
            Feature::LadderToFinish => self.add(first, last),
        }
    }

    /// Each snake has a tail of its own, which most judges insist on.
    fn add_snakes_in_a_row(&mut self, first_head: Square, count: u32) {
        let first_tail = self.random.within(2..=first_head.saturating_sub(count));
        for along in 0..count {
            let tail = (first_tail + along).min(first_head.saturating_sub(1));
            self.add(first_head + along, tail);
        }
    }

    /// Every square is a snake's head, so that the best throw gains one square.
    fn add_snakes_everywhere(&mut self) {
        for head in 2..self.board.squares() {
            self.add(head, head.saturating_sub(USUAL_DIE - 1).max(1));
        }
    }

    /// Five snakes and then two plain squares, over and over, so that two throws gain seven
    /// squares. They go back from the finish for as long as the judge allows.
    fn add_walls_with_gaps(&mut self) {
        // Some judges insist on a ladder, and this one is of no use.
        self.add(2, 3);
        let heads = (2..self.board.squares())
            .rev()
            .filter(|head| head % 7 > 2 || head % 7 == 0);
        for (head, tail) in heads.zip(4..).take_while(|&(head, tail)| tail < head) {
            self.add(head, tail);
            if !self.judge.allows(&self.board) {
                self.board.remove_jump(head);
            }
        }
    }

    fn add_useful_snake(&mut self, near_start: Square) {
        let last = self.board.squares();
        let second_foot = self.random.within(last / 4..=last / 2);
        let first_top = second_foot + self.random.within(1..=3);
        let head = first_top + self.random.within(1..=USUAL_DIE);
        self.add(near_start, first_top);
        self.add(head, second_foot.saturating_sub(1));
        self.add(second_foot, last - 1);
    }
}
