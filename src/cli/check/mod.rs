//! `check`: runs students' programs, and finds the smallest board that each gets wrong.

mod json;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use json::Json;
use unicode_width::UnicodeWidthStr;

use super::Failure;
use super::output::{self, tell};
use crate::board::Board;
use crate::check::report::{brief, lines, verdict_name};
use crate::check::runner::{self, BuildError, Program, Submission};
use crate::check::{self, Findings, Judge, Verdict};
use crate::formats::native::write;
use crate::store;
use crate::words::{counted, joined, printable};

const DID_NOT_BUILD: &str = "did-not-build";

/// Run a program on many boards, and show the smallest one that it gets wrong
///
/// The program runs with your rights, in no sandbox. Check only programs that you would run yourself.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  snl-tui check solution.py
  snl-tui check class/*.py
  snl-tui check --judge baekjoon -- ./a.out
  snl-tui check --judge counted --write-tests tests")]
pub struct Args {
    /// Python, C++ or Java files: a LeetCode `class Solution`, or a whole program
    #[arg(value_name = "FILE", conflicts_with = "command", required_unless_present_any = ["command", "write_tests"])]
    files: Vec<PathBuf>,
    /// Any command that reads a board on standard input and prints a number
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Whose form of input and whose rules the boards follow
    #[arg(long, default_value = "leetcode")]
    judge: Judge,
    /// The same seed gives the same boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How long the program may take on one board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object a program
    #[arg(long)]
    json: bool,
    /// Save the smallest failing board, for the explorer
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the boards to this folder as NN.in and NN.out, for an autograder
    #[arg(long, value_name = "DIR")]
    write_tests: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds from 0.001 to 3600"),
    }
}

type Outcome = Result<Findings, BuildError>;

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let submissions = submissions(args)?;
    let boards = check::suite(args.judge, args.seed);
    if let Some(folder) = &args.write_tests {
        write_tests(folder, &boards, args)?;
    }
    runner::end_children_on_signals().map_err(Failure::unfinished)?;

    let is_table = submissions.len() > 1 && !args.json;
    let width = submissions
        .iter()
        .map(|(name, _)| printable(name).width())
        .fold("Program".len(), usize::max);
    if is_table {
        writeln!(
            out,
            "{:<width$}  {:<13}  {:>7}  Why",
            "Program", "Verdict", "Failed"
        )?;
    }
    let mut have_all_passed = true;
    for (name, submission) in &submissions {
        let outcome = check_one(name, submission, &boards, args);
        have_all_passed &= outcome
            .as_ref()
            .is_ok_and(|findings| findings.verdict() == Verdict::Passed);
        if args.json {
            output::json(out, &Json::new(name, args.judge, &outcome))?;
        } else if is_table {
            writeln!(out, "{}", table_row(&printable(name), width, &outcome))?;
        } else {
            output::lines(out, story(&printable(name), args.judge, &outcome))?;
        }
        // A class takes a while, so each row appears as soon as it is known.
        out.flush()?;
        save_smallest(&outcome, args)?;
    }
    if have_all_passed {
        Ok(())
    } else {
        Err(Failure::NotPassed)
    }
}

/// Each program with its name. Bad usage is refused here, before anything slow begins.
fn submissions(args: &Args) -> Result<Vec<(String, Submission)>, Failure> {
    let mut submissions = Vec::new();
    for file in &args.files {
        if !file.is_file() {
            return Err(Failure::refused(format!(
                "{}: no such file; to run a command, put it after `--`",
                store::shown(file)
            )));
        }
        submissions.push((
            file.to_string_lossy().into_owned(),
            Submission::File(file.clone()),
        ));
    }
    if !args.command.is_empty() {
        let name = joined(args.command.iter().map(|word| word.to_string_lossy()), " ");
        submissions.push((name, Submission::Command(args.command.clone())));
    }
    if let Some(path) = &args.output {
        if submissions.len() != 1 {
            return Err(Failure::refused(
                "-o saves one board, so it goes with one program",
            ));
        }
        output::refuse_to_replace(path, args.force)?;
    }
    Ok(submissions)
}

fn check_one(name: &str, submission: &Submission, boards: &[Board], args: &Args) -> Outcome {
    let program = Program::prepare(submission, args.judge == Judge::Leetcode, args.timeout)?;
    // The bar draws itself only if standard error is a terminal.
    let bar = ProgressBar::new(0).with_prefix(printable(name));
    if let Ok(style) = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} {msg}") {
        bar.set_style(style);
    }
    let findings = check::check(args.judge, boards, &mut |inputs| {
        bar.set_message(if bar.position() == 0 {
            "boards"
        } else {
            "shrinking"
        });
        bar.inc_length(inputs.len() as u64);
        program.run_all(inputs, &|| bar.inc(1))
    });
    bar.finish_and_clear();
    Ok(findings)
}

fn story(name: &str, judge: Judge, outcome: &Outcome) -> Vec<String> {
    match outcome {
        Ok(findings) => lines(name, judge, findings),
        Err(error) => {
            let mut lines = vec![format!("{name} did not build.")];
            lines.extend(error.to_string().lines().map(printable));
            lines
        }
    }
}

fn table_row(name: &str, width: usize, outcome: &Outcome) -> String {
    let (verdict, failed, why) = match outcome {
        Ok(findings) => (
            verdict_name(findings.verdict()),
            format!("{}/{}", findings.failed, findings.boards),
            brief(findings),
        ),
        Err(error) => (
            DID_NOT_BUILD,
            "-".into(),
            printable(error.to_string().lines().next().unwrap_or_default()),
        ),
    };
    let padding = " ".repeat(width - name.width());
    format!("{name}{padding}  {verdict:<13}  {failed:>7}  {why}")
        .trim_end()
        .into()
}

fn save_smallest(outcome: &Outcome, args: &Args) -> Result<(), Failure> {
    let Some(path) = &args.output else {
        return Ok(());
    };
    let Some(smallest) = outcome
        .as_ref()
        .ok()
        .and_then(|findings| findings.smallest.as_ref())
    else {
        tell(&format!(
            "note: no board failed, so {} was not written",
            store::shown(path)
        ));
        return Ok(());
    };
    // A matrix opens as a matrix, so the explorer shows each square's `board[r][c]`.
    let text = match args.judge {
        Judge::Leetcode => write::matrix(&smallest.board),
        _ => write::board_file(&smallest.board, &[]),
    };
    output::write_file(path, &text)
}

fn write_tests(folder: &Path, boards: &[Board], args: &Args) -> Result<(), Failure> {
    let mut files = Vec::new();
    for (number, board) in (1..).zip(boards) {
        files.push((
            folder.join(format!("{number:02}.in")),
            args.judge.input(board),
        ));
        files.push((
            folder.join(format!("{number:02}.out")),
            format!("{}\n", check::right_answer(board)),
        ));
    }
    for (path, _) in &files {
        output::refuse_to_replace(path, args.force)?;
    }
    let shown = store::shown(folder);
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::unfinished(format!("cannot make {shown}: {error}")))?;
    for (path, text) in files {
        output::write_file(&path, &text)?;
    }
    tell(&format!(
        "note: wrote {} to {shown}",
        counted(boards.len(), "test")
    ));
    Ok(())
}
