//! `solve`: the fewest throws, as a judge wants them.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::Failure;
use super::input::{ReadArgs, take_board};
use super::output::{self, JsonRoute};
use crate::board::Board;
use crate::report::compare::gave_up;
use crate::search::{
    AllRoutes, Outcome, Route, Search, Variant, least_throws, or_minus_one, solve,
};
use crate::store::STANDARD_INPUT;
use crate::words::throw_line;

/// Beyond this, many JSON readers round a whole number.
const LARGEST_EXACT: u64 = 1 << 53;

/// Print the fewest throws, or -1, one line a board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui solve classic --route
  echo '[[-1,-1],[-1,3]]' | snl-tui solve
  snl-tui solve tests.txt --board 2 --json")]
pub struct Args {
    /// Files, `-` for standard input (the default), or built-in boards' names
    #[arg(value_name = "BOARD")]
    boards: Vec<PathBuf>,
    /// List the throws below the answer
    #[arg(long)]
    route: bool,
    /// Print one JSON object a board, with the route and the number of shortest routes
    #[arg(long)]
    json: bool,
    /// How to search
    #[arg(long, value_name = "NAME", default_value = "bfs")]
    algorithm: Variant,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    squares: u32,
    throws: Option<i64>,
    routes: Option<u64>,
    route: JsonRoute<'a>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    if args.boards.is_empty() && io::stdin().is_terminal() {
        output::tell("note: paste a board, then press Ctrl-D");
    }
    if args.algorithm == Variant::Stack {
        output::tell("note: `stack` is BFS broken on purpose, so its answer may be too large");
    }
    let paths = if args.boards.is_empty() {
        &standard_input[..]
    } else {
        &args.boards
    };
    let mut has_given_up = false;
    for path in paths {
        let opened = args.read.open(path)?;
        let indexes = args
            .read
            .picked(&opened)?
            .map_or(0..opened.file.len(), |index| index..index + 1);
        let is_one_of_many = paths.len() > 1 || indexes.len() > 1;
        for index in indexes {
            let board = take_board(&opened, index);
            // On a large board, walking back along the route is worth leaving out.
            if args.algorithm == Variant::Bfs && !args.route && !args.json {
                output::lines(out, [or_minus_one(least_throws(&board)).to_string()])?;
                continue;
            }
            let outcome = match args.algorithm {
                Variant::Bfs => solve(&board).into(),
                other => Search::from(other).run(&board, |_| {}),
            };
            has_given_up |= outcome == Outcome::GaveUp;
            print(args, &board, &outcome, is_one_of_many, out)?;
        }
    }
    if has_given_up {
        let reason = gave_up(args.algorithm);
        Err(Failure::unfinished(reason + " Try --algorithm bfs."))
    } else {
        Ok(())
    }
}

fn print(
    args: &Args,
    board: &Board,
    outcome: &Outcome,
    is_one_of_many: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (throws, route) = (
        outcome.answer(),
        outcome.route().map_or(&[][..], Route::throws),
    );
    if args.json {
        let count = |_| AllRoutes::count(board).total();
        let routes = throws
            .and_then(count)
            .filter(|&routes| routes <= LARGEST_EXACT);
        return output::json(
            out,
            &Json {
                squares: board.squares(),
                throws,
                routes,
                route: JsonRoute(route),
            },
        );
    }
    // A placeholder keeps the later boards on their own lines.
    output::lines(
        out,
        throws
            .map(|throws| throws.to_string())
            .or(is_one_of_many.then(|| "?".into())),
    )?;
    let listed = if args.route { route } else { &[] };
    output::lines(
        out,
        (1..)
            .zip(listed)
            .map(|(number, &throw)| throw_line(number, throw)),
    )
}
