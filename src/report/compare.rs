//! The three algorithms side by side.

use crate::board::Board;
use crate::search::{Algorithm, Attempt, Outcome, ROLL_BUDGET};
use crate::words::grouped;

pub fn lines(board: &Board) -> Vec<String> {
    let attempts = Algorithm::ALL.map(|algorithm| algorithm.run(board));
    let costs = Algorithm::ALL.map(|algorithm| algorithm.costs(board.die()));
    let of_each = |cell: fn(&Attempt) -> String| attempts.each_ref().map(cell);
    let rows = [
        ("", ["BFS", "Dijkstra", "Brute force"].map(String::from)),
        (
            "Throws",
            of_each(|attempt| {
                attempt
                    .outcome
                    .answer()
                    .map_or("gave up".into(), |throws| throws.to_string())
            }),
        ),
        (
            "Rolls tried",
            of_each(|attempt| grouped(attempt.work.rolls_tried)),
        ),
        (
            "Squares expanded",
            of_each(|attempt| grouped(attempt.work.squares_expanded)),
        ),
        (
            "Pushes and pops",
            of_each(|attempt| grouped(attempt.work.container_operations)),
        ),
        ("  on a", ["queue", "heap", "stack"].map(String::from)),
        ("Time", costs.each_ref().map(|(time, _)| time.clone())),
        ("Space", costs.each_ref().map(|(_, space)| (*space).into())),
    ];
    let mut lines: Vec<String> = rows
        .iter()
        .map(|(label, [a, b, c])| format!("{label:<17}{a:>13}{b:>13}{c:>13}"))
        .collect();
    lines.extend([
        String::new(),
        format!(
            "N is the number of squares ({}); d is the answer.",
            grouped(board.squares().into())
        ),
    ]);
    if attempts
        .iter()
        .any(|attempt| attempt.outcome == Outcome::GaveUp)
    {
        lines.push(gave_up());
    }
    lines
}

pub fn gave_up() -> String {
    format!("Brute force gave up after {} rolls.", grouped(ROLL_BUDGET))
}
