//! What the search holds, as boxes between the words for its two ends: `front 3 4 5 back`.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::{Pen, Theme};
use crate::playback::{Frontier, Slot};
use crate::words::grouped;

/// A heading, and the boxes below it. If not all of them fit, some are left out.
pub fn draw(pen: &mut Pen<'_>, area: Rect, frontier: &Frontier) {
    let [above, below] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    pen.write(above, 0, 0, &heading(frontier), Style::new().bold());
    draw_boxes(pen, below, frontier);
}

/// The same, with the boxes beside the heading.
pub fn draw_in_a_row(pen: &mut Pen<'_>, area: Rect, frontier: &Frontier) {
    let heading = heading(frontier);
    let heading_width = heading.len().max("Queue (10)".len()) as u16;
    let widths = [Constraint::Length(heading_width + 1), Constraint::Fill(1)];
    let [left, right] = Layout::horizontal(widths).areas(area);
    pen.write(left, 0, 0, &heading, Style::new().bold());
    draw_boxes(pen, right, frontier);
}

fn heading(frontier: &Frontier) -> String {
    match frontier.len {
        0 => format!("{} (empty)", frontier.name),
        len => format!("{} ({})", frontier.name, grouped(len as u64)),
    }
}

fn draw_boxes(pen: &mut Pen<'_>, area: Rect, frontier: &Frontier) {
    let (width, rows) = (usize::from(area.width), usize::from(area.height));
    let most = width * rows / (frontier.widest_label() + 1);
    let mut layouts = (0..=most)
        .rev()
        .map(|room| boxes(pen.theme, frontier, width, room));
    let fitting = layouts.find(|layout| layout.len() <= rows && frontier.len > 0);
    pen.lines(area, &fitting.unwrap_or_default());
}

/// Lays out `room` places. The word for the right end stays on the row of the last box.
fn boxes(theme: &Theme, frontier: &Frontier, width: usize, room: usize) -> Vec<Line<'static>> {
    let [left_end, right_end] = frontier.ends.map(|word| Span::styled(word, theme.key));
    let (slots, box_width) = (frontier.slots(room), frontier.widest_label());
    let (mut rows, mut row) = (Vec::new(), Line::from(vec![left_end, Span::raw(" ")]));
    for (number, &slot) in (1..).zip(&slots) {
        let is_last = number == slots.len();
        let needed = box_width + if is_last { 1 + right_end.width() } else { 0 };
        if row.width() + needed > width {
            rows.push(std::mem::take(&mut row));
        }
        row.extend([slot_box(theme, slot, box_width), Span::raw(" ")]);
    }
    row.push_span(right_end);
    rows.push(row);
    rows
}

/// What the last step added has its colours swapped, and is underlined.
fn slot_box(theme: &Theme, slot: Slot, width: usize) -> Span<'static> {
    let (mark, style) = match slot {
        Slot::More => ("", theme.faint),
        Slot::Item(item) if item.is_missed => ("!", theme.warning.reversed()),
        Slot::Item(item) if item.is_stale => ("×", theme.faint.crossed_out()),
        Slot::Item(item) if item.is_new => ("", theme.layer(item.layer).reversed().underlined()),
        Slot::Item(item) => ("", theme.layer(item.layer)),
    };
    Span::styled(
        format!("{:>width$}", format!("{mark}{}", slot.label())),
        style,
    )
}
