use proptest::prelude::*;

use super::*;
use crate::analysis::odds;
use crate::analysis::play::least_throws_without_snakes;
use crate::board::Jump;
use crate::cancel::Cancel;
use crate::search::{AllRoutes, least_throws};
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

#[test]
fn impossible_requirements_for_an_uncluttered_board_say_why() {
    let one_route = |side| Requirements {
        one_route: true,
        ..usual(side, 0)
    };
    for (requirements, reason) in [
        (
            Requirements {
                snakes: 9,
                ..one_route(4)
            },
            "room for 8 jumps",
        ),
        (
            Requirements {
                throws: Some(8),
                average: Some(5.0),
                ..usual(10, 0)
            },
            "cannot be shorter",
        ),
        (
            Requirements {
                snakes: 0,
                ladders: 0,
                ..one_route(4)
            },
            "found no such board",
        ),
        (one_route(31), "limited to 900 squares"),
    ] {
        let said = requirements.make().unwrap_err().to_string();
        assert!(said.contains(reason), "{said}");
    }
}

/// Whether each jump would be let onto the board beside all the others.
fn is_uncluttered(board: &Board) -> bool {
    let jumps: Vec<Jump> = board.jumps().collect();
    (0..jumps.len()).all(|index| {
        let mut others = jumps.clone();
        let jump = others.remove(index);
        clutter::has_room(board.rules(), jump, &others, jumps.len())
    })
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
    fn one_route_means_one(seed: u64, side in 5..=10u32, throws in prop::option::of(2..=4u32)) {
        let board = Requirements { one_route: true, throws, ..usual(side, seed) }.make().unwrap();
        prop_assert_eq!(AllRoutes::count(&board).total(), Some(1));
        prop_assert!(throws.is_none_or(|throws| least_throws(&board) == Some(throws as usize)));
        prop_assert!(is_uncluttered(&board));
    }

    #[test]
    fn the_average_is_within_half_a_throw(seed: u64, wanted in 15.0..80.0) {
        let board = Requirements { average: Some(wanted), ..usual(10, seed) }.make().unwrap();
        let mean = odds::mean(&board, &Cancel::never()).unwrap();
        prop_assert!((mean.throws.unwrap().to_f64() - wanted).abs() < 0.5);
        prop_assert_eq!((board.snakes(), board.ladders()), (8, 8));
        prop_assert!(is_uncluttered(&board));
    }

    #[test]
    fn an_unsolvable_board_has_no_route(seed: u64, side in 4..=12u32) {
        let board = Requirements { unsolvable: true, snakes: 7, ..usual(side, seed) }.make().unwrap();
        prop_assert_eq!((least_throws(&board), board.snakes()), (None, 7));
    }
}
