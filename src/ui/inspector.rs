//! Everything that is known about the square under the cursor.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::app::Facts;
use crate::board::{Board, Square};
use crate::search::Distances;
use crate::words::{answer, capitalised, jump_label, jump_phrase, matrix_cell};

/// A hundred-sided die's rolls would fill the panel.
const MOST_ROLL_LINES: usize = 4;

pub fn lines(pen: &Pen<'_>, facts: &Facts<'_>, width: usize) -> Vec<Line<'static>> {
    let (board, square, theme) = (facts.board, facts.cursor, pen.theme);
    let (name, cell) = (format!("Square {square}"), matrix_cell(board, square));
    let is_one_line = name.len() + 2 + cell.len() <= width;
    let (name, cell) = (
        Span::styled(name + "  ", Style::new().bold()),
        Span::styled(cell, theme.faint),
    );
    let mut lines = if is_one_line {
        vec![Line::from(vec![name, cell])]
    } else {
        vec![name.into(), cell.into()]
    };

    let mut add = |text: &str, style| lines.extend(pen.paragraph(text, style, width));
    if let Some(jump) = board.jump_from(square) {
        let never = if board.rules().never_fires(jump) {
            ", never fired"
        } else {
            ""
        };
        add(
            &format!("{}{never}", capitalised(&jump_phrase(jump))),
            theme.jump(jump).bold(),
        );
        if let Some(without) = facts.without {
            add(
                &format!("Without it: {}", answer(without.throws)),
                Style::new(),
            );
        }
    }
    for fact in facts
        .distances
        .map(|known| distances(board, square, known))
        .unwrap_or_default()
    {
        add(&fact, Style::new());
    }
    lines.extend(rolls(pen, board, square, width));
    lines
}

fn distances(board: &Board, square: Square, known: &Distances) -> Vec<String> {
    let (tree, to_finish) = (known.tree(), &known.to_finish);
    let to_finish = format!("To finish   {}", answer(to_finish.throws_from(square)));
    let Some(throws) = tree.throws_to(square) else {
        let is_landed_on =
            (square.saturating_sub(board.die())..square).any(|from| tree.throws_to(from).is_some());
        return match is_landed_on {
            true => vec!["Landed on, never stopped on".into()],
            false => vec!["Play never gets here".into(), to_finish],
        };
    };
    let arrival = tree
        .parent_of(square)
        .and_then(|parent| board.throw_between(parent, square));
    let parent = arrival.map_or("none: the start".into(), |throw| {
        format!("{}, roll {}", throw.from, throw.roll)
    });
    vec![
        format!("From start  {}", answer(Some(throws))),
        to_finish,
        format!("Parent      {parent}"),
    ]
}

/// Where each roll leads, as `+2 16▼6`, in columns.
fn rolls(pen: &Pen<'_>, board: &Board, square: Square, width: usize) -> Vec<Line<'static>> {
    if square == board.squares() {
        return Vec::new();
    }
    let entries: Vec<[Span<'_>; 3]> = (1..=board.die())
        .map(|roll| {
            let throw = board.throw(square, roll);
            let jump = throw.and_then(|throw| throw.jump());
            [
                Span::styled(format!("+{roll} "), pen.theme.faint),
                Span::raw(throw.map_or("past".into(), |throw| throw.landed.to_string())),
                jump.map(|jump| Span::styled(jump_label(jump), pen.theme.jump(jump)))
                    .unwrap_or_default(),
            ]
        })
        .collect();
    let width_of = |entry: &[Span<'_>; 3]| entry.iter().map(Span::width).sum::<usize>();
    let step = entries.iter().map(width_of).max().unwrap_or(0) + 1;
    let across = ((width + 1) / step).clamp(1, 3);
    let step = step.max((width / across).min(10));

    let line = |row: &[[Span<'static>; 3]]| {
        let padded = |entry: &[Span<'static>; 3]| {
            entry
                .clone()
                .into_iter()
                .chain([Span::raw(" ".repeat(step - width_of(entry)))])
        };
        row.iter().flat_map(padded).collect::<Line<'_>>()
    };
    let mut lines: Vec<Line<'_>> = entries.chunks(across).map(line).collect();
    if board.die() > 6 && lines.len() > MOST_ROLL_LINES {
        lines.truncate(MOST_ROLL_LINES - 1);
        lines.push(Line::styled(
            format!("and {} more rolls", entries.len() - across * lines.len()),
            pen.theme.faint,
        ));
    }
    lines
}
