use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::app::Action;
use crate::search::solve;
use crate::testing::{Driver, any_board, board, seeded, six_by_six, wall};

fn sentences(board: &Board, size: StepSize) -> Vec<String> {
    let mut lesson = Lesson {
        size,
        ..Lesson::new(board)
    };
    let mut said = vec![lesson.sentence(board)];
    while lesson.step < lesson.last_step() {
        lesson.apply(Action::Step(1));
        said.push(lesson.sentence(board));
    }
    said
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

    let by_roll = sentences(&crate::testing::classic(), StepSize::Roll);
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
fn a_hundred_thousand_squares_step_back_from_the_end() {
    let (mut driver, _folder) = Driver::on_file("squares 100000");
    driver
        .keys("b<End>")
        .shows("Shortest: 16667 throws")
        .keys("<Tab><Tab><Left>")
        .shows("Take 100000 from the queue");
}

#[test]
fn playing_stops_at_the_end() {
    let mut driver = Driver::open("tiny");
    assert!(driver.keys("b<Tab><Tab>").app.pace().is_none());
    let slow = driver.keys(" ").app.pace().unwrap();
    assert!(driver.keys("+").app.pace().unwrap() < slow);
    (0..5).for_each(|_| driver.app.tick());
    assert!(driver.shows("Shortest: 2 throws").app.pace().is_none());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn steps_back_retrace_the_steps_forward(board in any_board(50), tabs in 0..3) {
        let mut lesson = Lesson::new(&board);
        (0..tabs).for_each(|_| lesson.apply(Action::StepSize));
        let mut states = Vec::new();
        while lesson.step < lesson.last_step() {
            states.push(lesson.snapshot(&board));
            lesson.apply(Action::Step(1));
        }
        let route = solve(&board).unwrap_or_default();
        prop_assert_eq!(lesson.lit_throws(&lesson.snapshot(&board)), route.throws());
        while let Some(state) = states.pop() {
            lesson.apply(Action::Step(-1));
            prop_assert_eq!(lesson.snapshot(&board), state);
        }
    }

    #[test]
    fn every_step_matches_the_pseudocode_run_for_real(board in any_board(40)) {
        let mut lesson = Lesson::new(&board);
        let mut queue = VecDeque::from([board.start()]);
        let mut dist = HashMap::from([(board.start(), 0)]);
        let mut step_and_compare = |queue: &VecDeque<Square>, dist: &HashMap<Square, usize>| {
            lesson.apply(Action::Step(1));
            let now = lesson.snapshot(&board);
            assert!(lesson.waiting(&now).eq(queue.iter().map(|square| (*square, dist[square]))));
            for square in 0..=board.squares() {
                let (state, throws) = lesson.state_of(square, &now);
                assert_eq!((state != SquareState::Unseen).then_some(&throws), dist.get(&square));
            }
        };
        while let Some(s) = queue.pop_front() {
            step_and_compare(&queue, &dist);
            if s == board.squares() {
                break;
            }
            for roll in 1..=board.die() {
                if let Some(throw) = board.throw(s, roll).filter(|throw| !dist.contains_key(&throw.to)) {
                    dist.insert(throw.to, dist[&s] + 1);
                    queue.push_back(throw.to);
                }
                step_and_compare(&queue, &dist);
            }
        }
    }
}
