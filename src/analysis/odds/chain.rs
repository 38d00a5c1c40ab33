//! The game as a Markov chain: where each face of the die leads from each square.

use std::collections::VecDeque;

use super::Wide;
use crate::board::{Board, Square};
use crate::search::ToFinish;

/// What a roll past the last square does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Overshoot {
    /// The player stays put, but the roll counts as a throw.
    #[default]
    Stay,
    /// The roll finishes the game.
    Win,
    /// The player walks back from the last square, and takes any jump there.
    Bounce,
}

/// The fewest throws that reach a square, and the chance of being there that soon.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub throws: usize,
    pub chance: Wide,
}

pub(super) struct Chain<'a> {
    pub board: &'a Board,
    overshoot: Overshoot,
    /// A square is live if play can reach it, is not over there, and can still finish from it.
    pub is_live: Vec<bool>,
    /// This is true if play can reach a square from which it never finishes.
    pub can_trap: bool,
    /// The shortest game is the earliest arrival at the last square.
    pub shortest: Option<Arrival>,
}

impl<'a> Chain<'a> {
    pub fn new(board: &'a Board, overshoot: Overshoot) -> Self {
        let mut chain = Self {
            board,
            overshoot,
            is_live: vec![false; board.squares() as usize + 1],
            can_trap: false,
            shortest: None,
        };
        chain.explore();
        chain
    }

    /// Searches breadth first from the start for the live squares, any trap and the shortest game.
    fn explore(&mut self) {
        let start = self.board.start();
        // Wherever one roll overshoots, another finishes. So the overshoot rule
        // cannot change which squares can finish.
        let to_finish = ToFinish::measure(self.board);
        let mut earliest = vec![None; self.is_live.len()];
        earliest[start as usize] = Some(Arrival {
            throws: 0,
            chance: Wide::ONE,
        });
        let mut queue = VecDeque::from([start]);
        while let Some(square) = queue.pop_front() {
            if square == self.board.squares() {
                self.shortest = earliest[square as usize];
            } else if to_finish.throws_from(square).is_none() {
                self.can_trap = true;
            } else {
                self.is_live[square as usize] = true;
                self.expand(square, &mut earliest, &mut queue);
            }
        }
    }

    /// Queues the new squares that are one throw from `from`, and shares its chance among them.
    fn expand(&self, from: Square, earliest: &mut [Option<Arrival>], queue: &mut VecDeque<Square>) {
        let Some(here) = earliest[from as usize] else {
            return;
        };
        let one_face = Wide::ONE / Wide::from(self.board.die());
        let throws = here.throws + 1;
        let chance = here.chance * one_face;
        for to in self.ends_from(from) {
            match &mut earliest[to as usize] {
                None => {
                    earliest[to as usize] = Some(Arrival { throws, chance });
                    queue.push_back(to);
                }
                Some(arrival) if arrival.throws == throws => arrival.chance += chance,
                // A later arrival is no part of a shortest game.
                Some(_) => {}
            }
        }
    }

    /// Lists where a throw from `from` ends, with one square for each face of the die.
    pub fn ends_from(&self, from: Square) -> impl Iterator<Item = Square> {
        let on_board = self.board.throws_from(from).map(|throw| throw.to);
        on_board.chain(self.overshoots_from(from))
    }

    /// Lists where a throw from `from` ends, for only the faces that pass the last square.
    pub fn overshoots_from(&self, from: Square) -> impl Iterator<Item = Square> {
        let rolls = self.board.highest_roll(from) + 1..=self.board.die();
        rolls.map(move |roll| self.after_overshoot(from, roll))
    }

    fn after_overshoot(&self, from: Square, roll: u32) -> Square {
        let last = self.board.squares();
        let excess = from + roll - last;
        match self.overshoot {
            Overshoot::Stay => from,
            Overshoot::Win => last,
            // A bounce that would leave the board at the other end is no move.
            Overshoot::Bounce if excess >= last => from,
            Overshoot::Bounce => self.board.after_landing(last - excess),
        }
    }

    /// Lists the live squares from the highest to the lowest.
    pub fn live_squares(&self) -> impl Iterator<Item = Square> {
        (0..self.board.squares())
            .rev()
            .filter(|&square| self.is_live[square as usize])
    }
}
