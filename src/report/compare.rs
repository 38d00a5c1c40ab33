//! The three algorithms side by side.

use crate::board::Board;
use crate::search::{Algorithm, Attempt, Outcome, ROLL_BUDGET};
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
    "Brute force is exhaustive search: it tries every sequence of rolls,",
    "shortest first. It is not BFS with a stack, which can give a wrong answer.",
];

/// `attempts` are those of [`Algorithm::ALL`], in that order. The last line, `next_step`, says
/// how to see the searches at work.
pub fn lines(board: &Board, attempts: &[Attempt], next_step: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for label in ROW_LABELS {
        lines.push(format!("{label:<17}"));
    }
    let mut has_given_up = false;
    for (algorithm, attempt) in Algorithm::ALL.into_iter().zip(attempts) {
        if attempt.outcome == Outcome::GaveUp {
            has_given_up = true;
        }
        let cells = column(algorithm, attempt, board.die());
        for (line, cell) in lines.iter_mut().zip(cells) {
            line.push_str(&format!("{cell:>13}"));
        }
    }
    let squares = grouped(board.squares().into());
    lines.push(String::new());
    lines.push(format!(
        "N is the number of squares ({squares}); d is the answer."
    ));
    if has_given_up {
        lines.push(gave_up());
    }
    lines.push(String::new());
    lines.extend(ABOUT_BRUTE_FORCE.map(String::from));
    lines.push(next_step.into());
    lines
}

/// Returns one algorithm's cells, from the top of the table down.
fn column(algorithm: Algorithm, attempt: &Attempt, die: u32) -> [String; ROW_LABELS.len()] {
    let throws = match attempt.outcome.answer() {
        Some(throws) => throws.to_string(),
        None => "gave up".into(),
    };
    let (time, space) = algorithm.complexity(die);
    [
        heading(algorithm).into(),
        throws,
        grouped(attempt.effort.rolls_tried),
        grouped(attempt.effort.squares_expanded),
        grouped(attempt.effort.container_operations),
        container(algorithm).into(),
        time,
        space.into(),
    ]
}

fn heading(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => "BFS",
        Algorithm::Dijkstra => "Dijkstra",
        Algorithm::Dfs => "Brute force",
    }
}

fn container(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => "queue",
        Algorithm::Dijkstra => "heap",
        Algorithm::Dfs => "path",
    }
}

pub fn gave_up() -> String {
    format!("Brute force gave up after {} rolls.", grouped(ROLL_BUDGET))
}
