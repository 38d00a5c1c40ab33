use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;

use super::pseudocode::{self, Line};
use super::*;
use crate::board::{Board, Square};
use crate::search::{SearchTree, Until, Variant, solve};
use crate::testing::{any_board, board, classic, seeded, six_by_six, wall};

fn player_of(board: &Board, variant: Variant) -> Player {
    Player::new(Recording::of(board, variant).into())
}

fn player(board: &Board, size: StepSize) -> Player {
    let mut player = player_of(board, Variant::Bfs);
    while player.size() != size {
        player.next_size();
    }
    player
}

/// What `look` gives at the first step and after each step forward.
fn at_each_step<T>(player: &mut Player, look: impl Fn(&Player) -> T) -> Vec<T> {
    let mut seen = vec![look(player)];
    while !player.is_at_end() {
        player.forward();
        seen.push(look(player));
    }
    seen
}

fn sentences(board: &Board, size: StepSize) -> Vec<String> {
    at_each_step(&mut player(board, size), Player::sentence)
}

fn any_size() -> impl Strategy<Value = StepSize> {
    prop::sample::select(&[StepSize::Roll, StepSize::Square, StepSize::Layer][..])
}

#[test]
fn each_step_size_has_its_sentences() {
    let by_square = sentences(&six_by_six(), StepSize::Square);
    assert_eq!(by_square[1], "Square 1, 0 throws away, adds 15 3 4 5 6 7.");
    assert_eq!(
        by_square[2],
        "Square 15, 1 throw away, adds 16 13 18 19 20 21."
    );
    assert_eq!(
        by_square[27],
        "Take 36 from the queue. It is the last square, 4 throws away: stop."
    );
    insta::assert_snapshot!(sentences(&six_by_six(), StepSize::Layer).join("\n"));

    let by_roll = sentences(&classic(), StepSize::Roll);
    assert!(by_roll.contains(
        &"From 14, roll 2: lands on 16, snake down to 6. Already seen, so skip it.".into()
    ));
    assert_eq!(
        sentences(&board(2, &[]), StepSize::Roll)[3],
        "From 1, roll 2: 3 is past the last square, so skip it."
    );
    assert!(
        sentences(&wall(), StepSize::Roll)
            .last()
            .unwrap()
            .ends_with("the answer is -1.")
    );
}

#[test]
fn every_line_of_the_pseudocode_is_highlighted_at_some_step() {
    let mut highlighted: Vec<Line> = Vec::new();
    for board in [six_by_six(), wall()] {
        for size in [StepSize::Roll, StepSize::Square, StepSize::Layer] {
            highlighted.extend(
                at_each_step(&mut player(&board, size), pseudocode::current_lines).concat(),
            );
        }
    }
    for &line in pseudocode::lines(Variant::Bfs) {
        assert!(highlighted.contains(&line), "{line:?}");
    }
}

#[test]
fn each_variant_has_its_answer_and_its_work() {
    let tiny = board(16, &[(5, 14), (11, 2)]);
    let figures = |board: &Board| {
        Variant::ALL.map(|variant| {
            let tally = Tally::of(&Recording::of(board, variant));
            tally.throws.map(|throws| (throws, tally.taken))
        })
    };
    assert_eq!(figures(&tiny), [Some((2, 12)), Some((3, 4)), Some((2, 27))]);
    assert_eq!(
        figures(&six_by_six()),
        [Some((4, 27)), Some((6, 7)), Some((4, 178))]
    );
    assert_eq!(
        figures(&classic()),
        [Some((7, 78)), Some((13, 27)), Some((7, 2759))]
    );
    assert_eq!(
        figures(&board(100, &[])),
        [Some((17, 100)), Some((17, 18)), None]
    );

    let stack = Recording::of(&tiny, Variant::Stack);
    assert!(
        table::rows(&stack, 0)
            .map(|row| row.square)
            .eq([1, 7, 13, 16])
    );
    let gave_up = Tally::of(&Recording::of(&board(100, &[]), Variant::MarkLate));
    assert!(gave_up.gave_up && gave_up.taken == 100_000);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_back_retrace_the_steps_forward(board in any_board(50), size in any_size()) {
        let look = |player: &Player| (player.event(), player.waiting().collect::<Vec<_>>());
        let mut player = player(&board, size);
        let states = at_each_step(&mut player, look);
        let route = solve(&board).unwrap_or_default();
        prop_assert_eq!(player.walked_back(), route.throws());
        for state in states.into_iter().rev() {
            prop_assert_eq!(look(&player), state);
            player.back();
        }
    }

    #[test]
    fn the_trees_edges_are_the_searchs_parents(board in any_board(60)) {
        let mut player = player_of(&board, Variant::Bfs);
        player.go_to_end();
        let view = player.tree_view(0, 100, 100);
        let edges: HashSet<(Square, Square)> =
            view.rows.iter().flat_map(|row| row.windows(2)).map(|pair| (pair[0].square, pair[1].square)).collect();
        let tree = SearchTree::grow(&board, Until::FinishDequeued);
        let parents = (1..=board.squares()).filter_map(|square| Some((tree.parent_of(square)?, square)));
        prop_assert_eq!(edges, parents.collect::<HashSet<_>>());
    }

    #[test]
    fn any_window_on_any_tree_has_its_focus_and_only_real_throws(
        board in any_board(24), variant in prop::sample::select(&Variant::ALL[..]), step in 0..300u32,
        columns in 1..5u32, rows in 1..9usize,
    ) {
        let mut player = player_of(&board, variant);
        player.go_to(step);
        let view = player.tree_view(player.current_entry(), columns, rows);
        prop_assert!(view.rows.len() <= rows && view.rows.iter().flatten().any(|node| node.id == player.current_entry()));
        for pair in view.rows.iter().flat_map(|row| row.windows(2)) {
            let throw = pair[1].throw.unwrap();
            prop_assert_eq!(board.throw(pair[0].square, throw.roll).map(|real| real.to), Some(pair[1].square));
        }
    }

    #[test]
    fn every_step_matches_the_pseudocode_run_for_real(board in any_board(40)) {
        let mut player = player_of(&board, Variant::Bfs);
        let mut step_and_compare = |queue: &VecDeque<Square>, dist: &HashMap<Square, u32>| {
            player.forward();
            let waiting = player.waiting().map(|entry| (entry.square, entry.throws));
            assert!(waiting.eq(queue.iter().map(|square| (*square, dist[square]))));
            for square in 0..=board.squares() {
                let throws = match player.state_of(square) {
                    SquareState::Unseen => None,
                    SquareState::Waiting(throws)
                    | SquareState::Expanding(throws)
                    | SquareState::Done(throws)
                    | SquareState::OnRoute(throws) => Some(throws),
                };
                assert_eq!(throws.as_ref(), dist.get(&square));
            }
        };
        let mut dist = HashMap::from([(board.start(), 0)]);
        let mut queue = VecDeque::from([board.start()]);
        while let Some(s) = queue.pop_front() {
            step_and_compare(&queue, &dist);
            if s == board.squares() {
                break;
            }
            for roll in 1..=board.die() {
                let t = board.after_landing(s + roll);
                if t <= board.squares() && !dist.contains_key(&t) {
                    dist.insert(t, dist[&s] + 1);
                    queue.push_back(t);
                }
                step_and_compare(&queue, &dist);
            }
        }
    }
}
