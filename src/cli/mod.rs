//! The command line: arguments, one file a subcommand, and exit codes.

mod check;
mod choices;
mod compare;
mod completions;
mod exercise;
mod explain;
mod explore;
mod export;
mod input;
mod lesson;
mod new;
mod odds;
mod output;
mod slides;
mod solve;
mod trace;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::output::progress;
use crate::picture::TooLarge;
use crate::picture::file::DrawError;
use crate::words::printable;

/// Edit a Snakes and Ladders board and watch breadth-first search find the fewest throws
#[derive(Parser)]
#[command(
    name = "snl-tui",
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100
)]
#[command(after_help = "Examples:
  snl-tui                      Explore the classic board
  snl-tui tiny --hide-answer   Let a class predict first
  snl-tui solve board.txt      Print the fewest throws
  snl-tui check solution.py    Find a board that your program gets wrong")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    explore: explore::Args,
}

/// What `--help` alone prints. It fits a terminal of 80 by 24, and `snl-tui help` has the rest.
const OVERVIEW: &str = "\
Edit a Snakes and Ladders board, and watch BFS find the fewest throws.

  snl-tui                  Explore the classic board; ? lists the keys
  snl-tui BOARD            Open a file, or a built-in board such as tiny
  snl-tui lesson bfs       Learn the search, or teach it
  snl-tui COMMAND --help   Show a command's options, with examples
  snl-tui help             Show the explorer's options, such as --theme

Commands:
{subcommands}";

#[derive(Subcommand)]
enum Command {
    #[command(about = "Play a lesson, or write it as a web page or slides")]
    Lesson(lesson::Args),
    Exercise(exercise::Args),
    #[command(about = "Run a program on many boards, and explain what it gets wrong")]
    Check(check::Args),
    Solve(solve::Args),
    #[command(about = "Print a search as a table, a row for each step")]
    Trace(trace::Args),
    #[command(about = "Show the work that BFS, Dijkstra and brute force each do")]
    Compare(compare::Args),
    #[command(about = "Explain the answer, and which mistakes would give yours")]
    Explain(explain::Args),
    Odds(odds::Args),
    New(new::Args),
    Export(export::Args),
    #[command(about = "Make homework to print, with a board for each student")]
    Worksheet(worksheet::Args),
    /// Print shell completions
    #[command(after_help = "Examples:
  source <(snl-tui completions bash)
  snl-tui completions fish > ~/.config/fish/completions/snl-tui.fish")]
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
}

/// Why a command stopped. Each message is ready to print.
#[derive(Debug)]
enum Failure {
    /// Bad input or usage.
    Refused(String),
    Unfinished(String),
    /// A program that was checked did not pass. The report has said so.
    NotPassed,
    ClosedPipe,
    /// The explorer was ended by this signal.
    Signal(u8),
}

impl Failure {
    fn refused(cause: impl std::fmt::Display) -> Self {
        Self::Refused(format!("error: {cause}"))
    }

    fn unfinished(cause: impl std::fmt::Display) -> Self {
        Self::Unfinished(format!("error: {cause}"))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::unfinished(format!("cannot write the result: {error}")),
        }
    }
}

impl From<TooLarge> for Failure {
    fn from(error: TooLarge) -> Self {
        Self::refused(error)
    }
}

impl From<DrawError> for Failure {
    fn from(error: DrawError) -> Self {
        match error {
            DrawError::TooLarge(error) => error.into(),
            DrawError::Failed(_) => Self::unfinished(error),
        }
    }
}

/// Runs the `snl-tui` program with this process's arguments.
pub fn run() -> ExitCode {
    // On Windows the shell leaves wildcards such as `*.py` to the program.
    let Cli { command, explore } = parse(wild::args_os().collect());
    let result = match command {
        Some(command) => run_command(command),
        None => explore::run(&explore),
    };
    let (code, message) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::NotPassed) => return ExitCode::FAILURE,
        Err(Failure::Signal(signal)) => return ExitCode::from(128 + signal),
        Err(Failure::Unfinished(message)) => (1, message),
        Err(Failure::Refused(message)) => (2, message),
    };
    output::tell(&message);
    ExitCode::from(code)
}

/// A usage error quotes the argument at fault, which may be any file's name. So the error is made
/// again, from arguments that cannot drive the terminal.
fn parse(arguments: Vec<OsString>) -> Cli {
    if matches!(&arguments[..], [_, flag] if flag == "--help" || flag == "-h") {
        let overview = Cli::command().disable_help_subcommand(true);
        // This prints the help, and exits.
        overview
            .help_template(OVERVIEW)
            .get_matches_from(&arguments);
    }
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        let printable = arguments.iter().map(|it| printable(&it.to_string_lossy()));
        match Cli::try_parse_from(printable) {
            Err(safe_error) => safe_error.exit(),
            Ok(_) => clap::Error::new(error.kind()).exit(),
        }
    })
}

fn run_command(command: Command) -> Result<(), Failure> {
    // It is not locked, because `check --open` goes on to run the explorer.
    let out = &mut BufWriter::new(progress::stdout());
    let result = progress::during(|| match command {
        Command::Lesson(args) => lesson::run(&args, out),
        Command::Exercise(args) => exercise::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Trace(args) => trace::run(&args, out),
        Command::Compare(args) => compare::run(&args, out),
        Command::Explain(args) => explain::run(&args, out),
        // It has a progress bar of its own.
        Command::Check(args) => progress::paused(|| check::run(&args, out)),
        Command::Odds(args) => odds::run(&args, out),
        Command::New(args) => new::run(&args, out),
        Command::Export(args) => export::run(&args, out),
        Command::Worksheet(args) => worksheet::run(&args, out),
        Command::Completions { shell } => completions::run(shell, Cli::command(), out),
    });
    let flushed = out.flush();
    result.and(flushed.map_err(Failure::from))
}
