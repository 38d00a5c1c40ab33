//! Finds what gets copied along with a board: code fences, prose, and a judge's labels and output.

use super::Input;
use super::labels::{self, Below};
use crate::format::scan::{Piece, Span, is_only_numbers};
use crate::format::tidy;
use crate::import::{MAX_BOARDS, signs};

pub(super) struct Wrapping {
    pub inputs: Vec<Input>,
    /// What to blank out, in order.
    pub spans: Vec<Span>,
}

pub(super) fn find(body: &str) -> Wrapping {
    let mut finder = Finder::default();
    // Every label has a letter, and a fence has backticks or tildes.
    if !is_only_numbers(body) {
        let lines = Piece::whole(body).lines();
        finder.has_fences = lines.clone().any(is_fence);
        finder.has_input_label = lines
            .clone()
            .any(|line| labels::input_label(line).is_some());
        for line in lines {
            // One too many is enough to be refused.
            if finder.inputs.len() > MAX_BOARDS {
                break;
            }
            finder.read(line);
        }
    }
    finder.end_input(body.len());
    Wrapping {
        inputs: finder.inputs,
        spans: finder.spans,
    }
}

#[derive(Default)]
struct Finder<'a> {
    has_fences: bool,
    has_input_label: bool,
    below: Below,
    is_in_fence: bool,
    has_seen_label: bool,
    has_seen_data: bool,
    /// The prose and the judge's output of the input that is being read.
    prose: Vec<Span>,
    report: Vec<Piece<'a>>,
    inputs: Vec<Input>,
    spans: Vec<Span>,
}

impl<'a> Finder<'a> {
    fn read(&mut self, line: Piece<'a>) {
        if is_fence(line) {
            self.is_in_fence = !self.is_in_fence;
        } else if let Some(rest) = labels::input_label(line) {
            // Anything above the first label that is not prose belongs to its board.
            if self.has_seen_label {
                self.end_input(line.span().start());
            }
            self.has_seen_label = true;
            self.spans
                .push(Span::new(line.span().start(), rest.span().start()));
            return self.read_board_line(rest);
        } else if let Some(below) = labels::closing_label(line).filter(|_| self.has_seen_data) {
            if self.below != Below::Explanation {
                self.below = below;
            }
            if self.below != Below::Explanation {
                self.report.push(line);
            }
        } else if self.below == Below::Answers && labels::is_one_number(line) {
            self.report.push(line);
        } else if self.is_around_the_board(line) {
            let comment = tidy::comments(line).first().map(|span| span.start());
            self.prose.push(Span::new(
                line.span().start(),
                comment.unwrap_or(line.span().end()),
            ));
        } else if !self.is_the_judges(line) {
            return self.read_board_line(line);
        }
        self.spans.push(line.span());
    }

    fn is_around_the_board(&self, line: Piece<'_>) -> bool {
        let is_above_input = self.has_input_label && !self.has_seen_label;
        let is_outside_fence = self.has_fences && !self.is_in_fence;
        (is_above_input || is_outside_fence) && !self.is_the_judges(line) && is_prose(line)
    }

    /// A line that looks like data is dropped only below a label that says it is not.
    fn is_the_judges(&self, line: Piece<'_>) -> bool {
        let is_explanation =
            self.below == Below::Explanation && (self.has_input_label || is_prose(line));
        is_explanation || self.has_input_label && labels::is_example_heading(line)
    }

    fn read_board_line(&mut self, line: Piece<'a>) {
        let label = labels::glued_output(line);
        let board = label.map_or(line, |label| {
            line.between(line.span().start(), label.span().start())
        });
        self.has_seen_data |= board.has_digits() && !board.text.starts_with('#');
        self.below = label.and_then(labels::closing_label).unwrap_or_default();
        self.spans
            .extend(backticks(board).chain(label.map(Piece::span)));
        self.report.extend(label);
    }

    fn end_input(&mut self, end: usize) {
        let start = self.inputs.last().map_or(0, |input| input.span.end());
        self.inputs.push(Input {
            span: Span::new(start, end),
            prose: std::mem::take(&mut self.prose),
            own_output: labels::own_output(&std::mem::take(&mut self.report)),
        });
    }
}

fn is_prose(line: Piece<'_>) -> bool {
    !signs::is_data(line) && !line.text.contains(['=', '[', ']', '{', '}'])
}

fn is_fence(line: Piece<'_>) -> bool {
    let language = line.text.trim_start_matches(['`', '~']);
    line.text.len() - language.len() >= 3
        && language
            .chars()
            .all(|c| c.is_alphanumeric() || "+#- ".contains(c))
}

/// Those around a line of inline code.
fn backticks(line: Piece<'_>) -> impl Iterator<Item = Span> {
    let start = line.span().start();
    line.text
        .match_indices('`')
        .take(6)
        .map(move |(at, _)| Span::new(start + at, start + at + 1))
}
