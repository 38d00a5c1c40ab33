//! The cleaned text of one input, as every reader gets it.

use super::{classify, numbers::Numbers};
use crate::formats::native::{Format, Options, Piece, Problem, Result, board_file};

pub(super) struct Section<'a> {
    pub whole: Piece<'a>,
    /// The opening lines that are part of no format.
    pub title: Piece<'a>,
    /// Everything below the title.
    pub data: Piece<'a>,
    pub is_code: bool,
    /// The whole file as it was written, with its comments.
    pub original: &'a str,
    pub options: &'a Options,
    /// If the data starts as a file of bare numbers does, they are scanned once for all readers.
    pub scanned: Option<Result<Numbers>>,
}

impl<'a> Section<'a> {
    pub fn new(whole: Piece<'a>, original: &'a str, options: &'a Options) -> Self {
        let is_code = match options.format {
            Some(Format::Literal | Format::Json) => true,
            None | Some(Format::Matrix) => classify::is_code(whole),
            Some(_) => false,
        };
        let is_data =
            |line: Piece<'_>| classify::is_data(line) || is_code && !classify::is_title(line);
        let first = whole.lines().find(|&line| is_data(line));
        let start = first.map_or(whole.end(), |line| line.start);
        let (title, data) = (whole.before(start), whole.after(start));
        let is_numbers = match options.format {
            None => starts_as_bare_numbers(title, data),
            Some(Format::Board | Format::Table | Format::Matrix | Format::Pairs) => false,
            Some(_) => true,
        };
        // A tab before the first number may be an empty cell.
        let from_line_start = whole.after(title.start + title.trim_end_matches([' ', '\t']).len());
        Self {
            whole,
            title,
            data,
            is_code,
            original,
            options,
            scanned: (is_numbers && !is_code).then(|| Numbers::scan(from_line_start)),
        }
    }

    /// Whether `--format` has said what format this is, so that a reader need not doubt it.
    pub fn is_format_named(&self) -> bool {
        self.options.format.is_some()
    }

    pub fn numbers(&self) -> Option<&Numbers> {
        self.scanned.as_ref()?.as_ref().ok()
    }

    /// Returns the error for data that starts as bare numbers and then is not.
    pub fn scan_error(&self) -> Option<Problem> {
        self.scanned.as_ref()?.as_ref().err().cloned()
    }

    pub fn is_all_pairs(&self) -> bool {
        self.numbers().is_some_and(Numbers::is_all_pairs)
    }
}

/// A pair below a heading, or above lines with keywords, starts a board file instead.
fn starts_as_bare_numbers(title: Piece<'_>, data: Piece<'_>) -> bool {
    let is_heading = |line| board_file::heading_kind(line).is_some();
    let Some(first) = data
        .lines()
        .next()
        .filter(|&line| !classify::has_words(line))
    else {
        return false;
    };
    let is_pair = first.numbers().take(3).count() == 2 || board_file::is_row_of_jumps(first);
    !is_pair || !title.lines().any(is_heading) && !classify::has_words(data)
}
