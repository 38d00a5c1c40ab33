//! Every number in the file, with just enough of its layout to tell the forms apart.

use std::ops::Range;

use crate::board::{JumpKind, MAX_SQUARES};
use crate::format::Problem;
use crate::format::draft::{DraftJump, too_many_jumps};
use crate::format::scan::{Kind, Piece, Span, WrittenNumber};
use crate::import::MAX_BOARDS;
use crate::words::{counted, quoted};

const MAX_NUMBERS: usize = 2 * (MAX_SQUARES as usize + MAX_BOARDS) + 2;

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    Space,
    /// An arrow or the like: this number ends a jump.
    Link,
    Line,
}

/// Twelve bytes, since there may be twenty million.
#[derive(Clone, Copy)]
struct Item {
    value: u32,
    start: u32,
    length: u8,
    gap_before: Gap,
}

pub struct Numbers {
    items: Vec<Item>,
}

impl Numbers {
    pub fn scan(section: Piece<'_>) -> Result<Self, Problem> {
        let mut items = Vec::with_capacity(section.text.len() / 6);
        let mut gap_before = Gap::Line;
        for token in section.tokens() {
            if token.is_number() {
                let WrittenNumber { value, span } = token.stated()?;
                if items.len() == MAX_NUMBERS {
                    return Err(too_many_jumps(span));
                }
                let length = u8::try_from(span.range().len()).unwrap_or(u8::MAX);
                items.push(Item {
                    value,
                    start: span.start() as u32,
                    length,
                    gap_before,
                });
                gap_before = Gap::Space;
            } else if token.kind == Kind::Newline {
                gap_before = Gap::Line;
            } else if !token.is_separator() {
                let text = quoted(section.between(token.span.start(), token.span.end()).text);
                let cause = format!("{text} is not a number, and this form has nothing else");
                return Err(Problem::at(token.span, cause).help("a comment starts with #"));
            } else if token.is_link() && gap_before == Gap::Space {
                gap_before = Gap::Link;
            }
        }
        Ok(Self { items })
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn get(&self, index: usize) -> Option<WrittenNumber> {
        let item = self.items.get(index)?;
        let start = item.start as usize;
        Some(WrittenNumber::new(
            item.value,
            Span::new(start, start + usize::from(item.length)),
        ))
    }

    /// The number at `index`, unless an arrow makes it part of a jump.
    pub fn header(&self, index: usize) -> Option<WrittenNumber> {
        let is_linked = |index: usize| {
            self.items
                .get(index)
                .is_some_and(|item| item.gap_before == Gap::Link)
        };
        self.get(index)
            .filter(|_| !is_linked(index) && !is_linked(index + 1))
    }

    /// The end of the file counts as the start of a line.
    pub fn starts_line(&self, index: usize) -> bool {
        self.items
            .get(index)
            .is_none_or(|item| item.gap_before == Gap::Line)
    }

    /// How many numbers there are from `index` to the end of its line.
    pub fn rest_of_line(&self, index: usize) -> usize {
        (index + 1..=self.len())
            .position(|next| self.starts_line(next))
            .map_or(0, |more| more + 1)
    }

    /// Whether a line of exactly `length` numbers starts at `index`.
    pub fn is_line_of(&self, index: usize, length: usize) -> bool {
        index + length <= self.len()
            && (0..=length).all(|step| self.starts_line(index + step) == (step % length == 0))
    }

    pub fn is_one_line(&self) -> bool {
        self.rest_of_line(0) == self.len()
    }

    pub fn is_all_pairs(&self) -> bool {
        (0..=self.len()).all(|index| self.starts_line(index) == index.is_multiple_of(2))
    }

    /// Whether `range` splits into pairs with none broken over two lines.
    pub fn holds_whole_pairs(&self, range: Range<usize>) -> bool {
        range.end <= self.len()
            && range.len().is_multiple_of(2)
            && range
                .skip(1)
                .step_by(2)
                .all(|second| !self.starts_line(second))
    }

    pub fn highest(&self, range: Range<usize>) -> u32 {
        self.items
            .iter()
            .take(range.end)
            .skip(range.start)
            .map(|item| item.value)
            .max()
            .unwrap_or(0)
    }

    pub fn jumps(&self, range: Range<usize>, kind: Option<JumpKind>) -> Vec<DraftJump> {
        let mut jumps = Vec::with_capacity(range.len() / 2);
        let pair =
            |first: usize| Some(DraftJump::new(self.get(first)?, self.get(first + 1)?, kind));
        jumps.extend(range.step_by(2).filter_map(pair));
        jumps
    }
}

/// "line 2 announces 3 jumps but 2 follow".
pub fn miscount(count: WrittenNumber, noun: &str, numbers_found: usize) -> Problem {
    let announced = counted(count.value, noun);
    let found = match (numbers_found / 2, numbers_found % 2) {
        (1, 0) => "1 follows".into(),
        (pairs, 0) => format!("{pairs} follow"),
        (pairs, _) => format!("{pairs} and a half follow"),
    };
    Problem::at(
        count.span,
        format!("line {{line}} announces {announced} but {found}"),
    )
    .help("add what is missing, or correct the count")
}

/// Close enough that a lost or an extra line explains the difference.
pub fn is_near(count: u32, pairs: usize) -> bool {
    pairs.abs_diff(count as usize) <= 2
}
