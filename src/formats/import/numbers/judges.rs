//! The layouts of the judges' inputs, in which every list of jumps stands below its count.

use super::{Numbers, is_near, miscount};
use crate::board::JumpKind::{Ladder, Snake};
use crate::formats::import::{MAX_BOARDS, Match, Section, classify, limit_boards};
use crate::formats::native::{
    Draft, DraftJump, Format, Problem, Result, StatedKind, Unused, WrittenNumber,
};
use crate::words::counted;

pub const GEEKSFORGEEKS_SQUARES: u32 = 30;
pub const GEEKSFORGEEKS_NOTE: &str = "read as GeeksforGeeks' format: N jumps on 30 squares";

pub fn baekjoon(section: &Section<'_>) -> Option<Match> {
    let numbers = section.numbers()?;
    let (ladders, snakes, end) = (numbers.header(0)?, numbers.header(1)?, numbers.len());
    let (value, span) = (ladders.value + snakes.value, ladders.span.to(snakes.span));
    let total = WrittenNumber { value, span };
    let adds_up = 2 * value as usize == end - 2;
    let problem = miscount(total, None, end - 2);
    let has_shape = section.is_format_named() || numbers.is_line_of(0, 2);
    if !numbers.holds_whole_pairs(0..end) || !adds_up && !has_shape {
        return None;
    } else if !adds_up && (!is_near(total, end - 2) || numbers.highest_from(2) > 100) {
        return Some(Match::Weak(problem.assuming(Format::Baekjoon)));
    }
    let mut draft = Draft::new(Format::Baekjoon);
    draft.set_squares(100, span);
    draft.jumps = numbers.jumps(2..end, Some(Snake));
    for drafted in draft.jumps.iter_mut().take(ladders.value as usize) {
        drafted.kind = Some(Ladder);
    }
    // One jump out of place is a mistake in this format. More, and it is some other format.
    let checks = draft.jumps.iter().map(DraftJump::check_direction);
    let wrong_way: Vec<Problem> = checks.filter_map(Result::err).take(2).collect();
    let help = "correct the counts; if this line is a jump, use --format board";
    Some(match &wrong_way[..] {
        [problem] if adds_up => Match::Miscounted(problem.clone().in_a_known_format()),
        _ if adds_up => Match::Exact(vec![draft]),
        [] | [_] => Match::Miscounted(problem.help(help).in_a_known_format()),
        _ => Match::Weak(problem.assuming(Format::Baekjoon)),
    })
}

pub fn hackerrank(section: &Section<'_>) -> Option<Match> {
    let numbers = section.numbers().filter(|all| all.is_first_apart())?;
    let mut lists = CountedLists { numbers, next: 0 };
    let tests = lists.count().filter(|tests| tests.value > 0)?;
    match lists.hackerrank_boards(tests) {
        Ok(drafts) => Some(Match::Exact(drafts)),
        Err(problem) => {
            let is_this_format =
                section.is_format_named() || looks_like_hackerrank(numbers, tests.value);
            is_this_format.then(|| Match::Weak(problem.assuming(Format::Hackerrank)))
        }
    }
}

/// Whether an error should be worded for this format rather than for `counted`.
fn looks_like_hackerrank(numbers: &Numbers, tests: u32) -> bool {
    if numbers.len() < 3 || numbers.is_line_of(1, 2) {
        return numbers.rest_of_line(3) > 2;
    }
    let is_alone = |&at: &usize| numbers.is_line_of(at, 1);
    let counts = (2..numbers.len()).filter(is_alone).count();
    if counts.min(tests as usize) > MAX_BOARDS {
        return true;
    }
    // This format has its pairs on lines of their own, which a column of numbers does not.
    let is_one_column = counts == numbers.len() - 2 && numbers.highest_from(1) > 0;
    let is_too_small_a_board = counts > 0 && numbers.highest_from(2) > tests;
    let has_counts_among_pairs = counts > 1 && counts < numbers.len() - 2;
    let is_unlike_counted = tests == 1 || is_too_small_a_board || has_counts_among_pairs;
    is_alone(&1) && !is_one_column && is_unlike_counted
}

/// GeeksforGeeks' driver reads T, and then for each board N and a line of N pairs.
pub fn geeksforgeeks(section: &Section<'_>) -> Option<Match> {
    let numbers = section.numbers().filter(|all| all.is_line_of(0, 1))?;
    let (mut lists, mut drafts) = (CountedLists { numbers, next: 0 }, Vec::new());
    let tests = lists.count().filter(|it| it.value as usize <= MAX_BOARDS)?;
    for _ in 0..tests.value {
        let count = lists.count().filter(|count| count.value > 0)?;
        let is_one_line = numbers.is_line_of(lists.next, 2 * count.value as usize);
        let mut draft = is_one_line.then(|| Draft::new(Format::Geeksforgeeks))?;
        lists.jumps(count, None, &mut draft).ok()?;
        draft.set_squares(GEEKSFORGEEKS_SQUARES, tests.span);
        draft.note(None, GEEKSFORGEEKS_NOTE);
        drafts.push(draft);
    }
    // With one pair to a line, this is as likely to be HackerRank's format with its end cut off.
    let has_long_line = drafts.iter().any(|draft| draft.jumps.len() > 1);
    let is_this_format = has_long_line || section.is_format_named();
    (is_this_format && lists.next == numbers.len()).then_some(Match::Exact(drafts))
}

/// A common interview task gives the snakes, the ladders and the players' names.
pub fn players(section: &Section<'_>) -> Option<Match> {
    let data = section.scan_error().and(Some(section.data))?;
    let names = data.after(data.lines().find(|&line| classify::has_words(line))?.start);
    let numbers = &Numbers::scan(data.before(names.start)).ok()?;
    let (mut lists, mut draft) = (
        CountedLists { numbers, next: 0 },
        Draft::new(Format::Players),
    );
    for kind in [Snake, Ladder] {
        let count = lists.count()?;
        lists.jumps(count, Some(kind), &mut draft).ok()?;
    }
    let players = lists.count()?;
    draft.used.push(players.span);
    for name in names.lines() {
        draft.mark_unused(name, Unused::Prose);
    }
    let adds_up = lists.next == numbers.len() && players.value as usize == names.lines().count();
    adds_up.then(|| Match::Exact(vec![draft]))
}

/// Reads counts, and the list of jumps below each, in order.
struct CountedLists<'a> {
    numbers: &'a Numbers,
    next: usize,
}

impl CountedLists<'_> {
    fn hackerrank_boards(&mut self, tests: WrittenNumber) -> Result<Vec<Draft>> {
        limit_boards(tests.value as usize, tests.span)?;
        let mut drafts = Vec::new();
        for read in 0..tests.value {
            let Some(ladders) = self.count() else {
                let announces =
                    format!("line {{line}} announces {}", counted(tests.value, "board"));
                let cause = format!("{announces} but the file ends after {read}");
                return Err(Problem::at(tests.span, cause));
            };
            let mut draft = Draft::new(Format::Hackerrank);
            draft.set_squares(100, tests.span);
            // The older format gives both counts on one line.
            let snakes = self.numbers.is_line_of(1, 2).then(|| self.count());
            self.jumps(ladders, Some(Ladder), &mut draft)?;
            let snakes = snakes.unwrap_or_else(|| self.count());
            let missing = || Problem::at(ladders.span, "no count of snakes follows these ladders");
            self.jumps(snakes.ok_or_else(missing)?, Some(Snake), &mut draft)?;
            drafts.push(draft);
        }
        let cause = "this is more than the counts above announce";
        match self.numbers.all.get(self.next) {
            Some(extra) => Err(Problem::at(extra.span, cause).after(tests.span)),
            None => Ok(drafts),
        }
    }

    fn count(&mut self) -> Option<WrittenNumber> {
        self.next += 1;
        self.numbers.header(self.next - 1)
    }

    fn jumps(&mut self, count: WrittenNumber, kind: StatedKind, draft: &mut Draft) -> Result<()> {
        let (numbers, start) = (self.numbers, self.next);
        self.next += 2 * count.value as usize;
        // Where each count has a line to itself, a pair in a count's place is one too many.
        let has_extra = numbers.is_line_of(self.next, 2) && numbers.is_line_of(1, 1);
        if has_extra || !numbers.holds_whole_pairs(start..self.next) {
            let is_pair = |first: &usize| numbers.holds_whole_pairs(*first..first + 2);
            let found = (start..).step_by(2).take_while(is_pair).count();
            return Err(miscount(count, kind, 2 * found));
        }
        draft.used.push(count.span);
        draft.jumps.extend(numbers.jumps(start..self.next, kind));
        Ok(())
    }
}
