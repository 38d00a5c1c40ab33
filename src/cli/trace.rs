//! `trace`: the table that a student would fill in.

use std::io::Write;

use serde::Serialize;

use super::Failure;
use super::input::OneBoard;
use super::output;
use crate::board::Square;
use crate::lesson::{Recording, table};
use crate::search::Variant;
use crate::words::joined;

/// How many of the waiting squares a row lists.
const QUEUE_SHOWN: usize = 30;

/// Print the search as a table, one row for each square that leaves the queue
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui trace tiny
  snl-tui trace board.txt --json")]
pub struct Args {
    /// Print one JSON object a row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: OneBoard,
}

#[derive(Serialize)]
struct Json {
    square: Square,
    throws: u32,
    added: Vec<Square>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let recording = Recording::of(&args.board.read()?.board, Variant::Bfs);
    if args.json {
        write_json(&recording, out)
    } else {
        write_table(&recording, out)
    }
}

fn write_json(recording: &Recording, out: &mut impl Write) -> Result<(), Failure> {
    for table::Row {
        square,
        throws,
        added,
        ..
    } in table::rows(recording, 0)
    {
        output::json(
            out,
            &Json {
                square,
                throws,
                added,
            },
        )?;
    }
    Ok(())
}

fn write_table(recording: &Recording, out: &mut impl Write) -> Result<(), Failure> {
    let widths = table::rows(recording, 0).map(|row| listed(&row.added).len());
    let width = widths.fold("Added".len(), usize::max);
    writeln!(out, "Dequeued  Throws  {:<width$}  Queue", "Added")?;
    for row in table::rows(recording, QUEUE_SHOWN) {
        let (added, waiting) = (listed(&row.added), listed(&row.waiting));
        write!(
            out,
            "{:>8}  {:>6}  {added:<width$}  {waiting}",
            row.square, row.throws
        )?;
        if row.unlisted > 0 {
            write!(out, " (+{} more)", row.unlisted)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn listed(squares: &[Square]) -> String {
    if squares.is_empty() {
        "-".into()
    } else {
        joined(squares, " ")
    }
}
