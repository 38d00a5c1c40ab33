//! A set of boards for a class: all different, and all as hard as each other.

use super::{GenerateError, Random, Requirements};
use crate::board::Board;
use crate::search::{least_throws, solve};

/// So many trial boards show how long a route can be with the other requirements.
const TRIALS: u64 = 9;
/// A hard order fails with some seeds. After so many in a row, it probably fails with all.
const MOST_FAILURES: usize = 10;
/// So many boards are drawn in the hope of rolls that cannot be guessed or copied.
const PICKY_DRAWS: usize = 10;
/// After so many draws that give no new board, there are probably no more.
const MOST_DRAWS: usize = 200;
/// A board's own seed is short enough to type in from its key.
const LARGEST_SEED: u32 = 999_999;

/// A board, and the requirements that make it again.
pub struct Made {
    pub board: Board,
    pub requirements: Requirements,
    /// The rolls of its shortest route.
    rolls: Vec<u32>,
}

impl Requirements {
    /// Makes `count` different boards whose shortest routes are equally long. A larger count
    /// gives the same boards first, so that a late student gets a sheet of the same set.
    pub fn make_set(&self, count: usize) -> Result<Vec<Made>, GenerateError> {
        self.check()?;
        let throws = self.throws.or_else(|| self.usual_throws());
        let order = Self {
            throws: Some(throws.ok_or(GenerateError::NotFound)?),
            ..self.clone()
        };
        // Seeds are drawn and not counted up, or seeds 1 and 2 would give nearly the same set.
        let mut seeds = Random::new(self.seed);
        let mut set = Vec::new();
        while set.len() < count {
            set.push(order.make_another(&set, &mut seeds)?);
        }
        Ok(set)
    }

    /// The longest route among some trial boards. Their seeds are fixed, so that every set with
    /// these requirements is as hard as the last.
    fn usual_throws(&self) -> Option<u32> {
        let trials = (0..TRIALS).filter_map(|seed| self.with_seed(seed).make().ok());
        let longest = trials.filter_map(|board| least_throws(&board)).max()?;
        Some(longest as u32)
    }

    fn make_another(&self, set: &[Made], seeds: &mut Random) -> Result<Made, GenerateError> {
        for draw in 0..MOST_DRAWS {
            let new = self.make_with_any(seeds)?;
            let is_repeat = set.iter().any(|made| made.board == new.board);
            let can_be_copied = set.iter().any(|made| made.rolls == new.rolls);
            // Left to chance, a third of the small boards with one route take only sixes.
            let can_be_guessed = new.rolls.iter().all(|&roll| roll == self.rules.die());
            let is_good_enough = draw >= PICKY_DRAWS || !(can_be_copied || can_be_guessed);
            if is_good_enough && !is_repeat {
                return Ok(new);
            }
        }
        Err(GenerateError::TooFew(set.len()))
    }

    fn make_with_any(&self, seeds: &mut Random) -> Result<Made, GenerateError> {
        for _ in 0..MOST_FAILURES {
            let requirements = self.with_seed(seeds.within(0..=LARGEST_SEED).into());
            let board = match requirements.make() {
                Err(GenerateError::NotFound) => continue,
                result => result?,
            };
            let route = solve(&board).unwrap_or_default();
            return Ok(Made {
                rolls: route.throws().iter().map(|throw| throw.roll).collect(),
                board,
                requirements,
            });
        }
        Err(GenerateError::NotFound)
    }

    fn with_seed(&self, seed: u64) -> Self {
        Self {
            seed,
            ..self.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;
    use crate::search::AllRoutes;

    fn one_route(side: u32, seed: u64) -> Requirements {
        Requirements {
            one_route: true,
            ..Requirements::usual(Rules::grid(side, side).unwrap(), seed)
        }
    }

    fn boards(requirements: &Requirements, count: usize) -> Vec<Board> {
        let set = requirements.make_set(count).unwrap();
        set.into_iter().map(|made| made.board).collect()
    }

    #[test]
    fn a_class_gets_one_route_each_of_the_same_length_and_with_other_rolls() {
        let set = one_route(6, 1).make_set(30).unwrap();
        for (index, made) in set.iter().enumerate() {
            assert_eq!(made.rolls.len(), 4);
            assert_ne!(made.rolls, [6; 4]);
            assert_eq!(AllRoutes::count(&made.board).total(), Some(1));
            assert!(set[..index].iter().all(|other| other.rolls != made.rolls));
        }
    }

    #[test]
    fn a_larger_set_begins_with_the_smaller_and_the_next_seed_shares_nothing() {
        let ten = boards(&one_route(6, 1), 10);
        assert_eq!(boards(&one_route(6, 1), 11)[..10], ten);
        let next_week = boards(&one_route(6, 2), 10);
        assert!(next_week.iter().all(|board| !ten.contains(board)));
    }

    #[test]
    fn seeds_that_find_no_board_are_passed_over() {
        let hard = Requirements {
            needs_snake: true,
            throws: Some(3),
            ..one_route(6, 1)
        };
        let first_seed = Random::new(hard.seed).within(0..=LARGEST_SEED).into();
        assert_eq!(
            hard.with_seed(first_seed).make(),
            Err(GenerateError::NotFound)
        );
        assert_eq!(boards(&hard, 1).len(), 1);
    }

    #[test]
    fn a_tiny_grid_runs_out_of_boards() {
        let error = one_route(3, 1).make_set(100).err();
        assert!(matches!(error, Some(GenerateError::TooFew(1..100))));
    }
}
