//! `trace`: the table that a student would fill in.

use std::io::Write;

use serde::Serialize;

use super::Failure;
use super::input::OneBoard;
use super::output;
use crate::board::Square;
use crate::playback::table::{self, TraceRow};
use crate::playback::{Container, Entry, Recording, verdict};
use crate::search::{CostRule, Outcome, Search, Variant};
use crate::words::joined;

/// How many of the container's entries a row lists.
const MOST_LISTED: usize = 30;

/// Print the search as a table, one row for each square that it takes out
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui trace tiny
  snl-tui trace tiny --variant stack
  snl-tui trace costs --variant dijkstra --cost pips
  snl-tui trace board.txt --json")]
pub struct Args {
    /// The search to run
    #[arg(long, value_name = "NAME", default_value = "bfs")]
    variant: Variant,
    /// What a throw costs. Only Dijkstra's search is steered by it
    #[arg(long, value_name = "RULE", default_value = "throws")]
    cost: CostRule,
    /// Print one JSON object a row
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: OneBoard,
}

#[derive(Serialize)]
struct JsonRow {
    square: Square,
    throws: u32,
    added: Vec<Square>,
    cost: u32,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let search = Search {
        variant: args.variant,
        costs: args.cost,
    };
    let recording = Recording::of(&args.board.read()?.board, search);
    if args.json {
        write_json(&recording, out)?;
    } else {
        write_table(&recording, out)?;
    }
    let Some(verdict) = verdict(&recording) else {
        return Ok(());
    };

    // The rows go out first, so that a terminal shows the verdict below them.
    out.flush()?;
    if *recording.outcome() == Outcome::GaveUp {
        return Err(Failure::unfinished(verdict));
    }
    if !args.json {
        output::tell(&format!("note: {verdict}"));
    }
    Ok(())
}

fn write_json(recording: &Recording, out: &mut impl Write) -> Result<(), Failure> {
    for row in table::rows(recording, 0) {
        let json = JsonRow {
            square: row.taken.square,
            throws: row.taken.throws,
            added: row.added,
            cost: row.taken.cost,
        };
        output::json(out, &json)?;
    }
    Ok(())
}

fn write_table(recording: &Recording, out: &mut impl Write) -> Result<(), Failure> {
    let description = recording.description();
    let (taken, added, held) = match description.container {
        Container::Queue => ("Dequeued", "Added", "Queue"),
        Container::Stack => ("Popped", "Pushed", "Stack (top last)"),
        Container::Heap => ("Settled", "Pushed", "Heap (square:cost)"),
        Container::Path => ("Expanded", "Goes on to", "Path"),
    };
    let shows_cost = recording.shows_costs();
    let cost_cell = |text: &str| {
        if shows_cost {
            format!("  {text:>6}")
        } else {
            String::new()
        }
    };
    let widths = table::rows(recording, 0).map(|row| listed(&row.added).len());
    let width = widths.fold(added.len(), usize::max);

    let cost = cost_cell("Cost");
    writeln!(out, "{taken:>8}  Throws{cost}  {added:<width$}  {held}")?;
    for row in table::rows(recording, MOST_LISTED) {
        let Entry { square, throws, .. } = row.taken;
        let cost = cost_cell(&row.taken.cost.to_string());
        let (added, held) = (listed(&row.added), held_cell(&row, description.container));
        writeln!(
            out,
            "{square:>8}  {throws:>6}{cost}  {added:<width$}  {held}"
        )?;
    }
    Ok(())
}

/// The count of the entries that are left out stands where they would have been.
fn held_cell(row: &TraceRow, container: Container) -> String {
    let label = |entry: &Entry| match container {
        Container::Heap => format!("{}:{}", entry.square, entry.cost),
        Container::Queue | Container::Stack | Container::Path => entry.square.to_string(),
    };
    let held = listed(&row.held.iter().map(label).collect::<Vec<_>>());
    match container {
        _ if row.unlisted == 0 => held,
        Container::Stack | Container::Path => format!("(+{} more) {held}", row.unlisted),
        Container::Queue | Container::Heap => format!("{held} (+{} more)", row.unlisted),
    }
}

fn listed(items: &[impl std::fmt::Display]) -> String {
    if items.is_empty() {
        "-".into()
    } else {
        joined(items, " ")
    }
}
