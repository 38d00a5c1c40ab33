//! `check`: runs students' programs, and finds the smallest board that each gets wrong.

mod files;
mod json;
mod open;
mod printer;
mod submissions;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use printer::Printer;
use submissions::HandIn;

use super::{Failure, explore, output};
use crate::board::Board;
use crate::check::report::verdict_name;
use crate::check::runner::{BuildError, SignalWatch, Submission, why_unconfined};
use crate::check::{self, Candidate, Findings, Judge, Reply, Settings, Verdict, errors};
use crate::words::printable;

const DEFAULT_SEED: u64 = 1;
/// In seconds.
const DEFAULT_TIMEOUT: f64 = 2.0;

/// Run a program on many boards, and show the smallest one that it gets wrong
///
/// On Linux and macOS a file's program can write only in a scratch folder, and has no network.
/// A command after `--` runs with your own rights.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui check solution.py
  snl-tui check class/*.py
  snl-tui check --csv submissions > marks.csv
  snl-tui check --judge baekjoon -- ./a.out
  snl-tui check --judge counted --write-tests tests")]
pub struct Args {
    /// Files in Python, C++, Java, JavaScript, C or Rust, or a class's folder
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
    /// Run the programs with your own rights. A class needs this where they cannot be confined
    #[arg(long)]
    unconfined: bool,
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

/// One student's row.
struct Outcome {
    /// The file that was checked or, if there was none, what was handed in.
    name: String,
    submission: Option<Submission>,
    /// The student's other files that fit a judge too.
    rivals: Vec<String>,
    result: CheckResult,
}

fn verdict_of(result: &CheckResult) -> &'static str {
    match result {
        Ok(checked) => verdict_name(checked.findings.verdict()),
        Err(_) => "did-not-build",
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let submissions = submissions::gather(&args.files, &args.command)?;
    refuse_bad_usage(args, submissions.len())?;
    let settings = Settings {
        judge: args.judge,
        timeout: Duration::from_secs_f64(args.timeout),
        is_confined: must_confine(args, why_unconfined())?,
    };
    if let Some(folder) = &args.write_tests {
        files::write_tests(folder, args)?;
    }
    let signals = SignalWatch::start().map_err(Failure::unfinished)?;

    let mut printer = Printer::start(args, &submissions, out)?;
    let mut suites = HashMap::new();
    let mut have_all_passed = true;
    let mut result_to_open = None;
    for submission in &submissions {
        let outcome = check_student(submission, settings, args.seed, &mut suites);
        have_all_passed &= verdict_of(&outcome.result) == verdict_name(Verdict::Passed);
        printer.print(&outcome)?;
        let result = outcome.result;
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

/// Other people's programs never run unconfined unless the user says so.
fn must_confine(args: &Args, why_not: Option<&str>) -> Result<bool, Failure> {
    let Some(why_not) = why_not.filter(|_| !args.unconfined && !args.files.is_empty()) else {
        return Ok(!args.unconfined);
    };
    if args.files.len() > 1 || args.files.iter().any(|path| path.is_dir()) {
        return Err(Failure::refused(format!(
            "{why_not}, so any of these programs could change your files or use the network; \
             if you trust them all, or this is a spare machine, add --unconfined"
        )));
    }
    output::tell(&format!(
        "note: {why_not}, so this one runs with your rights"
    ));
    Ok(false)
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

/// Of a student's files, the one that fits a judge best is checked.
fn check_student(
    hand_in: &HandIn,
    settings: Settings,
    seed: u64,
    suites: &mut HashMap<Judge, Vec<Board>>,
) -> Outcome {
    let programs = hand_in.programs.as_deref().unwrap_or_default();
    let mut tried: Vec<_> = programs
        .iter()
        .map(|it| (it, Candidate::find(it, settings)))
        .collect();
    // Of files that fit no judge, one that went wrong says more than a helper that does nothing.
    tried.sort_by_key(|(_, found)| match found {
        Ok(candidate) => (0, Some(Reverse(candidate.confidence))),
        Err(BuildError::NoAnswer(_) | BuildError::Failed(_)) => (1, None),
        Err(BuildError::NotChecked(_)) => (2, None),
    });
    let mut tried = tried.into_iter();
    let Some((submission, found)) = tried.next() else {
        let why = hand_in.programs.clone().err().unwrap_or_default();
        return Outcome {
            name: hand_in.name.clone(),
            submission: None,
            rivals: Vec::new(),
            result: Err(BuildError::NotChecked(why)),
        };
    };
    let name = hand_in.name_of(submission);
    let result = found.map(|candidate| check_program(candidate, &name, seed, suites));
    let rivals = tried.filter(|(_, found)| found.is_ok());
    Outcome {
        name,
        submission: Some(submission.clone()),
        rivals: rivals.map(|(rival, _)| hand_in.name_of(rival)).collect(),
        result: unless_a_library_is_missing(result),
    }
}

/// A program that needs what this machine lacks may well be right.
fn unless_a_library_is_missing(result: CheckResult) -> CheckResult {
    let smallest = result
        .as_ref()
        .ok()
        .and_then(|it| it.findings.smallest.as_ref());
    let message = match (&result, smallest.map(|trial| &trial.reply)) {
        (Err(BuildError::Failed(message)), _) | (_, Some(Reply::Crashed(message))) => message,
        _ => return result,
    };
    match errors::missing_library(message) {
        Some(library) => Err(BuildError::NotChecked(format!(
            "It was not checked: it needs `{library}`, which is not here.\n{message}"
        ))),
        None => result,
    }
}

/// `suites` keeps each judge's boards for the rest of the class.
fn check_program(
    candidate: Candidate,
    name: &str,
    seed: u64,
    suites: &mut HashMap<Judge, Vec<Board>>,
) -> Checked {
    let judge = candidate.contract.judge;
    let suite = suites
        .entry(judge)
        .or_insert_with(|| check::suite(judge, seed));
    let mut boards = suite.clone();
    boards.retain(|board| board.squares() <= candidate.most_squares);

    // The bar draws itself only if standard error is a terminal.
    let bar = ProgressBar::new(0).with_prefix(printable(name));
    if let Ok(style) = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} runs") {
        bar.set_style(style);
    }
    let findings = check::check(candidate.contract, &boards, seed, &mut |batches| {
        bar.inc_length(batches.len() as u64);
        candidate.run(batches, &|| bar.inc(1))
    });
    bar.finish_and_clear();
    Checked {
        candidate,
        findings,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn with_no_confinement_a_class_needs_the_flag() {
        let decide = |line: &str, why_not| {
            let args = Command::parse_from(line.split(' ')).args;
            must_confine(&args, why_not).map_err(|failure| format!("{failure:?}"))
        };
        for class in ["check a.py b.py", "check src"] {
            assert_eq!(decide(class, None), Ok(true));
            let refusal = decide(class, Some("there is no sandbox")).unwrap_err();
            assert!(refusal.contains("there is no sandbox") && refusal.contains("--unconfined"));
            assert_eq!(
                decide(&format!("{class} --unconfined"), Some("none")),
                Ok(false)
            );
        }
        assert_eq!(decide("check a.py", Some("none")), Ok(false));
    }
}
