//! The arguments that say which board to read, and how.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::Failure;
use super::output::tell;
use crate::board::Board;
use crate::formats::import::Opened;
use crate::formats::native::{Format, Options};
use crate::store;
use crate::words::counted;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// Read the input in this format, instead of detecting it
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
    /// Use this many squares, whatever the file says
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=10_000_000))]
    squares: Option<u32>,
    /// Start on square 1, or off the board on 0
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u32).range(0..=1))]
    start: Option<u32>,
    /// Use a die with this many faces
    #[arg(long, value_name = "FACES", value_parser = value_parser!(u32).range(1..=100))]
    die: Option<u32>,
    /// Pick one of several boards in the file, from 1
    #[arg(long = "board", value_name = "K", value_parser = value_parser!(u32).range(1..))]
    pick: Option<u32>,
}

impl ReadArgs {
    pub fn open(&self, board: &Path) -> Result<Opened, Failure> {
        let Self {
            format,
            squares,
            start,
            die,
            ..
        } = *self;
        store::open(
            board,
            &Options {
                format,
                squares,
                start,
                die,
            },
        )
        .map_err(|error| Failure::Refused(error.report()))
    }

    /// Reads the file's only board, or the one that `--board` asks for.
    pub fn one_board(&self, path: &Path) -> Result<Chosen, Failure> {
        let opened = self.open(path)?;
        let index = match (self.picked(&opened)?, opened.file.len()) {
            (Some(index), _) => index,
            (None, 1) => 0,
            (None, boards) => {
                return Err(Failure::refused(format!(
                    "{} holds {boards} boards; pick one with --board K",
                    opened.name
                )));
            }
        };
        Ok(Chosen {
            board: take_board(&opened, index),
            is_matrix: opened.file.format(index) == Format::Matrix,
            own_output: opened.file.own_output(index),
            opened,
        })
    }

    /// The index that `--board` asks for.
    pub fn picked(&self, opened: &Opened) -> Result<Option<usize>, Failure> {
        match self.pick.map(|number| number as usize) {
            Some(number) if number > opened.file.len() => {
                let holds = counted(opened.file.len(), "board");
                Err(Failure::refused(format!(
                    "{}: there is no board {number}; it holds {holds}",
                    opened.name
                )))
            }
            number => Ok(number.map(|number| number - 1)),
        }
    }
}

/// Builds one board of a file, and prints its notes.
pub fn take_board(opened: &Opened, index: usize) -> Board {
    let which = if opened.file.len() > 1 {
        format!("board {}: ", index + 1)
    } else {
        String::new()
    };
    for note in opened.file.notes(index) {
        tell(&format!("note: {}: {which}{note}", opened.name));
    }
    opened.file.board(index)
}

#[derive(clap::Args)]
pub struct OneBoard {
    /// A file, `-` for standard input, or a built-in board's name
    #[arg(value_name = "BOARD")]
    path: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
}

pub struct Chosen {
    pub board: Board,
    pub is_matrix: bool,
    /// What the user's program printed, if the input is a judge's report on a run.
    pub own_output: Option<i64>,
    pub opened: Opened,
}

impl OneBoard {
    pub fn read(&self) -> Result<Chosen, Failure> {
        self.read.one_board(&self.path)
    }
}
