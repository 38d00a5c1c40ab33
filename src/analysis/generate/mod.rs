//! Random boards that meet requirements, such as an answer of exactly 5 throws.
//!
//! The jumps are first scattered at random, and then moved until the board fits.
//!
//! A seed must give the same board on every machine and in every release. So no
//! change here may add, drop or reorder a random draw.

mod improve;
mod moves;
mod placement;
mod random;

use placement::Placement;
pub use random::{Random, random_seed};

use crate::board::{Board, Rules};
use crate::words::counted;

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
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("no such board exists: {0}")]
    Impossible(String),
    #[error(
        "found no such board, and there may be none; try other numbers of jumps or another seed"
    )]
    NotFound,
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
        }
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
        command
    }

    pub fn make(&self) -> Result<Board, GenerateError> {
        self.check_jumps().map_err(GenerateError::Impossible)?;
        self.check_throws().map_err(GenerateError::Impossible)?;
        let mut random = Random::new(self.seed);
        let Some(mut placement) = self.place_jumps(&mut random) else {
            return Err(GenerateError::NotFound);
        };
        // An unsolvable board is finished once it has its wall, since it has no route to improve.
        if self.unsolvable || improve::climb(&mut placement, self, &mut random) {
            Ok(placement.board)
        } else {
            Err(GenerateError::NotFound)
        }
    }

    /// Places every jump at random. On a crowded board the last jumps may find
    /// no room, so this starts again a few times, and fewer on a large board.
    fn place_jumps(&self, random: &mut Random) -> Option<Placement> {
        let tries = (1_000_000 / self.rules.squares()).clamp(1, 50);
        for _ in 0..tries {
            let mut placement = Placement::new(self.rules);
            if self.unsolvable {
                placement.build_wall(random);
            }
            if placement.scatter(self.ladders, self.snakes, random) {
                return Some(placement);
            }
        }
        None
    }

    /// Fails with the reason if there are too many jumps, or too few for what is asked.
    fn check_jumps(&self) -> Result<(), String> {
        let squares = self.rules.squares();
        let die = self.rules.die();
        // No jump starts on the first square or the last.
        let most_jumps = squares - 2;
        if u64::from(self.snakes) + u64::from(self.ladders) > u64::from(most_jumps) {
            let jumps = counted(most_jumps, "jump");
            return Err(format!("{squares} squares have room for {jumps} at most"));
        }
        if self.unsolvable && self.snakes < die {
            return Err(format!(
                "it takes {die} snakes in a row to block every roll"
            ));
        }
        if self.needs_snake && (self.snakes == 0 || self.ladders < 2) {
            let reason = "a snake helps only by leading from one ladder to another, \
                          which takes 1 snake and 2 ladders";
            return Err(reason.into());
        }
        Ok(())
    }

    /// Fails with the reason if no board with these jumps can have the wanted answer.
    fn check_throws(&self) -> Result<(), String> {
        let Some(throws) = self.throws else {
            return Ok(());
        };
        let distance = self.rules.squares() - self.rules.start();
        let without_jumps = distance.div_ceil(self.rules.die());
        let least = if self.ladders == 0 { without_jumps } else { 1 };
        // A shortest route never stops on a square twice.
        let most = if self.snakes == 0 {
            without_jumps
        } else {
            distance
        };

        if self.needs_snake && throws < 3 {
            return Err("a ladder, a snake and a second ladder take 3 throws at least".into());
        }
        if throws < least {
            let ladders = counted(self.ladders, "ladder");
            let least = counted(least, "throw");
            return Err(format!("with {ladders} it takes {least} at least"));
        }
        if throws > most {
            let snakes = counted(self.snakes, "snake");
            let most = counted(most, "throw");
            return Err(format!("with {snakes} it takes {most} at most"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::analysis::play::least_throws_without_snakes;
    use crate::search::least_throws;
    use crate::testing::seeded;

    fn usual(side: u32, seed: u64) -> Requirements {
        Requirements::usual(Rules::grid(side, side).unwrap(), seed)
    }

    #[test]
    fn a_seed_always_gives_the_same_board() {
        let board = Requirements {
            throws: Some(4),
            ..usual(6, 1)
        }
        .make()
        .unwrap();
        assert_eq!(
            board,
            crate::testing::board(
                36,
                &[(9, 25), (15, 4), (19, 1), (20, 30), (22, 7), (24, 27)]
            )
        );
    }

    #[test]
    fn impossible_requirements_say_why() {
        let reason = |requirements: Requirements| requirements.make().unwrap_err().to_string();
        assert!(
            reason(Requirements {
                snakes: 15,
                ..usual(4, 0)
            })
            .contains("room for 14 jumps")
        );
        assert!(
            reason(Requirements {
                snakes: 5,
                unsolvable: true,
                ..usual(10, 0)
            })
            .contains("6 snakes")
        );
        assert!(
            reason(Requirements {
                ladders: 1,
                needs_snake: true,
                ..usual(10, 0)
            })
            .contains("2 ladders")
        );
        assert!(
            reason(Requirements {
                ladders: 0,
                throws: Some(16),
                ..usual(10, 0)
            })
            .contains("17 throws at least")
        );
        assert_eq!(
            Requirements {
                throws: Some(12),
                ..usual(4, 0)
            }
            .make(),
            Err(GenerateError::NotFound)
        );
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn any_numbers_of_jumps_that_fit_are_placed(seed: u64, snakes in 0..=14u32, ladders in 0..=9u32) {
            let board = Requirements { snakes, ladders, ..usual(5, seed) }.make().unwrap();
            prop_assert_eq!((board.snakes(), board.ladders()), (snakes as usize, ladders as usize));
            prop_assert!(least_throws(&board).is_some());
        }

        #[test]
        fn the_answer_is_the_one_required(seed: u64, throws in 1..=17u32) {
            let board = Requirements { throws: Some(throws), ..usual(10, seed) }.make().unwrap();
            prop_assert_eq!((least_throws(&board), board.snakes(), board.ladders()), (Some(throws as usize), 8, 8));
        }

        #[test]
        fn a_needed_snake_shortens_the_game(seed: u64, throws in prop::option::of(3..=8u32)) {
            let board = Requirements { needs_snake: true, throws, ..usual(10, seed) }.make().unwrap();
            prop_assert!(least_throws(&board).is_some_and(|least| throws.is_none_or(|t| t as usize == least)));
            prop_assert!(least_throws(&board) < least_throws_without_snakes(&board));
        }

        #[test]
        fn even_a_small_board_can_need_a_snake(seed: u64) {
            let board = Requirements { needs_snake: true, ..usual(6, seed) }.make().unwrap();
            prop_assert!(least_throws(&board) < least_throws_without_snakes(&board));
        }

        #[test]
        fn an_unsolvable_board_has_no_route(seed: u64, side in 4..=12u32) {
            let board = Requirements { unsolvable: true, snakes: 7, ..usual(side, seed) }.make().unwrap();
            prop_assert_eq!((least_throws(&board), board.snakes()), (None, 7));
        }
    }
}
