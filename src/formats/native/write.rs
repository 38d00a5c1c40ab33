//! A board as fresh text in each format that can be written.

use super::Format;
use crate::board::{Board, Jump, Rules, Square, USUAL_DIE, USUAL_START};
use crate::words::{joined, printable};

/// Lists what a format has no way to say about this board, each with the flag that gets round it.
pub(crate) fn losses(board: &Board, format: Format) -> Vec<String> {
    let (squares, start, die) = (board.squares(), board.start(), board.die());
    let is_a_judges_format = !matches!(format, Format::Board | Format::Json);
    let mut losses = Vec::new();
    if is_a_judges_format && start != USUAL_START {
        losses.push(format!("start {start} (use --start 1)"));
    }
    if is_a_judges_format && die != USUAL_DIE {
        losses.push(format!("die {die} (use --die 6)"));
    }
    if format == Format::Matrix && squares.isqrt().pow(2) != squares {
        let fix = format!("use --squares {}", (squares.isqrt() + 1).pow(2));
        losses.push(format!("{squares} squares, which make no n×n grid ({fix})"));
    }
    if matches!(format, Format::Hackerrank | Format::Baekjoon) && squares != 100 {
        losses.push(format!("{squares} squares (use --squares 100)"));
    }
    losses
}

/// Whether the format keeps the board's columns, which change its looks but not its answer.
pub(crate) fn keeps_columns(board: &Board, format: Format) -> bool {
    matches!(format, Format::Board | Format::Json) || board.rules().has_usual_columns()
}

pub(crate) fn board_file(board: &Board, comments: &[String]) -> String {
    let (start, die) = (board.start(), board.die());
    let mut statements = vec![size_lines(board.rules())];
    statements.extend((start != USUAL_START).then(|| format!("start {start}")));
    statements.extend((die != USUAL_DIE).then(|| format!("die {die}")));
    let (ladders, snakes) = board.ladders_and_snakes();
    let jumps = ladders.into_iter().chain(snakes).map(jump_line);
    comment_lines(comments) + &lines(statements.into_iter().chain(jumps))
}

pub(crate) fn comment_lines(comments: &[String]) -> String {
    let line = |comment: &String| format!("# {}", printable(comment)).trim_end().to_owned();
    lines(comments.iter().map(line))
}

pub(crate) fn size_lines(rules: Rules) -> String {
    match (rules.has_full_rows(), rules.has_usual_columns()) {
        (true, _) => format!("grid {}x{}", rules.columns(), rules.rows()),
        (false, true) => format!("squares {}", rules.squares()),
        (false, false) => format!("squares {}\ncolumns {}", rules.squares(), rules.columns()),
    }
}

pub(crate) fn jump_line(jump: Jump) -> String {
    format!("{} {}", jump.kind().name(), pair(jump))
}

pub(crate) fn pair(jump: Jump) -> String {
    format!("{} {}", jump.from, jump.to)
}

pub(crate) fn counted(board: &Board) -> String {
    let jumps: Vec<Jump> = board.jumps().collect();
    format!("{}\n{}", board.squares(), count_and_pairs(jumps))
}

pub(crate) fn hackerrank(board: &Board) -> String {
    let (ladders, snakes) = board.ladders_and_snakes();
    format!("1\n{}{}", count_and_pairs(ladders), count_and_pairs(snakes))
}

pub(crate) fn baekjoon(board: &Board) -> String {
    let (ladders, snakes) = board.ladders_and_snakes();
    let counts = format!("{} {}\n", ladders.len(), snakes.len());
    counts + &lines(ladders.into_iter().chain(snakes).map(pair))
}

/// The board must have a square number of squares.
pub(crate) fn matrix(board: &Board) -> String {
    let rows = matrix_rows(board).map(|cells| format!("[{}]", joined(cells, ",")));
    format!("[{}]\n", joined(rows, ",\n "))
}

pub(crate) fn matrix_rows(board: &Board) -> impl Iterator<Item = impl Iterator<Item = i64>> {
    let end = |square: Option<Square>| Some(board.jump_from(square?)?.to);
    let cell = move |square| end(square).map_or(-1, i64::from);
    let rules = Rules::new(board.squares()).unwrap_or(board.rules());
    rules.rows_from_top().map(move |row| row.map(cell))
}

/// Every value is a number, so nothing needs escaping.
pub(crate) fn json(board: &Board) -> String {
    let (squares, columns) = (board.squares(), board.columns());
    let (start, die) = (board.start(), board.die());
    let rules = format!(r#""squares":{squares},"columns":{columns},"start":{start},"die":{die}"#);
    let pair = |jump: &Jump| format!("[{},{}]", jump.from, jump.to);
    let (ladders, snakes) = board.ladders_and_snakes();
    let [ladders, snakes] = [ladders, snakes].map(|jumps| joined(jumps.iter().map(pair), ","));
    format!(r#"{{{rules},"ladders":[{ladders}],"snakes":[{snakes}]}}"#) + "\n"
}

fn count_and_pairs(jumps: Vec<Jump>) -> String {
    format!("{}\n{}", jumps.len(), lines(jumps.into_iter().map(pair)))
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line + "\n").collect()
}
