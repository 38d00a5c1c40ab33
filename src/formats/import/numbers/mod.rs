//! Files of bare numbers, where only the counts and the line breaks tell the formats apart.

pub(super) mod counted;
pub(super) mod judges;
mod plain;

use std::ops::Range;

use regex::regex;

use crate::board::JumpKind;
use crate::formats::native::{DraftJump, Piece, Problem, Result, TokenKind, WrittenNumber};
use crate::words::{self, quoted};

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Space,
    /// An arrow or the like shows that the next number ends a jump.
    Link,
    Line,
}

/// Every number in the file, with just enough of its layout to tell the formats apart.
pub(super) struct Numbers {
    all: Vec<WrittenNumber>,
    /// What stands before each number.
    gaps: Vec<Gap>,
}

impl Numbers {
    pub fn scan(text: Piece<'_>) -> Result<Self> {
        plain::scan(text).map_or_else(|| Self::scan_tokens(text), Ok)
    }

    fn scan_tokens(text: Piece<'_>) -> Result<Self> {
        let (mut all, mut gaps, mut gap) = (Vec::new(), Vec::new(), Gap::Line);
        for token in text.tokens() {
            if token.is_number() {
                all.push(token.number()?);
                gaps.push(std::mem::replace(&mut gap, Gap::Space));
            } else if token.kind == TokenKind::Mark('\n') {
                gap = Gap::Line;
            } else if !token.is_separator() {
                let text = quoted(&token.piece);
                let cause =
                    format!("{text} is not a number, but the file starts as a list of numbers");
                return Err(Problem::at(token.piece, cause).help("a comment starts with #"));
            } else if token.is_link() && gap == Gap::Space {
                gap = Gap::Link;
            }
        }
        refuse_empty_first_cell(text)?;
        Ok(Self { all, gaps })
    }

    fn len(&self) -> usize {
        self.all.len()
    }

    /// Returns the number at `index`, unless an arrow makes it part of a jump.
    fn header(&self, index: usize) -> Option<WrittenNumber> {
        let is_linked = |at: usize| self.gaps.get(at) == Some(&Gap::Link);
        let number = *self.all.get(index)?;
        (!is_linked(index) && !is_linked(index + 1)).then_some(number)
    }

    /// The end of the file counts as the start of a line.
    fn starts_line(&self, index: usize) -> bool {
        self.gaps.get(index).is_none_or(|&gap| gap == Gap::Line)
    }

    /// Counts the numbers from `index` to the end of its line.
    fn rest_of_line(&self, index: usize) -> usize {
        let on_line = |&at: &usize| at == index || !self.starts_line(at);
        (index..self.len()).take_while(on_line).count()
    }

    /// Whether a line of exactly `length` numbers starts at `index`.
    #[inline]
    fn is_line_of(&self, index: usize, length: usize) -> bool {
        let breaks_rightly = |step| self.starts_line(index + step) == (step % length == 0);
        index + length <= self.len() && (0..=length).all(breaks_rightly)
    }

    /// Whether the first number has a line to itself, or else all the numbers share one.
    fn is_first_apart(&self) -> bool {
        [1, self.len()].contains(&self.rest_of_line(0))
    }

    pub fn is_all_pairs(&self) -> bool {
        (0..=self.len()).all(|index| self.starts_line(index) == index.is_multiple_of(2))
    }

    /// Whether this is a file of pairs in which one line below the first is not a pair.
    pub fn is_all_pairs_but_one(&self) -> bool {
        let line_starts = (0..self.len()).filter(|&index| self.starts_line(index));
        let other_lines = line_starts.filter(|&index| !self.is_line_of(index, 2));
        self.is_line_of(0, 2) && other_lines.count() == 1
    }

    /// Whether a dash or the like joins every two numbers, as in `3-22 17-4`.
    pub fn is_all_linked(&self) -> bool {
        let is_jump = |gaps: &[Gap]| matches!(gaps, [Gap::Line | Gap::Space, Gap::Link]);
        self.gaps.chunks(2).all(is_jump)
    }

    /// Whether `range` splits into pairs with none broken over two lines.
    fn holds_whole_pairs(&self, range: Range<usize>) -> bool {
        let is_even = range.len().is_multiple_of(2) && range.end <= self.len();
        is_even && !range.skip(1).step_by(2).any(|at| self.starts_line(at))
    }

    /// Whether the lines from `index` on hold whole pairs, but for a last one that may be cut off.
    fn has_lines_of_pairs_from(&self, index: usize) -> bool {
        let end = self.len() - (self.len() - index) % 2;
        self.starts_line(index) && self.holds_whole_pairs(index..end)
    }

    /// Whether the line breaks say nothing, because there are none or each number has one.
    fn is_one_row_or_column(&self) -> bool {
        self.rest_of_line(0) == self.len() || (0..self.len()).all(|at| self.starts_line(at))
    }

    fn highest_from(&self, index: usize) -> u32 {
        let values = self.all.iter().skip(index).map(|number| number.value);
        values.max().unwrap_or(0)
    }

    fn jumps(&self, range: Range<usize>, kind: Option<JumpKind>) -> Vec<DraftJump> {
        let jump = |pair: &[WrittenNumber]| DraftJump::new(pair[0], pair[1], kind);
        self.all[range].chunks_exact(2).map(jump).collect()
    }
}

/// A CSV row such as `,10` is a jump that lacks its start, and its one number is no count.
/// A column that is empty in every row is only a margin.
fn refuse_empty_first_cell(text: Piece<'_>) -> Result<()> {
    if !text.has_byte(|byte| matches!(byte, b',' | b';' | b'\t')) {
        return Ok(());
    }
    // A tab may also be an indent, so it counts only in a file that has tabs between numbers.
    let is_tsv = regex!("[0-9]\t[0-9]").is_match(&text);
    let empty_cells = |row: Piece<'_>| {
        let start = row.chars().take_while(|c| ",;\t\"".contains(*c));
        start
            .filter(|&c| c == ',' || c == ';' || c == '\t' && is_tsv)
            .count()
    };
    let rows = text.text.split('\n').map(|row| text.part(row));
    let mut rows = rows.filter(|row| row.has_digits());
    let margin = rows.clone().map(empty_cells).min().unwrap_or(0);
    match rows.find(|&row| empty_cells(row) > margin && row.numbers().count() == 1) {
        Some(row) => {
            let problem = Problem::at(row, "the first cell of this row is empty");
            Err(problem.help("give the square where the jump starts, or remove the row"))
        }
        None => Ok(()),
    }
}

/// Says "line 2 announces 3 jumps but 2 follow".
pub(super) fn miscount(count: WrittenNumber, kind: Option<JumpKind>, numbers: usize) -> Problem {
    let announced = words::counted(count.value, kind.map_or("jump", JumpKind::name));
    let found = match (numbers / 2, numbers % 2) {
        (1, 0) => "1 follows".into(),
        (pairs, 0) => format!("{pairs} follow"),
        (pairs, _) => format!("{pairs} and a half follow"),
    };
    let cause = format!("line {{line}} announces {announced} but {found}");
    Problem::at(count.span, cause).help("add what is missing, or correct the count")
}

/// Whether a lost or an extra line explains the difference between a count and what follows it.
fn is_near(count: WrittenNumber, numbers: usize) -> bool {
    (numbers / 2).abs_diff(count.value as usize) <= 2
}
