//! The `counted` format: N, k and k pairs, or just one of the two numbers above the pairs.

use super::{Numbers, is_near, miscount};
use crate::formats::import::{Match, Section};
use crate::formats::native::{Draft, Format, Problem, Span, WrittenNumber};

pub fn size_count_pairs(section: &Section<'_>) -> Option<Match> {
    let numbers = section.numbers()?;
    let (size, count, rest) = (numbers.header(0)?, numbers.header(1)?, numbers.len() - 2);
    if rest == 2 * count.value as usize {
        // The pairs may run over any lines, but a line of two among lone numbers is a stray jump.
        let has_stray_pair = numbers.is_line_of(1, 2)
            || numbers.is_line_of(0, 2) && numbers.is_line_of(2, 1) && numbers.is_line_of(rest, 2);
        let mut draft = draft(numbers, 2, size.span.to(count.span));
        draft.set_squares(size.value, size.span);
        return (!has_stray_pair).then(|| Match::Exact(vec![draft]));
    }
    let problem = miscount(count, None, rest);
    if numbers.is_all_pairs() && numbers.highest_from(1) <= size.value && is_near(count, rest) {
        let help = "correct the count; if this line is a jump, use --format board";
        return Some(Match::Miscounted(problem.help(help).in_a_known_format()));
    }
    // A lone number above pairs is one of the other two layouts.
    let is_above_pairs = numbers.starts_line(1) && numbers.holds_whole_pairs(1..numbers.len());
    let is_this_format =
        section.is_format_named() || has_shape_of_size_count_pairs(numbers, size.value);
    (is_this_format && !is_above_pairs).then_some(Match::Weak(problem))
}

/// Any numbers at all can be said to miss a count, but that is true only of a file of this shape.
fn has_shape_of_size_count_pairs(numbers: &Numbers, size: u32) -> bool {
    let has_layout = numbers.is_one_row_or_column() || numbers.has_lines_of_pairs_from(2);
    has_layout && numbers.highest_from(2) <= size
}

pub fn count_pairs(section: &Section<'_>) -> Option<Match> {
    let numbers = section.numbers().filter(|all| is_one_above_pairs(all))?;
    let (count, rest) = (numbers.header(0)?, numbers.len() - 1);
    if rest == 2 * count.value as usize {
        return Some(Match::Exact(vec![draft(numbers, 1, count.span)]));
    }
    is_near(count, rest).then(|| Match::Miscounted(lone_miscount(count, rest)))
}

pub fn size_pairs(section: &Section<'_>) -> Option<Match> {
    let numbers = section.numbers()?;
    let (size, rest) = (numbers.header(0)?, numbers.len() - 1);
    if rest == 0 {
        let problem = Problem::at(size.span, "one number alone is not a board");
        let help = "for a board with no jumps, add a line with 0";
        return Some(Match::Weak(problem.help(help)));
    } else if !is_one_above_pairs(numbers) {
        return None;
    }
    // On a long line, the second number may be a count whose last jump is cut in half.
    let count = numbers.header(1).filter(|_| numbers.rest_of_line(1) > 2);
    if let Some(count) = count.filter(|&count| is_near(count, rest)) {
        return Some(Match::Weak(miscount(count, None, rest - 1)));
    }
    // With most jumps past it, the number was a count and not a size.
    let mut draft = draft(numbers, 1, size.span);
    draft.set_squares(size.value, size.span);
    let past_it = draft.jumps.iter().filter(|it| it.higher_end() > size.value);
    if past_it.count() * 2 > draft.jumps.len() {
        return Some(Match::Weak(lone_miscount(size, rest)));
    }
    let note = format!("{} is read as the number of squares", size.value);
    draft.note(size.span, note);
    Some(Match::Exact(vec![draft]))
}

/// One number above pairs may also be a jump that has lost its end.
fn lone_miscount(count: WrittenNumber, numbers: usize) -> Problem {
    let help = "correct the count; if this line is a jump, add its other square";
    miscount(count, None, numbers).help(help)
}

fn is_one_above_pairs(numbers: &Numbers) -> bool {
    numbers.len() > 1 && numbers.is_first_apart() && numbers.holds_whole_pairs(1..numbers.len())
}

fn draft(numbers: &Numbers, first_jump: usize, header: Span) -> Draft {
    let mut draft = Draft::new(Format::Counted);
    (draft.frame, draft.used) = (Some(header), vec![header]);
    draft.jumps = numbers.jumps(first_jump..numbers.len(), None);
    draft
}
