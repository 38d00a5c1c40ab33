//! One student's full report.

use super::outcome::{CheckResult, Name, Outcome};
use crate::check::NoCandidate;
use crate::check::report::{self, Names};
use crate::check::runner::{BuildError, Submission};
use crate::words::{capitalised, printable};

/// `choose` picks the marker's or the student's name for each file.
pub fn lines(outcome: &Outcome, choose: fn(&Name) -> &String) -> Vec<String> {
    let file_name = match &outcome.submission {
        Some(Submission::File(file)) => file.name.file_name().map(|it| it.to_string_lossy()),
        _ => None,
    };
    let names = Names {
        shown: choose(&outcome.name),
        file: file_name.as_deref(),
    };
    let mut lines = match &outcome.result {
        CheckResult::Judged(candidate, findings) => report::lines(names, candidate, findings),
        CheckResult::Exercise(results) => results.report(&printable(names.shown)),
        CheckResult::NotJudged(why) => why_not_judged(names, why),
    };
    let rivals = outcome.about_rivals(choose);
    lines.extend(rivals.map(|words| capitalised(&words) + "."));
    lines
}

fn why_not_judged(names: Names<'_>, why: &NoCandidate) -> Vec<String> {
    let name = printable(names.shown);
    let text = match why {
        NoCandidate::Build(BuildError::Failed(message)) => match report::error_in(names, message) {
            Some(place) => format!("{name} {place}, and did not build.\n{message}"),
            None => format!("{name} did not build.\n{message}"),
        },
        NoCandidate::Build(BuildError::NotChecked(why)) => {
            format!("{name} was not checked, and may be right.\n{why}")
        }
        NoCandidate::Stopped { what_it_did, .. } => format!("{name} {what_it_did}"),
    };
    text.lines().map(printable).collect()
}
