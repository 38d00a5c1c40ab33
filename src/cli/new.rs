//! `new`: a random board to requirements.

use std::io::Write;

use super::Failure;
use super::output::{Destination, progress, tell};
use crate::analysis::generate::{GenerateError, Requirements, random_seed};
use crate::board::Rules;
use crate::formats::native::{MAX_BYTES, write};
use crate::picture::export::Export;

/// Make a random board that meets your requirements
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui new --grid 8x8 --throws 5 --one-route --seed 1 -o homework-1.txt
  snl-tui new --grid 10x10 --needs-snake | snl-tui
  snl-tui new --grid 8x8 --average 15 -o game.pdf
  snl-tui new --grid 6x6 --snakes 0 --ladders 0")]
pub struct Args {
    /// Columns and rows
    #[arg(long, value_name = "CxR", default_value = "10x10", value_parser = grid)]
    grid: Rules,
    #[command(flatten)]
    difficulty: Difficulty,
    /// The same seed gives the same board [default: a random one, recorded in the file]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make an uncluttered board with exactly one shortest route
    #[arg(long)]
    one_route: bool,
    /// Make an uncluttered board on which always going furthest is not the shortest route
    #[arg(long)]
    greedy_fails: bool,
    /// Make a board with no route
    #[arg(long, conflicts_with_all = ["throws", "needs_snake", "average", "one_route", "greedy_fails"])]
    unsolvable: bool,
    #[command(flatten)]
    destination: Destination,
}

/// The flags that say how hard a random board is.
#[derive(clap::Args)]
pub struct Difficulty {
    /// How many snakes [default: one for every 12 squares]
    #[arg(long, value_name = "K")]
    snakes: Option<u32>,
    /// How many ladders [default: one for every 12 squares]
    #[arg(long, value_name = "K")]
    ladders: Option<u32>,
    /// Make the answer exactly K
    #[arg(long, value_name = "K")]
    throws: Option<u32>,
    /// Make the shortest route longer without the snakes
    #[arg(long)]
    pub needs_snake: bool,
    /// Make an uncluttered board whose average game is within half a throw of this
    #[arg(long, value_name = "THROWS", value_parser = average)]
    average: Option<f64>,
}

impl Difficulty {
    pub fn requirements(&self, rules: Rules, seed: u64) -> Requirements {
        let mut usual = Requirements::usual(rules, seed);
        // A count that was left out rises to what the other requirements call for.
        if self.needs_snake {
            usual.snakes = usual.snakes.max(1);
            usual.ladders = usual.ladders.max(2);
        }
        Requirements {
            snakes: self.snakes.unwrap_or(usual.snakes),
            ladders: self.ladders.unwrap_or(usual.ladders),
            throws: self.throws,
            needs_snake: self.needs_snake,
            average: self.average,
            ..usual
        }
    }
}

pub fn grid(text: &str) -> Result<Rules, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(c, r)| c.trim().parse().ok().zip(r.trim().parse().ok()));
    let (columns, rows) = sides.ok_or("write columns and rows, as in 10x10")?;
    Rules::grid(columns, rows).map_err(|error| error.to_string())
}

fn average(text: &str) -> Result<f64, &'static str> {
    let throws = text
        .parse()
        .ok()
        .filter(|throws| (1.0..=1e6).contains(throws));
    throws.ok_or("write a number of throws from 1 to 1000000, as in 15 or 22.5")
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Impossible(_) | GenerateError::TooLarge(_) => Self::refused(error),
            GenerateError::NotFound | GenerateError::TooFew(_) => Self::unfinished(error),
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let export = match args.destination.file() {
        Some(path) => Export::for_name(path)?,
        None => None,
    };
    if let Some(Export::Handout(kind)) = export {
        kind.check_size(args.grid, 1)?;
    }
    args.destination.check()?;

    let seed = args.seed.unwrap_or_else(random_seed);
    let mut requirements = Requirements {
        unsolvable: args.unsolvable,
        one_route: args.one_route,
        greedy_fails: args.greedy_fails,
        ..args.difficulty.requirements(args.grid, seed)
    };
    if args.unsolvable && args.difficulty.snakes.is_none() {
        requirements.snakes = requirements.snakes.max(args.grid.die());
    }
    if args.greedy_fails && args.difficulty.ladders.is_none() {
        requirements.ladders = requirements.ladders.max(2);
    }
    progress::describe("Making the board".into());
    let board = requirements.make()?;
    let command = requirements.command();
    let Some(export) = export else {
        let text = write::board_file(&board, &[command]);
        check_length(text.len())?;
        return args.destination.write(text, out);
    };
    let contents = export.contents(&board, None)?;
    if export == Export::Json {
        check_length(contents.len())?;
    }
    args.destination.write(contents, out)?;
    // Only a board file has a comment that records the seed.
    if args.seed.is_none() {
        tell(&format!("note: `{command}` makes this board again"));
    }
    Ok(())
}

fn check_length(bytes: usize) -> Result<(), Failure> {
    if bytes > MAX_BYTES {
        return Err(Failure::refused(format!(
            "this board's file would take {} MiB, and one over 64 MiB cannot be read back; \
             ask for fewer snakes and ladders",
            bytes.div_ceil(1 << 20)
        )));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_could_not_be_read_back_is_refused() {
        assert!(check_length(MAX_BYTES).is_ok());
        let Err(Failure::Refused(message)) = check_length(MAX_BYTES + 1) else {
            panic!("a file over the limit was accepted");
        };
        assert!(message.contains("65 MiB"), "{message}");
    }
}
