//! The `counted` form: N, k and k pairs, or just one of the two numbers above the pairs.

use super::list::{Numbers, is_near, miscount};
use crate::format::draft::Draft;
use crate::format::names::Setting;
use crate::format::scan::{Span, WrittenNumber};
use crate::format::{Format, Problem};
use crate::import::readers::Fit;

pub fn size_count_pairs(numbers: &Numbers) -> Fit {
    let (Some(size), Some(count)) = (numbers.header(0), numbers.header(1)) else {
        return Fit::No;
    };
    let rest = numbers.len() - 2;
    // The pairs may run over any lines, but a line of two among lone numbers is a stray jump.
    let has_stray_pair = numbers.is_line_of(1, 2)
        || numbers.is_line_of(0, 2)
            && numbers.is_line_of(2, 1)
            && numbers.is_line_of(numbers.len() - 2, 2);
    if rest == 2 * count.value as usize && has_stray_pair {
        return Fit::No;
    }
    if rest == 2 * count.value as usize {
        return Fit::Exactly(vec![draft(
            numbers,
            2,
            Some(size),
            size.span.to(count.span),
        )]);
    }
    let problem = miscount(count, "jump", rest);
    if numbers.is_all_pairs() {
        let is_a_header =
            numbers.highest(1..numbers.len()) <= size.value && is_near(count.value, rest / 2);
        return match is_a_header {
            true => Fit::Nearly(
                problem.help("correct the count; if this line is a jump, use --format board"),
            ),
            false => Fit::Badly(problem),
        };
    }
    // A lone number above pairs is one of the other two layouts.
    let is_above_pairs = numbers.starts_line(1) && numbers.holds_whole_pairs(1..numbers.len());
    if is_above_pairs {
        Fit::No
    } else {
        Fit::Badly(problem)
    }
}

pub fn count_pairs(numbers: &Numbers) -> Fit {
    let Some(count) = numbers.header(0).filter(|_| numbers.len() > 1) else {
        return Fit::No;
    };
    let rest = numbers.len() - 1;
    let is_laid_out = numbers.starts_line(1) || numbers.is_one_line();
    if !is_laid_out || !numbers.holds_whole_pairs(1..numbers.len()) {
        Fit::No
    } else if rest == 2 * count.value as usize {
        Fit::Exactly(vec![draft(numbers, 1, None, count.span)])
    } else if is_near(count.value, rest / 2) {
        Fit::Nearly(miscount(count, "jump", rest))
    } else {
        Fit::No
    }
}

pub fn size_pairs(numbers: &Numbers) -> Fit {
    let Some(size) = numbers.header(0) else {
        return Fit::No;
    };
    let Some(second) = numbers.get(1) else {
        let problem = Problem::at(size.span, "one number alone is not a board");
        return Fit::Badly(problem.help("for a board with no jumps, add a line with 0"));
    };
    let rest = numbers.len() - 1;
    if !numbers.holds_whole_pairs(1..numbers.len())
        || !(numbers.starts_line(1) || numbers.is_one_line())
    {
        return Fit::No;
    }
    // On a long line, the second number may be a count whose last jump is cut in half.
    if numbers.rest_of_line(1) > 2 && numbers.header(1).is_some() && is_near(second.value, rest / 2)
    {
        return Fit::Badly(miscount(second, "jump", rest - 1));
    }
    // With most jumps past it, the number was a count and not a size.
    let mut draft = draft(numbers, 1, Some(size), size.span);
    let past_it = draft
        .jumps
        .iter()
        .filter(|d| d.jump.from.max(d.jump.to) > size.value)
        .count();
    if past_it * 2 > draft.jumps.len() {
        return Fit::Badly(miscount(size, "jump", rest));
    }
    draft.note(size.span, || {
        format!("{} is read as the number of squares", size.value)
    });
    Fit::Exactly(vec![draft])
}

fn draft(numbers: &Numbers, first_jump: usize, size: Option<WrittenNumber>, header: Span) -> Draft {
    let mut draft = Draft::new(Format::Counted).with(Setting::Squares, size);
    draft.frame = Some(header);
    draft.jumps = numbers.jumps(first_jump..numbers.len(), None);
    draft
}
