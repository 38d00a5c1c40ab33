//! `export`: a board in another form, or as a picture.

use std::io::Write;

use super::Failure;
use super::input::{Chosen, OneBoard};
use super::output::{Destination, tell};
use crate::format::{Format, write};
use crate::picture::{self, Handout};
use crate::scene::{Scene, Subject};
use crate::search::Answer;
use crate::words::joined;

/// Write a board in another form, or as a picture
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui export classic --to matrix --start 1
  snl-tui export homework-1.txt --to svg -o sheet.svg
  snl-tui export homework-1.txt --to svg --route -o key.svg")]
pub struct Args {
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Target,
    /// Mark and list the shortest route: an answer key (text and svg only)
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    board: OneBoard,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Our own file
    Board,
    /// N, k, then k pairs
    Counted,
    /// LeetCode 909's n×n matrix
    Matrix,
    /// HackerRank's test input, for 100 squares
    Hackerrank,
    /// One JSON object
    Json,
    /// A picture in plain text
    Text,
    /// A picture to print
    Svg,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let chosen = args.board.read()?;
    let board = &chosen.board;
    let text = match args.to {
        Target::Text => picture(&chosen, args.route, picture::text::draw)?,
        Target::Svg => picture(&chosen, args.route, picture::svg::draw)?,
        _ if args.route => return Err(Failure::refused("--route goes with --to text or --to svg")),
        Target::Board => write::board_file(board, &chosen.opened.original.remarks()),
        Target::Json => write::json(board).map_err(Failure::unfinished)?,
        Target::Counted => check_fit(&chosen, Format::Counted).map(|()| write::counted(board))?,
        Target::Matrix => check_fit(&chosen, Format::Matrix).map(|()| write::matrix(board))?,
        Target::Hackerrank => {
            check_fit(&chosen, Format::Hackerrank).map(|()| write::hackerrank(board))?
        }
    };
    args.destination.write(&text, out)
}

fn check_fit(Chosen { board, opened, .. }: &Chosen, format: Format) -> Result<(), Failure> {
    let (losses, form) = (write::losses(board, format), format.name());
    if !losses.is_empty() {
        return Err(Failure::refused(format!(
            "{}: the {form} form cannot hold {}",
            opened.name,
            joined(losses, ", or ")
        )));
    }
    if !write::keeps_columns(board, format) {
        tell(&format!(
            "note: the {form} form does not keep the {} columns; the answer is the same",
            board.rules().columns()
        ));
    }
    Ok(())
}

fn picture(
    Chosen { board, opened, .. }: &Chosen,
    with_route: bool,
    draw: fn(&Handout<'_>) -> String,
) -> Result<String, Failure> {
    let answer = with_route.then(|| Answer::find(board));
    let scene = Scene::new(
        board,
        answer.as_ref().map_or(Subject::Nothing, Subject::Route),
    );
    let handout = Handout::new(scene, opened.path.as_deref()).map_err(Failure::refused)?;
    Ok(draw(&handout))
}
