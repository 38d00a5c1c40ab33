//! `trace`: the table that a student would fill in.

use std::io::Write;
use std::ops::Range;

use serde::Serialize;

use super::Failure;
use super::input::OneBoard;
use super::output;
use crate::search::{SearchTree, Until};
use crate::words::joined;

/// The queue can hold most of the board, which would make the table grow as its square.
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
struct Row {
    square: u32,
    throws: usize,
    added: Vec<u32>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let tree = SearchTree::grow(&args.board.read()?.board, Until::FinishDequeued);
    let squares = |positions: Range<usize>| positions.map(|position| tree.square_at(position));
    let mut rows = (0..tree.bfs.dequeued).map(|position| Row {
        square: tree.square_at(position),
        throws: tree.throws_at(position),
        added: squares(tree.bfs.added_by(position)).collect(),
    });
    if args.json {
        return rows.try_for_each(|row| output::json(out, &row));
    }

    let added = |row: &Row| {
        if row.added.is_empty() {
            "-".into()
        } else {
            joined(&row.added, " ")
        }
    };
    let width = rows
        .clone()
        .map(|row| added(&row).len())
        .fold("Added".len(), usize::max);
    writeln!(out, "Dequeued  Throws  {:<width$}  Queue", "Added")?;
    for (position, row) in rows.enumerate() {
        let waiting = position + 1..tree.bfs.added_by(position).end;
        let more = waiting
            .len()
            .checked_sub(QUEUE_SHOWN)
            .filter(|&more| more > 0)
            .map(|more| format!(" (+{more} more)"));
        let queue = if waiting.is_empty() {
            "-".into()
        } else {
            joined(squares(waiting).take(QUEUE_SHOWN), " ")
        };
        writeln!(
            out,
            "{:>8}  {:>6}  {:<width$}  {queue}{}",
            row.square,
            row.throws,
            added(&row),
            more.unwrap_or_default()
        )?;
    }
    Ok(())
}
