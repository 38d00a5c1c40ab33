//! A small map of a board that does not fit, showing where the window is.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use super::window::Window;

pub fn lines(pen: &Pen<'_>, window: &Window, panel: Rect) -> Vec<Line<'static>> {
    let (rules, theme) = (window.rules, pen.theme);
    let height = u32::from(panel.height / 5).clamp(4, 7);
    let width = 2 * height + 2;
    let scaled = |at: u32, total: u32, size: u32| {
        (u64::from(at) * u64::from(size) / u64::from(total)) as u32
    };
    let covered = |first: u32, count: u32, total: u32, size: u32| {
        let start = scaled(first, total, size);
        start..scaled(first + count, total, size).max(start + 1)
    };
    let columns = covered(window.corner.column, window.columns, rules.columns(), width);
    let rows = covered(window.corner.row, window.rows, rules.rows(), height);

    let extent = |name: &str, first: u32, count: u32, total: u32| {
        [
            format!(" {name} {}–{}", first + 1, (first + count).min(total)),
            format!("   of {total}"),
        ]
    };
    let captions = [
        extent("rows", window.corner.row, window.rows, rules.rows()),
        extent(
            "cols",
            window.corner.column,
            window.columns,
            rules.columns(),
        ),
    ]
    .concat();

    let line = |(index, row): (usize, u32)| {
        let map: String = (0..width)
            .map(|column| {
                if rows.contains(&row) && columns.contains(&column) {
                    '█'
                } else {
                    '·'
                }
            })
            .collect();
        let caption = captions.get(index).cloned().unwrap_or_default();
        Line::from(vec![
            Span::styled(map, theme.squares[1]),
            Span::styled(caption, theme.faint),
        ])
    };
    [Line::default()]
        .into_iter()
        .chain((0..height).rev().enumerate().map(line))
        .collect()
}
