//! The game as a Markov chain: where each face of the die leads from each square.

use std::collections::VecDeque;

use super::Wide;
use crate::board::{Board, Square};
use crate::search::ToFinish;

/// What a roll past the last square does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Overshoot {
    /// No move, but it counts as a throw
    #[default]
    Stay,
    /// It finishes the game
    Win,
    /// Walk back from the last square, and take any jump there
    Bounce,
}

pub(super) struct Chain<'a> {
    pub board: &'a Board,
    overshoot: Overshoot,
    /// By square: play can get here, is not over, and can still finish.
    pub is_live: Vec<bool>,
    /// Whether play can get somewhere from which it never finishes.
    pub can_trap: bool,
    /// The fewest throws, and the chance of taking no more.
    pub shortest: Option<(usize, Wide)>,
}

impl<'a> Chain<'a> {
    pub fn new(board: &'a Board, overshoot: Overshoot) -> Self {
        let size = board.squares() as usize + 1;
        let mut chain = Self {
            board,
            overshoot,
            is_live: vec![false; size],
            can_trap: false,
            shortest: None,
        };
        // Wherever a roll can overshoot, another finishes. So no rule for it changes who can.
        let to_finish = ToFinish::measure(board);
        let one_face = Wide::ONE / board.die().into();

        // Breadth first, carrying each square's chance of being reached as early as it can be.
        let mut earliest: Vec<Option<(usize, Wide)>> = vec![None; size];
        earliest[board.start() as usize] = Some((0, Wide::ONE));
        let mut queue = VecDeque::from([board.start()]);
        while let Some(square) = queue.pop_front() {
            let Some((throws, chance)) =
                earliest[square as usize].filter(|_| square != board.squares())
            else {
                continue;
            };
            if to_finish.throws_from(square).is_none() {
                chain.can_trap = true;
                continue;
            }
            chain.is_live[square as usize] = true;
            for to in chain.ends_from(square) {
                let (first_reached, total) = earliest[to as usize].get_or_insert_with(|| {
                    queue.push_back(to);
                    (throws + 1, Wide::ZERO)
                });
                if *first_reached == throws + 1 {
                    *total += chance * one_face;
                }
            }
        }
        chain.shortest = earliest[size - 1];
        chain
    }

    /// One square for each face of the die.
    pub fn ends_from(&self, from: Square) -> impl Iterator<Item = Square> {
        self.board
            .throws_from(from)
            .map(|throw| throw.to)
            .chain(self.overshoots_from(from))
    }

    pub fn overshoots_from(&self, from: Square) -> impl Iterator<Item = Square> {
        let last = self.board.squares();
        (self.board.highest_roll(from) + 1..=self.board.die()).map(move |roll| {
            match self.overshoot {
                Overshoot::Stay => from,
                Overshoot::Win => last,
                Overshoot::Bounce => match last.saturating_sub(from + roll - last) {
                    0 => from,
                    landed => self.board.after_landing(landed),
                },
            }
        })
    }

    /// Highest first.
    pub fn live_squares(&self) -> impl Iterator<Item = Square> {
        (0..self.board.squares())
            .rev()
            .filter(|&square| self.is_live[square as usize])
    }
}
