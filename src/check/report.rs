//! What `check` found, in words for the student or the teacher.

use crate::board::Board;
use crate::check::{Candidate, Cause, Contract, Findings, Reply, Trial, Verdict, errors};
use crate::picture::scene::{Scene, Subject};
use crate::picture::{self, Handout};
use crate::report::explain::{Explainer, fix_lines};
use crate::search::Answer;
use crate::words::{counted, grouped, joined, printable};

/// A larger board's picture and input would not fit on a screen.
const MOST_SQUARES_SHOWN: u32 = 400;
/// This many lines of a program's own output are shown.
const MOST_LINES_SHOWN: usize = 8;

const CALL_WIDTH: usize = 80;

const RIGHT_ALONE: &str =
    "It is right on each board alone, but the judge gives one process several.";

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::Wrong => "wrong",
        Verdict::Crashed => "crashed",
        Verdict::TimedOut => "timed-out",
        Verdict::BadOutput => "bad-output",
    }
}

/// What a program is called.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// Its path, or its command.
    pub shown: &'a str,
    /// The name that error messages give its source file.
    pub file: Option<&'a str>,
}

/// Which judge the program has, and how it gets its boards.
fn judge_line(candidate: &Candidate) -> String {
    let judge = candidate.contract.judge.name();
    match candidate.called() {
        Some(called) => format!("Judge: {judge}, calling {}.", printable(&called)),
        None => format!("Judge: {judge}, with the board on standard input."),
    }
}

/// `has an error on line 12`, if the message points into the source file.
pub fn error_in(names: Names<'_>, message: &str) -> Option<String> {
    let line = errors::line_in(message, names.file?)?;
    Some(format!("has an error on line {line}"))
}

/// The first line of a report, which says what happened.
fn headline(names: Names<'_>, findings: &Findings) -> String {
    let name = printable(names.shown);
    let boards = counted(findings.boards, "board");
    let Some(smallest) = &findings.smallest else {
        return format!("{name} passed all {boards}.");
    };
    let what_it_did = match &smallest.reply {
        Reply::Number(_) => "gave a wrong answer".into(),
        Reply::NotANumber(_) if ends_with_the_answer(smallest) => {
            "printed more than the judge allows, though its last line is right".into()
        }
        Reply::NotANumber(_) => "printed something other than its answer".into(),
        Reply::Crashed(message) => error_in(names, message).unwrap_or("crashed".into()),
        Reply::TimedOut => "never ended, or took too long".into(),
        Reply::Exceeded(_) | Reply::Flooded(_) => smallest.reply.summary(),
    };
    if findings.is_always_the_same {
        return format!("{name} {what_it_did}, whatever the board.");
    }
    format!(
        "{name} {what_it_did}. It failed on {} of {boards}.",
        findings.failed
    )
}

fn ends_with_the_answer(trial: &Trial) -> bool {
    trial.earlier.is_empty() && trial.reply.without_labels() == Reply::Number(trial.expected)
}

/// The whole story of one program.
pub fn lines(names: Names<'_>, candidate: &Candidate, findings: &Findings) -> Vec<String> {
    let contract = candidate.contract;
    let mut lines = vec![headline(names, findings), judge_line(candidate)];
    let Some(smallest) = &findings.smallest else {
        return lines;
    };
    if findings.is_always_the_same {
        lines.extend(about_the_reply(smallest, contract));
        lines.extend(call_of(candidate, &smallest.board));
        return lines;
    }
    if findings.not_run > 0 {
        let more = counted(findings.not_run, "more board");
        lines.push(format!(
            "It had to be stopped, so it was not given its full time on {more}."
        ));
    }
    if !findings.shared.is_empty() {
        lines.push(format!(
            "It fails only {}.",
            joined(&findings.shared, ", and only ")
        ));
    }
    let (causes, other_causes) = findings.causes_shown_and_not();
    lines.extend(about_causes(&causes, smallest));
    for earlier in &smallest.earlier {
        lines.push(String::new());
        lines.extend(picture_of(earlier, "An earlier board in the same process"));
    }
    lines.push(String::new());
    let title = if smallest.earlier.is_empty() {
        "The smallest failing board that was found"
    } else {
        "The board that it then fails on"
    };
    lines.extend(picture_of(&smallest.board, title));
    lines.push(String::new());
    lines.push(format!("The right answer is {}.", smallest.expected));
    lines.extend(about_the_reply(smallest, contract));
    let is_matrix = contract.judge.gives_a_matrix();
    lines.extend(mistaken_routes(&causes, smallest, is_matrix));
    lines.push(String::new());
    lines.extend(call_of(candidate, &smallest.board));
    if contract.judge.takes_whole_programs() || contract.function.is_none() {
        lines.extend(input_to_paste(contract, smallest));
    }
    if !other_causes.is_empty() {
        lines.extend(["", "It has another bug, which that board does not show."].map(String::from));
        lines.extend(about_causes(&other_causes, smallest));
    }
    lines
}

fn about_causes(causes: &[Cause], smallest: &Trial) -> Vec<String> {
    if causes.is_empty() {
        return match smallest.verdict() {
            Verdict::Wrong => vec!["No known mistake gives the same answers.".into()],
            _ if !smallest.earlier.is_empty() => vec![RIGHT_ALONE.into()],
            _ => Vec::new(),
        };
    }
    let mut lines = Vec::new();
    let mut last_heading = "";
    for &cause in causes {
        let heading = match cause {
            Cause::Answers(_) => "Every number that it gave fits this mistake:",
            Cause::MarkLate => "It times out just where this mistake makes the queue explode:",
            Cause::StaleState => RIGHT_ALONE,
        };
        if heading != last_heading {
            lines.push(heading.to_owned());
            last_heading = heading;
        }
        lines.push(format!("  {}: it {}.", cause.name(), cause.description()));
        lines.extend(fix_lines(cause.fix()));
    }
    lines
}

/// Where each mistake that gives the program's number goes on this board.
fn mistaken_routes(causes: &[Cause], trial: &Trial, is_matrix: bool) -> Vec<String> {
    let (board, answer) = (&trial.board, Answer::find(&trial.board));
    let explainer = Explainer {
        board,
        is_matrix,
        result: answer.result.as_ref(),
    };
    let mut lines = Vec::new();
    for &cause in causes {
        if let Cause::Answers(mistake) = cause
            && mistake.has_one_result(board)
            && let Reply::Number(number) = trial.reply
            && mistake.make(board).could_give(number)
        {
            lines.push(format!("So does {}:", mistake.name()));
            lines.extend(explainer.where_it_goes(&mistake.make(board)));
        }
    }
    lines
}

fn picture_of(board: &Board, title: &str) -> Vec<String> {
    let answer = Answer::find(board);
    match Handout::new(Scene::new(board, Subject::Route(&answer)), None) {
        Ok(handout) if board.squares() <= MOST_SQUARES_SHOWN => {
            picture::text::draw(&handout.titled(&format!("{title}, with the right route")))
                .lines()
                .map(String::from)
                .collect()
        }
        _ => vec![format!(
            "{title} has {} squares.",
            grouped(board.squares().into())
        )],
    }
}

fn about_the_reply(trial: &Trial, contract: Contract) -> Vec<String> {
    let (heading, shown): (String, Vec<&str>) = match &trial.reply {
        Reply::Number(number) if contract.function.is_some() => {
            (format!("The function returned {number}."), Vec::new())
        }
        Reply::NotANumber(text) if contract.function.is_some() => (
            "The function returned this, which is not a whole number:".into(),
            text.lines().take(MOST_LINES_SHOWN).collect(),
        ),
        Reply::Number(number) => (format!("The program printed {number}."), Vec::new()),
        Reply::TimedOut => ("The program ran out of time.".into(), Vec::new()),
        Reply::Exceeded(resource) => (
            format!(
                "The program was stopped at the limit of {}.",
                resource.limit()
            ),
            Vec::new(),
        ),
        Reply::Flooded(text) => (
            "The program printed over 1 MiB, which starts like this:".into(),
            text.lines().take(MOST_LINES_SHOWN).collect(),
        ),
        Reply::NotANumber(text) if text.trim().is_empty() => {
            ("The program printed nothing.".into(), Vec::new())
        }
        Reply::NotANumber(text) if !trial.earlier.is_empty() => (
            "The program printed this, which is not one whole number for each board:".into(),
            text.lines().take(MOST_LINES_SHOWN).collect(),
        ),
        Reply::NotANumber(text) => (
            "The program printed this, which is not one whole number:".into(),
            text.lines().take(MOST_LINES_SHOWN).collect(),
        ),
        Reply::Crashed(text) => ("The program crashed:".into(), last_lines(text).collect()),
    };
    let quoted = shown.into_iter().map(as_a_quotation);
    [heading].into_iter().chain(quoted).collect()
}

/// The end of an error message, marked as the program's own words.
pub(super) fn quoted_end(text: &str) -> Vec<String> {
    last_lines(text).map(as_a_quotation).collect()
}

fn last_lines(text: &str) -> impl Iterator<Item = &str> {
    let earlier = text.lines().count().saturating_sub(MOST_LINES_SHOWN);
    text.lines().skip(earlier)
}

fn as_a_quotation(line: &str) -> String {
    format!("  | {}", printable(line))
}

fn call_of(candidate: &Candidate, board: &Board) -> Vec<String> {
    let name = candidate.function_name.as_deref().unwrap_or_default();
    call(candidate.contract, name, board)
}

/// The call that gives the function this board, and what each argument means. A whole program has
/// none.
pub(super) fn call(contract: Contract, name: &str, board: &Board) -> Vec<String> {
    let Some(function) = contract.function else {
        return Vec::new();
    };
    let call = format!(
        "{}({})",
        printable(name),
        function.arguments_in_a_call(board)
    );
    let options = textwrap::Options::new(CALL_WIDTH).break_words(false);
    let options = options.initial_indent("  ").subsequent_indent("      ");
    let mut lines = vec!["The call was:".to_owned()];
    lines.extend(textwrap::wrap(&call, options).into_iter().map(String::from));
    lines.push("where".to_owned());
    lines.extend(function.meanings());
    lines
}

fn input_to_paste(contract: Contract, smallest: &Trial) -> Vec<String> {
    let mut boards = smallest.earlier.clone();
    boards.push(smallest.board.clone());
    let input = contract.input(&boards);
    if input.len() > boards.len() * (4 * MOST_SQUARES_SHOWN as usize + 100) {
        return vec!["Its input is too long to show: -o FILE saves the board.".into()];
    }
    let mut lines = vec!["Its input, ready to paste:".to_owned()];
    lines.extend(input.lines().map(String::from));
    lines
}

/// What the explorer says under the smallest failing board.
pub fn caption(findings: &Findings) -> String {
    let Some(smallest) = &findings.smallest else {
        return String::new();
    };
    let what_it_did = smallest.reply.summary();
    let when = if smallest.earlier.is_empty() {
        "Here"
    } else {
        "After another board"
    };
    let mut caption = format!("{when} the program {what_it_did}.");
    if let Some(cause) = findings.causes_shown_and_not().0.first() {
        caption += &format!(" {}: it {}.", cause.name(), cause.description());
    }
    caption
}

/// The last column of a class's table: why a program has its verdict.
pub fn brief(findings: &Findings) -> String {
    let Some(smallest) = &findings.smallest else {
        return "right on every board".to_owned();
    };
    let (causes, other_causes) = findings.causes_shown_and_not();
    let names = causes.iter().map(|cause| cause.name().to_owned());
    let mut parts: Vec<String> = names.collect();
    if parts.is_empty() {
        let mut what_it_did = smallest.reply.summary();
        if !smallest.earlier.is_empty() {
            what_it_did += " for several boards at once";
        } else if smallest.verdict() == Verdict::Wrong {
            what_it_did += &format!(" where the answer is {}", smallest.expected);
        } else if ends_with_the_answer(smallest) {
            what_it_did = "printed more than the judge allows; its last line is right".into();
        }
        parts.push(what_it_did);
    }
    parts.extend(
        other_causes
            .iter()
            .map(|it| format!("on other boards, {}", it.name())),
    );
    for shared in &findings.shared {
        parts.push(format!("only {shared}"));
    }
    if findings.not_run > 0 {
        parts.push(format!("{} not tried", findings.not_run));
    }
    parts.join("; ")
}
