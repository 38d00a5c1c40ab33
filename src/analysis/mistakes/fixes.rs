//! Each mistake as a line of pseudocode, in the words that the search screen uses for BFS.

use super::Mistake;

/// The line that holds a mistake, and the line that should be there.
#[derive(Debug, Clone, Copy)]
pub struct Fix {
    pub wrong: &'static str,
    pub right: &'static str,
}

impl Mistake {
    pub fn fix(self) -> Fix {
        let (wrong, right) = match self {
            Self::Chains => ("while jump(t) != t: t = jump(t)", "t = jump(t)"),
            Self::OptionalJumps => ("try both t and jump(t)", "t = jump(t)"),
            Self::IgnoresSnakes => ("if jump(t) < t: skip", "t = jump(t)"),
            Self::RowsNotAlternating => (
                "column = (t - 1) % n",
                "column = (t - 1) % n, mirrored if n - 1 - row is odd",
            ),
            Self::RowsFromTop => ("row = (t - 1) / n", "row = n - 1 - (t - 1) / n"),
            Self::SharedVisited => (
                "if s + roll in dist: skip",
                "if jump(s + roll) in dist: skip",
            ),
            Self::JumpCostsAThrow => (
                "dist[t] = dist[s] + 1, and 1 more for a jump",
                "dist[t] = dist[s] + 1",
            ),
            Self::StartsOnZero => ("start = 0", "start = 1"),
            Self::CountsSquares => ("dist[start] = 1", "dist[start] = 0"),
            Self::Greedy => ("for the roll that gets furthest:", "for every roll:"),
            Self::Stack => ("s = queue.pop_back()", "s = queue.pop_front()"),
            Self::FiveFaces => ("for roll in 1 to 5:", "for roll in 1 to 6:"),
            Self::NeverLandsLast => ("if t >= last: skip", "if t > last: skip"),
            Self::ParityFromTop => (
                "if row is even: mirror the column",
                "if n - 1 - row is odd: mirror the column",
            ),
            Self::NoMinusOne => (
                "when the queue is empty: return throws",
                "when the queue is empty: return -1",
            ),
            Self::FreeJumps => (
                "queue t now, and jump(t) when t is taken out",
                "queue jump(t) now",
            ),
            Self::SnakesDoNothing => ("if jump(t) > t: t = jump(t)", "t = jump(t)"),
            Self::GoalBeforeJump => (
                "if s + roll == last: done",
                "if jump(s + roll) == last: done",
            ),
        };
        Fix { wrong, right }
    }
}
