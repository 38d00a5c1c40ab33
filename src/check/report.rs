//! What `check` found, in words for the student or the teacher.

use crate::board::Board;
use crate::check::{Findings, Judge, Reply, Trial, Verdict};
use crate::picture::scene::{Scene, Subject};
use crate::picture::{self, Handout};
use crate::search::Answer;
use crate::words::{counted, grouped, joined, printable};

/// A larger board's picture and input would not fit on a screen.
const MOST_SQUARES_SHOWN: u32 = 400;
/// This many lines of a program's own output are shown.
const MOST_LINES_SHOWN: usize = 8;

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::Wrong => "wrong",
        Verdict::Crashed => "crashed",
        Verdict::TimedOut => "timed-out",
        Verdict::BadOutput => "bad-output",
    }
}

/// The whole story of one program.
pub fn lines(name: &str, judge: Judge, findings: &Findings) -> Vec<String> {
    let boards = counted(findings.boards, "board");
    let Some(smallest) = &findings.smallest else {
        return vec![format!("{name} passed all {boards}.")];
    };
    let mut lines = vec![format!("{name} failed on {} of {boards}.", findings.failed)];
    if findings.not_run > 0 {
        lines.push(format!(
            "It timed out so often that {} more were not tried.",
            findings.not_run
        ));
    }
    if !findings.shared.is_empty() {
        lines.push(format!(
            "It fails only {}.",
            joined(&findings.shared, ", and only ")
        ));
    }
    lines.extend(about_mistakes(findings));
    lines.push(String::new());
    lines.extend(picture_of(&smallest.board));
    lines.push(String::new());
    lines.push(format!("The right answer is {}.", smallest.expected));
    lines.extend(about_the_reply(&smallest.reply));
    lines.push(String::new());
    lines.extend(input_to_paste(judge, smallest));
    lines
}

fn about_mistakes(findings: &Findings) -> Vec<String> {
    if findings.mistakes.is_empty() {
        let is_wrong = findings.verdict() == Verdict::Wrong;
        return Vec::from_iter(is_wrong.then(|| "No known mistake gives the same answers.".into()));
    }
    let mut lines = vec!["Every number that it gave fits this mistake:".to_owned()];
    for mistake in &findings.mistakes {
        lines.push(format!(
            "  {}: it {}.",
            mistake.name(),
            mistake.description()
        ));
    }
    lines
}

fn picture_of(board: &Board) -> Vec<String> {
    const TITLE: &str = "The smallest failing board that was found, with the right route";
    let answer = Answer::find(board);
    match Handout::new(Scene::new(board, Subject::Route(&answer)), None) {
        Ok(handout) if board.squares() <= MOST_SQUARES_SHOWN => {
            picture::text::draw(&handout.titled(TITLE))
                .lines()
                .map(String::from)
                .collect()
        }
        _ => vec![format!(
            "The smallest failing board that was found has {} squares.",
            grouped(board.squares().into())
        )],
    }
}

fn about_the_reply(reply: &Reply) -> Vec<String> {
    let (heading, shown): (String, Vec<&str>) = match reply {
        Reply::Number(number) => (format!("The program printed {number}."), Vec::new()),
        Reply::TimedOut => ("The program ran out of time.".into(), Vec::new()),
        Reply::NotANumber(text) if text.trim().is_empty() => {
            ("The program printed nothing.".into(), Vec::new())
        }
        Reply::NotANumber(text) => (
            "The program printed this, which is not one whole number:".into(),
            text.lines().take(MOST_LINES_SHOWN).collect(),
        ),
        Reply::Crashed(text) => {
            let earlier = text.lines().count().saturating_sub(MOST_LINES_SHOWN);
            (
                "The program crashed:".into(),
                text.lines().skip(earlier).collect(),
            )
        }
    };
    let quoted = shown
        .into_iter()
        .map(|line| format!("  | {}", printable(line)));
    [heading].into_iter().chain(quoted).collect()
}

fn input_to_paste(judge: Judge, smallest: &Trial) -> Vec<String> {
    let input = judge.input(&smallest.board);
    if input.len() > 4 * MOST_SQUARES_SHOWN as usize + 100 {
        return vec!["Its input is too long to show: -o FILE saves the board.".into()];
    }
    let mut lines = vec!["Its input, ready to paste:".to_owned()];
    lines.extend(input.lines().map(String::from));
    lines
}

/// The last column of a class's table: what is known about why a program fails.
pub fn brief(findings: &Findings) -> String {
    let mut parts: Vec<String> = findings
        .mistakes
        .iter()
        .map(|mistake| mistake.name().into())
        .collect();
    parts.extend(
        findings
            .shared
            .iter()
            .map(|shared| format!("only {shared}")),
    );
    if findings.not_run > 0 {
        parts.push(format!("{} not tried", findings.not_run));
    }
    parts.join("; ")
}
