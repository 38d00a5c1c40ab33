//! The first thing that the status line says: an edit to try, which is sure to change the route.

use crate::board::{Board, Jump};
use crate::search::Answer;

/// `answer` is `None` while it is hidden or not yet known.
pub(super) fn greeting(board: &Board, answer: Option<&Answer>) -> String {
    let ladder = answer.and_then(|answer| short_cut(board, answer));
    match ladder {
        Some(Jump { from, to }) => {
            format!("Type {from} {to} and Enter to add a ladder, and watch the route change")
        }
        None => "Type two squares and Enter to add a snake or a ladder".into(),
    }
}

/// A new ladder that lowers the fewest throws. Finding it takes no search: the first throw can
/// reach its foot, and its top is at most one throw from the finish.
fn short_cut(board: &Board, answer: &Answer) -> Option<Jump> {
    let mut first_throws = board.throws_from(board.start());
    let foot = first_throws.find(|throw| throw.jump().is_none())?.landed;
    let top = match (answer.throws(), answer.route().throws().last()) {
        (Some(1), _) => return None,
        (Some(3..), Some(last_throw)) if last_throw.from > foot => last_throw.from,
        _ => board.squares(),
    };
    Some(Jump {
        from: foot,
        to: top,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::least_throws;
    use crate::testing::{any_board, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_suggested_ladder_is_new_and_shortens_the_route(mut board in any_board(60)) {
            let answer = Answer::find(&board);
            let Some(ladder) = short_cut(&board, &answer) else {
                let is_crowded = board.throws_from(board.start()).all(|throw| throw.jump().is_some());
                prop_assert!(is_crowded || answer.throws() == Some(1));
                return Ok(());
            };
            prop_assert!(ladder.is_ladder());
            prop_assert_eq!(board.set_jump(ladder), Ok(None));
            prop_assert!(least_throws(&board).unwrap() < answer.throws().unwrap_or(usize::MAX));
        }
    }
}
