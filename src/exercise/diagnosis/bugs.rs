//! The bugs that we can tell apart. A hint asks a question or states the rule, and gives no code.

use crate::exercise::LessonScene::{self, *};

#[derive(Debug, PartialEq, Eq)]
pub struct Bug {
    /// For a class's table. It is empty where we saw too little to name the bug.
    pub name: &'static str,
    pub hint: &'static str,
    pub scene: Option<LessonScene>,
}

const fn bug(name: &'static str, scene: LessonScene, hint: &'static str) -> Bug {
    Bug {
        name,
        hint,
        scene: Some(scene),
    }
}

const fn not_in_a_lesson(name: &'static str, hint: &'static str) -> Bug {
    Bug {
        name,
        hint,
        scene: None,
    }
}

// Any part.

pub const ERROR: Bug = not_in_a_lesson(
    "",
    "Print the values that this line uses, just before it. Which is not what you expect?",
);
pub const PLACEHOLDER: Bug = not_in_a_lesson(
    "",
    "That line only stands in for your code. What should the function return there?",
);
pub const WRONG_TYPE: Bug = not_in_a_lesson(
    "wrong-type",
    "Does every way through the function end by returning its answer? Printing it is not enough.",
);
pub const STALE_STATE: Bug = not_in_a_lesson(
    "stale-state",
    "Something is left over from the call before. Is a variable made outside the function, or as \
     a parameter's default?",
);
pub const ENDLESS_LOOP: Bug = not_in_a_lesson(
    "",
    "A loop goes on for ever. What has to change to end it, and does each time round change that?",
);

// One throw.

pub const MISSES_A_JUMP: Bug = bug(
    "misses-a-jump",
    OneThrow,
    "A ladder or a snake is part of the same throw. Which square do you look up in jumps, and \
     which do you keep?",
);
pub const NO_JUMP_THERE: Bug = bug(
    "no-jump-there",
    OneThrow,
    "Most squares are not in jumps. What does looking one up give, and where should that throw end?",
);
pub const CHAINS: Bug = bug(
    "chains",
    OneThrow,
    "A throw takes one jump at most, even if another starts where it ends.",
);
pub const PAST_THE_END: Bug = bug(
    "past-the-end",
    OneThrow,
    "A roll may land on the last square, but not beyond it. Which rolls should be left out?",
);
pub const WRONG_ROLLS: Bug = bug(
    "wrong-rolls",
    OneThrow,
    "The die shows 1 to 6. What are the first and the last roll that your loop tries?",
);
pub const ONLY_ONE_ROLL: Bug = bug(
    "only-one-roll",
    OneThrow,
    "Every roll counts. Does the function return, or start its list again, inside the loop?",
);
pub const WRONG_THROW: Bug = bug(
    "",
    OneThrow,
    "For each roll, print where it lands and where it ends, and compare them with the board.",
);

// The order of a search.

pub const STACK: Bug = bug(
    "stack",
    Stack,
    "It follows a square that it has just found, as a stack or a recursion does. Should the \
     newest come out first, or the oldest?",
);
pub const OUT_OF_ORDER: Bug = bug(
    "out-of-order",
    Queue,
    "What decides which square comes out next? In BFS, it is only how long each has waited.",
);
pub const SKIPS_BY_NUMBER: Bug = bug(
    "skips-by-number",
    Graph,
    "A vertex's number is only its name. Does your code pass over a neighbour because its number \
     is too low or too high?",
);
pub const TABLE_TOO_SMALL: Bug = bug(
    "table-too-small",
    Graph,
    "Is there a table whose size comes from the goal? A map has room for any vertex.",
);
pub const NO_CALLS: Bug = bug(
    "no-search",
    Queue,
    "A search begins with the start waiting. Does your loop run at all, and does it expand the \
     start?",
);
pub const STRANGER: Bug = bug(
    "not-a-neighbour",
    Graph,
    "Only the start and the neighbours that you are given should join the queue. Where does this \
     number come from?",
);
pub const STOPS_EARLY: Bug = bug(
    "stops-early",
    NoRoute,
    "A search gives up only when nothing is waiting. Is a return inside the loop, when it belongs \
     after it? Does each new square join the queue, and get its turn?",
);
pub const MISSES_THE_GOAL: Bug = bug(
    "misses-the-goal",
    Code,
    "Where does your code notice the goal, and what does it return then?",
);
pub const START_IS_GOAL: Bug = bug(
    "start-is-goal",
    Code,
    "Which vertices does your code compare with the goal? Is the start one of them?",
);
pub const NO_ROUTE: Bug = bug(
    "no-route",
    NoRoute,
    "What does your function do when nothing is left waiting, and the goal has not been seen?",
);

// Searches that come back to a vertex.

pub const NEVER_MARKS: Bug = bug(
    "never-marks",
    Seen,
    "How does your code know that it has seen a square before, and what does it do then?",
);
pub const MARKS_LATE: Bug = bug(
    "mark-late",
    MarkingLate,
    "The same square waits many times over, and the work explodes. Is it marked as seen when it \
     joins the queue, or only when it leaves?",
);
pub const STUCK: Bug = bug(
    "stuck",
    Queue,
    "Does your loop take the next square out of the queue, or only look at it?",
);

// Counting.

pub const COUNTS_SQUARES: Bug = bug(
    "counts-squares",
    Layers,
    "The squares of one layer are all equally far away, so one counter will not do. How far is a \
     square, if you know how far its parent is?",
);
pub const ONE_TOO_MANY: Bug = bug(
    "one-too-many",
    Code,
    "Count the edges of the route, and not its squares. How far is the start from itself?",
);
pub const ONE_TOO_FEW: Bug = bug(
    "one-too-few",
    Code,
    "The last edge, onto the goal, counts too. Whose distance do you return?",
);
pub const MISCOUNTS: Bug = bug(
    "",
    Seen,
    "Print each square with its distance as it comes out. A distance is set just once, when the \
     square is first seen.",
);

// The route.

pub const BACKWARDS: Bug = bug(
    "backwards",
    WalkingBack,
    "Walking back finds the goal first and the start last. Which way round should the list be?",
);
pub const LACKS_AN_END: Bug = bug(
    "lacks-an-end",
    WalkingBack,
    "The route includes both ends. Which square does your walk add first, and when does it stop?",
);
pub const LISTS_THE_SEARCH: Bug = bug(
    "lists-the-search",
    WalkingBack,
    "Most of the squares that a search expands are not on the route. What could each square \
     remember, so that you can walk back from the goal?",
);
pub const WRONG_PARENT: Bug = bug(
    "",
    WalkingBack,
    "A square's parent is the square that first added it. When is a parent set, and can it change?",
);
pub const WALK_GOES_WRONG: Bug = bug(
    "",
    WalkingBack,
    "If this is the walk back: the start has no parent, and no other square's parent ever changes. \
     Does each step move to the parent, and what ends the walk?",
);

// Costs.

pub const NOT_THE_CHEAPEST: Bug = bug(
    "not-the-cheapest",
    CheapestFirst,
    "What decides which entry comes out next? It has to be the whole cost from the start, with \
     the least first.",
);
pub const SWAPS_A_PAIR: Bug = bug(
    "not-a-neighbour",
    CheapestFirst,
    "Is that number a cost? An edge has its vertex first. Which comes first in your heap's \
     entries, as they go in and as they come out?",
);
pub const KEEPS_THE_FIRST_WAY: Bug = bug(
    "keeps-first-way",
    Relaxing,
    "With costs, the first way to a square may not be the cheapest. What should happen when a \
     cheaper one turns up?",
);
pub const STOPS_ON_SIGHT: Bug = bug(
    "stops-on-sight",
    WhenToStop,
    "While the goal waits, a cheaper way to it may still turn up. When is its cost sure?",
);
pub const GIVES_UP: Bug = bug(
    "stops-early",
    Stale,
    "A search gives up only when the heap is empty. Is a return inside the loop? Does a stale \
     entry end the loop, when it should only be skipped?",
);
pub const ALWAYS_ADDS: Bug = bug(
    "always-adds",
    Relaxing,
    "An edge is of use only if it makes a square cheaper than it was. Does your code remember \
     each square's best cost, and pass over a way that only equals it?",
);
pub const COUNTS_EDGES: Bug = bug(
    "counts-edges",
    Relaxing,
    "Each edge has a cost of its own. What do you add to the cost so far?",
);
pub const WRONG_SUM: Bug = bug(
    "",
    Relaxing,
    "Print each square with its cost as it comes out. A way costs what it took to reach the \
     square, and then the edge's own cost.",
);
