//! What the search holds, as boxes between the words for its two ends: `front 3 4 5 back`.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::Theme;
use crate::playback::{Frontier, Slot};
use crate::words::grouped;

/// A heading, and then at most `rows` rows. If not all the boxes fit, some are left out.
pub fn lines(theme: &Theme, frontier: &Frontier, width: usize, rows: usize) -> Vec<Line<'static>> {
    let size = match frontier.len {
        0 => "empty".into(),
        len => grouped(len as u64),
    };
    let heading = format!("{} ({size})", frontier.name);
    let mut lines = vec![Line::styled(heading, Style::new().bold())];
    if frontier.len == 0 {
        return lines;
    }

    let most = width * rows / (frontier.widest_label() + 1);
    let mut layouts = (0..=most)
        .rev()
        .map(|room| boxes(theme, frontier, width, room));
    let fitting = layouts.find(|layout| layout.len() <= rows);
    lines.extend(fitting.unwrap_or_default());
    lines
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
