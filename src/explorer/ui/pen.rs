//! All drawing goes through here, clipped, so that no window size can cause a panic.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::Theme;
use crate::picture::chars::Canvas;

pub struct Pen<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
}

impl<'a> Pen<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        Self { buffer, theme }
    }

    /// Blanks an area in a style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        for row in area
            .intersection(self.buffer.area)
            .rows()
            .filter(|row| !row.is_empty())
        {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..start + usize::from(row.width)].fill(blank.clone());
        }
    }

    /// Copies as much of a canvas as fits `area`.
    pub fn canvas(&mut self, area: Rect, canvas: &Canvas) {
        let area = area.intersection(self.buffer.area);
        for (row, glyphs) in area.rows().zip(canvas.rows()) {
            for (place, glyph) in row.positions().zip(glyphs) {
                let symbol = if self.theme.is_ascii {
                    ascii(glyph.symbol)
                } else {
                    glyph.symbol
                };
                self.buffer[place].set_char(symbol).set_style(glyph.style);
            }
        }
    }

    /// Writes at a column and a row of `area`, as far as its edge. Returns the column after the text.
    pub fn write(
        &mut self,
        area: Rect,
        column: usize,
        row: usize,
        text: &str,
        style: Style,
    ) -> usize {
        let (area, text) = (area.intersection(self.buffer.area), self.spelt(text));
        if !text.is_empty() && row < area.height.into() && column < area.width.into() {
            self.buffer.set_stringn(
                area.x + column as u16,
                area.y + row as u16,
                &text,
                usize::from(area.width) - column,
                style,
            );
        }
        column + text.width()
    }

    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = &'l Line<'l>>) {
        for (row, line) in lines.into_iter().take(area.height.into()).enumerate() {
            let mut column = 0;
            for span in line {
                column = self.write(
                    area,
                    column,
                    row,
                    &span.content,
                    line.style.patch(span.style),
                );
            }
        }
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn paragraph(&self, text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
        self.wrap(text, width)
            .into_iter()
            .map(|line| Line::styled(line, style))
            .collect()
    }

    pub fn width(&self, text: &str) -> usize {
        self.spelt(text).width()
    }

    /// Lines no wider than `width`. Later ones start below the first one's text.
    pub fn wrap(&self, text: &str, width: usize) -> Vec<String> {
        let text = self.spelt(text);
        let indent = " ".repeat((text.len() - text.trim_start().len()).min(width / 2));
        let options = textwrap::Options::new(width.max(1))
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&text, options)
            .into_iter()
            .map(Cow::into_owned)
            .collect()
    }

    /// The text as it will be drawn, which is in ASCII if the theme asks for that.
    pub fn spelt<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if !self.theme.is_ascii || text.is_ascii() {
            return text.into();
        }
        let text = text
            .replace("←↑↓→", "Arrows")
            .replace("←→", "<- ->")
            .replace("↑↓", "Up/Down")
            .replace('≤', "<=")
            .replace('→', "->")
            .replace('←', "<-");
        text.chars().map(ascii).collect::<String>().into()
    }
}

/// Our own symbols only: a user's letters stay as they are.
fn ascii(symbol: char) -> char {
    match symbol {
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '▸' | '►' => '>',
        '◄' => '<',
        '━' => '=',
        '┃' => '|',
        '●' => '@',
        '×' => 'x',
        '·' | '░' | '▁'..='▃' => '.',
        '…' => '~',
        '─' | '–' => '-',
        '│' => '|',
        // The rest of the box-drawing characters are corners and joints.
        '┌'..='╰' => '+',
        '▀' | '▄'..='█' => '#',
        '•' => 'o',
        char::REPLACEMENT_CHARACTER => '?',
        other => other,
    }
}
