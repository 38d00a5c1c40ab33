//! Random boards that meet requirements, such as an answer of exactly 5 throws.
//!
//! The jumps are first scattered at random, and then moved until the board fits.
//!
//! A seed must give the same board on every machine and in every release. So no
//! change here may add, drop or reorder a random draw.

mod clutter;
mod detour;
mod hill_climb;
mod impossible;
mod moves;
mod placement;
mod random;
mod score;
mod set;
#[cfg(test)]
mod tests;

use placement::{Layout, Placement};
pub use random::{Random, random_seed};
pub use set::{BoardSet, SQUARES_IN_TABLE, has_short_cut};

use crate::board::{Board, Rules};

/// Hill climbing may search this many squares in all. It counts work instead of
/// time so that a seed gives the same board on every machine.
const WORK_BUDGET: u32 = 150_000_000;
const MIN_TRIES: u32 = 12;
const MAX_TRIES: u32 = 300_000;
/// An uncluttered board leaves few moves, so hill climbing can get stuck on one. It starts afresh
/// after this many tries for each jump.
const TRIES_FOR_A_JUMP: u32 = 500;

#[derive(Debug, Clone)]
pub struct Requirements {
    pub rules: Rules,
    pub snakes: u32,
    pub ladders: u32,
    pub seed: u64,
    pub throws: Option<u32>,
    /// If this is set, the shortest route must be longer with the snakes removed.
    pub needs_snake: bool,
    pub unsolvable: bool,
    /// The mean length of a game with a fair die, to within half a throw.
    pub average: Option<f64>,
    /// If this is set, only one sequence of rolls may be shortest.
    pub one_route: bool,
    /// If this is set, always taking the throw that ends furthest on must not be shortest.
    pub greedy_fails: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("no such board exists: {0}")]
    Impossible(String),
    #[error(
        "found no such board, and there may be none; try other numbers of jumps or another seed"
    )]
    NotFound,
    #[error("--one-route, --greedy-fails and --average are limited to {0} squares")]
    TooLarge(u32),
    #[error("found only {0} different boards; ask for fewer, or for a larger grid or more jumps")]
    TooFew(usize),
}

impl Requirements {
    /// Asks only for about as many jumps as a printed board has.
    pub fn usual(rules: Rules, seed: u64) -> Self {
        let each = (rules.squares() + 3) / 12;
        Self {
            rules,
            snakes: each,
            ladders: each,
            seed,
            throws: None,
            needs_snake: false,
            unsolvable: false,
            average: None,
            one_route: false,
            greedy_fails: false,
        }
    }

    /// Whether the board has to be free of [`clutter`]. No flag may join or leave this list,
    /// because a seed must always give the same board.
    fn is_uncluttered(&self) -> bool {
        self.average.is_some() || self.one_route || self.greedy_fails
    }

    /// Returns the command that makes this board again.
    pub fn command(&self) -> String {
        let mut command = format!(
            "snl-tui new --grid {}x{} --snakes {} --ladders {} --seed {}",
            self.rules.columns(),
            self.rules.rows(),
            self.snakes,
            self.ladders,
            self.seed
        );
        if let Some(throws) = self.throws {
            command.push_str(&format!(" --throws {throws}"));
        }
        if self.needs_snake {
            command.push_str(" --needs-snake");
        }
        if self.unsolvable {
            command.push_str(" --unsolvable");
        }
        if let Some(average) = self.average {
            command.push_str(&format!(" --average {average}"));
        }
        if self.one_route {
            command.push_str(" --one-route");
        }
        if self.greedy_fails {
            command.push_str(" --greedy-fails");
        }
        command
    }

    pub fn make(&self) -> Result<Board, GenerateError> {
        self.check()?;
        let random = &mut Random::new(self.seed);
        let board = if self.is_uncluttered() {
            self.make_uncluttered(self.tries(), random)
        } else {
            self.make_ordinary(random)
        };
        board.ok_or(GenerateError::NotFound)
    }

    /// Whether a quarter of the usual effort finds an uncluttered board.
    fn is_easy_to_meet(&self) -> bool {
        let random = &mut Random::new(self.seed);
        self.check().is_ok() && self.make_uncluttered(self.tries() / 4, random).is_some()
    }

    fn make_ordinary(&self, random: &mut Random) -> Option<Board> {
        let mut placement = self.place_jumps(Layout::Spread, random)?;
        // An unsolvable board is finished once it has its wall, since it has no route to improve.
        let is_finished =
            self.unsolvable || hill_climb::climb(&mut placement, self, self.tries(), random);
        is_finished.then_some(placement.board)
    }

    fn make_uncluttered(&self, all_tries: u32, random: &mut Random) -> Option<Board> {
        let jumps = self.snakes + self.ladders;
        let layout = Layout::Uncluttered {
            jumps: jumps as usize,
        };
        let tries = (TRIES_FOR_A_JUMP * jumps).max(hill_climb::FEW_TRIES);
        for _ in 0..all_tries.div_ceil(tries) {
            let mut placement = self.place_jumps(layout, random)?;
            if hill_climb::climb(&mut placement, self, tries, random) {
                return Some(placement.board);
            }
        }
        None
    }

    /// How many changes the budget allows in all.
    fn tries(&self) -> u32 {
        // Working out an average costs about one search for each snake.
        let searches = if self.average.is_some() {
            1 + self.snakes
        } else {
            1
        };
        (WORK_BUDGET / self.rules.squares() / searches).clamp(MIN_TRIES, MAX_TRIES)
    }

    /// Places every jump at random. On a crowded board the last jumps may find
    /// no room, so this starts again a few times, and fewer on a large board.
    fn place_jumps(&self, layout: Layout, random: &mut Random) -> Option<Placement> {
        let tries = (1_000_000 / self.rules.squares()).clamp(1, 50);
        for _ in 0..tries {
            let mut placement = Placement::new(self.rules, layout);
            if self.unsolvable {
                placement.build_wall(random);
            }
            // Hill climbing seldom finds a needed snake on a small board. But starting from one
            // would change the boards of `--needs-snake` alone, which a seed must always give.
            if self.needs_snake && self.greedy_fails && !detour::build(&mut placement, self, random)
            {
                return None;
            }
            if placement.scatter(self.ladders, self.snakes, random) {
                return Some(placement);
            }
        }
        None
    }
}
