//! `worksheet`: a page of homework for each student, and a key for each page.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;

use super::Failure;
use super::input::ReadArgs;
use super::new::{self, Difficulty};
use super::output::{Destination, note_missing_characters, progress, tell};
use crate::analysis::generate::{Requirements, random_seed};
use crate::board::Rules;
use crate::picture;
use crate::picture::file::{self, Medium};
use crate::picture::svg::worksheet::{MAX_SIDE, Worksheet};
use crate::store::ending::{self, Ending};
use crate::store::save;

/// Make homework to print: a different board for each student, and the keys
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui worksheet --count 30 --seed 1 -o sheets.pdf --key keys.pdf
  snl-tui worksheet --grid 8x8 --throws 5 --needs-snake -o harder.pdf
  snl-tui worksheet layers --title Homework -o own.pdf --key own-key.pdf")]
#[command(mut_group("ReadArgs", |group| group.requires("board")))]
#[command(mut_arg("throws", |arg| arg.help("Make every answer exactly K [default: what suits the other flags]")))]
pub struct Args {
    /// Use this board, and no random ones: a file, `-`, or a built-in board's name
    #[arg(value_name = "BOARD", conflicts_with_all = ["count", "grid", "seed", "Difficulty"])]
    board: Option<PathBuf>,
    /// How many sheets, each with its own board
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=500))]
    count: u16,
    /// Columns and rows
    #[arg(long, value_name = "CxR", default_value = "6x6", value_parser = new::grid)]
    grid: Rules,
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

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    args.check_files()?;
    let worksheets = match &args.board {
        Some(path) => vec![args.with_own_board(path)?],
        None => args.with_random_boards()?,
    };
    note_missing_characters(&args.title());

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

    fn with_own_board(&self, path: &Path) -> Result<Worksheet, Failure> {
        let chosen = self.read.one_board(path)?;
        check_size(chosen.board.rules())?;
        Ok(Worksheet {
            board: chosen.board,
            title: self.title(),
            number: 1,
            origin: format!("Board: {}", chosen.opened.name),
        })
    }

    fn with_random_boards(&self) -> Result<Vec<Worksheet>, Failure> {
        check_size(self.grid)?;
        let seed = self.seed.unwrap_or_else(random_seed);
        let requirements = Requirements {
            one_route: true,
            ..self.difficulty.requirements(self.grid, seed)
        };
        let set = requirements.make_set(self.count.into())?;
        if self.seed.is_none() {
            tell(&format!("note: --seed {seed} makes this set again"));
        }
        let worksheets = (1..).zip(set).map(|(number, made)| Worksheet {
            board: made.board,
            title: self.title(),
            number,
            origin: made.requirements.command(),
        });
        Ok(worksheets.collect())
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
