//! `check`: runs students' programs, and finds the smallest board that each gets wrong.

mod canvas;
mod consent;
mod feedback;
mod files;
mod json;
mod marker;
pub(super) mod open;
mod outcome;
mod printer;
mod story;
mod submissions;

use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use marker::Marker;
use printer::Printer;

use super::{Failure, exercise, explore, output};
use crate::check::runner::SignalWatch;
use crate::check::{Judge, Settings};

const DEFAULT_SEED: u64 = 1;
/// In seconds.
const DEFAULT_TIMEOUT: f64 = 2.0;

/// Run a program on many boards, and show the smallest one that it gets wrong
///
/// On Linux and macOS a file's program is confined: it gets only the student's own files, and no
/// network. A command after `--` runs with your own rights.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui check solution.py
  snl-tui check class/*.py
  snl-tui check --csv --feedback reports submissions > marks.csv
  snl-tui check --judge baekjoon -- ./a.out
  snl-tui check --judge counted --write-tests tests")]
pub struct Args {
    /// Files in Python, C++, Java, JavaScript, C or Rust, or a class's folder
    ///
    /// Each is an exercise, has a judge's function, or is a whole program.
    #[arg(value_name = "FILE", conflicts_with = "command", required_unless_present_any = ["command", "write_tests"])]
    files: Vec<PathBuf>,
    /// Any command that reads a board on standard input and prints a number
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Whose form of input and whose rules the boards follow [default: the one that fits the program]
    #[arg(long)]
    judge: Option<Judge>,
    /// The same seed gives the same boards
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How much CPU time the program may use on one board
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT, value_parser = seconds)]
    timeout: f64,
    /// Run the programs with your own rights. Any file needs this where it cannot be confined
    #[arg(long)]
    unconfined: bool,
    /// Print one JSON object a program
    #[arg(long)]
    json: bool,
    /// Print one row a program, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Open the smallest failing board in the explorer, or watch an exercise
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    open: bool,
    /// Save the smallest failing board, for the explorer
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each student's full report to a text file in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "open")]
    feedback: Option<PathBuf>,
    /// Write the boards to this folder as 001.in, 001.out and so on, for an autograder
    #[arg(long, value_name = "DIR")]
    write_tests: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten, next_help_heading = "With --open")]
    look: explore::Look,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(seconds),
        _ => Err("give a number of seconds from 0.001 to 3600"),
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let class = submissions::gather(&args.files, &args.command, args.feedback.as_deref())?;
    refuse_bad_usage(args, class.len())?;
    let is_confined = consent::must_confine(args)?;
    let feedback_files = match &args.feedback {
        Some(folder) => feedback::prepare(folder, &class, args.force)?,
        None => Vec::new(),
    };
    if let Some(folder) = &args.write_tests {
        files::write_tests(folder, args)?;
    }
    let signals = SignalWatch::start().map_err(Failure::unfinished)?;

    let settings = Settings {
        judge: args.judge,
        timeout: Duration::from_secs_f64(args.timeout),
    };
    let mut marker = Marker::new(settings, args.seed, is_confined);
    if args.open
        && let Some(file) = class.first().and_then(|it| marker.exercise_in(it))
    {
        // The explorer handles signals itself, to rescue unsaved edits.
        drop(signals);
        let options = marker.exercise_options();
        return exercise::watch(file.clone(), is_confined, options, &args.look);
    }
    let mut printer = Printer::start(args, &class, out)?;
    let mut have_all_passed = true;
    let mut result_to_open = None;
    for (index, hand_in) in class.iter().enumerate() {
        let outcome = marker.check(hand_in);
        have_all_passed &= outcome.result.has_passed();
        printer.print(&outcome)?;
        if let Some(path) = feedback_files.get(index) {
            feedback::write(path, &outcome)?;
        }
        if let Some(path) = &args.output {
            files::save_smallest(path, &outcome.result)?;
        }
        if args.open {
            result_to_open = Some(outcome.result);
        }
        // With nobody reading, only the exit code is left to find, and one failure settles that.
        if printer.has_lost_its_reader() && !have_all_passed && feedback_files.is_empty() {
            break;
        }
    }
    drop(signals);
    if let Some(result) = result_to_open {
        open::show_smallest(&result, &args.look)?;
    }
    if have_all_passed {
        Ok(())
    } else {
        Err(Failure::NotPassed)
    }
}

/// This comes before anything slow begins.
fn refuse_bad_usage(args: &Args, programs: usize) -> Result<(), Failure> {
    if let Some(path) = &args.output {
        if programs != 1 {
            return Err(Failure::refused(
                "-o saves one board, so it goes with one program",
            ));
        }
        output::refuse_to_replace(path, args.force)?;
    }
    if args.feedback.is_some() && args.files.is_empty() {
        return Err(Failure::refused(
            "--feedback writes a report for each student, so it goes with files or a folder",
        ));
    }
    if args.open {
        if programs != 1 {
            return Err(Failure::refused(
                "--open shows one board, so it goes with one program",
            ));
        }
        if !std::io::stdout().is_terminal() {
            return Err(Failure::refused(
                "--open needs a terminal; -o FILE saves the board instead",
            ));
        }
    }
    Ok(())
}
