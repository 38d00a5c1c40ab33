//! Random boards to order. The same order gives the same board everywhere.

mod improve;
mod placement;
mod random;

use placement::Placement;
use random::Random;
pub use random::random_seed;

use crate::board::{Board, Jump, Rules};
use crate::words::counted;

#[derive(Debug, Clone)]
pub struct Requirements {
    pub rules: Rules,
    pub snakes: u32,
    pub ladders: u32,
    pub seed: u64,
    pub throws: Option<u32>,
    /// The shortest route is longer with the snakes removed.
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
    /// About as many jumps as a printed board has.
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

    /// The command that makes this board again.
    pub fn command(&self) -> String {
        let (columns, rows) = (self.rules.columns(), self.rules.rows());
        let Self {
            snakes,
            ladders,
            seed,
            ..
        } = self;
        let throws = self
            .throws
            .map(|throws| format!(" --throws {throws}"))
            .unwrap_or_default();
        let needs_snake = if self.needs_snake {
            " --needs-snake"
        } else {
            ""
        };
        let unsolvable = if self.unsolvable { " --unsolvable" } else { "" };
        format!(
            "snl-tui new --grid {columns}x{rows} --snakes {snakes} --ladders {ladders} --seed {seed}{throws}{needs_snake}{unsolvable}"
        )
    }

    pub fn make(&self) -> Result<Board, GenerateError> {
        if let Some(reason) = self.why_impossible() {
            return Err(GenerateError::Impossible(reason));
        }
        let mut random = Random::new(self.seed);
        // A crowded board can be dealt so that the last jumps have no room.
        let deals = (1_000_000 / self.rules.squares()).clamp(1, 50);
        let mut placement = (0..deals)
            .find_map(|_| self.deal(&mut random))
            .ok_or(GenerateError::NotFound)?;
        if self.unsolvable || improve::until_it_fits(&mut placement, self, &mut random) {
            return Ok(placement.board);
        }
        Err(GenerateError::NotFound)
    }

    fn deal(&self, random: &mut Random) -> Option<Placement> {
        let mut placement = Placement::new(self.rules);
        if self.unsolvable {
            let (last, die) = (self.rules.squares(), self.rules.die());
            let wall = random.within(((last - die) / 2).max(2)..=last - die);
            placement.wall = Some(wall);
            for from in wall..wall + die {
                let lowest = wall.saturating_sub(4 * self.rules.columns()).max(1);
                let is_tidy = (0..20).any(|_| {
                    placement.add(Jump {
                        from,
                        to: random.within(lowest..=wall - 1),
                    })
                });
                if !is_tidy {
                    placement.put_back(Jump { from, to: wall - 1 });
                }
            }
        }
        placement
            .scatter(self.ladders, self.snakes, random)
            .then_some(placement)
    }

    fn why_impossible(&self) -> Option<String> {
        let (squares, die) = (self.rules.squares(), self.rules.die());
        let distance = squares - self.rules.start();
        let walk = distance.div_ceil(die);
        let least = if self.ladders == 0 { walk } else { 1 };
        // A shortest route never stops on a square twice.
        let most = if self.snakes == 0 { walk } else { distance };

        if u64::from(self.snakes) + u64::from(self.ladders) > u64::from(squares - 2) {
            Some(format!(
                "{squares} squares have room for {} at most",
                counted(squares - 2, "jump")
            ))
        } else if self.unsolvable && self.snakes < die {
            Some(format!(
                "it takes {die} snakes in a row to block every roll"
            ))
        } else if self.needs_snake && (self.snakes == 0 || self.ladders < 2) {
            Some("a snake helps only by leading from one ladder to another, which takes 1 snake and 2 ladders".into())
        } else if self.needs_snake && self.throws.is_some_and(|throws| throws < 3) {
            Some("a ladder, a snake and a second ladder take 3 throws at least".into())
        } else if self.throws.is_some_and(|throws| throws < least) {
            Some(format!(
                "with {} it takes {} at least",
                counted(self.ladders, "ladder"),
                counted(least, "throw")
            ))
        } else if self.throws.is_some_and(|throws| throws > most) {
            Some(format!(
                "with {} it takes {} at most",
                counted(self.snakes, "snake"),
                counted(most, "throw")
            ))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::analysis::play::least_throws_without_snakes;
    use crate::search::least_throws;
    use crate::testing::seeded;

    fn order(side: u32, seed: u64) -> Requirements {
        Requirements::usual(Rules::grid(side, side).unwrap(), seed)
    }

    #[test]
    fn a_seed_always_gives_the_same_board() {
        let board = Requirements {
            throws: Some(4),
            ..order(6, 1)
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
    fn impossible_orders_say_why() {
        let reason = |order: Requirements| order.make().unwrap_err().to_string();
        assert!(
            reason(Requirements {
                snakes: 15,
                ..order(4, 0)
            })
            .contains("room for 14 jumps")
        );
        assert!(
            reason(Requirements {
                snakes: 5,
                unsolvable: true,
                ..order(10, 0)
            })
            .contains("6 snakes")
        );
        assert!(
            reason(Requirements {
                ladders: 1,
                needs_snake: true,
                ..order(10, 0)
            })
            .contains("2 ladders")
        );
        assert!(
            reason(Requirements {
                ladders: 0,
                throws: Some(16),
                ..order(10, 0)
            })
            .contains("17 throws at least")
        );
        assert_eq!(
            Requirements {
                throws: Some(12),
                ..order(4, 0)
            }
            .make(),
            Err(GenerateError::NotFound)
        );
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn any_numbers_of_jumps_that_fit_are_placed(seed: u64, snakes in 0..=14u32, ladders in 0..=9u32) {
            let board = Requirements { snakes, ladders, ..order(5, seed) }.make().unwrap();
            prop_assert_eq!((board.snakes(), board.ladders()), (snakes as usize, ladders as usize));
            prop_assert!(least_throws(&board).is_some());
        }

        #[test]
        fn the_answer_is_the_one_ordered(seed: u64, throws in 1..=17u32) {
            let board = Requirements { throws: Some(throws), ..order(10, seed) }.make().unwrap();
            prop_assert_eq!((least_throws(&board), board.snakes(), board.ladders()), (Some(throws as usize), 8, 8));
        }

        #[test]
        fn a_needed_snake_shortens_the_game(seed: u64, throws in prop::option::of(3..=8u32)) {
            let board = Requirements { needs_snake: true, throws, ..order(10, seed) }.make().unwrap();
            prop_assert!(least_throws(&board).is_some_and(|least| throws.is_none_or(|t| t as usize == least)));
            prop_assert!(least_throws(&board) < least_throws_without_snakes(&board));
        }

        #[test]
        fn even_a_small_board_can_need_a_snake(seed: u64) {
            let board = Requirements { needs_snake: true, ..order(6, seed) }.make().unwrap();
            prop_assert!(least_throws(&board) < least_throws_without_snakes(&board));
        }

        #[test]
        fn an_unsolvable_board_has_no_route(seed: u64, side in 4..=12u32) {
            let board = Requirements { unsolvable: true, snakes: 7, ..order(side, seed) }.make().unwrap();
            prop_assert_eq!((least_throws(&board), board.snakes()), (None, 7));
        }
    }
}
