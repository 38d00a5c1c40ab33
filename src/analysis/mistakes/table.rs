//! Everything that is known about each mistake.

use super::searches::*;
use super::{Mistake, finishes};
use crate::board::Board;
use crate::search::{Route, Variant, dijkstra, or_minus_one, solve};

pub(super) struct Row {
    pub mistake: Mistake,
    pub name: &'static str,
    /// These words follow "it".
    pub description: &'static str,
    /// The line of pseudocode that holds the mistake, in the words that the search screen uses.
    pub wrong: &'static str,
    /// The line that should be there.
    pub right: &'static str,
    /// The route that a program with the mistake finds.
    pub route: fn(&Board) -> Option<Route>,
    pub count: Count,
    /// The answers of programs that make the same mistake in a slightly different way.
    pub variations: &'static [fn(&Board) -> i64],
    pub needs: Needs,
    pub has_one_result: fn(&Board) -> bool,
}

/// How a program with the mistake comes to its answer.
pub(super) enum Count {
    OfTheRoute(fn(&Route) -> usize),
    OfTheSearch(fn(&Board) -> Option<usize>),
}

/// What must be so for the mistake to be possible.
pub(super) enum Needs {
    Nothing,
    /// Only someone who was given a matrix can misread its rows.
    Matrix,
    StartOnTheBoard,
    UsualDie,
}

/// What a row has unless it says otherwise. Every row gives the fields from `mistake` to `route`.
const USUAL: Row = Row {
    mistake: Mistake::Chains,
    name: "",
    description: "",
    wrong: "",
    right: "",
    route: solve,
    count: Count::OfTheRoute(Route::len),
    variations: &[],
    needs: Needs::Nothing,
    has_one_result: |_| true,
};

/// The rows are in the order of [`Mistake`]'s variants.
pub(super) static TABLE: [Row; 19] = [
    Row {
        mistake: Mistake::Chains,
        name: "chains",
        description: "follows a second jump in the same throw",
        wrong: "while jump(t) != t: t = jump(t)",
        right: "t = jump(t)",
        route: following_chains,
        has_one_result: |board| !has_a_cycle(board),
        ..USUAL
    },
    Row {
        mistake: Mistake::OptionalJumps,
        name: "optional-jumps",
        description: "treats a jump as a choice",
        wrong: "try both t and jump(t)",
        right: "t = jump(t)",
        route: with_optional_jumps,

        ..USUAL
    },
    Row {
        mistake: Mistake::IgnoresSnakes,
        name: "ignores-snakes",
        description: "never lands on a snake",
        wrong: "if jump(t) < t: skip",
        right: "t = jump(t)",
        route: avoiding_snakes,

        ..USUAL
    },
    Row {
        mistake: Mistake::RowsNotAlternating,
        name: "rows-not-alternating",
        description: "reads every row left to right",
        wrong: "column = (t - 1) % n",
        right: "column = (t - 1) % n, mirrored if n - 1 - row is odd",
        route: reading_rows_left_to_right,
        needs: Needs::Matrix,
        ..USUAL
    },
    Row {
        mistake: Mistake::RowsFromTop,
        name: "rows-from-top",
        description: "numbers the squares from the top left",
        wrong: "row = (t - 1) / n",
        right: "row = n - 1 - (t - 1) / n",
        route: reading_rows_from_the_top,
        needs: Needs::Matrix,
        ..USUAL
    },
    Row {
        mistake: Mistake::SharedVisited,
        name: "shared-visited",
        description: "checks `visited` before it takes the jump",
        wrong: "if s + roll in dist: skip",
        right: "if jump(s + roll) in dist: skip",
        route: checking_visited_before_the_jump,

        ..USUAL
    },
    Row {
        mistake: Mistake::JumpCostsAThrow,
        name: "jump-costs-a-throw",
        description: "counts a jump as a move",
        wrong: "dist[t] = dist[s] + 1, and 1 more for a jump",
        right: "dist[t] = dist[s] + 1",
        route: |board| dijkstra(board, price_with_jump, |_| {}),
        count: Count::OfTheRoute(throws_and_jumps),
        ..USUAL
    },
    Row {
        mistake: Mistake::StartsOnZero,
        name: "starts-on-zero",
        description: "starts off the board",
        wrong: "start = 0",
        right: "start = 1",
        route: starting_on_zero,
        needs: Needs::StartOnTheBoard,
        ..USUAL
    },
    Row {
        mistake: Mistake::CountsSquares,
        name: "counts-squares",
        description: "counts the route's squares, not its throws",
        wrong: "dist[start] = 1",
        right: "dist[start] = 0",
        route: solve,
        count: Count::OfTheRoute(|route| route.len() + 1),
        ..USUAL
    },
    Row {
        mistake: Mistake::Greedy,
        name: "greedy",
        description: "always takes the roll that gets furthest",
        wrong: "for the roll that gets furthest:",
        right: "for every roll:",
        route: |board| Some(greedy(board)),
        has_one_result: |board| finishes(&greedy(board), board),
        ..USUAL
    },
    Row {
        mistake: Mistake::Stack,
        name: "stack",
        description: "takes the newest square, not the oldest",
        wrong: "s = queue.pop_back()",
        right: "s = queue.pop_front()",
        route: |board| Variant::Stack.route(board),

        ..USUAL
    },
    Row {
        mistake: Mistake::FiveFaces,
        name: "five-faces",
        description: "rolls only 1 to 5",
        wrong: "for roll in 1 to 5:",
        right: "for roll in 1 to 6:",
        route: with_five_faces,
        needs: Needs::UsualDie,
        ..USUAL
    },
    Row {
        mistake: Mistake::NeverLandsLast,
        name: "never-lands-last",
        description: "skips a roll onto the last square (>= for >)",
        wrong: "if t >= last: skip",
        right: "if t > last: skip",
        route: never_landing_on_the_last,

        ..USUAL
    },
    Row {
        mistake: Mistake::ParityFromTop,
        name: "parity-from-top",
        description: "reverses the matrix's even rows, from the top",
        wrong: "if row is even: mirror the column",
        right: "if n - 1 - row is odd: mirror the column",
        route: reversing_even_rows_from_the_top,
        needs: Needs::Matrix,
        ..USUAL
    },
    Row {
        mistake: Mistake::NoMinusOne,
        name: "no-minus-one",
        description: "does not print -1 when there is no route",
        wrong: "when the queue is empty: return throws",
        right: "when the queue is empty: return -1",
        route: solve,

        ..USUAL
    },
    Row {
        mistake: Mistake::FreeJumps,
        name: "free-jumps",
        description: "queues a jump as an edge that costs 0",
        wrong: "queue t now, and jump(t) when t is taken out",
        right: "queue jump(t) now",
        // Its steps are not throws, so it has a count but no route.
        route: |_| None,
        count: Count::OfTheSearch(|board| with_free_jumps(board, false)),
        // It may also roll from the start of a jump.
        variations: &[|board| or_minus_one(with_free_jumps(board, true))],
        ..USUAL
    },
    Row {
        mistake: Mistake::SnakesDoNothing,
        name: "snakes-do-nothing",
        description: "treats a snake's head as a plain square",
        wrong: "if jump(t) > t: t = jump(t)",
        right: "t = jump(t)",
        route: with_harmless_snakes,

        ..USUAL
    },
    Row {
        mistake: Mistake::GoalBeforeJump,
        name: "goal-before-jump",
        description: "tests for the last square before taking the jump",
        wrong: "if s + roll == last: done",
        right: "if jump(s + roll) == last: done",
        route: testing_the_goal_before_the_jump,

        ..USUAL
    },
    Row {
        mistake: Mistake::CountsDequeues,
        name: "counts-dequeues",
        description: "counts the squares taken out, not the layers",
        wrong: "s = queue.pop_front(), and throws = throws + 1",
        right: "dist[t] = dist[s] + 1",
        route: solve,
        count: Count::OfTheSearch(|board| Some(count_dequeues(board)?.before_the_last)),
        variations: &[
            // It may count the last square too, or stop as soon as it sees that square.
            |board| or_minus_one(count_dequeues(board).map(|it| it.before_the_last + 1)),
            |board| or_minus_one(count_dequeues(board).map(|it| it.when_the_last_is_seen)),
            |board| or_minus_one(count_dequeues(board).map(|it| it.when_the_last_is_seen - 1)),
        ],
        ..USUAL
    },
];
