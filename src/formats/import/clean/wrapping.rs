//! Finds what gets copied along with a board: code fences, prose, and a judge's labels and output.

use std::mem::take;

use super::BoardText;
use super::labels::{self, LinesBelow};
use crate::formats::import::{MAX_BOARDS, classify};
use crate::formats::native::{Piece, Span, comments};

/// Returns the inputs, and the spans to blank out.
pub(super) fn find(body: Piece<'_>) -> (Vec<BoardText>, Vec<Span>) {
    let mut finder = WrapperFinder::default();
    // Every label has a letter, and a fence has backticks or tildes.
    if !body.is_only_numbers() {
        finder.has_fences = body.lines().any(is_fence);
        finder.has_input_label = body.lines().any(|line| labels::input_label(line).is_some());
        for line in body.lines() {
            // One too many is enough to be refused.
            if finder.inputs.len() <= MAX_BOARDS {
                finder.read(line);
            }
        }
    }
    finder.end_input(body.end());
    (finder.inputs, finder.spans)
}

#[derive(Default)]
struct WrapperFinder<'a> {
    has_fences: bool,
    has_input_label: bool,
    below: LinesBelow,
    is_in_fence: bool,
    has_seen_label: bool,
    has_seen_data: bool,
    /// The prose and the judge's output of the input that is being read.
    prose: Vec<Span>,
    report: Vec<&'a str>,
    inputs: Vec<BoardText>,
    spans: Vec<Span>,
}

impl<'a> WrapperFinder<'a> {
    fn read(&mut self, line: Piece<'a>) {
        if is_fence(line) {
            self.is_in_fence = !self.is_in_fence;
        } else if let Some(rest) = labels::input_label(line) {
            // Anything above the first label that is not prose belongs to its board.
            if self.has_seen_label {
                self.end_input(line.start);
            }
            self.has_seen_label = true;
            self.spans.push(line.before(rest.start).span());
            return self.read_board_line(rest);
        } else if let Some(below) = labels::closing_label(line).filter(|_| self.has_seen_data) {
            // An explanation runs on to the next input, whatever labels it holds.
            if self.below != LinesBelow::Explanation {
                self.below = below;
                self.report.push(line.text);
            }
        } else if self.below == LinesBelow::Answers && line.lone_number().is_some() {
            self.report.push(line.text);
        } else if self.is_around_the_board(line) {
            let comment = comments::find(line).into_iter().next();
            let end = comment.map_or(line.end(), Span::start);
            self.prose.push(Span::new(line.start, end));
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
        self.below == LinesBelow::Explanation && (self.has_input_label || is_prose(line))
            || self.has_input_label && labels::is_example_heading(line)
    }

    fn read_board_line(&mut self, mut line: Piece<'a>) {
        self.below = LinesBelow::Board;
        if let Some(label) = labels::glued_output(line) {
            self.below = labels::closing_label(label).unwrap_or_default();
            self.spans.push(label.span());
            self.report.push(label.text);
            line = line.before(label.start);
        }
        self.has_seen_data |= line.has_digits() && !line.starts_with('#');
        // Up to three backticks stand on each side of inline code.
        let backticks = line.text.matches('`').map(|mark| line.part(mark).span());
        self.spans.extend(backticks.take(6));
    }

    fn end_input(&mut self, end: usize) {
        let start = self.inputs.last().map_or(0, |input| input.span.end());
        self.inputs.push(BoardText {
            span: Span::new(start, end),
            prose: take(&mut self.prose),
            own_output: labels::own_output(&take(&mut self.report).join(" ")),
        });
    }
}

fn is_prose(line: Piece<'_>) -> bool {
    !classify::is_data(line) && !line.contains(['=', '[', ']', '{', '}'])
}

fn is_fence(line: Piece<'_>) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    let is_in_a_name = |c: char| c.is_alphanumeric() || "+#- ".contains(c);
    line.len() - language.len() >= 3 && language.chars().all(is_in_a_name)
}
