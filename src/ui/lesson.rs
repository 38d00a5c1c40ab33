//! The lesson's panel: pseudocode, the queue, and a key to the squares' marks.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::app::lesson::{Lesson, Snapshot, pseudocode};
use crate::words::grouped;

const LEAST_QUEUE_ROWS: usize = 3;

pub fn draw(pen: &mut Pen<'_>, area: Rect, lesson: &Lesson, now: &Snapshot, die: u32) {
    let (theme, width, height) = (pen.theme, usize::from(area.width), usize::from(area.height));
    let state = if lesson.is_playing {
        format!(", {}/s", lesson.steps_a_second())
    } else {
        String::new()
    };
    let mut lines = vec![Line::styled(
        format!(
            "{:^width$}",
            format!("BFS, by {}{state}", lesson.size.name())
        ),
        theme.stop,
    )];

    let current = lesson.current_lines(now);
    lines.extend(
        pseudocode(die)
            .into_iter()
            .enumerate()
            .map(|(index, code)| match current.contains(&index) {
                true => Line::styled(
                    format!("{:<width$}", format!("▸ {code}")),
                    theme.squares[1].patch(theme.accent),
                ),
                false => Line::raw(format!("  {code}")),
            }),
    );

    let key = |mark: &'static str, style, meaning: &'static str| {
        [
            Span::styled(mark, style),
            Span::styled(meaning, theme.faint),
        ]
    };
    let legend = [
        Line::from(
            [
                key("<n>", theme.cursor, " expanding "),
                key("(n)", theme.queued[0], " queued"),
            ]
            .concat(),
        ),
        Line::from(
            [
                key(" =n", theme.done[0], " done"),
                key("", Style::new(), "   n is throws"),
            ]
            .concat(),
        ),
    ];
    let has_room = height >= lines.len() + LEAST_QUEUE_ROWS + legend.len() + 3;
    lines.extend(has_room.then(Line::default));
    lines.push(Line::styled(
        format!("Queue, front first ({})", grouped(now.queue.len() as u64)),
        Style::new().bold(),
    ));
    let rows = height
        .saturating_sub(lines.len() + if has_room { legend.len() + 1 } else { 0 })
        .clamp(1, 8);
    lines.extend(queue(pen, lesson, now, width, rows));
    if has_room {
        lines.extend(legend);
    }
    pen.lines(area, &lines);
}

/// Exactly `rows` lines. A bar stands between layers, and a count stands for what does not fit.
fn queue(
    pen: &Pen<'_>,
    lesson: &Lesson,
    now: &Snapshot,
    width: usize,
    rows: usize,
) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default(); rows];
    let (mut row, mut layer) = (0, None);
    for (listed, (square, throws)) in lesson.waiting(now).enumerate() {
        let bar = if layer.replace(throws).is_some_and(|before| before != throws) {
            "│ "
        } else {
            ""
        };
        let (number, left) = (square.to_string(), now.queue.len() - listed);
        let more = format!("… +{left}");
        let needed = |row: usize| {
            pen.width(bar)
                + number.len()
                + if row + 1 == rows && left > 1 {
                    pen.width(&more) + 1
                } else {
                    0
                }
        };
        if lines[row].width() + needed(row) > width {
            if row + 1 == rows {
                lines[row].push_span(Span::styled(more, pen.theme.faint));
                break;
            }
            row += 1;
        }
        let is_newest = left == 1 && now.throw.is_some_and(|(_, is_added)| is_added);
        let style = if is_newest {
            pen.theme.stop
        } else {
            Style::new()
        };
        lines[row].extend([
            Span::styled(bar, pen.theme.faint),
            Span::styled(number, style),
            Span::raw(" "),
        ]);
    }
    if now.queue.is_empty() {
        lines[0] = Line::styled("empty", pen.theme.faint);
    }
    lines
}
