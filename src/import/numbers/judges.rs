//! The layouts of the judges' inputs, in which every list of jumps stands below its count.

use super::GEEKSFORGEEKS_SQUARES;
use super::list::{Numbers, is_near, miscount};
use crate::board::JumpKind::{self, Ladder, Snake};
use crate::format::draft::Draft;
use crate::format::draft::Excuse;
use crate::format::names::Setting;
use crate::format::scan::WrittenNumber;
use crate::format::{Format, Problem};
use crate::import::readers::Fit;
use crate::import::section::Section;
use crate::import::signs;
use crate::import::{MAX_BOARDS, too_many_boards};
use crate::words::counted;

/// These forms have a fixed size, which is put down to the board's first number.
fn sized(format: Format, squares: u32, first: WrittenNumber) -> Draft {
    let size = WrittenNumber {
        value: squares,
        ..first
    };
    Draft::new(format).with(Setting::Squares, Some(size))
}

pub fn baekjoon(numbers: &Numbers) -> Fit {
    let (Some(ladders), Some(snakes)) = (numbers.header(0), numbers.header(1)) else {
        return Fit::No;
    };
    if !numbers.holds_whole_pairs(0..numbers.len()) {
        return Fit::No;
    }
    let total = WrittenNumber::new(ladders.value + snakes.value, ladders.span.to(snakes.span));
    let pairs = numbers.len() / 2 - 1;
    let problem = || miscount(total, "jump", 2 * pairs);
    if !is_near(total.value, pairs)
        || numbers.highest(2..numbers.len()) > 100 && total.value as usize != pairs
    {
        return Fit::Badly(problem());
    }
    let first_snake = numbers.len().min(2 + 2 * ladders.value as usize);
    let mut draft = sized(Format::Baekjoon, 100, ladders);
    draft.mark_used(snakes.span);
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

pub fn hackerrank(numbers: &Numbers) -> Fit {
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

/// GeeksforGeeks' driver reads T, and then for each board N and a line of N pairs.
pub fn geeksforgeeks(numbers: &Numbers) -> Fit {
    let Some(tests) = numbers.header(0).filter(|_| numbers.is_line_of(0, 1)) else {
        return Fit::No;
    };
    let mut walk = Walk {
        numbers,
        next: 1,
        counts_together: false,
    };
    let mut drafts: Vec<Draft> = Vec::new();
    while let Some(count) = walk.count().filter(|count| count.value > 0) {
        let mut draft = sized(Format::Geeksforgeeks, GEEKSFORGEEKS_SQUARES, count);
        let is_laid_out = numbers.is_line_of(walk.next, 2 * count.value as usize);
        if drafts.len() == MAX_BOARDS
            || !is_laid_out
            || walk.jumps(count, None, &mut draft).is_err()
        {
            return Fit::No;
        }
        draft.mark_used(tests.span);
        draft.note(None, || {
            "read as GeeksforGeeks' form: N jumps on 30 squares".into()
        });
        drafts.push(draft);
    }
    // With one pair to a line, this is as likely to be HackerRank's form with its end cut off.
    let has_long_line = drafts.iter().any(|draft| draft.jumps.len() > 1);
    if has_long_line && drafts.len() == tests.value as usize && walk.next > numbers.len() {
        return Fit::Exactly(drafts);
    }
    Fit::No
}

/// A common interview task gives the snakes, the ladders and the players' names.
pub fn players_below(section: &Section<'_>) -> Fit {
    let data = section.data;
    if !section.is_numbers() || signs::has_no_words(data) {
        return Fit::No;
    }
    let first_name = data.lines().find(|&line| !signs::has_no_words(line));
    let names = data.starting_at(first_name.unwrap_or(data).span().start());
    let Ok(numbers) = Numbers::scan(data.between(data.span().start(), names.span().start())) else {
        return Fit::No;
    };
    let Some(mut draft) = snakes_and_ladders(&numbers, names.lines().count()) else {
        return Fit::No;
    };
    for name in names.lines() {
        draft.pass_over(name, Excuse::Prose);
    }
    Fit::Exactly(vec![draft])
}

/// Reads the two lists, if they are followed by the right count of players and nothing else.
fn snakes_and_ladders(numbers: &Numbers, players: usize) -> Option<Draft> {
    let mut walk = Walk {
        numbers,
        next: 0,
        counts_together: false,
    };
    let mut draft = Draft::new(Format::Players);
    for kind in [Snake, Ladder] {
        let count = walk.count()?;
        walk.jumps(count, Some(kind), &mut draft).ok()?;
    }
    let count = walk.count()?;
    draft.mark_used(count.span);
    (count.value as usize == players && walk.next == numbers.len()).then_some(draft)
}

/// A walk takes counts and their lists from the numbers, in order.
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
            let mut draft = sized(Format::Hackerrank, 100, ladders);
            draft.mark_used(tests.span);
            let early_snakes = if self.counts_together {
                self.count()
            } else {
                None
            };
            self.jumps(ladders, Some(Ladder), &mut draft)?;
            let snakes = early_snakes.or_else(|| self.count());
            let snakes = snakes.ok_or_else(|| {
                Problem::at(ladders.span, "no count of snakes follows these ladders")
            })?;
            self.jumps(snakes, Some(Snake), &mut draft)?;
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
        kind: Option<JumpKind>,
        draft: &mut Draft,
    ) -> Result<(), Problem> {
        let range = self.next..self.next + 2 * count.value as usize;
        let numbers = self.numbers;
        let is_pair = |first: &usize| numbers.holds_whole_pairs(*first..first + 2);
        // Where each count has a line to itself, a pair in a count's place is one too many.
        let has_extra = numbers.is_line_of(1, 1) && numbers.is_line_of(range.end, 2);
        if has_extra || !numbers.holds_whole_pairs(range.clone()) {
            let found = (self.next..).step_by(2).take_while(is_pair).count();
            return Err(miscount(
                count,
                kind.map_or("jump", JumpKind::name),
                2 * found,
            ));
        }
        self.next = range.end;
        draft.mark_used(count.span);
        draft.jumps.extend(numbers.jumps(range, kind));
        Ok(())
    }
}
