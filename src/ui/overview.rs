//! A small map of a board that does not fit, showing where the window is.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::pen::Pen;
use super::window::Window;
use crate::editor::Shown;

/// However long the route, no more of its stops than this are plotted.
const SAMPLES: usize = 100;

pub fn lines(
    pen: &Pen<'_>,
    window: &Window,
    shown: Option<&Shown>,
    panel: Rect,
) -> Vec<Line<'static>> {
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

    let throws = shown.map_or(&[][..], |shown| shown.route().throws());
    let stops: Vec<(u32, u32)> = throws
        .iter()
        .step_by(throws.len().div_ceil(SAMPLES).max(1))
        .map(|throw| rules.place_of(throw.to))
        .map(|place| {
            (scaled(place.column, rules.columns(), width), scaled(place.row, rules.rows(), height))
        })
        .collect();

    let extent = |name: &str, first: u32, count: u32, total: u32| {
        [format!(" {name} {}–{}", first + 1, (first + count).min(total)), format!("   of {total}")]
    };
    let captions = [
        extent("rows", window.corner.row, window.rows, rules.rows()),
        extent("cols", window.corner.column, window.columns, rules.columns()),
    ]
    .concat();

    let line = |(index, row): (usize, u32)| {
        let map = (0..width).map(|column| match () {
            () if rows.contains(&row) && columns.contains(&column) => {
                Span::styled("█", theme.squares[1])
            }
            () if stops.contains(&(column, row)) => {
                Span::styled("•", theme.squares[1].patch(theme.accent))
            }
            () => Span::styled("·", theme.squares[1].patch(theme.faint)),
        });
        map.chain(captions.get(index).map(|caption| Span::styled(caption.clone(), theme.faint)))
            .collect()
    };
    (0..height).rev().enumerate().map(line).collect()
}
