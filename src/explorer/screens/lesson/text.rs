//! A scene's words in the terminal: its text, its question, and its answer once that is shown.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::explorer::ui::table;
use crate::explorer::ui::{Pen, Surface};
use crate::lesson::{Phrase, Shown, TextBlock, TextLine, wrap};
use crate::words::joined;
use crate::words::table::{Cell, Table};

/// The question stands out until it is answered, and then the answer does.
pub fn lines(pen: &Pen<'_>, shown: &Shown<'_>, width: u16) -> Vec<Line<'static>> {
    let (theme, answer) = (pen.theme, shown.answer.unwrap_or_default());
    let question_style = if answer.is_empty() {
        theme.stop
    } else {
        theme.accent
    };
    let parts = [
        (shown.text, Style::new()),
        (shown.question, question_style),
        (answer, theme.cursor),
    ];
    let parts = parts.into_iter().filter(|(blocks, _)| !blocks.is_empty());
    let parts = parts.map(|(blocks, style)| block(pen, blocks, style, width.into()));
    Vec::from_iter(parts).join(&Line::default())
}

/// Each line has a space on both sides and is as wide as the column, so that a style makes a box.
fn block(pen: &Pen<'_>, blocks: &[TextBlock], style: Style, width: usize) -> Vec<Line<'static>> {
    let blocks: Vec<TextBlock> = blocks
        .iter()
        .map(|it| it.respelt(&|text| pen.spelt(text).into()))
        .collect();
    let mut lines = Vec::new();
    for line in wrap(&blocks, width.saturating_sub(2).max(2)) {
        match line {
            TextLine::Words(phrases) => {
                let mut line = Line::styled(" ", style);
                line.extend(phrases.into_iter().map(|phrase| span(pen, phrase, style)));
                lines.push(line);
            }
            // A table has colours of its own, which could not be read on those of a box.
            TextLine::Table(table) => lines.extend(table_lines(pen, table, width)),
        }
    }
    for line in &mut lines {
        line.push_span(" ".repeat(width.saturating_sub(line.width())));
    }
    lines
}

/// A table with more columns than fit is written out row by row, so that no cell is cut off.
fn table_lines(pen: &Pen<'_>, table: &Table, width: usize) -> Vec<Line<'static>> {
    let lines = table::lines(pen, table, width, usize::MAX);
    if lines.iter().all(|line| line.width() <= width) {
        return lines;
    }
    let row_lines = |row: &Vec<Cell>| {
        let cells = joined(row.iter().map(|cell| &cell.text), " | ");
        pen.paragraph(&format!(" {cells}"), Style::new(), width)
    };
    let headings = table.heading_row();
    let rows = [&headings].into_iter().chain(&table.rows);
    rows.flat_map(row_lines).collect()
}

fn span(pen: &Pen<'_>, phrase: Phrase, around: Style) -> Span<'static> {
    let is_in_plain_text = around == Style::new();
    let style = match (phrase.is_bold, phrase.is_italic || phrase.is_link) {
        (true, _) if is_in_plain_text => pen.theme.palette.strong.text().bold(),
        (true, _) | (_, true) => Style::new().underlined(),
        _ if phrase.is_code && is_in_plain_text => pen.theme.palette.ladder.full.text(),
        _ => Style::new(),
    };
    Span::styled(phrase.text, style)
}

/// Text that is too long starts at its top or, if `shows_end`, at its bottom. A row says what is
/// out of view.
pub fn draw(
    surface: &mut Surface<'_>,
    area: Rect,
    lines: &[Line<'_>],
    shows_end: bool,
    scroll: isize,
) {
    if lines.len() <= area.height.into() {
        return surface.pen.lines(area, lines);
    }
    let rows = usize::from(area.height).saturating_sub(1).max(1);
    let most_above = lines.len().saturating_sub(rows);
    let start = if shows_end { most_above } else { 0 };
    let above = start.saturating_add_signed(scroll).min(most_above);
    let below = most_above - above;
    (surface.viewport.text_above, surface.viewport.text_overflow) = (above, below);

    let more = match (above, below) {
        (0, _) => format!(" ↓ {below} more lines"),
        (_, 0) => format!(" ↑ {above} more lines"),
        _ => format!(" ↑ {above} more  ↓ {below} more"),
    };
    let pen = &mut surface.pen;
    pen.lines(area, &lines[above..above + rows]);
    pen.write(area, 0, rows, &more, pen.theme.warning);
}
