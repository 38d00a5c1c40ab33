//! `explain`: the route in words, and the mistakes behind a wrong answer.

use std::io::Write;

use clap::value_parser;
use serde::Serialize;

use super::Failure;
use super::input::{Chosen, OneBoard};
use super::output::{self, JsonRoute};
use crate::analysis::mistakes;
use crate::analysis::play::{Game, play};
use crate::report::explain::Explainer;
use crate::search::{or_minus_one, route_or_dead_end};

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
struct ExplainJson<'a> {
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
        board,
        is_matrix,
        own_output,
        opened,
    } = args.board.read()?;
    if let (None, Some(output)) = (args.answer, own_output) {
        output::tell(&format!(
            "note: {}: its Output, {output}, is taken as your answer; --answer gives another",
            opened.name
        ));
    }
    let answer = args.answer.or(own_output);
    let game = match &args.rolls {
        Some(rolls) => Some(play(&board, rolls).map_err(Failure::refused)?),
        None => None,
    };
    let result = route_or_dead_end(&board);
    let explainer = Explainer {
        board: &board,
        is_matrix,
        result: result.as_ref(),
    };
    if args.json {
        output::json(out, &as_json(&explainer, game.as_ref(), answer))
    } else {
        output::lines(out, as_text(&explainer, game.as_ref(), answer))
    }
}

/// Writes the route, the user's rolls and the verdict, with a blank line between them.
fn as_text(explainer: &Explainer<'_>, game: Option<&Game>, claimed: Option<i64>) -> Vec<String> {
    let mut lines = explainer.route();
    if let Some(game) = game {
        lines.push(String::new());
        lines.extend(explainer.game(game));
    }
    if let Some(claimed) = claimed {
        let all = mistakes::all(explainer.board, explainer.is_matrix).collect::<Vec<_>>();
        lines.push(String::new());
        lines.extend(explainer.verdict(claimed, &all));
    }
    lines
}

fn as_json<'a>(
    explainer: &Explainer<'a>,
    game: Option<&Game>,
    claimed: Option<i64>,
) -> ExplainJson<'a> {
    let mut json = ExplainJson {
        throws: or_minus_one(explainer.throws()),
        answer: claimed,
        mistakes: suspect_names(explainer, claimed),
        route: JsonRoute(&[]),
        furthest: explainer.board.squares(),
        blocked_by: Vec::new(),
        played: game.map(|game| game_as_json(explainer, game)),
    };
    match explainer.result {
        Ok(route) => json.route = JsonRoute(route.throws()),
        Err(dead_end) => {
            json.furthest = dead_end.furthest;
            for snake in &dead_end.snakes {
                json.blocked_by.push([snake.from, snake.to]);
            }
        }
    }
    json
}

fn suspect_names(explainer: &Explainer<'_>, claimed: Option<i64>) -> Vec<&'static str> {
    let Some(claimed) = claimed else {
        return Vec::new();
    };
    let all = mistakes::all(explainer.board, explainer.is_matrix).collect::<Vec<_>>();
    let suspects = explainer.suspects(claimed, &all);
    suspects.iter().map(|made| made.mistake.name()).collect()
}

fn game_as_json(explainer: &Explainer<'_>, game: &Game) -> Played {
    let finishes = game.ends_on == explainer.board.squares();
    Played {
        ends_on: game.ends_on,
        finishes,
        is_shortest: finishes && explainer.throws() == Some(game.turns.len()),
    }
}
