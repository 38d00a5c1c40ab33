//! Boards and generators that the unit tests share.

mod driver;

pub use driver::Driver;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Board, Jump, Rules, Square};
use crate::explorer::editor::Edit;

pub fn board(squares: u32, jumps: &[(Square, Square)]) -> Board {
    let mut board = Board::new(squares).unwrap();
    for &(from, to) in jumps {
        board.set_jump(Jump { from, to }).unwrap();
    }
    board
}

pub fn classic() -> Board {
    let ladders = [
        (1, 38),
        (4, 14),
        (9, 31),
        (21, 42),
        (28, 84),
        (36, 44),
        (51, 67),
        (71, 91),
        (80, 100),
    ];
    let snakes = [
        (16, 6),
        (48, 26),
        (49, 11),
        (56, 53),
        (62, 19),
        (64, 60),
        (87, 24),
        (93, 73),
        (95, 75),
        (98, 78),
    ];
    board(100, &[&ladders[..], &snakes].concat())
        .with_start(0)
        .unwrap()
}

pub fn six_by_six() -> Board {
    board(36, &[(2, 15), (14, 35), (17, 13)])
}

/// No route: six snakes in a row.
pub fn wall() -> Board {
    board(20, &[10, 11, 12, 13, 14, 15].map(|head| (head, 2)))
}

/// `.ci/run` sets `SNL_THOROUGH`. A plain `cargo test` tries fewer cases, so that it is quick.
pub fn is_thorough() -> bool {
    std::env::var_os("SNL_THOROUGH").is_some()
}

/// The same cases on every run and every machine.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: if is_thorough() { cases } else { cases / 4 },
        rng_seed: RngSeed::Fixed(909),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any density of jumps, with the usual start and die.
pub fn usual_board(squares: impl Strategy<Value = u32>) -> impl Strategy<Value = Board> {
    squares.prop_flat_map(|squares| {
        prop::collection::vec((1..squares, 1..=squares), 0..squares as usize).prop_map(
            move |mut jumps| {
                jumps.retain(|(from, to)| from != to);
                board(squares, &jumps)
            },
        )
    })
}

/// Small dice make blocked boards common, and large ones overshoot from most squares.
pub fn any_board(max_squares: u32) -> impl Strategy<Value = Board> {
    let die = prop_oneof![4 => Just(6), 3 => 1..=4u32, 1 => 1..=100u32];
    (usual_board(2..=max_squares), 0..=1u32, die)
        .prop_map(|(board, start, die)| board.with_start(start).unwrap().with_die(die).unwrap())
}

/// Some are illegal on any given board.
pub fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    let rules =
        (2..=40u32, 1..=8u32, 0..=1u32, 4..=6u32).prop_map(|(squares, columns, start, die)| {
            let rules = Rules::new(squares)
                .unwrap()
                .with_start(start)
                .unwrap()
                .with_die(die)
                .unwrap();
            Edit::SetRules(rules.with_columns(columns).unwrap_or(rules))
        });
    let jump = (1..=36u32, 1..=36u32).prop_map(|(from, to)| Edit::SetJump(Jump { from, to }));
    prop::collection::vec(
        prop_oneof![5 => jump, 5 => (1..=36u32).prop_map(Edit::RemoveJump), 1 => rules, 1 => Just(Edit::RemoveAllJumps)],
        0..12,
    )
}
