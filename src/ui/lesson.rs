//! The lesson's panel: pseudocode, the queue, and a key to the squares' marks.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::lesson::{Event, Player, RollResult, pseudocode};
use crate::words::grouped;

const LEAST_QUEUE_ROWS: usize = 3;
const MOST_QUEUE_ROWS: usize = 8;

pub fn draw(pen: &mut Pen<'_>, area: Rect, player: &Player, steps_a_second: Option<f32>) {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let mut title = format!("BFS, by {}", player.size().name());
    if let Some(speed) = steps_a_second {
        title += &format!(", {speed}/s");
    }
    let mut lines = vec![Line::styled(format!("{title:^width$}"), pen.theme.stop)];
    lines.extend(code(pen, player, width));

    let mut legend = legend(pen);
    if height >= lines.len() + 2 + LEAST_QUEUE_ROWS + legend.len() {
        lines.push(Line::default());
    } else {
        legend.clear();
    }
    let count = grouped(player.waiting().len() as u64);
    lines.push(Line::styled(
        format!("Queue, front first ({count})"),
        Style::new().bold(),
    ));
    let rows = height
        .saturating_sub(lines.len() + legend.len())
        .clamp(1, MOST_QUEUE_ROWS);
    lines.extend(queue(pen, player, width, rows));
    lines.extend(legend);
    pen.lines(area, &lines);
}

fn code(pen: &Pen<'_>, player: &Player, width: usize) -> Vec<Line<'static>> {
    let current = pseudocode::current_lines(player);
    let highlight = pen.theme.squares[1].patch(pen.theme.accent);
    let styled = |line: pseudocode::Line| {
        let text = line.text(player.variant(), player.board().die());
        if current.contains(&line) {
            Line::styled(format!("{:<width$}", format!("▸ {text}")), highlight)
        } else {
            Line::raw(format!("  {text}"))
        }
    };
    pseudocode::lines(player.variant())
        .iter()
        .copied()
        .map(styled)
        .collect()
}

fn legend(pen: &Pen<'_>) -> Vec<Line<'static>> {
    let theme = pen.theme;
    let faint = |text| Span::styled(text, theme.faint);
    vec![
        Line::from(vec![
            Span::styled("<n>", theme.cursor),
            faint(" expanding "),
            Span::styled("(n)", theme.queued[0]),
            faint(" queued"),
        ]),
        Line::from(vec![
            Span::styled(" =n", theme.done[0]),
            faint(" done   n is throws"),
        ]),
    ]
}

/// Exactly `rows` lines. A bar stands between layers, and a count stands for what does not fit.
fn queue(pen: &Pen<'_>, player: &Player, width: usize, rows: usize) -> Vec<Line<'static>> {
    let faint = pen.theme.faint;
    let mut lines = vec![Line::default(); rows];
    let Some(front) = player.waiting().next() else {
        lines[0] = Line::styled("empty", faint);
        return lines;
    };
    let has_just_added = matches!(player.event(), Event::Roll(_, _, RollResult::Added(_)))
        && !player.is_summing_up();
    let mut row = 0;
    let mut layer = front.throws;
    for (index, entry) in player.waiting().enumerate() {
        let left = player.waiting().len() - index;
        let bar = if entry.throws == layer { "" } else { "│ " };
        let number = entry.square.to_string();
        let more = format!("… +{left}");
        let is_last_row = row + 1 == rows;
        let kept_free = if is_last_row && left > 1 {
            pen.width(&more) + 1
        } else {
            0
        };
        if lines[row].width() + pen.width(bar) + number.len() + kept_free > width {
            if is_last_row {
                lines[row].push_span(Span::styled(more, faint));
                break;
            }
            row += 1;
        }
        let style = if left == 1 && has_just_added {
            pen.theme.stop
        } else {
            Style::new()
        };
        lines[row].extend([
            Span::styled(bar, faint),
            Span::styled(number, style),
            Span::raw(" "),
        ]);
        layer = entry.throws;
    }
    lines
}
