//! The chance of standing on each square, moved on one throw at a time.

use super::chain::Chain;
use crate::board::Jump;

/// Smaller chances are dropped, since the processor is very slow near its smallest numbers.
const NEGLIGIBLE: f64 = 1e-280;

/// Bounds on the factor by which a throw multiplies the chance of standing on a square.
#[derive(Debug, Clone, Copy)]
pub(super) struct Decay {
    pub least: f64,
    pub greatest: f64,
}

impl Decay {
    pub fn spread(self) -> f64 {
        self.greatest - self.least
    }
}

/// The chance of standing on each live square, now and one throw ago.
pub(super) struct Distribution<'a> {
    chain: &'a Chain<'a>,
    jumps: Vec<Jump>,
    now: Vec<f64>,
    before: Vec<f64>,
}

impl<'a> Distribution<'a> {
    pub fn new(chain: &'a Chain<'a>) -> Self {
        let size = chain.is_live.len();
        let mut now = vec![0.0; size];
        now[chain.board.start() as usize] = 1.0;
        Self {
            chain,
            jumps: chain.board.jumps().collect(),
            now,
            before: vec![0.0; size],
        }
    }

    /// Moves every chance on by one throw, and returns the chance that this throw ends the game.
    pub fn throw(&mut self) -> f64 {
        std::mem::swap(&mut self.now, &mut self.before);
        self.roll_every_face();
        self.take_jumps();
        self.add_overshoots();
        // Each face has carried a square's whole chance so far, which saves a multiplication a face.
        let one_face = 1.0 / f64::from(self.chain.board.die());
        let finished = self.now[self.chain.board.squares() as usize] * one_face;
        self.scale_live_squares(one_face);
        finished
    }

    fn roll_every_face(&mut self) {
        let highest_roll = self.chain.board.die().min(self.chain.board.squares());
        self.now.fill(0.0);
        // A whole row of squares for each face is far quicker than each square's faces in turn.
        for roll in 1..=highest_roll as usize {
            for (landed, from) in self.now[roll..].iter_mut().zip(&self.before) {
                *landed += from;
            }
        }
    }

    /// Empties every jump's start before it fills any end, because a throw takes one jump at most.
    fn take_jumps(&mut self) {
        let mut jumping = Vec::with_capacity(self.jumps.len());
        for jump in &self.jumps {
            jumping.push(self.now[jump.from as usize]);
            self.now[jump.from as usize] = 0.0;
        }
        for (jump, chance) in self.jumps.iter().zip(jumping) {
            self.now[jump.to as usize] += chance;
        }
    }

    fn add_overshoots(&mut self) {
        let last = self.chain.board.squares();
        for from in last.saturating_sub(self.chain.board.die())..last {
            for to in self.chain.overshoots_from(from) {
                self.now[to as usize] += self.before[from as usize];
            }
        }
    }

    /// Scales the live squares' chances, and drops the games that are finished or trapped.
    fn scale_live_squares(&mut self, scale: f64) {
        for (chance, &is_live) in self.now.iter_mut().zip(&self.chain.is_live) {
            // Comparing before the `&&` lets the compiler scale several squares at once.
            let is_large_enough = *chance > NEGLIGIBLE;
            *chance = if is_live && is_large_enough {
                *chance * scale
            } else {
                0.0
            };
        }
    }

    pub fn chance_still_playing(&self) -> f64 {
        self.now.iter().sum()
    }

    /// Finds the least and the greatest factor by which the last throw changed a square's chance.
    pub fn decay(&self) -> Decay {
        let mut least = 1.0;
        let mut greatest = 0.0;
        for (&now, &before) in self.now.iter().zip(&self.before) {
            // Chances near the cut-off come and go, so their factors mean nothing.
            if now.max(before) > NEGLIGIBLE.sqrt() {
                let factor = now / before;
                least = factor.min(least);
                greatest = factor.max(greatest);
            }
        }
        Decay { least, greatest }
    }
}
