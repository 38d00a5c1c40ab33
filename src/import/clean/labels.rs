//! Recognises the labels that judges put around a board, such as `Input:` and `Sample Output 0`.

use crate::format::scan::{Kind, Piece};
use crate::format::{board_file, tidy};
use crate::import::header;

const INPUT_LABELS: [&str; 6] = [
    "sample input",
    "example input",
    "input",
    "输入",
    "예제 입력",
    "입력",
];
const OUTPUT_LABELS: [&str; 9] = [
    "sample output",
    "expected output",
    "example output",
    "your output",
    "output",
    "expected",
    "输出",
    "예제 출력",
    "출력",
];
const PROSE_LABELS: [&str; 4] = ["explanation", "constraints", "解释", "힌트"];
/// Baekjoon's Copy button is copied along with the label beside it.
const COPY_BUTTON: &str = "복사";

/// What the lines below a label are.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Below {
    #[default]
    Board,
    /// The expected numbers stand below a bare `Output` label.
    Answers,
    Explanation,
}

pub(super) fn is_one_number(line: Piece<'_>) -> bool {
    let mut tokens = line.tokens();
    tokens.next().is_some_and(|token| token.is_number()) && tokens.next().is_none()
}

pub(super) fn is_example_heading(line: Piece<'_>) -> bool {
    after_label(line, &["example", "test case", "testcase", "case", "示例"])
        .is_some_and(|rest| rest.tokens().filter(|token| !token.is_mark(":*#")).count() <= 1)
}

/// What follows one of `labels` and its colon or Markdown stars.
fn after_label<'a>(line: Piece<'a>, labels: &[&str]) -> Option<Piece<'a>> {
    let text = line.text.trim_start_matches(['*', '>', ' ']);
    let label = labels.iter().find(|label| {
        text.get(..label.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(label))
    })?;
    let rest = text[label.len()..].trim_start_matches([':', '=', '*', ' ', '\t']);
    let length = rest.trim_end_matches(COPY_BUTTON).len();
    Some(
        line.starting_at(line.span().end() - rest.len())
            .first(length),
    )
}

pub(super) fn input_label(line: Piece<'_>) -> Option<Piece<'_>> {
    // Copying can join `Example 1:` to the label below it.
    let heading = after_label(line, &["example"]).map(|rest| {
        rest.text
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ':')
    });
    let line = heading
        .filter(|rest| rest.starts_with("Input"))
        .map_or(line, |rest| {
            line.starting_at(line.span().end() - rest.len())
        });
    let rest = after_label(line, &INPUT_LABELS)?;
    let label = line.between(line.span().start(), rest.span().start());
    // HackerRank numbers its samples: `Sample Input 0`, `Input 1:`.
    let numbering = rest.trimmed().text.trim_end_matches([':', '*']);
    let is_numbered =
        is_one_number(rest.between(rest.span().start(), rest.span().start() + numbering.len()))
            && !label.text.contains(':')
            && (label.text.trim().contains(' ') || rest.text.contains(':'));
    if is_numbered {
        return Some(line.starting_at(line.span().end()));
    }
    let is_label = label.text.contains(':')
        || rest.text.contains(['=', '[', '{'])
        || !rest
            .tokens()
            .next()
            .is_some_and(|token| matches!(token.kind, Kind::Word(_)) || token.is_mark(",;"))
        || board_file::parse(rest).is_ok()
        || header::find(rest).is_some();
    is_label.then_some(rest)
}

/// Says what stands below an `Output` or `Explanation` label, if this line is one.
pub(super) fn closing_label(line: Piece<'_>) -> Option<Below> {
    if let Some(rest) = after_label(line, &PROSE_LABELS) {
        // `Explanation to come,2,98` is a row of a table.
        let label = line.between(line.span().start(), rest.span().start());
        let last_cell = rest
            .text
            .rsplit([',', ';', '\t'])
            .next()
            .unwrap_or_default();
        let is_row = last_cell != rest.text && last_cell.parse::<u32>().is_ok();
        return (label.text.contains(':') || !is_row).then_some(Below::Explanation);
    }
    let rest = after_label(line, &OUTPUT_LABELS)?;
    if PROSE_LABELS
        .iter()
        .any(|label| rest.text.to_lowercase().contains(label))
    {
        return Some(Below::Explanation);
    }
    let is_answer = rest
        .tokens()
        .all(|t| t.is_number() || t.is_mark(":*`.") || t.is_word(&OUTPUT_LABELS));
    let is_row = rest.text.contains('\t') && !line.text.contains(':');
    let has_its_answer =
        rest.has_digits() && !rest.text.ends_with(':') && !line.text.starts_with(['S', 's', '예']);
    (is_answer && !is_row).then_some(if has_its_answer {
        Below::Board
    } else {
        Below::Answers
    })
}

/// An `Output` label that copying has joined to the end of the board's line.
pub(super) fn glued_output(line: Piece<'_>) -> Option<Piece<'_>> {
    let at = ["Output", "output", "OUTPUT", "输出"]
        .iter()
        .filter(|&label| line.text.contains(label))
        .find_map(|label| line.text.find(label))?;
    let (board, label) = (&line.text[..at], line.starting_at(line.span().start() + at));
    let board = line.between(
        line.span().start(),
        line.span().start() + board.trim_end_matches('*').len(),
    );
    let ends_data = board
        .text
        .trim_end_matches([',', ';', ' ', '\t', '`'])
        .ends_with(|c: char| "]}\"'".contains(c) || c.is_ascii_digit());
    (ends_data && tidy::comments(board).is_empty() && closing_label(label).is_some())
        .then(|| line.starting_at(board.span().end()))
}

/// Finds the program's own answer in a judge's report. Without an `Expected` beside it, an
/// `Output` is an example's right answer.
pub(super) fn own_output(report: &[Piece<'_>]) -> Option<i64> {
    let (mut output, mut has_expected) = (None, false);
    let (mut is_own, mut last_word) = (false, String::new());
    for token in report.iter().flat_map(|line| line.tokens()) {
        match token.kind {
            Kind::Word(word) => {
                let word = word.to_lowercase();
                has_expected |= word.ends_with("expected");
                is_own = word == "output"
                    && !["expected", "sample", "example"].contains(&last_word.as_str());
                last_word = word;
            }
            Kind::Number(answer @ -1..) if is_own => output = output.or(Some(answer.into())),
            _ => {}
        }
    }
    output.filter(|_| has_expected)
}
