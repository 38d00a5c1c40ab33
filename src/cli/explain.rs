//! `explain`: the route in words, and the mistakes behind a wrong answer.

use std::io::Write;

use clap::value_parser;
use serde::Serialize;

use super::Failure;
use super::input::{Chosen, OneBoard};
use super::output::{self, JsonRoute};
use crate::analysis::mistakes;
use crate::analysis::play::play;
use crate::report::explain::Explainer;
use crate::search::{Route, or_minus_one, route_or_dead_end};

/// Say why the answer is what it is, and which mistakes would give yours
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui explain no-chains
  snl-tui explain no-chains --answer 1
  snl-tui explain tiny --rolls 4,2")]
pub struct Args {
    /// The answer that your program gave, or -1
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = value_parser!(i64).range(-1..))]
    answer: Option<i64>,
    /// Play these rolls, such as 4,2
    #[arg(long, value_delimiter = ',')]
    rolls: Option<Vec<u32>>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: OneBoard,
}

#[derive(Serialize)]
struct Json<'a> {
    throws: i64,
    answer: Option<i64>,
    mistakes: Vec<&'static str>,
    route: JsonRoute<'a>,
    furthest: u32,
    blocked_by: Vec<[u32; 2]>,
    played: Option<Played>,
}

#[derive(Serialize)]
struct Played {
    ends_on: u32,
    finishes: bool,
    is_shortest: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let Chosen {
        board, is_matrix, ..
    } = args.board.read()?;
    let game = args
        .rolls
        .as_ref()
        .map(|rolls| play(&board, rolls))
        .transpose()
        .map_err(Failure::refused)?;
    let result = route_or_dead_end(&board);
    let explainer = Explainer {
        board: &board,
        is_matrix,
        result: result.as_ref(),
    };
    let made = args
        .answer
        .map(|_| mistakes::all(&board, is_matrix))
        .unwrap_or_default();

    if !args.json {
        let played = game
            .zip(args.rolls.as_ref())
            .map(|(game, rolls)| explainer.game(&game, rolls.len()));
        let verdict = args.answer.map(|claimed| explainer.verdict(claimed, &made));
        let sections: Vec<_> = [Some(explainer.route()), played, verdict]
            .into_iter()
            .flatten()
            .collect();
        return output::lines(out, sections.join(&String::new()));
    }
    let culprits = args
        .answer
        .map(|claimed| explainer.culprits(claimed, &made))
        .unwrap_or_default();
    let dead_end = result.as_ref().err();
    let json = Json {
        throws: or_minus_one(explainer.throws()),
        answer: args.answer,
        mistakes: culprits.iter().map(|made| made.mistake.name()).collect(),
        route: JsonRoute(result.as_ref().map_or(&[], Route::throws)),
        furthest: dead_end.map_or(board.squares(), |dead_end| dead_end.furthest),
        blocked_by: dead_end
            .iter()
            .flat_map(|dead_end| &dead_end.snakes)
            .map(|snake| [snake.from, snake.to])
            .collect(),
        played: game.map(|game| {
            let finishes = game.ends_on == board.squares();
            Played {
                ends_on: game.ends_on,
                finishes,
                is_shortest: finishes && explainer.throws() == Some(game.turns.len()),
            }
        }),
    };
    output::json(out, &json)
}
