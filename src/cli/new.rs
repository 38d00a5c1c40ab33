//! `new`: a random board to requirements.

use std::io::Write;

use super::Failure;
use super::output::Destination;
use crate::analysis::generate::{GenerateError, Requirements, random_seed};
use crate::board::Rules;
use crate::formats::native::{MAX_BYTES, write};

/// Make a random board to order
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui new --grid 8x8 --throws 5 --seed 1 -o homework-1.txt
  snl-tui new --grid 10x10 --needs-snake | snl-tui
  snl-tui new --grid 6x6 --snakes 0 --ladders 0")]
pub struct Args {
    /// Columns and rows
    #[arg(long, value_name = "CxR", default_value = "10x10", value_parser = grid)]
    grid: Rules,
    /// How many snakes [default: one for every 12 squares]
    #[arg(long, value_name = "K")]
    snakes: Option<u32>,
    /// How many ladders [default: one for every 12 squares]
    #[arg(long, value_name = "K")]
    ladders: Option<u32>,
    /// The same seed gives the same board [default: a random one, recorded in the file]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make the answer exactly K
    #[arg(long, value_name = "K")]
    throws: Option<u32>,
    /// Make the shortest route longer without the snakes
    #[arg(long)]
    needs_snake: bool,
    /// Make a board with no route
    #[arg(long, conflicts_with_all = ["throws", "needs_snake"])]
    unsolvable: bool,
    #[command(flatten)]
    destination: Destination,
}

fn grid(text: &str) -> Result<Rules, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(c, r)| c.trim().parse().ok().zip(r.trim().parse().ok()));
    let (columns, rows) = sides.ok_or("write columns and rows, as in 10x10")?;
    Rules::grid(columns, rows).map_err(|error| error.to_string())
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let usual = Requirements::usual(args.grid, args.seed.unwrap_or_else(random_seed));
    let Args {
        throws,
        needs_snake,
        unsolvable,
        ..
    } = *args;
    // A count that was left out rises to what the other requirements call for.
    let least_snakes = if unsolvable {
        args.grid.die()
    } else {
        needs_snake.into()
    };
    let snakes = args.snakes.unwrap_or(usual.snakes.max(least_snakes));
    let ladders = args
        .ladders
        .unwrap_or(usual.ladders.max(if needs_snake { 2 } else { 0 }));
    let requirements = Requirements {
        snakes,
        ladders,
        throws,
        needs_snake,
        unsolvable,
        ..usual
    };

    let board = requirements.make().map_err(|error| match error {
        GenerateError::Impossible(_) => Failure::refused(error),
        GenerateError::NotFound => Failure::unfinished(error),
    })?;
    let text = write::board_file(&board, &[requirements.command()]);
    check_length(text.len())?;
    args.destination.write(&text, out)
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
