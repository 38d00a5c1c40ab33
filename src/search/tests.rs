use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::board::{Jump, Square};
use crate::testing::{any_board, board, classic, seeded, six_by_six, wall};

fn rolls(board: &Board) -> Vec<u32> {
    solve(board).unwrap().rolls().collect()
}

fn route_count(board: &Board) -> Option<u64> {
    AllRoutes::count(board).total()
}

fn ends(board: &Board, from: Square) -> Vec<Square> {
    board.throws_from(from).map(|throw| throw.to).collect()
}

#[test]
fn the_classic_board() {
    assert_eq!(rolls(&classic()), [1, 1, 6, 6, 1, 6, 6]);
    assert_eq!(route_count(&classic()), Some(438));

    let from_one = classic().with_start(1).unwrap();
    assert_eq!(
        (least_throws(&from_one), route_count(&from_one)),
        (Some(7), Some(84))
    );

    let mut short_cut = classic();
    short_cut.set_jump(Jump { from: 2, to: 99 }).unwrap();
    assert_eq!(least_throws(&short_cut), Some(2));
}

#[test]
fn small_empty_and_blocked_boards() {
    assert_eq!(rolls(&board(16, &[(5, 14), (11, 2)])), [4, 2]);
    assert_eq!(
        (least_throws(&six_by_six()), route_count(&six_by_six())),
        (Some(4), Some(21))
    );
    assert_eq!(least_throws(&board(2, &[])), Some(1));
    assert_eq!(least_throws(&board(100_000, &[])), Some(16_667));
    assert_eq!(
        (least_throws(&wall()), route_count(&wall())),
        (None, Some(0))
    );
}

#[test]
fn the_search_reports_each_step_in_order() {
    let board = board(4, &[(3, 2)]).with_die(3).unwrap();
    let mut steps = Vec::new();
    let goal = Goal::on(&board, Until::FinishDequeued);
    bfs(
        goal,
        |square| board.every_roll_from(square),
        |step| steps.push(step),
    );
    let took = |square, dist| Step::Took { square, dist };
    let throw = |from, roll| board.unchecked_throw(from, roll);
    assert_eq!(
        steps,
        [
            took(1, 0),
            Step::Added(throw(1, 1)),
            Step::Skipped(throw(1, 2)),
            Step::Added(throw(1, 3)),
            took(2, 1),
            Step::Skipped(throw(2, 1)),
            Step::Skipped(throw(2, 2)),
            Step::PastTheEnd(throw(2, 3)),
            took(4, 1),
            Step::Finished,
        ]
    );
}

#[test]
fn the_layers_have_their_sizes() {
    let tree = SearchTree::grow(&six_by_six(), Until::FinishDequeued);
    let size = |throws| {
        (1..=36)
            .filter(|&square| tree.throws_to(square) == Some(throws))
            .count()
    };
    assert_eq!([0, 1, 2, 3].map(size), [1, 6, 11, 7]);
}

#[test]
fn too_many_routes_to_count_can_still_be_browsed_from_both_ends() {
    let board = board(600_002, &[]);
    let routes = AllRoutes::count(&board);
    assert_eq!(routes.total(), None);
    assert_eq!(routes.nth(&board, 0), solve(&board));
    assert_eq!(routes.nth(&board, -1).unwrap().rolls().last(), Some(1));
}

#[test]
fn brute_force_ends_on_cycles_and_owns_up_when_out_of_budget() {
    assert_eq!(
        Variant::BruteForce.attempt(&wall()).outcome,
        Outcome::NoRoute
    );
    let long = Variant::BruteForce.attempt(&board(100_000, &[]).with_die(1).unwrap());
    assert_eq!(
        (long.outcome, long.work.rolls_tried),
        (Outcome::GaveUp, ROLL_BUDGET)
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn bfs_finds_the_route_that_the_pathfinding_crate_does(board in any_board(300)) {
        let expected =
            pathfinding::prelude::bfs(&board.start(), |&s| ends(&board, s), |&s| s == board.squares());
        let stops = solve(&board).map(|route| route.throws().iter().map(|t| t.to).collect::<Vec<_>>());
        prop_assert_eq!(stops, expected.map(|path| path[1..].to_vec()));
    }

    #[test]
    fn the_three_algorithms_find_the_same_route(board in any_board(16)) {
        let [bfs, dijkstra, dfs] = Variant::COMPARED.map(|variant| variant.attempt(&board));
        prop_assert_eq!(bfs.outcome.route().cloned(), solve(&board));
        prop_assert_eq!(&dijkstra.outcome, &bfs.outcome);
        prop_assert_eq!(&dfs.outcome, &bfs.outcome);
    }

    #[test]
    fn dijkstra_and_bfs_do_the_same_work(board in any_board(300)) {
        let [bfs, dijkstra] = [Variant::Bfs, Variant::Dijkstra].map(|variant| variant.attempt(&board));
        prop_assert_eq!(bfs, dijkstra);
    }

    #[test]
    fn dijkstra_finds_the_cost_that_the_pathfinding_crate_does(board in any_board(300)) {
        for rule in CostRule::VARIANTS {
            let edges = |&s: &Square| board.throws_from(s).map(|t| (t.to, rule.cost_of(t))).collect::<Vec<_>>();
            let expected = pathfinding::prelude::dijkstra(&board.start(), edges, |&s| s == board.squares());
            let route = rule.cheapest_route(&board);
            prop_assert_eq!(route.as_ref().map(|route| rule.total(route)), expected.map(|(_, cost)| cost));
            let mut square = board.start();
            for &throw in route.iter().flat_map(Route::throws) {
                prop_assert_eq!(board.throw(square, throw.roll), Some(throw));
                square = throw.to;
            }
        }
    }

    #[test]
    fn routes_are_numbered_in_the_order_their_rolls_sort(board in any_board(18)) {
        let tree = SearchTree::grow(&board, Until::QueueEmpty);
        let mut sequences = vec![(board.start(), Vec::new())];
        for _ in 0..tree.throws_to(board.squares()).unwrap_or(0) {
            sequences = sequences.iter().flat_map(|(square, rolls)| {
                board.throws_from(*square).map(move |t| (t.to, [&rolls[..], &[t.roll]].concat()))
            }).collect();
        }
        sequences.retain(|(square, _)| *square == board.squares());

        let routes = AllRoutes::count(&board);
        let total = sequences.len() as i64;
        prop_assert_eq!(routes.total(), Some(total as u64));
        for (index, (_, rolls)) in (0..).zip(sequences) {
            let route = routes.nth(&board, index).unwrap();
            prop_assert_eq!(route.rolls().collect::<Vec<_>>(), rolls);
            prop_assert_eq!(Some(route), routes.nth(&board, index - total));
        }
    }

    #[test]
    fn distances_to_the_finish_match_a_search_from_each_square(board in any_board(40)) {
        let to_finish = ToFinish::measure(&board);
        for square in 0..=board.squares() {
            let path = pathfinding::prelude::bfs(&square, |&s| ends(&board, s), |&s| s == board.squares());
            prop_assert_eq!(to_finish.throws_from(square), path.map(|path| path.len() - 1));
        }
    }
}
