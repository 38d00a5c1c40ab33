//! The squares that are waiting, as rows of boxes in their layers' colours.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use crate::lesson::Player;
use crate::search::Variant;
use crate::words::grouped;

/// A heading, and then at most `rows` rows. If not all fit, the middle is left out.
pub fn lines(pen: &Pen<'_>, player: &Player, width: usize, rows: usize) -> Vec<Line<'static>> {
    let count = player.waiting().len();
    let digits = player.board().squares().to_string().len().max(3);
    let across = (width / (digits + 1)).max(1);
    let room = (across * rows).max(3);

    // A box is `None` where it stands for those that are left out.
    let boxes: Vec<Option<usize>> = if count <= room {
        (0..count).map(Some).collect()
    } else {
        let newest = if player.variant() == Variant::Stack {
            room - 2
        } else {
            room / 3
        };
        let oldest = (0..room - newest - 1).map(Some);
        oldest
            .chain([None])
            .chain((count - newest..count).map(Some))
            .collect()
    };
    let mut lines = vec![heading(pen, player)];
    for row in boxes.chunks(across) {
        lines.push(
            row.iter()
                .flat_map(|&index| one_box(pen, player, index, digits))
                .collect(),
        );
    }
    lines
}

fn heading(pen: &Pen<'_>, player: &Player) -> Line<'static> {
    let (name, marks) = match player.variant() {
        Variant::Stack => ("Stack", "  ▸ next out"),
        _ => ("Queue", "  ▸ next out"),
    };
    let count = player.waiting().len();
    if count == 0 {
        return Line::styled(format!("{name}: empty"), Style::new().bold());
    }
    let name = format!("{name}: {}", grouped(count as u64));
    Line::from(vec![
        Span::styled(name, Style::new().bold()),
        Span::styled(marks, pen.theme.faint),
    ])
}

/// The gap before a box marks the next one out, or the start of a layer.
fn one_box(
    pen: &Pen<'_>,
    player: &Player,
    index: Option<usize>,
    digits: usize,
) -> [Span<'static>; 2] {
    let Some(index) = index else {
        return [Span::raw(" "), Span::raw(format!("{:^digits$}", "…"))];
    };
    let entry = player.waiting_at(index);
    let is_newest = index + 1 == player.waiting().len();
    let is_next_out = if player.variant() == Variant::Stack {
        is_newest
    } else {
        index == 0
    };
    let mark = if is_next_out {
        "▸"
    } else if index > 0 && player.waiting_at(index - 1).throws != entry.throws {
        "│"
    } else {
        " "
    };
    let style = pen.theme.layer(entry.throws);
    [
        Span::styled(mark, Style::new().bold()),
        Span::styled(format!("{:>digits$}", entry.square), style),
    ]
}
