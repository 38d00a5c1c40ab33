//! Turns what a program printed into its replies.

use regex::regex;

use super::process::start_of;
use crate::check::Reply;

/// A driver writes a line for each call that returned.
pub fn of_a_driver(written: &str, calls: usize) -> Vec<Reply> {
    if written.lines().count() != calls {
        let reason = "it exited before the function returned";
        return vec![Reply::Crashed(reason.to_owned())];
    }
    written
        .lines()
        .flat_map(|line| only_numbers(line, 1))
        .collect()
}

/// A site wants this many whole numbers, and nothing else.
pub fn only_numbers(output: &str, count: usize) -> Vec<Reply> {
    let numbers: Result<Vec<i64>, _> = output.split_whitespace().map(str::parse).collect();
    match numbers {
        Ok(numbers) if numbers.len() == count => numbers.into_iter().map(Reply::Number).collect(),
        _ => vec![not_a_number(output)],
    }
}

/// Coursework prompts for its input and labels its answer, so its last whole number counts.
/// It may also end by saying in words that there is no route.
pub fn labelled(output: &str) -> Reply {
    let no_route = regex!(
        r"(?ix) \bno\ (route|path|solution|way) | impossible | unreachable
        | (not|n't)\ (be\ )?(possible|reach|win|finish)"
    );
    if no_route.is_match(output.trim_end().lines().next_back().unwrap_or_default()) {
        return Reply::Number(-1);
    }
    last_number(output).map_or_else(|| not_a_number(output), Reply::Number)
}

/// A decimal such as `0.25` is no whole number, and the dash of `throws-7` is no minus sign.
pub fn last_number(output: &str) -> Option<i64> {
    let words = regex!(r"(?:\B-)?\b[0-9]+(?:\.[0-9]+)?\b").find_iter(output);
    words.filter_map(|word| word.as_str().parse().ok()).last()
}

/// Of a long text, this keeps the start and the last line.
fn not_a_number(output: &str) -> Reply {
    let output = output.trim();
    let mut text = start_of(output).to_owned();
    if let Some((_, last_line)) = output[text.len()..].rsplit_once('\n') {
        text += &format!("\n{}", start_of(last_line));
    }
    Reply::NotANumber(text)
}
