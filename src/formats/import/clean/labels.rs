//! Recognises the labels that judges put around a board, such as `Input:` and `Sample Output 0`.

use regex::{Regex, regex};

use crate::formats::import::header;
use crate::formats::native::{Piece, board_file, comments};

/// What the lines below a label are.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum LinesBelow {
    #[default]
    Board,
    /// The expected numbers stand below a bare `Output` label.
    Answers,
    Explanation,
}

/// Splits a line that starts with one of `labels` into the label, with its marks, and the rest.
fn split_label<'a>(line: Piece<'a>, labels: &Regex) -> Option<(Piece<'a>, Piece<'a>)> {
    let text = line.text.trim_start_matches(['*', '>', ' ']);
    let label = labels.find(text)?;
    let rest = text[label.end()..].trim_start_matches([':', '=', '*', ' ', '\t']);
    // Baekjoon's Copy button is copied along with the label beside it.
    let rest = line.part(rest.trim_end_matches("복사"));
    Some((line.before(rest.start), rest))
}

pub(super) fn is_example_heading(line: Piece<'_>) -> bool {
    let heading = split_label(line, regex!("(?i)^(example|(test ?)?case|示例)"));
    heading.is_some_and(|(_, rest)| rest.tokens().filter(|it| !it.is_mark(":*#")).count() <= 1)
}

/// Returns what follows an `Input` label, if this line starts with one.
pub(super) fn input_label(line: Piece<'_>) -> Option<Piece<'_>> {
    // Copying can join `Example 1:` to the label below it.
    let labels = regex!("(?i)^((sample |example[ :*0-9]*)?input|输入|(예제 )?입력)");
    let (label, rest) = split_label(line, labels)?;
    // HackerRank numbers its samples, as in `Sample Input 0` and `Input 1:`.
    let numbering = rest.part(rest.text.trim().trim_end_matches([':', '*']));
    let is_heading = label.trim().contains(' ') || rest.contains(':');
    if is_heading && !label.contains(':') && numbering.lone_number().is_some() {
        return Some(line.after(line.end()));
    }
    // Without a colon, `Input file` is a title and `Input,from,to` is a table's header.
    let is_label = label.contains(':')
        || rest.contains(['=', '[', '{'])
        || !rest
            .trim_start_matches([',', ';'])
            .starts_with(char::is_alphabetic)
        || board_file::parse(rest).is_ok()
        || header::find(rest).is_some();
    is_label.then_some(rest)
}

/// Says what stands below an `Output` or `Explanation` label, if this line is one.
pub(super) fn closing_label(line: Piece<'_>) -> Option<LinesBelow> {
    let explanations = regex!("(?i)^(explanation|constraints|解释|힌트)");
    if let Some((label, rest)) = split_label(line, explanations) {
        // `Explanation to come,2,98` is a row of a table.
        let is_row = regex!("[,;\t][0-9]+$").is_match(&rest) && !label.contains(':');
        return (!is_row).then_some(LinesBelow::Explanation);
    }
    let outputs =
        regex!("(?i)^((sample |expected |example |your )?output|expected|输出|(예제 )?출력)");
    let (_, rest) = split_label(line, outputs)?;
    if regex!("(?i)explanation|constraints|解释|힌트").is_match(&rest) {
        return Some(LinesBelow::Explanation);
    }
    let is_answer = regex!("(?i)^([-0-9:*`. \t]|output|expected|输出|출력)*$").is_match(&rest);
    if !is_answer || rest.contains('\t') && !line.contains(':') {
        return None;
    }
    // The number in `Sample Output 0` is no answer.
    let is_numbered = rest.ends_with(':') || line.starts_with(['S', 's', '예']);
    if rest.has_digits() && !is_numbered {
        return Some(LinesBelow::Board);
    }
    Some(LinesBelow::Answers)
}

/// Finds an `Output` label that copying has joined to the end of the board's line.
pub(super) fn glued_output(line: Piece<'_>) -> Option<Piece<'_>> {
    let word = regex!("Output|output|OUTPUT|输出").find(&line)?;
    let board = line.part(line.text[..word.start()].trim_end_matches('*'));
    let label = line.after(board.end());
    let ends_data = regex!(r#"[\]}"'0-9][,; \t`]*$"#).is_match(&board);
    let is_label = ends_data && comments::find(board).is_empty() && closing_label(label).is_some();
    is_label.then_some(label)
}

/// Finds the program's own answer in a judge's report. Without an `Expected` beside it, an
/// `Output` is an example's right answer.
pub(super) fn own_output(report: &str) -> Option<i64> {
    let lowercase = report.to_lowercase();
    let (report, _) = lowercase
        .split_once("explanation")
        .unwrap_or((&lowercase, ""));
    report.find("expected")?;
    let own = regex!("(?:expected|sample|example) output").replace_all(report, "answer");
    let answer = regex!("output[^a-z0-9-]*(-1|[0-9]+)").captures(&own)?;
    answer[1].parse().ok()
}
