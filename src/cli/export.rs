//! `export`: a board in another form, or as a picture.

use std::io::Write;

use super::Failure;
use super::input::{Chosen, OneBoard};
use super::output::{Destination, note_missing_characters, tell};
use super::slides::{self, Step};
use crate::board::Board;
use crate::check::Judge;
use crate::formats::native::{Format, write};
use crate::picture::file::{FileKind, Medium};
use crate::picture::scene::{Scene, Subject};
use crate::picture::{self, Handout};
use crate::search::{Answer, CostRule, Search, Variant};
use crate::store::ending::{self, Ending};
use crate::words::joined;

/// Write a board in another form, or as a picture
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui export classic --to matrix --start 1
  snl-tui export homework-1.txt -o sheet.pdf
  snl-tui export homework-1.txt --route -o key.pdf
  snl-tui export layers --step 3 -o slide.png
  snl-tui export tiny --step all -o deck.pdf
  snl-tui export tiny --step all -o deck.html
  snl-tui export costs --step all --variant dijkstra --cost pips -o dijkstra.pdf
  snl-tui export layers --to dot | dot -Tpng -o graph.png")]
pub struct Args {
    /// The form to write [default: the one that the ending of -o names]
    #[arg(long, value_name = "FORM")]
    to: Option<Target>,
    /// Mark and list the shortest route: an answer key
    #[arg(long)]
    route: bool,
    /// Draw a slide of the search after K squares are taken out, or a deck of a range or of all
    #[arg(long, value_name = "K|J-K|all", conflicts_with = "route")]
    step: Option<Step>,
    /// The search that the slides show
    #[arg(long, value_name = "NAME", default_value = "bfs", requires = "step")]
    variant: Variant,
    /// What a throw costs on the slides. Only Dijkstra's search is steered by it
    #[arg(long, value_name = "RULE", default_value = "throws", requires = "step")]
    cost: CostRule,
    /// The picture's heading [default: Snakes and Ladders, and the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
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
    /// A picture to edit, or for a web page
    Svg,
    /// A picture for a slide or a document
    Png,
    /// A page to print, or a deck of slides
    Pdf,
    /// A web page that steps through a search; it needs --step
    Html,
    /// The graph for Graphviz, with its layers, tree and route
    Dot,
}

impl Target {
    /// `.txt` is not among these, because it would suit most of the forms.
    const BY_ENDING: [(Ending, Self); 6] = [
        (Ending::Pdf, Self::Pdf),
        (Ending::Png, Self::Png),
        (Ending::Svg, Self::Svg),
        (Ending::Html, Self::Html),
        (Ending::Dot, Self::Dot),
        (Ending::Json, Self::Json),
    ];

    /// The endings that a file in this form may have.
    fn endings(self) -> &'static [Ending] {
        match self {
            Self::Board | Self::Counted | Self::Hackerrank | Self::Baekjoon | Self::Text => {
                &[Ending::Text]
            }
            Self::Matrix | Self::Json => &[Ending::Json, Ending::Text],
            Self::Svg => &[Ending::Svg, Ending::Text],
            Self::Dot => &[Ending::Dot, Ending::Text],
            Self::Html => &[Ending::Html],
            Self::Png => &[Ending::Png],
            Self::Pdf => &[Ending::Pdf],
        }
    }

    /// Whether the vector painter draws it.
    fn is_drawing(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Pdf | Self::Html)
    }
}

impl Args {
    fn target(&self) -> Result<Target, Failure> {
        match (self.to, self.destination.file()) {
            (Some(target), None) => Ok(target),
            (Some(target), Some(path)) => {
                ending::require(path, target.endings())
                    .map_err(|error| Failure::refused(format!("{error}, to go with --to")))?;
                Ok(target)
            }
            (None, Some(path)) => ending::choose(path, &Target::BY_ENDING).map_err(|error| {
                Failure::refused(format!("{error}; for a .txt file, use --to FORM"))
            }),
            (None, None) => Err(Failure::refused(
                "say what to write: use --to FORM, or -o with a name such as board.pdf",
            )),
        }
    }

    fn search(&self) -> Search {
        Search {
            variant: self.variant,
            costs: self.cost,
        }
    }

    fn title(&self, chosen: &Chosen) -> String {
        let usual = || picture::title(chosen.opened.path.as_deref());
        self.title.clone().unwrap_or_else(usual)
    }

    fn check_flags(&self, target: Target) -> Result<(), Failure> {
        if self.step.is_some() && !target.is_drawing() {
            return Err(Failure::refused(
                "--step goes with --to svg, png, pdf or html",
            ));
        }
        if self.step.is_none() && target == Target::Html {
            return Err(Failure::refused(
                "a web page shows the steps of a search; add --step all",
            ));
        }
        if self.step.is_some_and(Step::is_deck) && !matches!(target, Target::Pdf | Target::Html) {
            return Err(Failure::refused(
                "several steps go with --to pdf or html, the forms that have pages",
            ));
        }
        if self.route && !target.is_drawing() && target != Target::Text {
            return Err(Failure::refused(
                "--route goes with --to text, svg, png or pdf",
            ));
        }
        if self.title.is_some() && !target.is_drawing() && target != Target::Text {
            return Err(Failure::refused(
                "--title goes with --to text, svg, png or pdf",
            ));
        }
        match target {
            Target::Png => self.destination.refuse_terminal("png"),
            Target::Pdf => self.destination.refuse_terminal("pdf"),
            _ => Ok(()),
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let target = args.target()?;
    args.check_flags(target)?;
    args.destination.check()?;
    let chosen = &args.board.read()?;
    let board = &chosen.board;
    let contents: Vec<u8> = match target {
        Target::Svg => drawing(args, chosen, FileKind::Svg)?,
        Target::Png => drawing(args, chosen, FileKind::Png)?,
        Target::Pdf => drawing(args, chosen, FileKind::Pdf)?,
        Target::Html => {
            let step = args.step.unwrap_or(Step::All);
            slides::page(chosen, args.search(), step, &args.title(chosen))?.into()
        }
        Target::Text => handout(args, chosen, picture::text::draw)?.into(),
        Target::Dot => picture::dot_graph(board, chosen.opened.path.as_deref())?.into(),
        Target::Board => write::board_file(board, &chosen.opened.original.remarks()).into(),
        Target::Json => write::json(board).into(),
        Target::Counted => for_judge(chosen, Format::Counted, Judge::Counted, write::counted)?,
        Target::Matrix => for_judge(chosen, Format::Matrix, Judge::Leetcode, write::matrix)?,
        Target::Hackerrank => for_judge(
            chosen,
            Format::Hackerrank,
            Judge::Hackerrank,
            write::hackerrank,
        )?,
        Target::Baekjoon => for_judge(chosen, Format::Baekjoon, Judge::Baekjoon, write::baekjoon)?,
    };
    args.destination.write(contents, out)
}

/// A board that breaks the judge's own rules is written all the same, with a note.
fn for_judge(
    chosen: &Chosen,
    format: Format,
    judge: Judge,
    write: fn(&Board) -> String,
) -> Result<Vec<u8>, Failure> {
    check_fit(chosen, format)?;
    let broken = judge.broken_rules(&chosen.board);
    if !broken.is_empty() {
        tell(&format!(
            "note: this board breaks the rules of `{}`, where {}; a right program may get it wrong",
            judge.name(),
            joined(broken, ", and ")
        ));
    }
    Ok(write(&chosen.board).into())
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

fn drawing(args: &Args, chosen: &Chosen, kind: FileKind) -> Result<Vec<u8>, Failure> {
    kind.check_size(chosen.board.rules(), 1)?;
    // An SVG is shown in the viewer's fonts, which may well have what ours lacks.
    if kind != FileKind::Svg {
        note_missing_characters(&args.title(chosen));
    }
    match args.step {
        Some(step) => slides::draw(chosen, args.search(), step, &args.title(chosen), kind),
        None => Ok(kind.encode(handout(args, chosen, picture::svg::draw)?, Medium::Paper)?),
    }
}

fn handout(
    args: &Args,
    chosen: &Chosen,
    draw: fn(&Handout<'_>) -> String,
) -> Result<String, Failure> {
    let board = &chosen.board;
    let answer = args.route.then(|| Answer::find(board));
    let subject = answer.as_ref().map_or(Subject::Nothing, Subject::Route);
    let handout = Handout::new(Scene::new(board, subject), None)?;
    Ok(draw(&handout.titled(&args.title(chosen))))
}
