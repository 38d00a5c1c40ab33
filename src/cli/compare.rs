//! `compare`: BFS, Dijkstra and brute force side by side.

use std::io::Write;

use serde::Serialize;

use super::Failure;
use super::input::OneBoard;
use super::output;
use crate::report;
use crate::search::Variant;

/// Run BFS, Dijkstra and brute force, and show the work that each did
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui compare classic
  snl-tui compare board.txt --json")]
pub struct Args {
    /// Print one JSON object an algorithm
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: OneBoard,
}

#[derive(Serialize)]
struct JsonAttempt {
    algorithm: &'static str,
    throws: Option<i64>,
    rolls_tried: u64,
    squares_expanded: u64,
    container_operations: u64,
    time: String,
    space: String,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let board = args.board.read()?.board;
    let attempts = Variant::COMPARED.map(|variant| variant.attempt(&board));
    if !args.json {
        let next_step = "To see that one, run `snl-tui trace BOARD --variant stack`.";
        return output::lines(out, report::compare::lines(&board, &attempts, next_step));
    }
    for (variant, attempt) in Variant::COMPARED.into_iter().zip(attempts) {
        let (time, space) = report::compare::complexity(variant, board.die());
        let json = JsonAttempt {
            algorithm: match variant {
                Variant::BruteForce => "dfs",
                other => other.name(),
            },
            throws: attempt.outcome.answer(),
            rolls_tried: attempt.work.rolls_tried,
            squares_expanded: attempt.squares_expanded(),
            container_operations: attempt.container_operations,
            time,
            space,
        };
        output::json(out, &json)?;
    }
    Ok(())
}
