use std::collections::HashSet;

use proptest::prelude::*;

use super::Mistake::*;
use super::searches::chain_ends;
use super::*;
use crate::board::Square;
use crate::search::{Search, Step, Variant, least_throws};
use crate::testing::{any_board, board, seeded};

#[test]
fn each_mistake_changes_the_answer_on_some_board() {
    let wall_after =
        |ladder: (u32, u32)| [vec![ladder], (10..=15).map(|head| (head, 2)).collect()].concat();
    let cases = [
        (Chains, board(25, &[(2, 10), (10, 25)]), 2, 1),
        (OptionalJumps, board(20, &wall_after((3, 4))), -1, 4),
        (
            IgnoresSnakes,
            board(100, &[(2, 50), (46, 99), (51, 45)]),
            4,
            9,
        ),
        (RowsNotAlternating, board(16, &[(8, 16)]), 2, 1),
        (RowsFromTop, board(16, &[(14, 16)]), 3, 1),
        (SharedVisited, board(36, &[(2, 9), (9, 36)]), 2, 6),
        (JumpCostsAThrow, board(16, &[(5, 14)]), 2, 3),
        (StartsOnZero, board(7, &[]), 1, 2),
        (CountsSquares, board(7, &[]), 1, 2),
        (Greedy, board(36, &[(2, 20), (9, 36)]), 2, 4),
    ];
    for (mistake, board, right, wrong) in cases {
        assert_eq!(
            (
                or_minus_one(least_throws(&board)),
                mistake.make(&board).answer
            ),
            (right, wrong),
            "{mistake:?}"
        );
    }
}

#[test]
fn each_mistake_has_its_own_row_of_the_table() {
    for (index, row) in TABLE.iter().enumerate() {
        assert_eq!(row.mistake as usize, index, "{}", row.name);
        assert!(![row.name, row.description, row.wrong, row.right].contains(&""));
    }
}

#[test]
fn the_slips_in_the_loop_change_the_answer_too() {
    for (mistake, board, right, wrong) in [
        (Stack, board(16, &[(5, 14), (11, 2)]), 2, 3),
        (FiveFaces, board(7, &[]), 1, 2),
        (NeverLandsLast, board(7, &[]), 1, -1),
        (ParityFromTop, board(25, &[(10, 25)]), 2, 1),
        (FreeJumps, board(16, &[(2, 10), (10, 16)]), 2, 1),
        (SnakesDoNothing, board(13, &[(7, 2)]), 3, 2),
        (GoalBeforeJump, board(30, &[(2, 30)]), 1, 5),
        (CountsDequeues, board(16, &[(5, 14), (11, 2)]), 2, 11),
    ] {
        assert_eq!(
            (
                or_minus_one(least_throws(&board)),
                mistake.make(&board).answer
            ),
            (right, wrong),
            "{mistake:?}"
        );
    }
    let blocked = NoMinusOne.make(&crate::testing::wall());
    assert!(blocked.could_give(0) && blocked.could_give(99) && !blocked.could_give(-1));
}

#[test]
fn greedy_gives_up_when_it_comes_back_to_a_square() {
    let snakes: Vec<_> = (21..=26).map(|head| (head, 1)).collect();
    let board = board(36, &[&snakes[..], &[(2, 20), (9, 36)]].concat());
    assert_eq!(
        (least_throws(&board), Greedy.make(&board).answer),
        (Some(2), -1)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn chain_ends_match_following_each_chain(board in any_board(30)) {
        let ends = chain_ends(&board);
        for first in 1..=board.squares() {
            let (mut square, mut met) = (first, HashSet::new());
            while met.insert(square) {
                square = board.after_landing(square);
            }
            prop_assert_eq!(ends[first as usize], square);
        }
    }

    #[test]
    fn the_work_of_marking_late_is_counted_exactly(board in any_board(30)) {
        let mut dequeues = 0;
        let count = |step| dequeues += u64::from(matches!(step, Step::Took { .. }));
        Search::from(Variant::MarkLate).run(&board, count);
        prop_assert_eq!(dequeues_when_marking_late(&board), dequeues);
    }

    #[test]
    fn capping_an_overshoot_never_changes_the_answer(board in any_board(60)) {
        let last = board.squares();
        let capped = |&from: &Square| (1..=board.die()).map(|roll| board.after_landing(last.min(from + roll))).collect::<Vec<_>>();
        let path = pathfinding::prelude::bfs(&board.start(), capped, |&square| square == last);
        prop_assert_eq!(path.map(|path| path.len() - 1), least_throws(&board));
    }
}
