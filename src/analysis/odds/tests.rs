use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng as _;

use super::Overshoot::{Bounce, Stay, Win};
use super::*;
use crate::board::Jump;
use crate::testing::{any_board, board, classic, seeded, wall};

fn mean(board: &Board, overshoot: Overshoot) -> f64 {
    odds(board, overshoot)
        .unwrap()
        .mean
        .throws
        .unwrap()
        .to_f64()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not {expected}"
    );
}

/// A board where one roll in six goes on and the rest go back to square 1.
fn gauntlet(gates: u32) -> Board {
    let snakes: Vec<_> = (2..=6 * gates)
        .filter(|square| square % 6 != 1)
        .map(|head| (head, 1))
        .collect();
    board(6 * gates + 1, &snakes)
}

fn odds(board: &Board, overshoot: Overshoot) -> Result<Odds, OddsError> {
    super::odds(board, overshoot, &Cancel::never())
}

#[test]
fn cancelled_work_gives_no_figures() {
    let cancel = Cancel::default();
    cancel.cancel();
    let result = super::odds(&classic(), Overshoot::Stay, &cancel);
    assert!(matches!(result, Err(OddsError::Cancelled(_))));
}

/// The means are Althoen, King and Schilling's (1993); the median and mode are VanderPlas's (2017).
#[test]
fn the_board_of_althoen_king_and_schilling() {
    let mut board = classic();
    board.remove_jump(48);
    board.set_jump(Jump { from: 47, to: 26 }).unwrap();
    let lengths = odds(&board, Stay).unwrap().lengths;
    assert_close(mean(&board, Stay), 39.225_122_308_2, 1e-9);
    assert_eq!(
        (lengths.percentile(0.5), lengths.mode),
        (Percentile::Exactly(32), Some(22))
    );

    board.set_jump(Jump { from: 79, to: 81 }).unwrap();
    assert_close(mean(&board, Stay), 41.9487, 1e-4);
}

/// DataGenetics (2011) gives 36.2 for `win`.
#[test]
fn each_overshoot_rule() {
    for (overshoot, expected) in [(Stay, 39.598_366), (Win, 36.193_070), (Bounce, 43.739_643)] {
        assert_close(mean(&classic(), overshoot), expected, 1e-6);
    }
    assert_close(
        mean(&board(100, &[]).with_start(0).unwrap(), Stay),
        33.333_333,
        1e-6,
    );
    // From 1 of 2: one face finishes, and the rest bounce back to 1 or past it.
    assert_close(mean(&board(2, &[]), Bounce), 6.0, 1e-12);
}

#[test]
fn the_shortest_games_chance_is_its_routes_over_all_roll_sequences() {
    let (throws, chance) = odds(&classic(), Stay).unwrap().shortest.unwrap();
    assert_eq!(throws, 7);
    assert_close(chance.to_f64(), 438.0 / 6f64.powi(7), 1e-15);
}

#[test]
fn a_trap_leaves_no_mean() {
    let none = odds(&wall(), Stay).unwrap();
    assert_eq!(
        (none.mean, none.lengths.percentile(0.5)),
        (
            Mean {
                throws: None,
                finish_chance: Wide::ZERO
            },
            Percentile::Never
        )
    );

    // Only a first roll of 1 takes the ladder over the wall.
    let snakes = (10..=15).map(|head| (head, 3));
    let one_in_six = odds(
        &board(20, &snakes.chain([(2, 19)]).collect::<Vec<_>>()),
        Stay,
    )
    .unwrap();
    assert_close(one_in_six.mean.finish_chance.to_f64(), 1.0 / 6.0, 1e-15);
    assert_eq!(
        (
            one_in_six.mean.throws,
            one_in_six.lengths.percentile(0.5),
            one_in_six.lengths.mode
        ),
        (None, Percentile::Never, Some(2))
    );
}

#[test]
fn huge_means_keep_their_digits() {
    // The wait for g sixes in a row is (6^(g+1) - 6) / 5.
    assert_close(
        mean(&gauntlet(30), Stay) / (6f64.powi(31) / 5.0),
        1.0,
        1e-12,
    );
    let beyond_f64 = mean::solve(&Chain::new(&gauntlet(399), Stay), &Cancel::never())
        .unwrap()
        .throws
        .unwrap();
    assert_close(
        beyond_f64.log10(),
        400.0 * 6f64.log10() - 5f64.log10(),
        1e-9,
    );
}

#[test]
fn long_games_get_an_exact_median_or_a_true_bound() {
    // Stepped directly: the chance of each run of sixes so far.
    let (mut runs, mut throws) = ([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], 0);
    while runs.iter().sum::<f64>() > 0.5 {
        let playing: f64 = runs.iter().sum();
        runs = std::array::from_fn(|run| {
            if run == 0 {
                playing * 5.0 / 6.0
            } else {
                runs[run - 1] / 6.0
            }
        });
        throws += 1;
    }
    assert_eq!(
        odds(&gauntlet(7), Stay).unwrap().lengths.percentile(0.5),
        Percentile::Exactly(throws)
    );

    let Percentile::Between(low, high) = odds(&gauntlet(30), Stay).unwrap().lengths.percentile(0.5)
    else {
        panic!()
    };
    assert!((low..=high).contains(&(6f64.powi(31) / 5.0 * 2f64.ln())) && low > 1e12);
}

fn p90_and_p99(board: &Board) -> [Percentile; 2] {
    let odds = odds(board, Stay).unwrap();
    [odds.percentile(0.9), odds.percentile(0.99)]
}

#[test]
fn the_lengths_within_which_most_games_end() {
    use Percentile::{Exactly, Never};
    assert_eq!(p90_and_p99(&classic()), [Exactly(73), Exactly(130)]);
    // (5/6)^n first falls below 0.1 at 13, and below 0.01 at 26.
    assert_eq!(p90_and_p99(&board(2, &[])), [Exactly(13), Exactly(26)]);
    assert_eq!(p90_and_p99(&wall()), [Never, Never]);

    // Nine faces in ten finish and the tenth starts again, so both shares are met exactly.
    let mut jumps: Vec<_> = (3..=11).map(|foot| (foot, 30)).collect();
    jumps.push((2, 1));
    let mut nine_in_ten = board(30, &jumps).with_die(10).unwrap();
    assert_eq!(p90_and_p99(&nine_in_ten), [Exactly(1), Exactly(2)]);

    // Now the tenth face leads to a square from which every roll comes back.
    for from in [2].into_iter().chain(16..=25) {
        nine_in_ten.set_jump(Jump { from, to: 15 }).unwrap();
    }
    assert_eq!(p90_and_p99(&nine_in_ten), [Exactly(1), Never]);
}

#[test]
fn very_long_games_get_true_bounds_on_each_percentile() {
    let mean = 6f64.powi(31) / 5.0;
    let expected = [mean * 10f64.ln(), mean * 100f64.ln()];
    for (percentile, throws) in p90_and_p99(&gauntlet(30)).into_iter().zip(expected) {
        let Percentile::Between(low, high) = percentile else {
            panic!("{percentile:?}")
        };
        assert!((low..=high).contains(&throws) && high.is_finite());
    }
}

#[test]
fn too_large_a_board_is_refused() {
    assert!(
        odds(&board(20_001, &[]), Stay)
            .unwrap_err()
            .to_string()
            .contains("20,000 squares")
    );
}

/// Written from the rules, sharing nothing with the chain but the jumps.
fn simulate(board: &Board, overshoot: Overshoot, dice: &mut ChaCha8Rng) -> f64 {
    let (last, mut square, mut throws) =
        (i64::from(board.squares()), i64::from(board.start()), 0.0);
    while square != last {
        throws += 1.0;
        let landed = match (
            square + 1 + i64::from(dice.next_u32() % board.die()),
            overshoot,
        ) {
            (landed, _) if landed <= last => landed,
            (_, Win) => last,
            (landed, Bounce) if 2 * last - landed >= 1 => 2 * last - landed,
            _ => continue,
        };
        square = board.after_landing(landed as u32).into();
    }
    throws
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn mean_and_median_match_a_simulation(
        board in any_board(40),
        overshoot in prop::sample::select(vec![Stay, Win, Bounce]),
    ) {
        let odds = odds(&board, overshoot).unwrap();
        let mean = odds.mean.throws.map_or(f64::INFINITY, Wide::to_f64);
        prop_assume!(mean < 300.0);
        let mut dice = ChaCha8Rng::seed_from_u64(7);
        let games: Vec<f64> = (0..4000).map(|_| simulate(&board, overshoot, &mut dice)).collect();
        let average = games.iter().sum::<f64>() / 4000.0;
        let spread = (games.iter().map(|game| (game - average).powi(2)).sum::<f64>() / 4000.0).sqrt();
        prop_assert!((average - mean).abs() <= 5.0 * spread / 4000f64.sqrt() + 1e-9);

        let Percentile::Exactly(median) = odds.lengths.percentile(0.5) else { panic!("no median") };
        let within = |throws: u64| games.iter().filter(|&&game| game <= throws as f64).count();
        prop_assert!(within(median) > 1850 && within(median - 1) < 2150);
    }
}
