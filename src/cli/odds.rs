//! `odds`: how long a real game takes.

use std::io::Write;

use serde::Serialize;

use super::Failure;
use super::input::OneBoard;
use super::output;
use crate::analysis::odds::{Overshoot, Percentile, Wide, odds};
use crate::cancel::Cancel;
use crate::report;
use crate::search::or_minus_one;

/// Work out how long a game with a fair die takes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui odds classic
  snl-tui odds classic --overshoot bounce --json")]
pub struct Args {
    /// What a roll past the last square does
    #[arg(long, default_value = "stay")]
    overshoot: Overshoot,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: OneBoard,
}

/// `serde_json` writes a number that is not finite as `null`.
#[derive(Serialize)]
struct Json {
    mean: Option<f64>,
    median: Option<u64>,
    mode: Option<u64>,
    shortest: i64,
    shortest_chance: f64,
    finish_chance: f64,
    /// These two still hold when the number itself is beyond a double's range.
    mean_log10: Option<f64>,
    shortest_chance_log10: Option<f64>,
    median_bounds: Option<[f64; 2]>,
    /// 90% and 99% of all games end within these numbers of throws.
    p90: Option<u64>,
    p99: Option<u64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let odds = odds(&args.board.read()?.board, args.overshoot, &Cancel::never())
        .map_err(Failure::refused)?;
    if !args.json {
        return output::lines(out, report::odds::lines(&odds));
    }
    let (median, median_bounds) = match odds.percentile(0.5) {
        Percentile::Exactly(throws) => (Some(throws), None),
        Percentile::Between(low, high) => (None, Some([low, high])),
        Percentile::Never => (None, None),
    };
    let (shortest, chance) = odds.shortest.unzip();
    let json = Json {
        mean: odds.mean.throws.map(Wide::to_f64),
        median,
        mode: odds.lengths.mode,
        shortest: or_minus_one(shortest),
        shortest_chance: chance.map_or(0.0, Wide::to_f64),
        finish_chance: odds.mean.finish_chance.to_f64(),
        mean_log10: odds.mean.throws.map(Wide::log10),
        shortest_chance_log10: chance.map(Wide::log10),
        median_bounds,
        p90: odds.percentile(0.9).exact(),
        p99: odds.percentile(0.99).exact(),
    };
    output::json(out, &json)
}
