//! BFS, Dijkstra and brute force side by side.

use crate::board::Board;
use crate::playback::Description;
use crate::search::{Attempt, DEQUEUE_BUDGET, Outcome, ROLL_BUDGET, Variant};
use crate::words::grouped;

/// The labels are in the same order as the cells that `column` returns.
const ROW_LABELS: [&str; 8] = [
    "",
    "Throws",
    "Rolls tried",
    "Squares expanded",
    "Pushes and pops",
    "  on a",
    "Time",
    "Space",
];

/// Without this, a class could take the third column as proof that a stack works as well as a
/// queue. Each line fits the explorer's 76 columns.
const ABOUT_BRUTE_FORCE: [&str; 2] = [
    "Brute force is iterative deepening: it tries every sequence of rolls,",
    "shortest first. It is not BFS with a stack, which can give a wrong answer.",
];

/// The table's cells, with the headings first. `attempts` are those of [`Variant::COMPARED`].
pub fn rows(board: &Board, attempts: &[Attempt]) -> Vec<Vec<String>> {
    let mut rows = Vec::from(ROW_LABELS.map(|label| vec![label.to_owned()]));
    for (variant, attempt) in Variant::COMPARED.into_iter().zip(attempts) {
        for (row, cell) in rows.iter_mut().zip(column(variant, attempt, board.die())) {
            row.push(cell);
        }
    }
    rows
}

/// The table and its notes. The last line, `next_step`, says how to see the searches at work.
pub fn lines(board: &Board, attempts: &[Attempt], next_step: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for row in rows(board, attempts) {
        let cells: String = row[1..].iter().map(|cell| format!("{cell:>13}")).collect();
        lines.push(format!("{:<17}{cells}", row[0]));
    }
    let squares = grouped(board.squares().into());
    lines.push(String::new());
    lines.push(format!(
        "N is the number of squares ({squares}); d is the answer."
    ));
    if attempts.iter().any(|it| it.outcome == Outcome::GaveUp) {
        lines.push(gave_up(Variant::BruteForce));
    }
    lines.push(String::new());
    lines.extend(ABOUT_BRUTE_FORCE.map(String::from));
    lines.push(next_step.into());
    lines
}

/// Returns one search's cells, from the top of the table down.
fn column(variant: Variant, attempt: &Attempt, die: u32) -> [String; ROW_LABELS.len()] {
    let description = Description::of(variant);
    let throws = match attempt.outcome.answer() {
        Some(throws) => throws.to_string(),
        None => "gave up".into(),
    };
    let (time, space) = complexity(variant, die);
    [
        description.title.into(),
        throws,
        grouped(attempt.work.rolls_tried),
        grouped(attempt.squares_expanded()),
        grouped(attempt.container_operations),
        description.container.name().into(),
        time,
        space,
    ]
}

/// Time and space, for N squares and an answer of d throws.
pub fn complexity(variant: Variant, die: u32) -> (String, String) {
    let exponential = format!("O({die}^d)");
    match variant {
        Variant::Bfs | Variant::Stack => ("O(N)".into(), "O(N)".into()),
        Variant::MarkLate => (exponential.clone(), exponential),
        Variant::Dijkstra => ("O(N log N)".into(), "O(N)".into()),
        Variant::BruteForce => (exponential, "O(d)".into()),
    }
}

/// Only brute force and `mark-late` ever give up.
pub fn gave_up(variant: Variant) -> String {
    if variant == Variant::MarkLate {
        let squares = grouped(DEQUEUE_BUDGET.into());
        format!("mark-late gave up after taking out {squares} squares.")
    } else {
        format!("Brute force gave up after {} rolls.", grouped(ROLL_BUDGET))
    }
}
