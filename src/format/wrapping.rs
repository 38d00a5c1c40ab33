//! What gets copied along with a board: code fences, and a judge's `Input` and `Output` labels.

use super::scan::{Kind, Piece, Span, is_only_numbers};
use super::{board_file, table, tidy};

const INPUT_LABELS: [&str; 4] = ["sample input", "example input", "input", "输入"];
const OUTPUT_LABELS: [&str; 6] =
    ["sample output", "expected output", "example output", "output", "expected", "输出"];
const PROSE_LABELS: [&str; 3] = ["explanation", "constraints", "解释"];

#[derive(Debug, Default)]
pub(super) struct Wrapping {
    /// One for each `Input` label, or else the whole text.
    pub sections: Vec<Span>,
    /// What to blank out, in order.
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Board,
    /// Below a bare `Output` label, where the expected numbers stand.
    Answers,
    Prose,
}

pub(super) fn find(body: &str) -> Wrapping {
    let whole = Piece::of(body, Span::new(0, body.len()));
    let mut wrapping = Wrapping::default();
    let mut starts = Vec::new();
    if might_be_wrapped(body) {
        let has_fences = whole.lines().any(is_fence);
        let has_input_label = whole.lines().any(|line| input_label(line).is_some());
        let (mut state, mut in_fence, mut seen_data) = (State::Board, false, false);
        for line in whole.lines() {
            let mut line = line;
            if is_fence(line) {
                in_fence = !in_fence;
                wrapping.spans.push(line.span());
                continue;
            }
            let is_prose =
                || !board_file::is_data(line) && !line.text.contains(['=', '[', ']', '{', '}']);
            if let Some(rest) = input_label(line) {
                wrapping.spans.push(Span::new(line.span().start(), rest.span().start()));
                starts.push(line.span().start());
                line = rest;
            } else if seen_data && let Some(next) = closing_label(line) {
                state = if state == State::Prose { state } else { next };
                wrapping.spans.push(line.span());
                continue;
            } else if state == State::Prose && (has_input_label || is_prose())
                || state == State::Answers && is_one_number(line)
                || has_input_label && (starts.is_empty() && is_prose() || is_example_heading(line))
                || has_fences && !in_fence && is_prose()
            {
                wrapping.spans.push(line.span());
                continue;
            }
            state = State::Board;
            seen_data = seen_data || line.has_digits() && !line.text.starts_with('#');
            if let Some(label) = glued_output(line) {
                state = closing_label(label).unwrap_or(state);
                line = line.between(line.span().start(), label.span().start());
                wrapping.spans.extend(backticks(line));
                wrapping.spans.push(label.span());
            } else {
                wrapping.spans.extend(backticks(line));
            }
        }
    }
    // Anything above the first label that is not prose belongs to its board.
    let later_starts = starts.into_iter().skip(1);
    let bounds: Vec<usize> = [0].into_iter().chain(later_starts).chain([body.len()]).collect();
    wrapping.sections = bounds.windows(2).map(|pair| Span::new(pair[0], pair[1])).collect();
    wrapping
}

/// A quick look that spares large plain files the pass over their lines.
fn might_be_wrapped(body: &str) -> bool {
    let signs = ["`", "~~~", "put", "PUT", "xp", "XP", "onstraints", "输"];
    !is_only_numbers(body) && signs.iter().any(|sign| body.contains(sign))
}

fn is_fence(line: Piece<'_>) -> bool {
    let language = line.text.trim_start_matches(['`', '~']);
    line.text.len() - language.len() >= 3
        && language.chars().all(|c| c.is_alphanumeric() || "+#- ".contains(c))
}

fn is_one_number(line: Piece<'_>) -> bool {
    let mut tokens = line.tokens();
    tokens.next().is_some_and(|token| token.is_number()) && tokens.next().is_none()
}

fn is_example_heading(line: Piece<'_>) -> bool {
    after_label(line, &["example", "test case", "testcase", "case", "示例"])
        .is_some_and(|rest| rest.tokens().filter(|token| !token.is_mark(":*#")).count() <= 1)
}

/// What follows one of `labels` and its colon or Markdown stars.
fn after_label<'a>(line: Piece<'a>, labels: &[&str]) -> Option<Piece<'a>> {
    let text = line.text.trim_start_matches(['*', '>', ' ']);
    let label = labels.iter().find(|label| {
        text.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label))
    })?;
    let rest = text[label.len()..].trim_start_matches([':', '=', '*', ' ', '\t']);
    Some(line.starting_at(line.span().end() - rest.len()))
}

fn input_label(line: Piece<'_>) -> Option<Piece<'_>> {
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
        || board_file::is_statement(rest)
        || table::find_header(rest).is_some();
    is_label.then_some(rest)
}

/// The state that an `Output` or `Explanation` label leads to.
fn closing_label(line: Piece<'_>) -> Option<State> {
    if after_label(line, &PROSE_LABELS).is_some() {
        return Some(State::Prose);
    }
    let rest = after_label(line, &OUTPUT_LABELS)?;
    if PROSE_LABELS.iter().any(|label| rest.text.to_lowercase().contains(label)) {
        return Some(State::Prose);
    }
    let is_answer =
        rest.tokens().all(|t| t.is_number() || t.is_mark(":*`.") || t.is_word(&OUTPUT_LABELS));
    let has_its_answer =
        rest.has_digits() && !rest.text.ends_with(':') && !line.text.starts_with(['S', 's']);
    is_answer.then_some(if has_its_answer { State::Board } else { State::Answers })
}

/// An `Output` label that copying has joined to the end of the board's line.
fn glued_output(line: Piece<'_>) -> Option<Piece<'_>> {
    let at =
        ["Output", "output", "OUTPUT", "输出"].iter().find_map(|label| line.text.find(label))?;
    let (board, label) = (&line.text[..at], line.starting_at(line.span().start() + at));
    let board =
        line.between(line.span().start(), line.span().start() + board.trim_end_matches('*').len());
    let ends_data = board
        .text
        .trim_end_matches([',', ';', ' ', '\t', '`'])
        .ends_with(|c: char| "]}\"'".contains(c) || c.is_ascii_digit());
    (ends_data && tidy::comments(board).is_empty() && closing_label(label).is_some())
        .then(|| line.starting_at(board.span().end()))
}

fn backticks(line: Piece<'_>) -> impl Iterator<Item = Span> {
    let start = line.span().start();
    line.text.match_indices('`').map(move |(at, _)| Span::new(start + at, start + at + 1))
}
