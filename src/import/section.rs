//! The cleaned text of one input, as every reader gets it.

use super::numbers::Numbers;
use super::readers::Fit;
use super::signs;
use crate::format::scan::Piece;
use crate::format::{Format, Options, Problem, board_file};

pub(super) struct Section<'a> {
    pub whole: Piece<'a>,
    /// The opening lines that are part of no form.
    pub title: Piece<'a>,
    /// Everything below the title.
    pub data: Piece<'a>,
    pub is_code: bool,
    /// The whole file as it was written, with its comments.
    pub original: &'a str,
    pub options: &'a Options,
    /// If the data starts as a file of bare numbers does, they are scanned once for all readers.
    numbers: Option<Result<Numbers, Problem>>,
}

impl<'a> Section<'a> {
    pub fn new(whole: Piece<'a>, original: &'a str, options: &'a Options) -> Self {
        let is_code = match options.format {
            Some(Format::Literal | Format::Json) => true,
            None | Some(Format::Matrix) => signs::is_code(whole),
            Some(_) => false,
        };
        let is_data = |&line: &Piece<'_>| {
            if is_code {
                !signs::is_title(line)
            } else {
                signs::is_data(line)
            }
        };
        let start = whole
            .lines()
            .find(is_data)
            .map_or(whole.span().end(), |line| line.span().start());
        let title = whole.between(whole.span().start(), start);
        let data = whole.starting_at(start);
        let is_numbers = match options.format {
            None => !is_code && starts_as_bare_numbers(title, data),
            Some(format) => !is_code && format != Format::Board,
        };
        Self {
            whole,
            title,
            data,
            is_code,
            original,
            options,
            numbers: is_numbers.then(|| Numbers::scan(data)),
        }
    }

    /// Asks a reader of bare numbers how well they fit it.
    pub fn fit(&self, layout: fn(&Numbers) -> Fit) -> Fit {
        match &self.numbers {
            Some(Ok(numbers)) => layout(numbers),
            Some(Err(problem)) => Fit::Badly(problem.clone()),
            None => Fit::No,
        }
    }

    pub fn is_numbers(&self) -> bool {
        self.numbers.is_some()
    }

    pub fn is_all_pairs(&self) -> bool {
        matches!(&self.numbers, Some(Ok(numbers)) if numbers.is_all_pairs())
    }
}

/// A pair below a heading, or above lines with keywords, starts a board file instead.
fn starts_as_bare_numbers(title: Piece<'_>, data: Piece<'_>) -> bool {
    let Some(first) = data
        .lines()
        .next()
        .filter(|&line| signs::has_no_words(line))
    else {
        return false;
    };
    let is_pair = first
        .tokens()
        .filter(|token| token.is_number())
        .take(3)
        .count()
        == 2;
    let has_heading = title
        .lines()
        .any(|line| board_file::heading_kind(line).is_some());
    !is_pair || !has_heading && signs::has_no_words(data)
}
