//! `export`: a board in another form, or as a picture.

use std::io::Write;
use std::sync::Arc;

use super::Failure;
use super::input::{Chosen, OneBoard};
use super::output::{Destination, tell};
use crate::board::Board;
use crate::check::Judge;
use crate::formats::native::{Format, write};
use crate::lesson::{Player, Recording};
use crate::picture::scene::{Scene, Subject};
use crate::picture::{self, Handout};
use crate::search::{Answer, Variant};
use crate::words::{counted, joined};

/// Write a board in another form, or as a picture
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui export classic --to matrix --start 1
  snl-tui export homework-1.txt --to svg -o sheet.svg
  snl-tui export homework-1.txt --to svg --route -o key.svg
  snl-tui export layers --to svg --step 3 -o slide.svg
  snl-tui export layers --to dot | dot -Tpng -o graph.png")]
pub struct Args {
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Target,
    /// Mark and list the shortest route: an answer key (text and svg only)
    #[arg(long)]
    route: bool,
    /// Draw BFS and its queue after K dequeues, where 0 is the start (svg only)
    #[arg(long, value_name = "K", conflicts_with = "route")]
    step: Option<usize>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    board: OneBoard,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// Our own file
    Board,
    /// N, k, then k pairs
    Counted,
    /// LeetCode 909's n×n matrix
    Matrix,
    /// HackerRank's test input, for 100 squares
    Hackerrank,
    /// Baekjoon's test input, for 100 squares
    Baekjoon,
    /// One JSON object
    Json,
    /// A picture in plain text
    Text,
    /// A picture to print
    Svg,
    /// The graph for Graphviz, with its layers, tree and route
    Dot,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    if args.step.is_some() && args.to != Target::Svg {
        return Err(Failure::refused("--step goes with --to svg"));
    }
    let chosen = args.board.read()?;
    let board = &chosen.board;
    let text = match args.to {
        Target::Text => picture(&chosen, args.route, picture::text::draw)?,
        Target::Svg => match args.step {
            Some(dequeues) => slide(&chosen, dequeues)?,
            None => picture(&chosen, args.route, picture::svg::draw)?,
        },
        _ if args.route => return Err(Failure::refused("--route goes with --to text or --to svg")),
        Target::Dot => {
            picture::dot_graph(board, chosen.opened.path.as_deref()).map_err(Failure::refused)?
        }
        Target::Board => write::board_file(board, &chosen.opened.original.remarks()),
        Target::Json => write::json(board),
        Target::Counted => for_judge(&chosen, Format::Counted, Judge::Counted, write::counted)?,
        Target::Matrix => for_judge(&chosen, Format::Matrix, Judge::Leetcode, write::matrix)?,
        Target::Hackerrank => for_judge(
            &chosen,
            Format::Hackerrank,
            Judge::Hackerrank,
            write::hackerrank,
        )?,
        Target::Baekjoon => for_judge(&chosen, Format::Baekjoon, Judge::Baekjoon, write::baekjoon)?,
    };
    args.destination.write(&text, out)
}

/// A board that breaks the judge's own rules is written all the same, with a note.
fn for_judge(
    chosen: &Chosen,
    format: Format,
    judge: Judge,
    write: fn(&Board) -> String,
) -> Result<String, Failure> {
    check_fit(chosen, format)?;
    let broken = judge.broken_rules(&chosen.board);
    if !broken.is_empty() {
        tell(&format!(
            "note: this board breaks the rules of `{}`, where {}; a right program may get it wrong",
            judge.name(),
            joined(broken, ", and ")
        ));
    }
    Ok(write(&chosen.board))
}

fn check_fit(Chosen { board, opened, .. }: &Chosen, format: Format) -> Result<(), Failure> {
    let (losses, form) = (write::losses(board, format), format);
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

fn slide(Chosen { board, opened, .. }: &Chosen, dequeues: usize) -> Result<String, Failure> {
    // A board that is too large to draw is refused before it is searched.
    picture::check_size(board).map_err(Failure::refused)?;
    let recording = Recording::of(board, Variant::Bfs);
    let largest = recording.visit_count();
    if dequeues > largest {
        return Err(Failure::refused(format!(
            "{}: the search ends after {}, so the largest --step is {largest}",
            opened.name,
            counted(largest, "dequeue")
        )));
    }
    let mut player = Player::new(Arc::new(recording));
    player.go_past_visits(dequeues);
    picture::svg_slide(&player, dequeues, opened.path.as_deref()).map_err(Failure::refused)
}
