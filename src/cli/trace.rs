//! `trace`: the table that a student would fill in.

use std::io::Write;

use serde::Serialize;

use super::Failure;
use super::input::OneBoard;
use super::output;
use crate::board::Square;
use crate::lesson::{Recording, Tally, table, verdict};
use crate::search::Variant;
use crate::words::joined;

/// How many of the waiting squares a row lists.
const QUEUE_SHOWN: usize = 30;

/// Print the search as a table, one row for each square that leaves the queue
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui trace tiny
  snl-tui trace tiny --variant stack
  snl-tui trace board.txt --json")]
pub struct Args {
    /// The search to run: BFS, or BFS with one line changed
    #[arg(long, value_name = "NAME", default_value = "bfs")]
    variant: Variant,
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
    let recording = Recording::of(&args.board.read()?.board, args.variant);
    if args.json {
        write_json(&recording, out)?;
    } else {
        write_table(&recording, out)?;
    }
    if args.variant == Variant::Bfs {
        return Ok(());
    }

    // The rows go out first, so that a terminal shows the verdict below them.
    out.flush()?;
    let tally = Tally::of(&recording);
    let verdict = verdict(args.variant, tally, Tally::of_bfs(recording.board()));
    if tally.gave_up {
        return Err(Failure::unfinished(verdict));
    }
    if !args.json {
        output::tell(&format!("note: {verdict}"));
    }
    Ok(())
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
    let variant = recording.variant();
    let (taken, added, waiting) = match variant {
        Variant::Bfs | Variant::MarkLate => ("Dequeued", "Added", "Queue"),
        Variant::Stack => ("Popped", "Pushed", "Stack (top last)"),
    };
    let widths = table::rows(recording, 0).map(|row| listed(&row.added).len());
    let width = widths.fold(added.len(), usize::max);
    writeln!(out, "{taken:>8}  Throws  {added:<width$}  {waiting}")?;
    for row in table::rows(recording, QUEUE_SHOWN) {
        let (added, waiting) = (listed(&row.added), waiting_cell(&row, variant));
        writeln!(
            out,
            "{:>8}  {:>6}  {added:<width$}  {waiting}",
            row.square, row.throws
        )?;
    }
    Ok(())
}

/// The count of the squares that are left out stands where they would have been.
fn waiting_cell(row: &table::Row, variant: Variant) -> String {
    let waiting = listed(&row.waiting);
    if row.unlisted == 0 {
        waiting
    } else if variant == Variant::Stack {
        format!("(+{} more) {waiting}", row.unlisted)
    } else {
        format!("{waiting} (+{} more)", row.unlisted)
    }
}

fn listed(squares: &[Square]) -> String {
    if squares.is_empty() {
        "-".into()
    } else {
        joined(squares, " ")
    }
}
