//! `worksheet`: a page of homework for each student, and a key for each page.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;

use super::Failure;
use super::input::ReadArgs;
use super::new::{self, Difficulty};
use super::output::{Destination, note_missing_characters, progress, tell};
use crate::analysis::generate::{BoardSet, has_short_cut, random_seed};
use crate::board::{Board, Rules};
use crate::formats::native::write;
use crate::picture;
use crate::picture::file::{self, Medium};
use crate::picture::svg::worksheet::{MAX_SIDE, Topic, Worksheet};
use crate::search::CostRule;
use crate::store::ending::{self, Ending};
use crate::store::save;
use crate::words::counted;

/// Make homework to print: a different board for each student, and the keys
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui worksheet --count 30 --seed 1 -o sheets.pdf --key keys.pdf
  snl-tui worksheet --needs-snake -o harder.pdf
  snl-tui worksheet --variant dijkstra --cost pips -o costs.pdf --key costs-key.pdf
  snl-tui worksheet layers --title Homework -o own.pdf --key own-key.pdf")]
#[command(mut_group("ReadArgs", |group| group.requires("board")))]
#[command(mut_arg("throws", |arg| arg.help("Make every answer exactly K [default: the answers differ]")))]
pub struct Args {
    /// Use this board, and no random ones: a file, `-`, or a built-in board's name
    #[arg(value_name = "BOARD", conflicts_with_all = ["count", "grid", "seed", "Difficulty"])]
    board: Option<PathBuf>,
    /// How many sheets, each with its own board
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=500))]
    count: u16,
    /// The search that the sheets ask for
    #[arg(long, value_name = "NAME", default_value = "bfs")]
    variant: SheetSearch,
    /// What a throw costs in Dijkstra's search [default: pips]
    #[arg(long, value_name = "RULE")]
    cost: Option<CostRule>,
    /// Columns and rows [default: 6x6, or 8x8 with --needs-snake]
    #[arg(long, value_name = "CxR", value_parser = new::grid)]
    grid: Option<Rules>,
    #[command(flatten)]
    difficulty: Difficulty,
    /// The same seed gives the same sheets [default: a random one, given in a note]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The heading of each page [default: Snakes and Ladders]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Write the answer keys to this PDF
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SheetSearch {
    /// Breadth-first search, for the fewest throws
    Bfs,
    /// Dijkstra's algorithm, for the cheapest route
    Dijkstra,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    args.check_files()?;
    let topic = args.topic()?;
    let worksheets = match &args.board {
        Some(path) => vec![args.with_own_board(path, topic)?],
        None => args.with_random_boards(topic)?,
    };
    if let Some(title) = &args.title {
        note_missing_characters(title);
    }

    let pages = progress::counting("Drawing sheet", worksheets.iter());
    let sheets = file::pdf(pages.map(Worksheet::sheet), Medium::Paper)?;
    let Some(key_path) = &args.key else {
        return args.destination.write(sheets, out);
    };
    let pages = progress::counting("Drawing key", worksheets.iter());
    let keys = file::pdf(pages.map(Worksheet::key), Medium::Paper)?;
    args.destination.write_with(&sheets, (key_path, &keys), out)
}

impl Args {
    /// Refuses bad names before any slow work.
    fn check_files(&self) -> Result<(), Failure> {
        self.destination.refuse_terminal("pdf")?;
        let (sheets, keys) = (self.destination.file(), self.key.as_deref());
        for path in sheets.into_iter().chain(keys) {
            ending::choose(path, &[(Ending::Pdf, ())])?;
            self.destination.refuse_to_replace(path)?;
        }
        let also_takes_sheets = |keys| match sheets {
            Some(sheets) => save::is_same_file(sheets, keys),
            None => save::is_standard_output(keys),
        };
        if keys.is_some_and(also_takes_sheets) {
            return Err(Failure::refused(
                "the sheets and the keys would go to the same file; give --key another",
            ));
        }
        Ok(())
    }

    /// A file's name stays off the page, since one such as `snake-helps` gives a hint.
    fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| picture::title(None))
    }

    fn topic(&self) -> Result<Topic, Failure> {
        match (self.variant, self.cost) {
            (SheetSearch::Bfs, None | Some(CostRule::Throws)) => Ok(Topic::Bfs),
            (SheetSearch::Bfs, Some(_)) => Err(Failure::refused(
                "BFS counts only throws, so --cost goes with --variant dijkstra",
            )),
            (SheetSearch::Dijkstra, cost) => Ok(Topic::Dijkstra(cost.unwrap_or(CostRule::Pips))),
        }
    }

    fn with_own_board(&self, path: &Path, topic: Topic) -> Result<Worksheet, Failure> {
        let chosen = self.read.one_board(path)?;
        check_size(chosen.board.rules())?;
        Ok(Worksheet {
            set: set_code("", topic, &chosen.board),
            board: chosen.board,
            topic,
            title: self.title(),
            number: 1,
            origin: format!("Board: {}", chosen.opened.name),
        })
    }

    fn grid(&self) -> Result<Rules, Failure> {
        // On 6×6, every route that needs a snake takes 3 throws, so the answers could not differ.
        let side = if self.difficulty.needs_snake { 8 } else { 6 };
        let usual = Rules::grid(side, side).map_err(Failure::refused)?;
        Ok(self.grid.unwrap_or(usual))
    }

    fn with_random_boards(&self, topic: Topic) -> Result<Vec<Worksheet>, Failure> {
        let grid = self.grid()?;
        check_size(grid)?;
        let seed = self.seed.unwrap_or_else(random_seed);
        let requirements = self.difficulty.requirements(grid, seed);
        let flags = requirements.command();
        let mut set = BoardSet::new(requirements, topic.costs())?;
        for _ in progress::counting("Making board", 0..self.count) {
            set.add_board()?;
        }
        let boards = set.into_boards();
        if self.seed.is_none() {
            tell(&format!("note: --seed {seed} makes this set again"));
        }

        let code = set_code(&flags, topic, &boards[0].board);
        let worksheets = (1..).zip(boards).map(|(number, made)| Worksheet {
            board: made.board,
            topic,
            title: self.title(),
            set: code.clone(),
            number,
            origin: made.requirements.command(),
        });
        let worksheets: Vec<Worksheet> = worksheets.collect();
        note_short_cuts(&worksheets);
        Ok(worksheets)
    }
}

/// Four characters that tell one set from another. They are a checksum, so that a sheet does not
/// show its seed. The count is left out of it, since more sheets belong to the same set.
fn set_code(flags: &str, topic: Topic, first_board: &Board) -> String {
    /// With no vowels there are no words, and no two of these look alike.
    const CHARACTERS: &[u8; 16] = b"3479CDFHJKMNPRTX";
    let search = match topic {
        Topic::Bfs => "bfs",
        Topic::Dijkstra(costs) => costs.name(),
    };
    let summary = format!("{flags} {search} {}", write::json(first_board));
    let bytes = crc32fast::hash(summary.as_bytes()).to_le_bytes();
    let character = |byte: u8| char::from(CHARACTERS[usize::from(byte % 16)]);
    bytes.into_iter().map(character).collect()
}

/// Some flags allow only boards that a student can solve without the search.
fn note_short_cuts(worksheets: &[Worksheet]) {
    let is_easy = |sheet: &&Worksheet| has_short_cut(&sheet.board, sheet.topic.costs());
    let easy = worksheets.iter().filter(is_easy).count();
    if easy > 0 {
        tell(&format!(
            "note: with these flags, {} can be solved without the search; a larger grid, more \
             ladders or another --throws prevents that",
            counted(easy, "sheet")
        ));
    }
}

fn check_size(rules: Rules) -> Result<(), Failure> {
    let (columns, rows) = (rules.columns(), rules.rows());
    if columns.max(rows) > MAX_SIDE {
        return Err(Failure::refused(format!(
            "this board is {columns}×{rows}, and a worksheet has room for \
             {MAX_SIDE}×{MAX_SIDE}; `export` prints a larger board alone"
        )));
    }
    Ok(())
}
