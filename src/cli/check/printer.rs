//! Prints each program's result as soon as it is known: as a report, a table's row, CSV or JSON.

use std::io::{self, Write};
use std::path::Path;

use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::json::CheckJson;
use super::outcome::{CheckResult, Outcome};
use super::submissions::HandIn;
use super::{Args, open, story};
use crate::check::runner::{Submission, can_be_built};
use crate::cli::{Failure, output};
use crate::exercise::Part;
use crate::words::{joined, printable};

const CSV_HEADER: [&str; 7] = [
    "program", "verdict", "judge", "boards", "failed", "mistakes", "why",
];

#[derive(Clone, Copy)]
enum OutputForm {
    Report,
    Table {
        name_width: usize,
    },
    /// Each of these parts has a column.
    Csv {
        parts: &'static [Part],
    },
    Json,
}

pub struct Printer<'a, W> {
    args: &'a Args,
    form: OutputForm,
    out: &'a mut W,
    has_lost_its_reader: bool,
}

impl<'a, W: Write> Printer<'a, W> {
    /// Prints the heading, if the form has one.
    pub fn start(args: &'a Args, submissions: &[HandIn], out: &'a mut W) -> Result<Self, Failure> {
        let widths = submissions
            .iter()
            .flat_map(HandIn::names)
            .map(|name| printable(&name).width());
        let name_width = widths.fold("Program".len(), usize::max);
        let form = if args.json {
            OutputForm::Json
        } else if args.csv {
            let has_exercises = submissions.iter().any(HandIn::has_an_exercise);
            let parts = if has_exercises { Part::VARIANTS } else { &[] };
            OutputForm::Csv { parts }
        } else if submissions.len() > 1 {
            OutputForm::Table { name_width }
        } else {
            OutputForm::Report
        };
        let mut printer = Self {
            args,
            form,
            out,
            has_lost_its_reader: false,
        };
        match form {
            OutputForm::Table { .. } => {
                let heading = ["Program", "Verdict", "Judge", "Failed", "Why"];
                printer.send(table_line(heading, name_width).as_bytes())?;
            }
            // Without a byte order mark, Excel garbles any name that is not ASCII.
            OutputForm::Csv { parts } => {
                let names = parts.iter().map(|part| part.name());
                let heading = csv_line(CSV_HEADER.into_iter().chain(names))?;
                printer.send(&["\u{feff}".as_bytes(), &heading].concat())?
            }
            OutputForm::Report | OutputForm::Json => {}
        }
        Ok(printer)
    }

    pub fn print(&mut self, outcome: &Outcome) -> Result<(), Failure> {
        let mut text = Vec::new();
        match self.form {
            OutputForm::Report => output::lines(&mut text, full_report(outcome, self.args))?,
            OutputForm::Table { name_width } => text = table_row(outcome, name_width).into(),
            OutputForm::Csv { parts } => text = csv_row(outcome, parts)?,
            OutputForm::Json => output::json(&mut text, &CheckJson::new(outcome))?,
        }
        self.send(&text)
    }

    /// Whether the output is a pipe that has been closed, as by `head`.
    pub fn has_lost_its_reader(&self) -> bool {
        self.has_lost_its_reader
    }

    fn send(&mut self, text: &[u8]) -> Result<(), Failure> {
        match self.out.write_all(text).and_then(|()| self.out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.has_lost_its_reader = true;
                Ok(())
            }
            result => Ok(result?),
        }
    }
}

fn full_report(outcome: &Outcome, args: &Args) -> Vec<String> {
    let mut lines = story::lines(outcome, |name| &name.path);
    let Some(submission) = &outcome.submission else {
        return lines;
    };
    match &outcome.result {
        CheckResult::NotJudged(_) => lines.extend(source_file_in(submission).map(|file| {
            let file = printable(&file.to_string_lossy());
            format!("A command is never called as a function. For that, give {file} alone, with no `--`.")
        })),
        CheckResult::Exercise(_) => {
            lines.push(String::new());
            lines.push("To watch your search on the board, again each time that you save:".to_owned());
            lines.push(open::command(args, submission));
        }
        CheckResult::Judged(_, findings) => {
            if findings.smallest.is_some() && !findings.is_always_the_same && !args.open {
                lines.push(String::new());
                lines.push("To see this board in the explorer:".to_owned());
                lines.push(open::command(args, submission));
            }
        }
    }
    lines
}

/// The `solution.js` of `-- node solution.js`.
fn source_file_in(submission: &Submission) -> Option<&Path> {
    let Submission::Command(words) = submission else {
        return None;
    };
    let mut paths = words.iter().map(Path::new);
    paths.find(|path| path.is_file() && can_be_built(path))
}

fn table_row(outcome: &Outcome, name_width: usize) -> String {
    let (name, result) = (&*printable(&outcome.name.path), &outcome.result);
    let (judge, failed) = match result.tally() {
        Some(tally) => (tally.judge, format!("{}/{}", tally.failed, tally.boards)),
        None => ("-", "-".to_owned()),
    };
    let parts = result.parts().into_iter();
    let mut why = joined(
        parts.map(|(part, verdict)| format!("{part} {verdict}")),
        ", ",
    );
    if why.is_empty() {
        why = outcome.why();
    } else if !result.has_passed() || !outcome.rivals.is_empty() {
        why += &format!("; {}", outcome.why());
    }
    let cells = [name, result.verdict(), judge, &failed, &why];
    table_line(cells, name_width)
}

fn table_line([name, verdict, judge, failed, why]: [&str; 5], name_width: usize) -> String {
    let padding = " ".repeat(name_width - name.width());
    format!("{name}{padding}  {verdict:<13}  {judge:<13}  {failed:>7}  {why}\n")
}

fn csv_row(outcome: &Outcome, parts: &[Part]) -> io::Result<Vec<u8>> {
    let (name, result) = (&*printable(&outcome.name.path), &outcome.result);
    let [judge, boards, failed, mistakes] = match result.tally() {
        Some(tally) => [
            tally.judge.to_owned(),
            tally.boards.to_string(),
            tally.failed.to_string(),
            joined(tally.mistakes, " "),
        ],
        None => Default::default(),
    };
    let (verdict, why) = (result.verdict(), outcome.why());
    let cells = [name, verdict, &judge, &boards, &failed, &mistakes, &why];
    let verdicts = result.parts();
    let verdict_of = |part: &Part| {
        let found = verdicts.iter().find(|(name, _)| *name == part.name());
        found.map_or("", |&(_, verdict)| verdict)
    };
    csv_line(cells.into_iter().chain(parts.iter().map(verdict_of)))
}

fn csv_line<'a>(cells: impl Iterator<Item = &'a str>) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.map(never_a_formula))?;
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet takes a cell as text if it starts with an apostrophe.
fn never_a_formula(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
