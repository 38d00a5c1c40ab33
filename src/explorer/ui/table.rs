//! A table as lines of the terminal.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Pen;
use crate::words::table::{Align, Cell, Emphasis, Table};

/// The spaces between two columns. A table that has too little room for them gets one.
const WIDE_GAP: usize = 2;

/// Cells take several lines if the table would be wider than `width`. If it would be taller than
/// `height`, it keeps the rows around the one in hand, and its last line says what is left out.
///
/// Each line starts with one column for the mark of the row in hand.
pub fn lines(pen: &Pen<'_>, table: &Table, width: usize, height: usize) -> Vec<Line<'static>> {
    let painter = TablePainter::new(pen, table, width);
    let mut most_rows = height.min(table.rows.len());
    loop {
        let lines = painter.lines(most_rows);
        if lines.len() <= height || most_rows <= 1 {
            return lines;
        }
        most_rows -= 1;
    }
}

/// The width at which no cell needs a second line.
pub fn least_width(table: &Table) -> usize {
    let widths = table.column_widths(usize::MAX);
    widths.iter().map(|width| 1 + width).sum()
}

struct TablePainter<'a> {
    pen: &'a Pen<'a>,
    table: &'a Table,
    widths: Vec<usize>,
    gap: usize,
}

impl<'a> TablePainter<'a> {
    fn new(pen: &'a Pen<'a>, table: &'a Table, width: usize) -> Self {
        let columns = table.columns.len();
        let has_room = least_width(table) + columns * (WIDE_GAP - 1) <= width;
        Self {
            pen,
            table,
            widths: table.column_widths(width.saturating_sub(columns)),
            gap: if has_room { WIDE_GAP } else { 1 },
        }
    }

    fn lines(&self, most_rows: usize) -> Vec<Line<'static>> {
        let (table, theme) = (self.table, self.pen.theme);
        let mut lines = self.row(&table.heading_row(), " ", theme.key);
        let in_view = table.rows_in_view(most_rows);
        for index in in_view.clone() {
            lines.extend(if table.row_in_hand == Some(index) {
                self.row(&table.rows[index], "▸", theme.shaded.bold())
            } else {
                self.row(&table.rows[index], " ", Style::new())
            });
        }
        let left_out = table.left_out(&in_view);
        lines.extend(left_out.map(|words| Line::styled(format!(" {words}"), theme.faint)));
        lines
    }

    fn row(&self, cells: &[Cell], mark: &'static str, style: Style) -> Vec<Line<'static>> {
        let cells = cells.iter().enumerate();
        let cells = Vec::from_iter(cells.map(|(column, cell)| self.cell(column, cell)));
        let height = cells.iter().map(Vec::len).max().unwrap_or(0);
        let line = |index: usize| {
            let mut line = Line::default().style(style);
            line.push_span(if index == 0 { mark } else { " " });
            for (column, spans) in cells.iter().enumerate() {
                if column > 0 {
                    line.push_span(" ".repeat(self.gap));
                }
                line.extend(self.aligned(column, spans.get(index).cloned().unwrap_or_default()));
            }
            line
        };
        (0..height).map(line).collect()
    }

    /// One span for each of the cell's lines.
    fn cell(&self, column: usize, cell: &Cell) -> Vec<Span<'static>> {
        let theme = self.pen.theme;
        let style = match cell.emphasis {
            Emphasis::Changed => theme.cursor,
            Emphasis::Faint => theme.faint,
            Emphasis::Plain if column == 0 && self.table.has_row_headings => Style::new().bold(),
            Emphasis::Plain => Style::new(),
        };
        let note = cell.note.clone().map(|it| Span::styled(it, theme.faint));
        let lines = self.pen.wrap(&cell.text, self.widths[column]).into_iter();
        let lines = lines.map(|line| Span::styled(line, style));
        note.into_iter().chain(lines).collect()
    }

    fn aligned(&self, column: usize, words: Span<'static>) -> [Span<'static>; 3] {
        let spare = self.widths[column].saturating_sub(words.width());
        let before = match self.table.columns[column].align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        let spaces = |count| Span::raw(" ".repeat(count));
        [spaces(before), words, spaces(spare - before)]
    }
}
