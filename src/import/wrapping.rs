//! What gets copied along with a board: code fences, and a judge's `Input` and `Output` labels.

use super::{MAX_BOARDS, board_file, table, tidy};
use crate::format::scan::{Kind, Piece, Span, is_only_numbers};

const INPUT_LABELS: [&str; 4] = ["sample input", "example input", "input", "输入"];
const OUTPUT_LABELS: [&str; 6] = [
    "sample output",
    "expected output",
    "example output",
    "output",
    "expected",
    "输出",
];
const PROSE_LABELS: [&str; 3] = ["explanation", "constraints", "解释"];

#[derive(Debug, Default)]
pub(super) struct Wrapping {
    /// One for each `Input` label, or else the whole text.
    pub sections: Vec<Span>,
    /// What to blank out, in order.
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq, Default)]
enum State {
    #[default]
    Board,
    /// Below a bare `Output` label, where the expected numbers stand.
    Answers,
    Prose,
}

pub(super) fn find(body: &str) -> Wrapping {
    let mut finder = Finder::default();
    if might_be_wrapped(body) {
        let lines = Piece::of(body, Span::new(0, body.len())).lines();
        finder.has_fences =
            (body.contains("```") || body.contains("~~~")) && lines.clone().any(is_fence);
        finder.has_input_label = lines.clone().any(|line| input_label(line).is_some());
        for line in lines {
            // One too many is enough to be refused.
            if finder.starts.len() > MAX_BOARDS {
                break;
            }
            finder.read(line);
        }
    }
    // Anything above the first label that is not prose belongs to its board.
    let later_starts = finder.starts.into_iter().skip(1);
    let bounds: Vec<usize> = [0]
        .into_iter()
        .chain(later_starts)
        .chain([body.len()])
        .collect();
    Wrapping {
        sections: bounds
            .windows(2)
            .map(|pair| Span::new(pair[0], pair[1]))
            .collect(),
        spans: finder.spans,
    }
}

#[derive(Default)]
struct Finder {
    has_fences: bool,
    has_input_label: bool,
    state: State,
    is_in_fence: bool,
    has_seen_data: bool,
    /// Where each `Input` label is.
    starts: Vec<usize>,
    spans: Vec<Span>,
}

impl Finder {
    fn read(&mut self, line: Piece<'_>) {
        if is_fence(line) {
            self.is_in_fence = !self.is_in_fence;
            self.spans.push(line.span());
        } else if let Some(rest) = input_label(line) {
            self.starts.push(line.span().start());
            self.spans
                .push(Span::new(line.span().start(), rest.span().start()));
            self.read_board_line(rest);
        } else if let Some(next) = closing_label(line).filter(|_| self.has_seen_data) {
            self.state = if self.state == State::Prose {
                State::Prose
            } else {
                next
            };
            self.spans.push(line.span());
        } else if self.is_outside_the_board(line) {
            self.spans.push(line.span());
        } else {
            self.read_board_line(line);
        }
    }

    /// A line that looks like data is dropped only below a label that says it is not.
    fn is_outside_the_board(&self, line: Piece<'_>) -> bool {
        let is_above_input = self.has_input_label && self.starts.is_empty();
        let is_outside_fence = self.has_fences && !self.is_in_fence;
        let is_prose =
            || !board_file::is_data(line) && !line.text.contains(['=', '[', ']', '{', '}']);
        match self.state {
            State::Prose if self.has_input_label => true,
            State::Answers if is_one_number(line) => true,
            _ if self.has_input_label && is_example_heading(line) => true,
            state => (state == State::Prose || is_above_input || is_outside_fence) && is_prose(),
        }
    }

    fn read_board_line(&mut self, line: Piece<'_>) {
        let label = glued_output(line);
        let board = label.map_or(line, |label| {
            line.between(line.span().start(), label.span().start())
        });
        self.has_seen_data |= board.has_digits() && !board.text.starts_with('#');
        self.state = label.and_then(closing_label).unwrap_or_default();
        self.spans
            .extend(backticks(board).chain(label.map(Piece::span)));
    }
}

/// A quick look that spares large plain files the pass over their lines.
fn might_be_wrapped(body: &str) -> bool {
    let signs = ["`", "~~~", "put", "PUT", "xp", "XP", "onstraints", "输"];
    !is_only_numbers(body) && signs.iter().any(|sign| body.contains(sign))
}

fn is_fence(line: Piece<'_>) -> bool {
    let language = line.text.trim_start_matches(['`', '~']);
    line.text.len() - language.len() >= 3
        && language
            .chars()
            .all(|c| c.is_alphanumeric() || "+#- ".contains(c))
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
        text.get(..label.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(label))
    })?;
    let rest = text[label.len()..].trim_start_matches([':', '=', '*', ' ', '\t']);
    Some(line.starting_at(line.span().end() - rest.len()))
}

fn input_label(line: Piece<'_>) -> Option<Piece<'_>> {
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
    if PROSE_LABELS
        .iter()
        .any(|label| rest.text.to_lowercase().contains(label))
    {
        return Some(State::Prose);
    }
    let is_answer = rest
        .tokens()
        .all(|t| t.is_number() || t.is_mark(":*`.") || t.is_word(&OUTPUT_LABELS));
    let has_its_answer =
        rest.has_digits() && !rest.text.ends_with(':') && !line.text.starts_with(['S', 's']);
    is_answer.then_some(if has_its_answer {
        State::Board
    } else {
        State::Answers
    })
}

/// An `Output` label that copying has joined to the end of the board's line.
fn glued_output(line: Piece<'_>) -> Option<Piece<'_>> {
    let at = ["Output", "output", "OUTPUT", "输出"]
        .iter()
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

/// Those around a line of inline code.
fn backticks(line: Piece<'_>) -> impl Iterator<Item = Span> {
    let start = line.span().start();
    line.text
        .match_indices('`')
        .take(6)
        .map(move |(at, _)| Span::new(start + at, start + at + 1))
}
