//! HackerRank's and Baekjoon's layouts: ladders, then snakes, on 100 squares.

use super::Fit;
use super::list::{Numbers, is_near, miscount};
use crate::board::JumpKind::{self, Ladder, Snake};
use crate::format::draft::Draft;
use crate::format::names::Setting;
use crate::format::scan::WrittenNumber;
use crate::format::{Format, Problem};
use crate::import::{MAX_BOARDS, too_many_boards};
use crate::words::counted;

fn hundred_squares(format: Format, first: WrittenNumber) -> Draft {
    Draft::new(format).with(
        Setting::Squares,
        Some(WrittenNumber {
            value: 100,
            span: first.span,
        }),
    )
}

pub(super) fn baekjoon(numbers: &Numbers) -> Fit {
    let (Some(ladders), Some(snakes)) = (numbers.header(0), numbers.header(1)) else {
        return Fit::No;
    };
    if !numbers.holds_whole_pairs(0..numbers.len()) {
        return Fit::No;
    }
    let total = WrittenNumber {
        value: ladders.value + snakes.value,
        span: ladders.span.to(snakes.span),
    };
    let pairs = numbers.len() / 2 - 1;
    let problem = || miscount(total, "jump", 2 * pairs);
    if !is_near(total.value, pairs)
        || numbers.highest(2..numbers.len()) > 100 && total.value as usize != pairs
    {
        return Fit::Badly(problem());
    }
    let first_snake = numbers.len().min(2 + 2 * ladders.value as usize);
    let mut draft = hundred_squares(Format::Baekjoon, ladders);
    draft.jumps = numbers.jumps(2..first_snake, Some(Ladder));
    draft
        .jumps
        .extend(numbers.jumps(first_snake..numbers.len(), Some(Snake)));

    // One jump out of place is a slip in this form. More, and it is some other form.
    let misplaced: Vec<_> = draft
        .jumps
        .iter()
        .filter_map(|jump| jump.check_direction().err())
        .take(2)
        .collect();
    match (total.value as usize == pairs, misplaced.as_slice()) {
        (true, [slip]) => Fit::Nearly(slip.clone()),
        (true, _) => Fit::Exactly(vec![draft]),
        (false, [] | [_]) => Fit::Nearly(
            problem().help("correct the counts; if this line is a jump, use --format board"),
        ),
        (false, _) => Fit::Badly(problem()),
    }
}

pub(super) fn hackerrank(numbers: &Numbers) -> Fit {
    let Some(tests) = numbers.header(0).filter(|tests| tests.value > 0) else {
        return Fit::No;
    };
    if numbers.len() < 3 || !numbers.starts_line(1) && !numbers.is_one_line() {
        return Fit::No;
    }
    // The older form gives both counts on one line.
    let counts_together = numbers.is_line_of(1, 2);
    let mut walk = Walk {
        numbers,
        next: 1,
        counts_together,
    };
    match walk.boards(tests) {
        Ok(drafts) => Fit::Exactly(drafts),
        Err(problem) if looks_like_hackerrank(numbers, tests, counts_together) => {
            Fit::Badly(problem)
        }
        Err(_) => Fit::No,
    }
}

/// Whether an error should be worded for this form rather than for `counted`.
fn looks_like_hackerrank(numbers: &Numbers, tests: WrittenNumber, counts_together: bool) -> bool {
    let is_alone = |index: usize| numbers.is_line_of(index, 1);
    if counts_together {
        return numbers.rest_of_line(3) > 2;
    }
    let later = 2..numbers.len();
    let has_pairs = later.clone().any(|index| !numbers.starts_line(index));
    let lone_numbers = later.filter(|&index| is_alone(index)).count();
    let is_too_small_a_board = numbers.highest(2..numbers.len()) > tests.value;
    is_alone(1)
        && (tests.value == 1
            || lone_numbers > 0 && is_too_small_a_board
            || lone_numbers > 1 && has_pairs)
        || tests.value as usize > MAX_BOARDS && lone_numbers > MAX_BOARDS
}

struct Walk<'a> {
    numbers: &'a Numbers,
    next: usize,
    counts_together: bool,
}

impl Walk<'_> {
    fn boards(&mut self, tests: WrittenNumber) -> Result<Vec<Draft>, Problem> {
        if tests.value as usize > MAX_BOARDS {
            return Err(too_many_boards(tests.span));
        }
        let announced = || format!("line {{line}} announces {}", counted(tests.value, "board"));
        let mut drafts = Vec::new();
        while drafts.len() < tests.value as usize {
            let Some(ladders) = self.count() else {
                return Err(Problem::at(
                    tests.span,
                    format!("{} but the file ends after {}", announced(), drafts.len()),
                ));
            };
            let mut draft = hundred_squares(Format::Hackerrank, ladders);
            let early_snakes = if self.counts_together {
                self.count()
            } else {
                None
            };
            self.jumps(ladders, Ladder, &mut draft)?;
            let snakes = early_snakes.or_else(|| self.count());
            let snakes = snakes.ok_or_else(|| {
                Problem::at(ladders.span, "no count of snakes follows these ladders")
            })?;
            self.jumps(snakes, Snake, &mut draft)?;
            drafts.push(draft);
        }
        match self.numbers.get(self.next) {
            Some(extra) => Err(Problem::at(
                extra.span,
                "this is more than the counts above announce",
            )
            .after(tests.span)),
            None => Ok(drafts),
        }
    }

    fn count(&mut self) -> Option<WrittenNumber> {
        self.next += 1;
        self.numbers.header(self.next - 1)
    }

    fn jumps(
        &mut self,
        count: WrittenNumber,
        kind: JumpKind,
        draft: &mut Draft,
    ) -> Result<(), Problem> {
        let range = self.next..self.next + 2 * count.value as usize;
        let numbers = self.numbers;
        let is_pair = |first: &usize| numbers.holds_whole_pairs(*first..first + 2);
        // Where each count has a line to itself, a pair in a count's place is one too many.
        let has_extra = numbers.is_line_of(1, 1) && numbers.is_line_of(range.end, 2);
        if has_extra || !numbers.holds_whole_pairs(range.clone()) {
            let found = (self.next..).step_by(2).take_while(is_pair).count();
            return Err(miscount(count, kind.name(), 2 * found));
        }
        self.next = range.end;
        draft.jumps.extend(numbers.jumps(range, Some(kind)));
        Ok(())
    }
}
