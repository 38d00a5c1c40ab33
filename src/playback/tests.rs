use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use strum::VariantArray;

use super::recorder::Recorder;
use super::verdict::Tally;
use super::*;
use crate::board::{Board, Square};
use crate::picture::scene::{Scene, Subject};
use crate::search::{CostRule, Outcome, Search, SearchTree, Step, Until, Variant, solve};
use crate::testing::{any_board, board, classic, seeded, six_by_six, wall};

fn player_of(board: &Board, search: impl Into<Search>) -> Player {
    Player::new(Recording::of(board, search).into())
}

fn player(board: &Board, size: StepSize) -> Player {
    let mut player = player_of(board, Variant::Bfs);
    player.set_size(size);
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

fn any_search() -> impl Strategy<Value = Search> {
    let variant = prop::sample::select(Variant::VARIANTS);
    let costs = prop::sample::select(CostRule::VARIANTS);
    (variant, costs).prop_map(|(variant, costs)| Search { variant, costs })
}

fn costs_board() -> Board {
    board(25, &[(6, 12), (11, 20), (17, 23)])
}

fn dijkstra(costs: CostRule) -> Search {
    let variant = Variant::Dijkstra;
    Search { variant, costs }
}

fn tiny() -> Board {
    board(16, &[(5, 14), (11, 2)])
}

/// The boxes of a frontier that is short enough to be shown whole.
fn items(player: &Player) -> Vec<FrontierItem> {
    let item = |slot| match slot {
        Slot::Item(item) => item,
        Slot::More => panic!("some are left out"),
    };
    let slots = player.moment().frontier.slots(60);
    slots.into_iter().map(item).collect()
}

/// The entries that have been added and not taken out, oldest first.
fn waiting_by_definition(recording: &Recording, position: Position) -> Vec<EntryId> {
    let added = recording.added_during(0..position + 1);
    added
        .filter(|&id| recording.taken_at(id) > position)
        .collect()
}

/// The reports that a recording stands for.
fn played_back(recording: &Recording) -> Vec<Step> {
    let mut steps = Vec::new();
    let square_of = |id| recording.entry(id).square;
    for step in 1..=recording.end_position {
        match recording.event_at(step) {
            event @ (Event::Take(id) | Event::Finish(id)) => {
                if id != 0 && recording.roots.contains(&id) {
                    steps.push(Step::StartedAgain);
                }
                let (square, dist) = (square_of(id), recording.dist(id));
                steps.push(Step::Took { square, dist });
                steps.extend((event == Event::Finish(id)).then_some(Step::Finished));
            }
            Event::Stale(id) => {
                let (square, dist) = (square_of(id), recording.dist(id));
                steps.push(Step::Stale { square, dist });
            }
            Event::Return { to, .. } => steps.push(Step::Returned(square_of(to))),
            Event::Roll(_, throw, RollResult::PastTheEnd) => steps.push(Step::PastTheEnd(throw)),
            Event::Roll(_, throw, RollResult::AlreadySeen) => steps.push(Step::Skipped(throw)),
            Event::Roll(_, throw, RollResult::Added(_)) => steps.push(Step::Added(throw)),
            Event::GaveUp => steps.push(Step::GaveUp),
            Event::Start | Event::WalkBack(_) | Event::RanOut => {}
        }
    }
    steps
}

#[test]
fn each_step_size_has_its_sentences() {
    let by_square = sentences(&six_by_six(), StepSize::Square);
    assert_eq!(
        by_square[1],
        "Square 1 is 0 throws away. It adds 15, 3, 4, 5, 6 and 7 to the queue."
    );
    assert_eq!(
        by_square[2],
        "Square 15 is 1 throw away. It adds 16, 13, 18, 19, 20 and 21 to the queue."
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
fn every_line_of_every_pseudocode_fits_the_panel_and_is_lit_at_some_step() {
    let boards = [
        six_by_six(),
        board(8, &[(3, 2), (4, 2)]).with_die(2).unwrap(),
        classic(),
    ];
    for &variant in Variant::VARIANTS {
        let mut lit = HashSet::new();
        let description = Description::of(variant);
        for board in boards
            .iter()
            .take(if description.uses_costs { 3 } else { 2 })
        {
            for &size in description.step_sizes {
                let costs = CostRule::Pips;
                let mut player = player_of(board, Search { variant, costs });
                player.set_size(size);
                let lines = at_each_step(&mut player, pseudocode::lines).concat();
                lit.extend(
                    lines
                        .into_iter()
                        .filter(|line| line.is_current)
                        .map(|line| line.text),
                );
            }
        }
        let lines = pseudocode::lines(&player_of(&boards[0], variant));
        assert!(lines.len() <= 14);
        for line in lines {
            assert!(
                line.text.len() <= 25 && lit.contains(&line.text),
                "{line:?}"
            );
        }
    }
}

#[test]
fn a_broken_search_marks_every_line_that_bfs_does_not_have() {
    let changed = |variant| -> Vec<String> {
        let lines = pseudocode::lines(&player_of(&wall(), variant)).into_iter();
        lines
            .filter(|line| line.is_changed)
            .map(|line| line.text)
            .collect()
    };
    assert_eq!(changed(Variant::Stack), ["  s = queue.pop_back()"]);
    assert_eq!(changed(Variant::MarkLate).len(), 5);
    assert!(changed(Variant::Bfs).is_empty() && changed(Variant::Dijkstra).is_empty());
}

#[test]
fn dijkstra_tells_of_a_lowered_cost_and_a_stale_entry() {
    let mut player = player_of(&costs_board(), dijkstra(CostRule::Pips));
    player.set_size(StepSize::Square);
    insta::assert_snapshot!(at_each_step(&mut player, Player::sentence).join("\n"));

    let mut player = player_of(&classic(), dijkstra(CostRule::Pips));
    let sentences = at_each_step(&mut player, Player::sentence).join("\n");
    assert!(sentences.contains("which beats 21. Push 92 again."));
    assert!(sentences.contains("Take 92 at cost 21. It is stale, since 92 was settled at cost"));
}

#[test]
fn brute_force_goes_by_length_and_owns_up_when_it_gives_up() {
    let mut player = player_of(&six_by_six(), Variant::BruteForce);
    player.set_size(StepSize::Length);
    insta::assert_snapshot!(at_each_step(&mut player, Player::sentence).join("\n"));
    assert_eq!(
        [1, 15, 36].map(|square| player.times_expanded(square)),
        [4, 3, 0]
    );

    // BFS tries more rolls on this board than brute force may.
    let long_game = board(60_000, &[]).with_die(100).unwrap();
    let mut player = player_of(&long_game, Variant::BruteForce);
    player.go_to_end();
    let verdict = player.sentence();
    assert!(verdict.starts_with("Brute force gave up after 5,000,000 rolls."));
    assert!(verdict.ends_with("again and again."), "{verdict}");
}

#[test]
#[should_panic(expected = "out of order")]
fn a_search_that_breaks_the_order_of_reports_is_not_recorded() {
    let board = wall();
    let mut recorder = Recorder::new(&board, Search::default());
    recorder.hear(Step::Took { square: 1, dist: 0 });
    for roll in [2, 1] {
        recorder.hear(Step::Added(board.unchecked_throw(1, roll)));
    }
}

#[test]
fn a_long_queue_keeps_both_ends_and_a_long_stack_its_top() {
    let row = |variant, step| {
        let mut player = player_of(&six_by_six(), variant);
        player.go_to_step(step);
        let slots = player.moment().frontier.slots(5);
        Vec::from_iter(slots.iter().map(Slot::label)).join(" ")
    };
    assert_eq!(row(Variant::Bfs, 2), "3 4 … 20 21");
    assert_eq!(row(Variant::Stack, 1), "… 4 5 6 7");
    assert_eq!(row(Variant::Dijkstra, 1), "15 $1 3 $1 4 $1 5 $1 …");
}

#[test]
fn a_moment_lists_the_rolls_and_hides_the_total_with_the_answer() {
    let mut player = player(&tiny(), StepSize::Square);
    player.go_to_step(2);
    let moment = player.moment();
    assert_eq!(moment.progress, "Step 2 of 12");
    let words = |roll: &TriedRoll| format!("{} {}", roll.destination(), roll.outcome.word());
    assert_eq!(
        Vec::from_iter(moment.rolls.rolls.iter().map(words)),
        [
            "3 seen",
            "4 seen",
            "5 ▲14 seen",
            "6 seen",
            "7 seen",
            "8 new"
        ]
    );
    assert!(!moment.work.is_the_point);
    assert!(!moment.invariant.unwrap().is_the_point);

    player.hide_answer(true);
    player.go_to_step(12);
    let moment = player.moment();
    assert!(player.is_held_back() && moment.progress == "Step 5");
    assert!(items(&player).iter().all(|item| item.square != 16));
}

#[test]
fn the_missed_square_is_on_the_best_route_unless_that_is_hidden() {
    let mut player = player_of(&tiny(), Variant::Stack);
    player.go_to(player.first_break().unwrap());
    assert_eq!(player.missed_square(), Some(14));
    assert!(player.moment().invariant.unwrap().is_the_point);
    player.hide_answer(true);
    assert_eq!(player.missed_square(), Some(2));
}

#[test]
fn each_variant_has_its_answer_and_its_work() {
    let tiny = tiny();
    let figures = |board: &Board| {
        [Variant::Bfs, Variant::Stack, Variant::MarkLate].map(|variant| {
            let tally = Tally::of(&Recording::of(board, variant));
            tally
                .throws
                .map(|throws| (throws, tally.work.squares_taken))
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
            .map(|row| row.taken.square)
            .eq([1, 7, 13, 16])
    );
    let gave_up = Tally::of(&Recording::of(&board(100, &[]), Variant::MarkLate));
    assert!(gave_up.gave_up && gave_up.work.squares_taken == 100_000);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_recording_holds_exactly_what_was_reported(board in any_board(16), search in any_search()) {
        let mut reported = Vec::new();
        search.run(&board, |step| reported.push(step));
        prop_assert_eq!(played_back(&Recording::of(&board, search)), reported);
    }

    #[test]
    fn the_frontier_is_what_has_been_added_and_not_taken_out(board in any_board(60), search in any_search()) {
        prop_assume!(search.variant != Variant::BruteForce);
        let recording = Recording::of(&board, search);
        for position in 0..=recording.last_position().min(400) {
            let mut expected = waiting_by_definition(&recording, position);
            match search.variant {
                Variant::Dijkstra => expected.sort_by_key(|&id| recording.entry(id).cost),
                Variant::Stack => expected.reverse(),
                _ => {}
            }
            prop_assert_eq!(recording.frontier_len(position), expected.len());
            prop_assert_eq!(Vec::from_iter(recording.frontier_at(position)), expected);
        }
    }

    #[test]
    fn going_by_square_stops_at_every_step(board in any_board(14), search in any_search()) {
        let mut player = player_of(&board, search);
        player.set_size(StepSize::Square);
        let stops = Vec::from_iter(player.presses(0, player.last_position()));
        prop_assert_eq!(&stops, &at_each_step(&mut player, Player::position));
        for step in 0..=player.last_step() {
            player.go_to_step(step);
            prop_assert!(player.step() == step && stops.binary_search(&player.position()).is_ok());
        }
        prop_assert_eq!(player.position_of_step(player.last_step() + 1), None);
    }

    #[test]
    fn the_rule_is_broken_just_when_a_cheaper_entry_is_waiting(board in any_board(20), search in any_search()) {
        prop_assume!(search.variant != Variant::BruteForce);
        let mut player = player_of(&board, search);
        let mut breaks = Vec::new();
        for visit in player.recording().visits.clone().into_iter().take(300) {
            player.go_to(visit.position);
            let taken = player.recording().entry(visit.entry);
            let is_cheaper = |&id: &EntryId| player.recording().entry(id).cost < taken.cost;
            let cheaper: Vec<_> = waiting_by_definition(player.recording(), visit.position).into_iter().filter(is_cheaper).collect();
            prop_assert_eq!(player.missed().is_some(), !cheaper.is_empty());
            prop_assert!(player.missed().is_none_or(|missed| cheaper.contains(&missed)));
            breaks.extend(player.missed().map(|_| visit.position));
        }
        prop_assert_eq!(player.first_break().ok(), breaks.first().copied());
        if search.variant == Variant::Dijkstra || search == Search::default() {
            prop_assert!(breaks.is_empty());
        }
    }

    #[test]
    fn the_tree_and_the_line_follow_the_walk_back(board in any_board(80), search in any_search(), low in 0..80u32) {
        prop_assume!(Description::of(search.variant).keeps_parents);
        let mut player = player_of(&board, search);
        for step in player.recording().end_position + 1..=player.recording().last_position() {
            player.go_to(step);
            let recording = player.recording();
            let walked_to = player.throws_not_walked().unwrap();
            let mut way = recording.ancestors(player.current_entry());
            let expected = way.find(|&id| walked_to == 0 || recording.entry(id).throws < walked_to + 2);
            prop_assert_eq!(Some(player.tree_focus(2)), expected);

            let squares = low..=low + 12;
            let numbered = (walked_to as usize + 1..).zip(player.line().iter().copied());
            let onto = numbered.filter(|(_, throw)| squares.contains(&throw.landed) || squares.contains(&throw.to));
            let scene = Scene::new(&board, Subject::Search(&player));
            prop_assert_eq!(scene.line_onto(squares.clone()), onto.collect::<Vec<_>>());
        }
    }

    #[test]
    fn with_equal_costs_dijkstra_takes_the_squares_that_bfs_does(board in any_board(200)) {
        let taken = |variant| table::rows(&Recording::of(&board, variant), 0).map(|row| row.taken.square).collect::<Vec<_>>();
        prop_assert_eq!(taken(Variant::Dijkstra), taken(Variant::Bfs));
    }

    #[test]
    fn steps_back_retrace_the_steps_forward(board in any_board(18), search in any_search(), presses in 0..3) {
        let look = |player: &Player| (player.event(), player.moment(), player.line().to_vec());
        let mut player = player_of(&board, search);
        prop_assume!(player.recording().last_position() < 600);
        (0..presses).for_each(|_| player.next_size());
        let states = at_each_step(&mut player, look);
        let route = player.recording().outcome().route().cloned().unwrap_or_default();
        prop_assert_eq!(player.walked_back(), route.throws());
        if search.variant == Variant::Bfs {
            prop_assert_eq!(player.recording().outcome(), &Outcome::from(solve(&board)));
        }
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
        board in any_board(20), search in any_search(), step in 0..300u32,
        columns in 1..5u32, rows in 1..9usize,
    ) {
        let mut player = player_of(&board, search);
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
            let waiting = items(&player).into_iter().map(|item| (item.square, item.layer));
            assert!(waiting.eq(queue.iter().map(|square| (*square, Some(dist[square])))));
            for square in 0..=board.squares() {
                let throws = player.known_of(square).map(|known| known.dist);
                assert_eq!(player.state_of(square) == SquareState::Unseen, throws.is_none());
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
