//! `check`: runs students' programs, and finds the smallest board that each gets wrong.

mod files;
mod json;
mod open;
mod printer;
mod submissions;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use printer::Printer;
use submissions::NamedSubmission;

use super::{Failure, explore, output};
use crate::board::Board;
use crate::check::report::verdict_name;
use crate::check::runner::{BuildError, SignalWatch};
use crate::check::{self, Candidate, Findings, Judge, Verdict};
use crate::words::printable;

const DEFAULT_SEED: u64 = 1;
/// In seconds.
const DEFAULT_TIMEOUT: f64 = 2.0;

/// Run a program on many boards, and show the smallest one that it gets wrong
///
/// The program runs with your rights, in no sandbox. Check only programs that you would run yourself.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui check solution.py
  snl-tui check class/*.py
  snl-tui check --csv submissions > marks.csv
  snl-tui check --judge baekjoon -- ./a.out
  snl-tui check --judge counted --write-tests tests")]
pub struct Args {
    /// Files in Python, C++, Java, JavaScript, C or Rust, or folders of them
    ///
    /// Each has a judge's function, or is a whole program.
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
    /// How long the program may take on one board
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT, value_parser = seconds)]
    timeout: f64,
    /// Print one JSON object a program
    #[arg(long)]
    json: bool,
    /// Print one row a program, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Open the smallest failing board in the explorer
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    open: bool,
    /// Save the smallest failing board, for the explorer
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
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

/// A program that was built and run.
struct Checked {
    candidate: Candidate,
    findings: Findings,
}

type CheckResult = Result<Checked, BuildError>;

fn verdict_of(result: &CheckResult) -> &'static str {
    match result {
        Ok(checked) => verdict_name(checked.findings.verdict()),
        Err(_) => "did-not-build",
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let submissions = submissions::gather(&args.files, &args.command)?;
    refuse_bad_usage(args, submissions.len())?;
    if let Some(folder) = &args.write_tests {
        files::write_tests(folder, args)?;
    }
    let signals = SignalWatch::start().map_err(Failure::unfinished)?;

    let mut printer = Printer::start(args, &submissions, out)?;
    let mut suites = HashMap::new();
    let mut have_all_passed = true;
    let mut result_to_open = None;
    for submission in &submissions {
        let result = check_one(submission, args, &mut suites);
        have_all_passed &= verdict_of(&result) == verdict_name(Verdict::Passed);
        printer.print(submission, &result)?;
        if let Some(path) = &args.output {
            files::save_smallest(path, &result)?;
        }
        if args.open {
            result_to_open = Some(result);
        }
        // With nobody reading, only the exit code is left to find, and one failure settles that.
        if printer.has_lost_its_reader() && !have_all_passed {
            break;
        }
    }
    // The explorer handles signals itself, to rescue unsaved edits.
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

/// `suites` keeps each judge's boards for the rest of the class.
fn check_one(
    named: &NamedSubmission,
    args: &Args,
    suites: &mut HashMap<Judge, Vec<Board>>,
) -> CheckResult {
    let timeout = Duration::from_secs_f64(args.timeout);
    let candidate = Candidate::find(&named.submission, args.judge, timeout)?;
    let judge = candidate.contract.judge;
    let boards = suites
        .entry(judge)
        .or_insert_with(|| check::suite(judge, args.seed));

    // The bar draws itself only if standard error is a terminal.
    let bar = ProgressBar::new(0).with_prefix(printable(&named.name));
    if let Ok(style) = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} runs") {
        bar.set_style(style);
    }
    let findings = check::check(candidate.contract, boards, args.seed, &mut |batches| {
        bar.inc_length(batches.len() as u64);
        candidate.run(batches, &|| bar.inc(1))
    });
    bar.finish_and_clear();
    Ok(Checked {
        candidate,
        findings,
    })
}
