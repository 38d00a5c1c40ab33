//! BFS, Dijkstra and brute force side by side.

use crate::board::Board;
use crate::playback::Description;
use crate::search::{Attempt, DEQUEUE_BUDGET, Outcome, ROLL_BUDGET, Variant};
use crate::words::grouped;
use crate::words::table::{Align, Cell, Column, Table};

/// The labels are in the same order as the cells that `column` returns.
const ROW_LABELS: [&str; 7] = [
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

/// A column for each search. `attempts` are those of [`Variant::COMPARED`].
pub fn table(board: &Board, attempts: &[Attempt]) -> Table {
    let mut table = Table {
        is_excerpt: false,
        columns: vec![Column::default()],
        rows: ROW_LABELS.map(|label| vec![Cell::new(label)]).into(),
        has_row_headings: true,
        row_in_hand: None,
    };
    for (variant, attempt) in Variant::COMPARED.into_iter().zip(attempts) {
        let title = Description::of(variant).title;
        table.columns.push(Column::new(title, Align::Right));
        let cells = column(variant, attempt, board.die());
        for (row, cell) in table.rows.iter_mut().zip(cells) {
            row.push(Cell::new(cell));
        }
    }
    table
}

/// The table and its notes. The last line, `next_step`, says how to see the searches at work.
pub fn lines(board: &Board, attempts: &[Attempt], next_step: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let table = table(board, attempts);
    for row in [&table.heading_row()].into_iter().chain(&table.rows) {
        let cells = row[1..].iter().map(|cell| format!("{:>13}", cell.text));
        lines.push(format!("{:<17}{}", row[0].text, String::from_iter(cells)));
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
