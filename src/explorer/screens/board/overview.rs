//! A small map of a board that does not fit, showing where the window is.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::explorer::ui::Pen;
use crate::picture::geometry::Window;

pub fn lines(pen: &Pen<'_>, window: &Window, panel: Rect) -> Vec<Line<'static>> {
    let rows = Extent {
        first: window.corner.row,
        shown: window.rows,
        total: window.rules.rows(),
    };
    let columns = Extent {
        first: window.corner.column,
        shown: window.columns,
        total: window.rules.columns(),
    };
    let height = u32::from(panel.height / 5).clamp(4, 7);
    let captions = [rows.caption("rows"), columns.caption("cols")].concat();

    let mut lines = vec![Line::default()];
    for (index, map_row) in map(rows, columns, height).into_iter().enumerate() {
        let caption = captions.get(index).cloned().unwrap_or_default();
        lines.push(Line::from(vec![
            Span::styled(map_row, pen.theme.shaded),
            Span::styled(caption, pen.theme.faint),
        ]));
    }
    lines
}

/// Draws the map from the top down, although the board's rows count from the bottom.
fn map(rows: Extent, columns: Extent, height: u32) -> Vec<String> {
    let width = 2 * height + 2;
    let rows_in_view = rows.on_map(height);
    let columns_in_view = columns.on_map(width);
    let mut map = Vec::new();
    for row in (0..height).rev() {
        let mut text = String::new();
        for column in 0..width {
            let is_in_view = rows_in_view.contains(&row) && columns_in_view.contains(&column);
            text.push(if is_in_view { '█' } else { '·' });
        }
        map.push(text);
    }
    map
}

/// The rows, or the columns, that the window shows.
#[derive(Clone, Copy)]
struct Extent {
    first: u32,
    shown: u32,
    total: u32,
}

impl Extent {
    /// Scales the extent to a map of this many cells. It keeps one at least, so it never vanishes.
    fn on_map(self, cells: u32) -> Range<u32> {
        let scaled = |at: u32| (u64::from(at) * u64::from(cells) / u64::from(self.total)) as u32;
        let start = scaled(self.first);
        let end = scaled(self.first + self.shown);
        start..end.max(start + 1)
    }

    fn caption(self, name: &str) -> [String; 2] {
        let last = (self.first + self.shown).min(self.total);
        [
            format!(" {name} {}–{last}", self.first + 1),
            format!("   of {}", self.total),
        ]
    }
}
